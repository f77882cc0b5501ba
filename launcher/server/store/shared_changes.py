"""Writing changes to a database that other processes use too, in order of each room's revision."""

from pydantic_core import to_json
from sqlalchemy import Connection

from launcher.server.store.changes import Change, write_changes
from launcher.server.store.database import Database
from launcher.server.store.statement import Bulk, Statement, run_directly

_REVISION = Statement("SELECT revision FROM revisions WHERE place_id = :id")
_REVISIONS = Bulk("SELECT place_id, revision FROM revisions WHERE place_id IN ({})", "id")
# Every process locks these rows in the same order, so none can deadlock.
_CLAIM_REVISIONS = """
    INSERT INTO revisions (place_id, revision)
    SELECT key, CAST(value AS bigint) FROM json_each_text(CAST(%s AS json)) ORDER BY key
    ON CONFLICT (place_id) DO UPDATE SET revision = excluded.revision
        WHERE revisions.revision = excluded.revision - 1
    RETURNING place_id
"""


def read_revision(room_id: str, connection: Connection) -> int:
    return next((row.revision for row in _REVISION.rows(connection, id=room_id)), 0)


async def read_revisions(database: Database, room_ids: list[str]) -> dict[str, int]:
    rows = [{"id": room_id} for room_id in room_ids]
    return dict(await database.read(lambda connection: _REVISIONS.rows(connection, rows)))


def write_shared(connection: Connection, changes: list[Change]) -> list[int]:
    """Write those that take their room's next revision."""
    wanted = {change.room_id: change.revision for change in changes}
    claimed = run_directly(connection, _CLAIM_REVISIONS, [to_json(wanted).decode()]).fetchall()
    won = {room_id for (room_id,) in claimed}
    write_changes(connection, [change for change in changes if change.room_id in won])
    return [index for index, change in enumerate(changes) if change.room_id not in won]
