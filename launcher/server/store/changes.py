"""A change to a room, and writing it. Changes that wait together share each statement."""

from msgspec import Struct, field
from sqlalchemy import Connection

from launcher.protocol.sessions import Status
from launcher.server.model.records import RoomRecord, SessionRecord, Versioned
from launcher.server.model.rounds import unplayed
from launcher.server.model.steps import Step
from launcher.server.model.user_records import NoteRecord
from launcher.server.store.challenges import use_challenge
from launcher.server.store.failures import Conflict
from launcher.server.store.notes import add_notes
from launcher.server.store.results import record_results
from launcher.server.store.statement import Bulk, Insert, Statement, replacing
from launcher.server.store.tickets import use_tickets

_Row = dict[str, object]


class Change(Struct):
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
    # A user, and the number of unfinished sessions at which this new one of theirs is refused.
    quota: tuple[str, int] | None = None
    # For inboxes. They come only with a new record, and never with a step alone.
    notes: tuple[NoteRecord, ...] = ()
    # What is told once it is stored, here and to its audience: each a topic with its fields.
    notices: tuple[tuple[str, ...], ...] = ()

    # `LiveRoom.commit` fills these in.
    room_id: str = ""
    revision: int = 0
    due: dict[str, float | None] = field(default_factory=dict)
    # And `RoomStore.apply` this: the step as it is stored.
    step_text: str = ""

    @property
    def touches_records(self) -> bool:
        return bool(self.sessions or self.room or self.deleted_room or self.deleted_session)

    @property
    def is_only_a_step(self) -> bool:
        return not (self.due or self.touches_records)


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
                record=record.to_json(),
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


def write_changes(connection: Connection, changes: list[Change]) -> None:
    """Enough for the only process on a database, whose locks already put changes in order."""
    rows = [
        {
            "session_id": step.session_id,
            "version": step.position.version,
            "move_id": step.move_id,
            "record": change.step_text,
        }
        for change in changes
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
