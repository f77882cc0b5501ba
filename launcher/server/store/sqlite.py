"""SQLite: one file, for one server process."""

import sqlite3
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event

from launcher.server.model.errors import CannotStart
from launcher.server.store.statement import run_directly

# The first with RETURNING.
_OLDEST = (3, 35)
_BEGIN = {"write": "BEGIN IMMEDIATE", "snapshot": "BEGIN"}


def open_engine(path: Path) -> Engine:
    if sqlite3.sqlite_version_info < _OLDEST:
        raise CannotStart(
            f"This Python has SQLite {sqlite3.sqlite_version}, and the server needs "
            f"{'.'.join(map(str, _OLDEST))} or later. Use a newer Python, or PostgreSQL."
        )
    # Parameters hold secret game state, which must stay out of tracebacks.
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        hide_parameters=True,
        paramstyle="named",
        connect_args={"cached_statements": 512},
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        # The driver's own transactions leave out reads and schema changes.
        connection.isolation_level = None
        connection.execute("PRAGMA synchronous=FULL")
        # On macOS a plain sync stops at the disk's cache.
        connection.execute("PRAGMA fullfsync=ON")
        # Or a statement that writes many rows would keep its undo log in a file of its own.
        connection.execute("PRAGMA temp_store=MEMORY")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        if statement := _BEGIN.get(connection.get_execution_options().get("purpose", "snapshot")):
            run_directly(connection, statement)

    return engine


def use_write_ahead_log(engine: Engine) -> None:
    """This changes the file, so it waits until the file is known to be ours."""
    with engine.connect().execution_options(purpose="one query") as connection:
        connection.exec_driver_sql("PRAGMA journal_mode=WAL")
