"""The crashes of published games, a bounded number for each."""

import time
from typing import NamedTuple

from sqlalchemy import Connection, select

from launcher.protocol.sessions import Status
from launcher.server.model.user_records import SubmissionRecord
from launcher.server.store.database import Database
from launcher.server.store.metadata import take_turn
from launcher.server.store.schema import crashes, sessions, submissions, users

# The first stay, since newer ones would mostly be of games that have not ended.
MOST_OF_ONE_FAULT = 5
MOST_OF_ONE_GAME = 50


class CrashKey(NamedTuple):
    game_id: str
    fault: str
    session_id: str


class CrashStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def wanted_by(self, key: CrashKey, package_hash: str) -> SubmissionRecord | None:
        """The submission of this version, if its author would be shown the crash."""
        return await self._database.read(lambda link: _wanted_by(link, key, package_hash))

    async def add(self, key: CrashKey, package_hash: str, record: str) -> None:
        def work(connection: Connection) -> None:
            take_turn(connection, "submissions")
            if (submission := _wanted_by(connection, key, package_hash)) is None:
                return
            row = {"owner_id": submission.user_id, "noted_at": time.time(), "record": record}
            connection.execute(crashes.insert(), key._asdict() | row)
            of_game = crashes.c.game_id == key.game_id
            times = select(crashes.c.noted_at).where(of_game).order_by(crashes.c.noted_at.desc())
            if last := connection.scalar(times.offset(MOST_OF_ONE_GAME).limit(1)):
                connection.execute(crashes.delete().where(of_game, crashes.c.noted_at <= last))

        await self._database.write(work)

    async def of_game(self, game_id: str, owner_id: str) -> list[tuple[str, bool]]:
        """Each record, newest first, and whether its game may still be played."""
        joined = crashes.outerjoin(sessions, sessions.c.id == crashes.c.session_id)
        query = select(crashes.c.record, sessions.c.status).select_from(joined)
        query = query.where(crashes.c.game_id == game_id, crashes.c.owner_id == owner_id)
        rows = await self._database.rows(query.order_by(crashes.c.noted_at.desc()))
        return [(record, status not in (None, Status.FINISHED)) for record, status in rows]


def _wanted_by(connection: Connection, key: CrashKey, package_hash: str) -> SubmissionRecord | None:
    same = (crashes.c.game_id == key.game_id, crashes.c.fault == key.fault)
    noted = connection.scalars(select(crashes.c.session_id).where(*same)).all()
    if len(noted) >= MOST_OF_ONE_FAULT or key.session_id in noted:
        return None
    query = select(submissions).join_from(submissions, users, users.c.id == submissions.c.user_id)
    query = query.where(submissions.c.package_hash == package_hash, ~users.c.deleted)
    row = connection.execute(query.order_by(submissions.c.number.desc())).first()
    return SubmissionRecord.model_validate(row._asdict()) if row else None
