"""The stored part of users' inboxes."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, select

from launcher.protocol.inbox import EntryKind
from launcher.server.model.user_records import NoteRecord
from launcher.server.store.database import Database
from launcher.server.store.schema import notes
from launcher.server.store.statement import Bulk, Insert, Row, replacing

_MOST_READ = 1000
_REPLACED = ("id", "sent_at", "sender_id", "is_read", "record")
_PUT = Insert(
    "notes",
    *("user_id", "subject", "repeats", *_REPLACED),
    on_conflict=f"(user_id, subject) DO UPDATE SET {', '.join(replacing(_REPLACED))}, "
    "repeats = CASE WHEN notes.is_read THEN 1 ELSE notes.repeats + 1 END",
)
# Psycopg needs each % twice, which means the same to LIKE.
_REMOVE_STARTED = Bulk(
    "DELETE FROM notes WHERE (user_id, subject) IN"
    " (SELECT user_id, 'game/' || session_id FROM results WHERE session_id IN ({}))"
    f""" AND record LIKE '%%"kind":"{EntryKind.STARTED.value}"%%'""",
    "session_id",
)


@dataclass(frozen=True)
class StoredNotes:
    notes: list[NoteRecord]
    read_ids: set[str]
    # By a note's id.
    repeats: dict[str, int]


class NoteStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of_user(self, user_id: str) -> StoredNotes:
        query = select(notes).where(notes.c.user_id == user_id).order_by(notes.c.sent_at.desc())
        rows = await self._database.rows(query.limit(_MOST_READ))
        return StoredNotes(
            [NoteRecord.model_validate_json(row.record) for row in rows if row.record],
            {row.id for row in rows if row.is_read},
            {row.id: row.repeats for row in rows},
        )

    async def mark_read(
        self, user_id: str, stored_ids: list[str], unstored: list[NoteRecord]
    ) -> None:
        """A note that has taken the place of one of them stays unread."""
        mark = notes.update().where(notes.c.user_id == user_id, notes.c.id.in_(stored_ids))
        marks = [_row(note) | {"is_read": True, "record": ""} for note in unstored]

        def work(connection: Connection) -> None:
            connection.execute(mark.values(is_read=True))
            _PUT.run(connection, marks)

        await self._database.write(work)

    async def remove_older_than(self, moment: float) -> None:
        await self._database.delete_if_any(notes, notes.c.sent_at < moment)


def add_notes(connection: Connection, added: list[NoteRecord]) -> None:
    _PUT.run(connection, [_row(note) for note in added])


def remove_notes_of_start(connection: Connection, finished: Sequence[Row]) -> None:
    """No inbox shows that a game has started once it has finished. Each row has a `session_id`."""
    _REMOVE_STARTED.run(connection, finished)


def _row(note: NoteRecord) -> dict[str, object]:
    return {
        "user_id": note.user_id,
        "subject": note.subject,
        "id": note.id,
        "sent_at": note.at,
        "sender_id": note.by,
        "is_read": False,
        "repeats": 1,
        "record": note.model_dump_json(),
    }
