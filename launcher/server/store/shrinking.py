"""Giving a database's free space back to the system. No server may be using it."""

import sqlite3
from pathlib import Path

from launcher.server.model.errors import CannotStart
from launcher.server.store import schema
from launcher.server.store.transfer import Location, existing_sqlite, failing_with

_LEAST_WORTH_FREEING = 2**20
_SERVERS = (
    "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
    " AND application_name = current_setting('application_name') AND pid <> pg_backend_pid()"
)


def is_mostly_free(path: Path) -> bool:
    with failing_with(f"Cannot read {path}"), existing_sqlite(path) as file:
        free = _pragma(file, "freelist_count") * _pragma(file, "page_size")
        return free >= max(_bytes_in(file) // 2, _LEAST_WORTH_FREEING)


def shrink(location: Location) -> None:
    """All or nothing. Meanwhile it needs as much free disk as the data takes, twice on SQLite."""
    with failing_with("Cannot make the database smaller"):
        if isinstance(location, Path):
            with existing_sqlite(location) as file:
                file.execute("VACUUM")
                file.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        else:
            for table in schema.metadata.tables:
                _ask_postgres(location, f'VACUUM (FULL, ANALYZE) "{table}"')


def size_of(location: Location) -> int:
    """In bytes, with every index."""
    with failing_with("Cannot read the database"):
        if isinstance(location, Path):
            with existing_sqlite(location) as file:
                return _bytes_in(file)
        sizes = (f"pg_total_relation_size('{table}')" for table in schema.metadata.tables)
        return _ask_postgres(location, f"SELECT {' + '.join(sizes)}")


def require_no_server(url: str) -> None:
    with failing_with("Cannot read the database"):
        if _ask_postgres(url, _SERVERS):
            raise CannotStart("A server is using that database. Stop it first.")


def _pragma(file: sqlite3.Connection, name: str) -> int:
    return int(file.execute(f"PRAGMA {name}").fetchone()[0])


def _bytes_in(file: sqlite3.Connection) -> int:
    return _pragma(file, "page_count") * _pragma(file, "page_size")


def _ask_postgres(url: str, sql: str) -> int:
    """Outside any transaction, as VACUUM requires."""
    from launcher.server.store import postgres

    engine = postgres.open_engine(url)
    try:
        with engine.connect().execution_options(purpose="one query") as connection:
            answer = connection.exec_driver_sql(sql)
            return int(answer.scalar_one()) if answer.returns_rows else 0
    finally:
        engine.dispose()
