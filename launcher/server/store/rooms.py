"""Reading and writing rooms, sessions and their steps. Waiting writes share each statement."""

import asyncio
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import partial

from pydantic_core import to_json
from sqlalchemy import ColumnElement, Connection, func, select

from launcher.protocol.sessions import Status
from launcher.server.model.records import NoteRecord, RoomRecord, SessionRecord, Step, Versioned
from launcher.server.model.rounds import unplayed
from launcher.server.store import notifications
from launcher.server.store.challenges import use_challenge
from launcher.server.store.database import Database
from launcher.server.store.failures import Conflict
from launcher.server.store.notes import add_notes
from launcher.server.store.results import record_results
from launcher.server.store.schema import players, rooms, sessions, steps
from launcher.server.store.statement import Bulk, Insert, Statement, replacing, run_directly
from launcher.server.store.tickets import use_tickets

# Watchers that are further behind than this skip to the latest steps.
_MOST_STEPS_CAUGHT_UP = 20

# For each session, the version of the last step that the reader has: -1 if it holds the session
# from before its start, and None if it does not hold it.
KnownSteps = Mapping[str, int | None]

_REVISION = Statement("SELECT revision FROM revisions WHERE place_id = :id")
_ROOM = Statement("SELECT record FROM rooms WHERE id = :id")
_SESSION = Statement("SELECT record, due_at FROM sessions WHERE id = :id")
_LATER = "FROM steps WHERE session_id = :id AND version > :known"
_LAST_STEPS = Statement(f"SELECT record {_LATER} ORDER BY version DESC LIMIT :most")
_MOVE_IDS = Statement(f"SELECT move_id {_LATER} AND move_id <> ''")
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
CHANGED = "changed"
_Row = dict[str, object]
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


@dataclass(slots=True)
class Change:
    """What is stored together or not at all. All of it belongs to one room."""

    room: RoomRecord | None = None
    sessions: list[SessionRecord] = field(default_factory=list)
    step: Step | None = None
    deleted_room: str = ""
    deleted_session: str = ""
    # The ids of the quick-match tickets that a new room uses up.
    tickets: tuple[str, ...] = ()
    # The id of the challenge that it uses up.
    challenge: str = ""
    # For inboxes. They come only with a new record, and never with a step alone.
    notes: tuple[NoteRecord, ...] = ()
    # What every process is told once it is stored, each a topic with its fields.
    notices: tuple[tuple[str, ...], ...] = ()

    # `LiveRoom.commit` fills these in.
    room_id: str = ""
    revision: int = 0
    due: dict[str, float | None] = field(default_factory=dict)

    @property
    def is_only_a_step(self) -> bool:
        return not (
            self.room or self.sessions or self.due or self.deleted_room or self.deleted_session
        )


class RoomStore:
    def __init__(self, database: Database, process_id: str = "") -> None:
        self.is_shared = database.is_shared
        self._database = database
        self._write = partial(write_shared, process_id) if self.is_shared else write_alone

    def apply(self, change: Change) -> asyncio.Future[None]:
        """Raises `Conflict` if another process has changed the room since it was read."""
        return self._database.write_together(self._write, change)

    async def revision(self, room_id: str) -> int:
        return await self._database.read(partial(_read_revision, room_id), "one query")

    async def room(self, room_id: str, known_steps: KnownSteps) -> StoredRoom:
        """With the sessions that the room's record names, and those named in `known_steps`."""
        return await self._database.read(partial(_read_room, room_id, known_steps))

    async def running_count(self) -> int:
        query = select(func.count()).where(sessions.c.status == Status.RUNNING)
        count: int = (await self._database.rows(query))[0][0]
        return count

    async def steps(self, session_id: str) -> list[Step]:
        query = select(steps.c.record).where(steps.c.session_id == session_id)
        return await self._database.read(
            lambda connection: [
                Step.from_json(text) for text in connection.scalars(query.order_by(steps.c.version))
            ]
        )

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
        (SessionRecord.model_validate_json(session), Step.from_json(step))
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
            SessionRecord.model_validate_json(session),
            RoomRecord.model_validate_json(room) if room else None,
        )
        for session, room in connection.execute(
            query.order_by(sessions.c.changed_at.desc()).limit(limit)
        )
    ]


def _read_time_of_last_due_step(connection: Connection) -> float:
    last = (
        _LAST_STEPS.rows(connection, id=key, known=-1, most=1)
        for key in connection.scalars(_DUE).all()
    )
    return max((Step.from_json(text).at for rows in last for (text,) in rows), default=0)


def _read_revision(room_id: str, connection: Connection) -> int:
    return next((row.revision for row in _REVISION.rows(connection, id=room_id)), 0)


def _read_room(room_id: str, known_steps: KnownSteps, connection: Connection) -> StoredRoom:
    room = None
    for row in _ROOM.rows(connection, id=room_id):
        room = RoomRecord.model_validate_json(row.record)
        known_steps = {**dict.fromkeys([*room.table_ids, room.finished_id]), **known_steps}
    found = (_read_session(connection, key, known) for key, known in known_steps.items() if key)
    return StoredRoom(_read_revision(room_id, connection), room, list(filter(None, found)))


def _read_session(
    connection: Connection, session_id: str, known: int | None
) -> StoredSession | None:
    for row in _SESSION.rows(connection, id=session_id):
        record = SessionRecord.model_validate_json(row.record)
        if record.status is Status.WAITING:
            return StoredSession(record, False, [], [])
        most, known = (1, -1) if known is None else (_MOST_STEPS_CAUGHT_UP, known)
        last = _LAST_STEPS.rows(connection, id=session_id, known=known, most=most)
        move_ids = _MOVE_IDS.rows(connection, id=session_id, known=known) if last else []
        return StoredSession(
            record,
            row.due_at is not None,
            [Step.from_json(text) for (text,) in reversed(last)],
            [move_id for (move_id,) in move_ids],
        )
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
    listed = sorted(
        map(RoomRecord.model_validate_json, texts), key=lambda room: room_ids.index(room.id)
    )
    current = sessions.c.id.in_([room.session_id for room in listed])
    found = connection.execute(select(sessions.c.id, sessions.c.record).where(current))
    by_id = {row.id: SessionRecord.model_validate_json(row.record) for row in found}
    return [(room, by_id.get(room.session_id)) for room in listed]


class _VersionedTable:
    """Writes versioned rows and their list of users."""

    def __init__(self, table: str, columns: list[str], users: str, key: str) -> None:
        columns = ["version", "changed_at", "record", *columns]
        update = f"(id) DO UPDATE SET {', '.join(replacing(columns))}"
        self._key = key
        self._put = Insert(
            table,
            "id",
            *columns,
            on_conflict=f"{update} WHERE {table}.version = excluded.version - 1",
        )
        self._delete = Bulk(f"DELETE FROM {table} WHERE id IN ({{}})", "id")
        self._add_users = Insert(users, key, "user_id")
        self._clear_users = Bulk(f"DELETE FROM {users} WHERE {key} IN ({{}})", "id")

    def put(self, connection: Connection, records: list[tuple[Versioned, list[str], _Row]]) -> None:
        """Each record comes with its users and its further columns."""
        rows, users = [], []
        for record, user_ids, columns in records:
            columns.update(
                id=record.id,
                version=record.version,
                changed_at=record.changed_at,
                record=record.model_dump_json(),
            )
            rows.append(columns)
            users += [{self._key: record.id, "user_id": user_id} for user_id in user_ids]
        if self._put.run(connection, rows) != len(rows):
            raise Conflict
        self._clear_users.run(connection, [row for row in rows if row["version"] != 1])
        self._add_users.run(connection, users)

    def delete(self, connection: Connection, record_ids: list[str]) -> None:
        rows = [{"id": record_id} for record_id in record_ids if record_id]
        self._delete.run(connection, rows)
        self._clear_users.run(connection, rows)


_ROOMS = _VersionedTable("rooms", ["invite_code", "listed", "is_due"], "members", "room_id")
_SESSIONS = _VersionedTable(
    "sessions", ["room_id", "status", "package_hash"], "players", "session_id"
)
_ADD_STEPS = Insert("steps", "session_id", "version", "move_id", "record")
_SET_DUE = Statement("UPDATE sessions SET due_at = :due_at WHERE id = :id")
# Every process locks these rows in the same order, so none can deadlock.
_CLAIM_REVISIONS = """
    INSERT INTO revisions (place_id, revision)
    SELECT key, CAST(value AS bigint) FROM json_each_text(CAST(%s AS json)) ORDER BY key
    ON CONFLICT (place_id) DO UPDATE SET revision = excluded.revision
        WHERE revisions.revision = excluded.revision - 1
    RETURNING place_id
"""


def write_alone(connection: Connection, changes: list[Change]) -> None:
    """For the only process on a database, whose locks already put changes in order."""
    _write(connection, changes, [_step_text(change) for change in changes])


def write_shared(sender: str, connection: Connection, changes: list[Change]) -> list[int]:
    """Write those that take their room's next revision, and tell the other processes."""
    wanted = {change.room_id: change.revision for change in changes}
    claimed = run_directly(connection, _CLAIM_REVISIONS, [to_json(wanted).decode()]).fetchall()
    won = {room_id for (room_id,) in claimed}
    winners = [change for change in changes if change.room_id in won]
    steps = [_step_text(change) for change in winners]
    _write(connection, winners, steps)
    further = [notifications.notice(*each) for change in winners for each in change.notices]
    notifications.send(sender, connection, [*map(_notice, winners, steps), *further])
    return [index for index, change in enumerate(changes) if change.room_id not in won]


def _notice(change: Change, step_text: str) -> str:
    """A small step travels in its notice. For anything else, those who care read the database."""
    heading = (CHANGED, change.room_id, str(change.revision))
    if change.is_only_a_step and notifications.fits(
        whole := notifications.notice(*heading, step_text)
    ):
        return whole
    return notifications.notice(*heading)


def _step_text(change: Change) -> str:
    return change.step.to_json() if change.step else ""


def _write(connection: Connection, changes: list[Change], step_texts: list[str]) -> None:
    rows = [
        {
            "session_id": step.session_id,
            "version": step.position.version,
            "move_id": step.move_id,
            "record": text,
        }
        for change, text in zip(changes, step_texts, strict=True)
        if (step := change.step)
    ]
    _ADD_STEPS.run(connection, rows)
    if larger := [change for change in changes if not change.is_only_a_step]:
        _write_records(connection, larger)


def _write_records(connection: Connection, changes: list[Change]) -> None:
    rooms = [change.room for change in changes if change.room]
    sessions = [session for change in changes for session in change.sessions]
    _ROOMS.put(connection, [_room_row(room) for room in rooms])
    _SESSIONS.put(connection, [_session_row(session) for session in sessions])
    due = [{"id": key, "due_at": at} for change in changes for key, at in change.due.items()]
    _SET_DUE.run(connection, due)
    _ROOMS.delete(connection, [change.deleted_room for change in changes])
    _SESSIONS.delete(connection, [change.deleted_session for change in changes])
    for change in changes:
        if change.tickets and change.room:
            use_tickets(connection, change.tickets, change.room)
        if change.challenge:
            use_challenge(connection, change.challenge)
    add_notes(connection, [note for change in changes for note in change.notes])
    finished = [
        (session, change.step.position)
        for change in changes
        for session in change.sessions
        if change.step and change.step.session_id == session.id
        if session.status is Status.FINISHED
    ]
    record_results(connection, finished)


def _room_row(room: RoomRecord) -> tuple[Versioned, list[str], _Row]:
    is_due = bool(room.tournament and unplayed(room.tournament))
    columns: _Row = {"invite_code": room.invite_code, "listed": room.listed, "is_due": is_due}
    return room, list(room.members), columns


def _session_row(session: SessionRecord) -> tuple[Versioned, list[str], _Row]:
    columns: _Row = {
        "room_id": session.room_id,
        "status": session.status.value,
        "package_hash": session.package_hash,
    }
    return session, [] if session.status is Status.FINISHED else session.people(), columns
