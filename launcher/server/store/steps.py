"""Reading a session's steps, whether they are still rows or have been packed.

Packing moves the earliest rows, so the packs come first. Read both in one snapshot.
"""

from collections import deque
from collections.abc import Iterator

from msgspec import Struct, json
from sqlalchemy import Connection

from launcher.server.model.steps import Step
from launcher.server.store.statement import Statement
from launcher.server.store.step_forms import read_step, unpack

_LATER = "FROM steps WHERE session_id = :id AND version > :known"
_ROWS = Statement("SELECT record FROM steps WHERE session_id = :id ORDER BY version")
_LAST_ROWS = Statement(f"SELECT record {_LATER} ORDER BY version DESC LIMIT :most")
_MOVE_IDS = Statement(f"SELECT move_id {_LATER} AND move_id <> ''")
_PACKS = Statement(
    "SELECT content FROM packs WHERE session_id = :id AND last_version > :known"
    " ORDER BY first_version"
)


class _Version(Struct):
    version: int


class _Heading(Struct):
    """Much quicker to read than the whole step."""

    position: _Version
    move_id: str = ""


def read_all(session_id: str, connection: Connection) -> list[Step]:
    packed = map(Step.from_json, _packed(connection, session_id, -1))
    return [*packed, *(read_step(text) for (text,) in _ROWS.rows(connection, id=session_id))]


def read_running(
    connection: Connection, session_id: str, known: int, most: int
) -> tuple[list[Step], list[str]]:
    """The latest steps after the version `known`, and the move ids of all that are after it."""
    if not (last := read_last_rows(connection, session_id, known, most)):
        return [], []
    return last, [move_id for (move_id,) in _MOVE_IDS.rows(connection, id=session_id, known=known)]


def read_finished(
    connection: Connection, session_id: str, known: int, most: int
) -> tuple[list[Step], list[str]]:
    """The same for a session that may have packs."""
    last, move_ids = read_running(connection, session_id, known, most)
    earlier = deque[bytes](maxlen=most - len(last))
    for step in _packed(connection, session_id, known):
        heading = json.decode(step, type=_Heading)
        if heading.position.version > known:
            earlier.append(step)
            move_ids.append(heading.move_id)
    return [*map(Step.from_json, earlier), *last], list(filter(None, move_ids))


def read_last_rows(connection: Connection, session_id: str, known: int, most: int) -> list[Step]:
    rows = _LAST_ROWS.rows(connection, id=session_id, known=known, most=most)
    return [read_step(text) for (text,) in reversed(rows)]


def _packed(connection: Connection, session_id: str, known: int) -> Iterator[bytes]:
    for (content,) in _PACKS.rows(connection, id=session_id, known=known):
        yield from unpack(content)
