"""Challenges that wait for their answer."""

from sqlalchemy import Connection, select

from launcher.server.model.user_records import ChallengeRecord, NoteRecord
from launcher.server.store.database import Database
from launcher.server.store.failures import Conflict
from launcher.server.store.notes import add_notes
from launcher.server.store.schema import challenges
from launcher.server.store.statement import Insert, replacing

_KEY, _REPLACED = ("sender_id", "receiver_id", "game_id"), ("id", "sent_at", "record")
_PUT = Insert(
    "challenges",
    *_KEY,
    *_REPLACED,
    on_conflict=f"({', '.join(_KEY)}) DO UPDATE SET {', '.join(replacing(_REPLACED))}",
)


class ChallengeStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of_user(self, user_id: str) -> list[ChallengeRecord]:
        """Sent and received, newest first."""
        theirs = (challenges.c.sender_id == user_id) | (challenges.c.receiver_id == user_id)
        query = select(challenges.c.record).where(theirs).order_by(challenges.c.sent_at.desc())
        return list(map(ChallengeRecord.model_validate_json, await self._database.texts(query)))

    async def put(self, challenge: ChallengeRecord) -> None:
        """It replaces one from the same sender to the same receiver for the same game."""
        row = challenge.model_dump(include={*_KEY, *_REPLACED})
        row["record"] = challenge.model_dump_json()
        await self._database.write(lambda connection: _PUT.run(connection, [row]))

    async def remove(self, challenge_id: str, notes: list[NoteRecord]) -> None:
        """Raises `Conflict` if it has gone."""

        def work(connection: Connection) -> None:
            use_challenge(connection, challenge_id)
            add_notes(connection, notes)

        await self._database.write(work)

    async def remove_older_than(self, moment: float) -> None:
        await self._database.delete_if_any(challenges, challenges.c.sent_at < moment)


def use_challenge(connection: Connection, challenge_id: str) -> None:
    """Raises `Conflict` if it has gone, so that a challenge has only one answer."""
    if not connection.execute(challenges.delete().where(challenges.c.id == challenge_id)).rowcount:
        raise Conflict
