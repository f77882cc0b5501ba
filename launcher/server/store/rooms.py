"""Rooms and their sessions: what the server reads of them, and where it hands in changes."""

import asyncio
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import partial

from sqlalchemy import ColumnElement, Connection, func, select

from launcher.protocol.sessions import Status
from launcher.server.model.records import RoomRecord, SessionRecord
from launcher.server.model.steps import Step
from launcher.server.store.changes import Change, write_changes
from launcher.server.store.database import Database
from launcher.server.store.quotas import write_within_quotas
from launcher.server.store.schema import players, rooms, sessions
from launcher.server.store.shared_changes import read_revision, write_shared
from launcher.server.store.statement import Bulk, Statement
from launcher.server.store.step_forms import read_step, write_step
from launcher.server.store.steps import read_all, read_finished, read_last_rows, read_running

# Watchers that are further behind than this skip to the latest steps.
_MOST_STEPS_CAUGHT_UP = 20

# For each session, the version of the last step that the reader has: -1 if it holds the session
# from before its start, and None if it does not hold it.
KnownSteps = Mapping[str, int | None]

_ROOM = Statement("SELECT record FROM rooms WHERE id = :id")
_SESSION = Statement("SELECT record, due_at FROM sessions WHERE id = :id")
_DUE = select(sessions.c.id).where(
    sessions.c.status == Status.RUNNING, sessions.c.due_at.is_not(None)
)
_ROOMS_HOLDING = Bulk("SELECT room_id FROM sessions WHERE id IN ({})", "id")
_ROOMS_OF = Statement(
    "SELECT id FROM members JOIN rooms ON id = room_id WHERE user_id = :id ORDER BY changed_at DESC"
)
_UNFINISHED_OF = Statement(
    "SELECT id FROM players JOIN sessions ON id = session_id WHERE user_id = :id"
    " ORDER BY changed_at DESC"
)
_RUNNING_OF = Statement(
    "SELECT record, (SELECT record FROM steps WHERE steps.session_id = id"
    " ORDER BY steps.version DESC LIMIT 1) FROM players JOIN sessions ON id = session_id"
    f" WHERE user_id = :id AND status = {Status.RUNNING.value}"
)
SessionInRoom = tuple[SessionRecord, RoomRecord | None]


@dataclass(frozen=True)
class StoredSession:
    record: SessionRecord
    is_due: bool
    # The latest of those that the reader did not know of.
    new_steps: list[Step]
    new_move_ids: list[str]


@dataclass(frozen=True)
class StoredRoom:
    revision: int
    room: RoomRecord | None
    sessions: list[StoredSession]


class RoomStore:
    def __init__(self, database: Database) -> None:
        self.is_shared = database.is_shared
        # Given the id of each session whose last step this process has stored, or tried to.
        self.on_finish: list[Callable[[str], None]] = []
        self._database = database
        write = write_shared if self.is_shared else write_changes
        self._write = partial(write_within_quotas, write)

    def apply(self, change: Change) -> asyncio.Future[None]:
        """Raises `Conflict` if another process has changed the room since it was read."""
        if change.step:
            # Not on the store's thread, which would lose the interpreter while compressing.
            change.step_text = write_step(change.step)
        stored = self._database.write_together(self._write, change)
        if (step := change.step) and step.position.game.finished:
            stored.add_done_callback(partial(self._tell_of_finish, step.session_id))
        return stored

    def _tell_of_finish(self, session_id: str, _stored: object) -> None:
        for listener in self.on_finish:
            listener(session_id)

    async def revision(self, room_id: str) -> int:
        return await self._database.read(partial(read_revision, room_id), "one query")

    async def room(self, room_id: str, known_steps: KnownSteps) -> StoredRoom:
        """With the sessions that the room's record names, and those named in `known_steps`."""
        return await self._database.read(partial(_read_room, room_id, known_steps))

    async def running_count(self) -> int:
        query = select(func.count()).where(sessions.c.status == Status.RUNNING)
        count: int = (await self._database.rows(query))[0][0]
        return count

    async def steps(self, session_id: str) -> list[Step]:
        """Only the last is left of a game whose replay has been removed."""
        return await self._database.read(partial(read_all, session_id))

    async def room_id_of_session(self, session_id: str) -> str | None:
        query = select(sessions.c.room_id).where(sessions.c.id == session_id)
        return await self._database.first_text(query)

    async def room_id_of_code(self, invite_code: str) -> str | None:
        query = select(rooms.c.id).where(rooms.c.invite_code == invite_code)
        return await self._database.first_text(query)

    async def listed_among(self, watched_ids: Collection[str]) -> list[str]:
        """The listed rooms that are, or hold, one of these. The most lately changed come first."""
        return await self._database.read(partial(_read_listed_among, watched_ids))

    async def rooms(self, room_ids: list[str]) -> list[tuple[RoomRecord, SessionRecord | None]]:
        """With their current sessions, in the order given."""
        return await self._database.read(partial(_read_rooms, room_ids))

    async def rooms_of(self, user_id: str) -> list[str]:
        return await self._database.read(partial(_read_ids, _ROOMS_OF, user_id), "one query")

    async def unfinished_sessions_of(self, user_id: str) -> list[str]:
        return await self._database.read(partial(_read_ids, _UNFINISHED_OF, user_id), "one query")

    async def positions_of(self, user_id: str) -> list[tuple[SessionRecord, Step]]:
        """The user's running sessions, each with its last step."""
        return await self._database.read(partial(_read_positions, user_id), "one query")

    async def seats_of(self, user_ids: Collection[str]) -> list[tuple[str, str]]:
        """Each user's id with that of each of their unfinished sessions."""
        query = select(players.c.user_id, players.c.session_id)
        return await self._database.rows(query.where(players.c.user_id.in_(user_ids)))

    async def running(self, among: Collection[str] | None, limit: int) -> list[SessionInRoom]:
        """The most lately changed come first."""
        wanted: list[ColumnElement[bool]] = [] if among is None else [sessions.c.id.in_(among)]
        return await self._database.read(partial(_read_running, wanted, limit), "one query")

    async def rooms_unchanged_since(self, moment: float) -> list[str]:
        """But for those with a running game, of which there are many where games last for days."""
        query = select(rooms.c.id).where(rooms.c.changed_at < moment)
        playing = select(sessions.c.room_id).where(sessions.c.status == Status.RUNNING)
        return await self._database.texts(query.except_(playing))

    async def sessions_unchanged_since(self, status: Status, moment: float) -> list[str]:
        old = (sessions.c.status == status) & (sessions.c.changed_at < moment)
        return await self._database.texts(select(sessions.c.id).where(old))

    async def due_sessions(self) -> list[str]:
        return await self._database.texts(_DUE)

    async def due_rooms(self) -> list[str]:
        return await self._database.texts(select(rooms.c.id).where(rooms.c.is_due))

    async def time_of_last_due_step(self) -> float:
        """Where the game clock begins: games stored before it have deadlines in wall time."""
        return await self._database.read(_read_time_of_last_due_step)

    async def packages_in_use(self) -> list[str]:
        unfinished = sessions.c.status.in_([Status.WAITING, Status.RUNNING])
        return await self._database.texts(
            select(sessions.c.package_hash).where(unfinished).distinct()
        )


def _read_ids(query: Statement, user_id: str, connection: Connection) -> list[str]:
    return [found for (found,) in query.rows(connection, id=user_id)]


def _read_positions(user_id: str, connection: Connection) -> list[tuple[SessionRecord, Step]]:
    return [
        (SessionRecord.from_json(session), read_step(step))
        for session, step in _RUNNING_OF.rows(connection, id=user_id)
    ]


def _read_running(
    wanted: list[ColumnElement[bool]], limit: int, connection: Connection
) -> list[SessionInRoom]:
    query = select(sessions.c.record, rooms.c.record)
    query = query.outerjoin_from(sessions, rooms, rooms.c.id == sessions.c.room_id)
    query = query.where(sessions.c.status == Status.RUNNING, *wanted)
    return [
        (
            SessionRecord.from_json(session),
            RoomRecord.from_json(room) if room else None,
        )
        for session, room in connection.execute(
            query.order_by(sessions.c.changed_at.desc()).limit(limit)
        )
    ]


def _read_time_of_last_due_step(connection: Connection) -> float:
    last = (read_last_rows(connection, key, -1, 1) for key in connection.scalars(_DUE).all())
    return max((step.at for steps in last for step in steps), default=0)


def _read_room(room_id: str, known_steps: KnownSteps, connection: Connection) -> StoredRoom:
    room = None
    for row in _ROOM.rows(connection, id=room_id):
        room = RoomRecord.from_json(row.record)
        known_steps = {**dict.fromkeys([*room.table_ids, room.finished_id]), **known_steps}
    found = (_read_session(connection, key, known) for key, known in known_steps.items() if key)
    return StoredRoom(read_revision(room_id, connection), room, list(filter(None, found)))


def _read_session(
    connection: Connection, session_id: str, known: int | None
) -> StoredSession | None:
    for row in _SESSION.rows(connection, id=session_id):
        record = SessionRecord.from_json(row.record)
        if record.status is Status.WAITING:
            return StoredSession(record, False, [], [])
        most, known = (1, -1) if known is None else (_MOST_STEPS_CAUGHT_UP, known)
        read = read_finished if record.status is Status.FINISHED else read_running
        steps, move_ids = read(connection, session_id, known, most)
        return StoredSession(record, row.due_at is not None, steps, move_ids)
    return None


def _read_listed_among(watched_ids: Collection[str], connection: Connection) -> list[str]:
    holding = _ROOMS_HOLDING.rows(connection, [{"id": key} for key in watched_ids])
    wanted = {*watched_ids, *(room_id for (room_id,) in holding)}
    query = select(rooms.c.id).where(rooms.c.listed).order_by(rooms.c.changed_at.desc())
    return [room_id for room_id in connection.scalars(query) if room_id in wanted]


def _read_rooms(
    room_ids: list[str], connection: Connection
) -> list[tuple[RoomRecord, SessionRecord | None]]:
    texts = connection.scalars(select(rooms.c.record).where(rooms.c.id.in_(room_ids)))
    listed = sorted(map(RoomRecord.from_json, texts), key=lambda room: room_ids.index(room.id))
    current = sessions.c.id.in_([room.session_id for room in listed])
    found = connection.execute(select(sessions.c.id, sessions.c.record).where(current))
    by_id = {row.id: SessionRecord.from_json(row.record) for row in found}
    return [(room, by_id.get(room.session_id)) for room in listed]
