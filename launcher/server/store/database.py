"""Reads on a few threads, and durable writes grouped into one commit on another."""

import asyncio
import logging
import queue
import sqlite3
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, Engine, Executable, create_engine, event
from sqlalchemy.exc import DBAPIError, IntegrityError

from launcher.protocol.errors import Reason
from launcher.server.errors import Refused
from launcher.server.options import CannotStart
from launcher.server.store import migrate, schema

T = TypeVar("T")
log = logging.getLogger(__name__)
_INSERT_STEP = schema.steps.insert()


class Conflict(Refused):
    """Another writer stored the same key or version first."""

    def __init__(self) -> None:
        super().__init__(Reason.UNAVAILABLE, "Something else changed this first. Try again.")


@dataclass(slots=True)
class _Write:
    done: asyncio.Future[None]
    work: Callable[[Connection], object] | None
    step_row: dict[str, Any] | None


class Database:
    def __init__(self, path: Path) -> None:
        self._engine = _open_sqlite(path)
        try:
            with self._engine.begin() as connection:
                migrate.upgrade(connection)
        except DBAPIError as error:
            raise CannotStart(f"Cannot open the database {path}: {error.orig}.") from error
        self._loop = asyncio.get_running_loop()
        self._readers = ThreadPoolExecutor(4, "store-reader")
        self._writes: queue.SimpleQueue[_Write | None] = queue.SimpleQueue()
        self._writer = threading.Thread(target=self._write_forever, name="store", daemon=True)
        self._writer.start()

    async def read(self, query: Callable[[Connection], T]) -> T:
        def run() -> T:
            try:
                with self._engine.connect() as connection:
                    return query(connection)
            except DBAPIError as error:
                raise _refusal(error, "read its data") from error

        return await self._loop.run_in_executor(self._readers, run)

    async def rows(self, query: Executable) -> list[Any]:
        return await self.read(lambda connection: list(connection.execute(query)))

    async def texts(self, query: Executable) -> list[str]:
        """The first column of each row."""
        return [row[0] for row in await self.rows(query)]

    async def first_text(self, query: Executable) -> str | None:
        return next(iter(await self.texts(query)), None)

    async def write(
        self, work: Callable[[Connection], object] | None, step_row: dict[str, Any] | None = None
    ) -> None:
        """Returns once both are on disk. `work` may run twice, so it only touches the database."""
        done = self._loop.create_future()
        self._writes.put(_Write(done, work, step_row))
        await done

    def close(self) -> None:
        self._writes.put(None)
        self._writer.join()
        self._readers.shutdown()
        self._engine.dispose()

    def _write_forever(self) -> None:
        while True:
            waiting = [self._writes.get()]
            while not self._writes.empty():
                waiting.append(self._writes.get())
            group = [write for write in waiting if write]
            if group:
                self._commit(group)
            if len(group) < len(waiting):
                return

    def _commit(self, group: list[_Write]) -> None:
        failure: Exception | None = None
        try:
            with self._engine.connect().execution_options(writes=True) as connection:
                if rows := [write.step_row for write in group if write.step_row]:
                    connection.execute(_INSERT_STEP, rows)
                for write in group:
                    if write.work:
                        write.work(connection)
                connection.commit()
        except IntegrityError:
            failure = Conflict()
        except DBAPIError as error:
            self._loop.call_soon_threadsafe(_settle, group, _refusal(error, "save this"))
            return
        except Exception as error:
            failure = error
        if failure and len(group) > 1:
            # One write's fault must not fail those that shared its commit.
            for write in group:
                self._commit([write])
        else:
            self._loop.call_soon_threadsafe(_settle, group, failure)


def _settle(group: list[_Write], failure: Exception | None) -> None:
    for write in group:
        if write.done.cancelled():
            continue
        if failure:
            write.done.set_exception(failure)
        else:
            write.done.set_result(None)


def _refusal(error: DBAPIError, action: str) -> Refused:
    log.error("The database failed: %s", error.orig)
    return Refused(Reason.UNAVAILABLE, f"The server could not {action}: {error.orig}.")


def _open_sqlite(path: Path) -> Engine:
    # Parameters hold secret game state, which must stay out of tracebacks.
    engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        # The driver's own transactions leave out reads and schema changes.
        connection.isolation_level = None
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("PRAGMA synchronous=FULL")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        writes = connection.get_execution_options().get("writes")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")

    return engine
