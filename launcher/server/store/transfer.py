"""Copying a whole database, as it is at one moment, into an empty one of either kind."""

import hashlib
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Table, func, inspect, select
from sqlalchemy.exc import DBAPIError

from launcher.server.model.errors import CannotStart
from launcher.server.store import schema
from launcher.server.store.database import open_engine

# A path is SQLite's file, and a text a PostgreSQL URL.
Location = Path | str
# Called with a table's name and how many of its rows are done.
Progress = Callable[[str, int], object]
Rows = list[dict[str, Any]]

# Fewer of those that can be large.
_ROWS_AT_ONCE = {schema.file_parts.name: 8, schema.packs.name: 100}


def holds_a_server(location: Location) -> bool:
    """Asked first, since opening any other database would give it our tables."""
    if isinstance(location, Path):
        with failing_with(f"Cannot read {location}"), existing_sqlite(location) as file:
            return bool(file.execute("SELECT 1 FROM sqlite_master WHERE name = 'steps'").fetchall())
    from launcher.server.store import postgres

    with (
        ExitStack() as stack,
        failing_with(f"Cannot open the database {postgres.describe(location)}"),
    ):
        engine = postgres.open_engine(location)
        stack.callback(engine.dispose)
        return inspect(engine).has_table(schema.steps.name)


def copy_sqlite(source: Path, target: Path) -> None:
    """SQLite's own online backup. It holds up no writer."""
    with (
        failing_with(f"Cannot copy {source}"),
        existing_sqlite(source) as original,
        closing(sqlite3.connect(target)) as copy,
    ):
        original.backup(copy)
        if (verdict := copy.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
            raise CannotStart(f"{source} is damaged: {verdict}")


def seal_sqlite(path: Path) -> None:
    """Makes it one file, which can be read also where nothing can be written."""
    with failing_with(f"Cannot write {path}"), closing(sqlite3.connect(path)) as file:
        file.execute("PRAGMA journal_mode=DELETE")


def copy_tables(source: Location, target: Location, progress: Progress) -> dict[str, int]:
    """All or nothing, and read back before it counts. Returns how many rows each table has."""
    with failing_with("Nothing was copied"), ExitStack() as stack:
        reading = _connect(stack, source, "snapshot")
        writing = _connect(stack, target, "write")
        _claim_empty(writing)
        counts = {}
        for table in schema.metadata.sorted_tables:
            sent = _Checksum()
            for rows in _batches(reading, table):
                _insert(writing, table, rows)
                progress(table.name, sent.add(rows))
            arrived = _Checksum()
            for rows in _batches(writing, table):
                arrived.add(rows)
                # Neither side may sit idle for long, or PostgreSQL ends its transaction.
                reading.execute(select(1))
            if (sent.count, sent.total) != (arrived.count, arrived.total):
                raise CannotStart(f"Nothing was copied: the table {table.name} arrived changed.")
            _continue_numbering(writing, table)
            counts[table.name] = sent.count
        if writing.dialect.name == "postgresql":
            writing.exec_driver_sql(f"ANALYZE {_table_names()}")
        writing.commit()
        return counts


class _Checksum:
    """The same for the same rows in any order."""

    def __init__(self) -> None:
        self.count = self.total = 0

    def add(self, rows: Rows) -> int:
        for row in rows:
            digest = hashlib.blake2b(repr(tuple(row.values())).encode(), digest_size=16).digest()
            self.total += int.from_bytes(digest)
        self.count += len(rows)
        return self.count


def _connect(stack: ExitStack, location: Location, purpose: str) -> Connection:
    engine = open_engine(location)
    stack.callback(engine.dispose)
    return stack.enter_context(engine.connect()).execution_options(purpose=purpose)


def _table_names() -> str:
    return ", ".join(f'"{name}"' for name in schema.metadata.tables)


def _claim_empty(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        from launcher.server.store.postgres import TAKE_TIME

        connection.exec_driver_sql(TAKE_TIME)
        # A server that starts meanwhile cannot write until the copy is whole.
        connection.exec_driver_sql(f"LOCK TABLE {_table_names()} IN EXCLUSIVE MODE")
    for table in schema.metadata.sorted_tables:
        if connection.execute(select(1).select_from(table).limit(1)).first():
            raise CannotStart("A server has used that database already. Name a new, empty one.")


def _batches(connection: Connection, table: Table) -> Iterator[Rows]:
    size = _ROWS_AT_ONCE.get(table.name, 1000)
    with connection.execute(select(table).execution_options(yield_per=size)) as found:
        for rows in found.mappings().partitions(size):
            yield [{name: _storable(value) for name, value in row.items()} for row in rows]


def _insert(connection: Connection, table: Table, rows: Rows) -> None:
    if connection.dialect.name != "postgresql":
        connection.execute(table.insert(), rows)
        return
    import psycopg

    names = ", ".join(f'"{name}"' for name in rows[0])
    command = f'COPY "{table.name}" ({names}) FROM STDIN'
    driver: Any = connection.connection.driver_connection
    try:
        with driver.cursor() as cursor, cursor.copy(command) as copy:
            for row in rows:
                copy.write_row(list(row.values()))
    except psycopg.Error as error:
        raise DBAPIError(command, None, error) from None


def _storable(value: object) -> object:
    # SQLite took NUL in a few texts, such as a move's id, and PostgreSQL takes it in none.
    return value.replace("\0", "\ufffd") if isinstance(value, str) else value


def _continue_numbering(connection: Connection, table: Table) -> None:
    column = table.autoincrement_column
    if column is not None and connection.dialect.name == "postgresql":
        sequence = func.pg_get_serial_sequence(table.name, column.name)
        following = func.coalesce(func.max(column), 0) + 1
        connection.execute(select(func.setval(sequence, following, False)))


def existing_sqlite(path: Path) -> closing[sqlite3.Connection]:
    # As a URI, since only that can forbid creating the file. A network path has no host in it.
    address = path.absolute().as_uri().removeprefix("file:")
    address = address if address.startswith("///") else f"//{address}"
    return closing(sqlite3.connect(f"file:{address}?mode=rw", uri=True, timeout=30))


@contextmanager
def failing_with(what: str) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, DBAPIError) as error:
        cause = str(getattr(error, "orig", error)).partition("\n")[0]
        raise CannotStart(f"{what}: {cause}.") from None
