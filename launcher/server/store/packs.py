"""Packing the steps of finished games, and removing old replays.

A pack replaces its rows in one transaction. Its key is its first version, and it always starts
at the session's earliest row, so of two processes that pack one game only one succeeds.
"""

import logging
from collections import deque
from collections.abc import AsyncIterator, Iterator
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection, select

from launcher.protocol.sessions import Status
from launcher.server.store.database import Database
from launcher.server.store.notes import remove_notes_of_start
from launcher.server.store.schema import packs, steps
from launcher.server.store.statement import Bulk, Row, Statement
from launcher.server.store.step_forms import DAMAGE, PackWriter, json_of, unpack

log = logging.getLogger(__name__)

# These bound the memory, and how long a move may wait behind one write.
GAMES_AT_ONCE = 64
_BYTES_AT_ONCE = 2**21

# Adding 0 keeps SQLite from going through every finished session.
_SIZES = Bulk(
    "SELECT id, changed_at, min(steps.version), max(steps.version), sum(length(steps.record))"
    " FROM sessions JOIN steps ON session_id = id"
    f" WHERE id IN ({{}}) AND status + 0 = {Status.FINISHED.value} GROUP BY id ORDER BY id",
    "id",
)
# As one text: for each row, SQLite's driver would give up the interpreter and wait to get it back.
_LINES = {
    dialect: Bulk(
        f"SELECT {join}(session_id || ' ' || version || ' ' || record, '\n')"
        " FROM (VALUES {}) AS wanted CROSS JOIN steps"
        " WHERE session_id = column1 AND version BETWEEN column2 AND column3",
        "session_id",
        "first_version",
        "last_version",
    )
    for dialect, join in (("sqlite", "group_concat"), ("postgresql", "string_agg"))
}
_COLUMNS = [column.name for column in packs.columns]
_ADD_PACKS = Bulk(
    f"INSERT INTO packs ({', '.join(_COLUMNS)}) VALUES {{}}"
    " ON CONFLICT DO NOTHING RETURNING session_id",
    *_COLUMNS,
)
_DELETE_ALL_ROWS = Bulk("DELETE FROM steps WHERE session_id IN ({})", "session_id")
_DELETE_EARLY_ROWS = Statement(
    "DELETE FROM steps WHERE session_id = :session_id AND version <= :last_version"
)
_LAST_PACK = Statement(
    "SELECT content FROM packs WHERE session_id = :id AND finished_at IS NOT NULL"
)
_KEEP_LAST_STEP = Statement(
    "UPDATE packs SET finished_at = NULL,"
    " content = CASE WHEN last_version = (SELECT max(last_version) FROM packs"
    " WHERE session_id = :id) THEN :last_step ELSE :nothing END WHERE session_id = :id"
)


class _Part(NamedTuple):
    """Rows that are to become one pack."""

    session_id: str
    first_version: int
    last_version: int
    # Only if they are the session's last.
    finished_at: float | None
    size: int


class Tidied(NamedTuple):
    games_packed: int = 0
    replays_removed: int = 0


class PackStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def pack(self, session_ids: list[str]) -> int:
        """Those of them that have finished. Returns how many were packed."""
        database, count = self._database, 0
        while session_ids:
            parts = await database.read(partial(_next_parts, session_ids), "one query")
            session_ids = []
            for group in _groups(parts):
                if made := await database.read(partial(_make_packs, group), "one query"):
                    await database.write(partial(_replace_rows, made))
                unfinished = [str(row["session_id"]) for row in made if row["finished_at"] is None]
                session_ids += unfinished
                count += len(made) - len(unfinished)
        return count

    async def tidy(self, remove_before: float | None) -> AsyncIterator[Tidied]:
        """Packs every finished game, and removes the replays of those that ended before that time.

        It yields the totals so far after each batch, and may be abandoned there.
        """
        database, after, packed, removed = self._database, "", 0, 0
        with_rows = select(steps.c.session_id).distinct().order_by(steps.c.session_id)
        with_rows = with_rows.limit(GAMES_AT_ONCE)
        while session_ids := await database.texts(with_rows.where(steps.c.session_id > after)):
            after, packed = session_ids[-1], packed + await self.pack(session_ids)
            yield Tidied(packed)
        if remove_before is None:
            return
        old = select(packs.c.session_id).where(packs.c.finished_at < remove_before)
        old = old.order_by(packs.c.finished_at).limit(GAMES_AT_ONCE)
        while session_ids := await database.texts(old):
            kept = await database.read(partial(_last_steps, sorted(session_ids)))
            await database.write(partial(_KEEP_LAST_STEP.run, rows=kept))
            removed += len(kept)
            yield Tidied(packed, removed)


def _next_parts(session_ids: list[str], connection: Connection) -> list[_Part]:
    parts = []
    wanted = [{"id": key} for key in sorted(session_ids)]
    for key, finished_at, first, last, size in _SIZES.rows(connection, wanted):
        if size > _BYTES_AT_ONCE and last > first:
            last = first + (last - first) * _BYTES_AT_ONCE // size
            finished_at, size = None, _BYTES_AT_ONCE
        parts.append(_Part(key, first, last, finished_at, size))
    return parts


def _groups(parts: list[_Part]) -> Iterator[list[_Part]]:
    group: list[_Part] = []
    size = 0
    for part in parts:
        if group and size + part.size > _BYTES_AT_ONCE:
            yield group
            group, size = [], 0
        group.append(part)
        size += part.size
    if group:
        yield group


def _make_packs(parts: list[_Part], connection: Connection) -> list[Row]:
    rows = [part._asdict() for part in parts]
    texts: dict[str, dict[int, str]] = {part.session_id: {} for part in parts}
    for (lines,) in _LINES[connection.dialect.name].rows(connection, rows):
        for line in lines.split("\n") if lines else ():
            session_id, version, text = line.split(" ", 2)
            texts[session_id][int(version)] = text
    writer, made = PackWriter(), list[Row]()
    for part, row in zip(parts, rows, strict=True):
        found, versions = texts[part.session_id], range(part.first_version, part.last_version + 1)
        # Otherwise another process has packed some of them meanwhile.
        if len(found) == len(versions):
            try:
                content = writer.pack(json_of(found[version]) for version in versions)
            except DAMAGE as error:
                log.error("Session %s has a damaged step: %s", part.session_id, error)
            else:
                made.append({**row, "content": content})
    return made


def _replace_rows(made: list[Row], connection: Connection) -> None:
    won = {session_id for (session_id,) in _ADD_PACKS.rows(connection, made)}
    added = [row for row in made if row["session_id"] in won]
    whole = [row for row in added if row["finished_at"] is not None]
    remove_notes_of_start(connection, whole)
    _DELETE_ALL_ROWS.run(connection, whole)
    _DELETE_EARLY_ROWS.run(connection, [row for row in added if row["finished_at"] is None])


def _last_steps(session_ids: list[str], connection: Connection) -> list[Row]:
    writer, kept = PackWriter(), list[Row]()
    for session_id in session_ids:
        for (content,) in _LAST_PACK.rows(connection, id=session_id):
            try:
                content = writer.pack(deque(unpack(content), maxlen=1))
            except DAMAGE as error:
                log.error("Session %s has a damaged pack: %s", session_id, error)
            kept.append({"id": session_id, "last_step": content, "nothing": writer.pack([])})
    return kept
