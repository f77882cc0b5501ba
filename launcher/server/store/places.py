"""Rooms, sessions and their steps."""

from dataclasses import dataclass, field
from functools import partial

from sqlalchemy import Connection, Table, bindparam, select

from launcher.protocol.sessions import Status
from launcher.server.records import RoomRecord, SessionRecord, Step, Versioned
from launcher.server.store.database import Conflict, Database
from launcher.server.store.results import record_result
from launcher.server.store.schema import members, players, rooms, sessions, steps


@dataclass
class Change:
    """What is stored together or not at all."""

    room: RoomRecord | None = None
    sessions: list[SessionRecord] = field(default_factory=list)
    step: Step | None = None
    due: dict[str, float | None] = field(default_factory=dict)
    deleted_room: str = ""
    deleted_session: str = ""


@dataclass(frozen=True)
class StoredSession:
    record: SessionRecord
    last_step: Step | None
    move_ids: set[str]
    due_at: float | None


class PlaceStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def apply(self, change: Change) -> None:
        step_row = None
        if step := change.step:
            step_row = {
                "session_id": step.session_id,
                "version": step.position.version,
                "move_id": step.move_id,
                "record": step.model_dump_json(),
            }

        def work(connection: Connection) -> None:
            if step_row:
                connection.execute(steps.insert(), step_row)
            _apply(change, connection)

        await self._database.write(work)

    async def room(self, room_id: str) -> RoomRecord | None:
        found = await self._database.texts(select(rooms.c.record).where(rooms.c.id == room_id))
        return RoomRecord.model_validate_json(found[0]) if found else None

    async def session(self, session_id: str) -> StoredSession | None:
        return await self._database.read(partial(_read_session, session_id))

    async def steps(self, session_id: str) -> list[Step]:
        query = select(steps.c.record).where(steps.c.session_id == session_id)
        return await self._database.read(
            lambda connection: [
                Step.model_validate_json(text)
                for text in connection.scalars(query.order_by(steps.c.version))
            ]
        )

    async def room_id_of_session(self, session_id: str) -> str | None:
        query = select(sessions.c.room_id).where(sessions.c.id == session_id)
        return await self._database.first_text(query)

    async def room_id_of_code(self, invite_code: str) -> str | None:
        query = select(rooms.c.id).where(rooms.c.invite_code == invite_code)
        return await self._database.first_text(query)

    async def listed_rooms(self) -> list[str]:
        query = select(rooms.c.id).where(rooms.c.listed).order_by(rooms.c.changed_at.desc())
        return await self._database.texts(query)

    async def rooms_of(self, user_id: str) -> list[str]:
        query = select(rooms.c.id).join(members, members.c.room_id == rooms.c.id)
        query = query.where(members.c.user_id == user_id)
        return await self._database.texts(query.order_by(rooms.c.changed_at.desc()))

    async def unfinished_sessions_of(self, user_id: str) -> list[str]:
        query = select(sessions.c.id).join(players, players.c.session_id == sessions.c.id)
        query = query.where(players.c.user_id == user_id)
        return await self._database.texts(query.order_by(sessions.c.changed_at.desc()))

    async def rooms_unchanged_since(self, moment: float) -> list[str]:
        return await self._database.texts(select(rooms.c.id).where(rooms.c.changed_at < moment))

    async def sessions_unchanged_since(self, status: Status, moment: float) -> list[str]:
        old = (sessions.c.status == status) & (sessions.c.changed_at < moment)
        return await self._database.texts(select(sessions.c.id).where(old))

    async def due_times(self) -> dict[str, float]:
        timed = (sessions.c.status == Status.RUNNING) & sessions.c.due_at.is_not(None)
        query = select(sessions.c.id, sessions.c.due_at).where(timed)
        rows = await self._database.rows(query)
        return {row.id: row.due_at for row in rows}

    async def packages_in_use(self) -> list[str]:
        unfinished = sessions.c.status.in_([Status.WAITING, Status.RUNNING])
        return await self._database.texts(
            select(sessions.c.package_hash).where(unfinished).distinct()
        )


def _read_session(session_id: str, connection: Connection) -> StoredSession | None:
    row = connection.execute(select(sessions).where(sessions.c.id == session_id)).first()
    if row is None:
        return None
    own = steps.c.session_id == session_id
    last = connection.scalar(
        select(steps.c.record).where(own).order_by(steps.c.version.desc()).limit(1)
    )
    move_ids = connection.scalars(select(steps.c.move_id).where(own, steps.c.move_id != ""))
    return StoredSession(
        SessionRecord.model_validate_json(row.record),
        Step.model_validate_json(last) if last else None,
        set(move_ids),
        row.due_at,
    )


class _Records:
    """Writes versioned rows and their list of users, with statements that are built once."""

    def __init__(self, table: Table, users: Table, key: str) -> None:
        this = table.c.id == bindparam("this_id")
        self._key = key
        self._insert, self._delete = table.insert(), table.delete().where(this)
        self._update = table.update().where(this, table.c.version == bindparam("previous"))
        self._add_users = users.insert()
        self._clear_users = users.delete().where(users.c[key] == bindparam("this_id"))

    def put(
        self, connection: Connection, record: Versioned, user_ids: list[str], **columns: object
    ) -> None:
        this = {"this_id": record.id}
        row = {
            "version": record.version,
            "changed_at": record.changed_at,
            "record": record.model_dump_json(),
            **columns,
        }
        if record.version == 1:
            connection.execute(self._insert, {"id": record.id, **row})
        else:
            previous = {**this, "previous": record.version - 1}
            if connection.execute(self._update, {**previous, **row}).rowcount != 1:
                raise Conflict
            connection.execute(self._clear_users, this)
        if user_ids:
            rows = [{self._key: record.id, "user_id": user_id} for user_id in user_ids]
            connection.execute(self._add_users, rows)

    def delete(self, connection: Connection, record_id: str) -> None:
        for statement in (self._delete, self._clear_users):
            connection.execute(statement, {"this_id": record_id})


_ROOMS = _Records(rooms, members, "room_id")
_SESSIONS = _Records(sessions, players, "session_id")
_SET_DUE = sessions.update().where(sessions.c.id == bindparam("this_id"))


def _apply(change: Change, connection: Connection) -> None:
    if room := change.room:
        _ROOMS.put(
            connection, room, list(room.members), invite_code=room.invite_code, listed=room.listed
        )
    for session in change.sessions:
        finished = session.status is Status.FINISHED
        _SESSIONS.put(
            connection,
            session,
            [] if finished else session.people(),
            room_id=session.room_id,
            status=session.status,
            package_hash=session.package_hash,
        )
        if finished and change.step and change.step.session_id == session.id:
            record_result(connection, session, change.step.position)
    for session_id, due_at in change.due.items():
        connection.execute(_SET_DUE, {"this_id": session_id, "due_at": due_at})
    if change.deleted_room:
        _ROOMS.delete(connection, change.deleted_room)
    if change.deleted_session:
        _SESSIONS.delete(connection, change.deleted_session)
