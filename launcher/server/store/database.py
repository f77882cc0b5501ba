"""SQLite or PostgreSQL, read on a few threads and written on another."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import ColumnElement, Connection, Engine, Executable, Table, select
from sqlalchemy.exc import DBAPIError

from launcher.server.model.errors import CannotStart
from launcher.server.store import migrate, sqlite
from launcher.server.store.failures import explained
from launcher.server.store.writer import Writer

T = TypeVar("T")
Work = Callable[[Connection], object]


def open_engine(location: Path | str) -> Engine:
    """A path is SQLite's file, and a text a PostgreSQL URL. Migrates, or raises `CannotStart`.

    A connection reads one snapshot, unless it is given `execution_options(purpose="write")`.
    """
    if isinstance(location, str):
        from launcher.server.store import postgres

        engine, name = postgres.open_engine(location), postgres.describe(location)
    else:
        engine, name = sqlite.open_engine(location), str(location)
    try:
        migrate.bring_up_to_date(engine)
        if isinstance(location, Path):
            sqlite.use_write_ahead_log(engine)
    except BaseException as error:
        # Or the file stays open, with its journal beside it, until garbage is next collected.
        engine.dispose()
        if not isinstance(error, DBAPIError):
            raise
        cause = str(error.orig).partition("\n")[0]
        raise CannotStart(f"Cannot open the database {name}: {cause}.") from None
    return engine


class Database:
    def __init__(self, location: Path | str) -> None:
        self.url = location if isinstance(location, str) else ""
        self.engine = open_engine(location)
        self._readers = ThreadPoolExecutor(4, "store-reader")
        self._writer = Writer(self.engine)
        # Items that wait for the same function at the same time are handed to it together.
        self.write_together = self._writer.write

    @property
    def is_shared(self) -> bool:
        """Whether other server processes may be using it too."""
        return bool(self.url)

    @property
    def failed_writes(self) -> int:
        return self._writer.failed_writes

    def seconds_since_a_write_failed(self) -> float:
        return time.monotonic() - self._writer.failed_at

    async def read(self, query: Callable[[Connection], T], purpose: str = "snapshot") -> T:
        """All that `query` reads is of one moment, unless the purpose is "one query"."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._readers, self._read, query, purpose)

    async def rows(self, query: Executable) -> list[Any]:
        return await self.read(lambda connection: list(connection.execute(query)), "one query")

    async def texts(self, query: Executable) -> list[str]:
        """The first column of each row."""
        return [row[0] for row in await self.rows(query)]

    async def first_text(self, query: Executable) -> str | None:
        return next(iter(await self.texts(query)), None)

    async def write(self, work: Work) -> None:
        """Returns once it is on disk. `work` may run twice, so it only touches the database."""
        await self._writer.write(_do_each, work)

    async def delete_if_any(self, table: Table, condition: ColumnElement[bool]) -> None:
        """For tidying up, which mostly finds nothing and should then cost no commit."""
        if await self.rows(select(1).where(condition).limit(1)):
            await self.write(lambda connection: connection.execute(table.delete().where(condition)))

    def close(self) -> None:
        self._writer.close()
        self._readers.shutdown()
        self.engine.dispose()

    def _read(self, query: Callable[[Connection], T], purpose: str, again: bool = False) -> T:
        try:
            with self.engine.connect().execution_options(purpose=purpose) as connection:
                found = query(connection)
                # A rollback would make psycopg forget its prepared statements.
                connection.commit()
                return found
        except (DBAPIError, UnicodeError, OverflowError) as error:
            if getattr(error, "connection_invalidated", False) and not again:
                return self._read(query, purpose, again=True)
            raise explained(error, "read its data") from None


def _do_each(connection: Connection, works: list[Work]) -> None:
    for work in works:
        work(connection)
