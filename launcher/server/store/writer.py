"""The thread that makes writes durable, with one commit for all that are waiting."""

import asyncio
import math
import queue
import threading
import time
from collections.abc import Callable, Collection
from typing import Any, TypeVar

from msgspec import Struct
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from launcher.server.store.failures import Conflict, blames_one_write, explained
from launcher.server.store.statement import commit_directly, run_directly

_BUSY_WRITES_PER_SECOND = 1200
_BUSY_GROUP = 6
_GATHER_SECONDS = 0.004

T = TypeVar("T")
# Writes all the items, but for those that lost to another writer, which it returns by index.
Batch = Callable[[Connection, list[T]], Collection[int] | None]


class _Write(Struct):
    done: asyncio.Future[None]
    batch: Batch[Any]
    item: object
    failure: Exception | None = None


class Writer:
    def __init__(self, engine: Engine) -> None:
        # Those that the database could not take, whatever they held.
        self.failed_writes = 0
        self.failed_at = -math.inf
        self._engine = engine
        self._begin = "BEGIN IMMEDIATE" if engine.dialect.name == "sqlite" else "BEGIN"
        self._connection: Connection | None = None
        self._loop = asyncio.get_running_loop()
        self._gathered: list[_Write] = []
        self._writes: queue.SimpleQueue[list[_Write] | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._write_forever, name="store", daemon=True)
        self._thread.start()

    def write(self, batch: Batch[T], item: T) -> asyncio.Future[None]:
        # Handed over once a turn of the loop, or the thread would run off with the first alone.
        if not self._gathered:
            self._loop.call_soon(self._hand_over)
        done = self._loop.create_future()
        self._gathered.append(_Write(done, batch, item))
        return done

    def close(self) -> None:
        self._hand_over()
        self._writes.put(None)
        self._thread.join()

    def _hand_over(self) -> None:
        self._writes.put(self._gathered)
        self._gathered = []

    def _write_forever(self) -> None:
        waiting: list[list[_Write] | None] = []
        is_busy, taken_at = False, time.perf_counter()
        while None not in waiting:
            waiting = [self._writes.get()]
            # A commit costs as much as dozens of rows, so a busy server waits a moment for more.
            if is_busy:
                time.sleep(_GATHER_SECONDS)
            while not self._writes.empty():
                waiting.append(self._writes.get())
            group = [write for writes in waiting for write in writes or ()]
            # By their rate, since one slow sync also leaves many waiting.
            earlier, taken_at = taken_at, time.perf_counter()
            is_busy = len(group) >= max(_BUSY_GROUP, _BUSY_WRITES_PER_SECOND * (taken_at - earlier))
            if group:
                self._commit(group)
                self._loop.call_soon_threadsafe(_settle, group)
        self._disconnect()

    def _commit(self, group: list[_Write], may_reconnect: bool = True) -> None:
        is_committing = False
        try:
            connection = self._connect()
            run_directly(connection, self._begin)
            _run(connection, group)
            is_committing = True
            commit_directly(connection)
        except Exception as error:
            self._disconnect()
            was_cut = isinstance(error, DBAPIError) and error.connection_invalidated
            # A commit that was cut short may have happened, so only earlier steps are redone.
            if was_cut and may_reconnect and not is_committing:
                self._commit(group, may_reconnect=False)
            elif len(group) > 1 and blames_one_write(error):
                for write in group:
                    self._commit([write])
            else:
                failure = explained(error, "save this")
                if not blames_one_write(error):
                    self.failed_writes += len(group)
                    self.failed_at = time.monotonic()
                for write in group:
                    write.failure = failure

    def _connect(self) -> Connection:
        if self._connection is None:
            self._connection = self._engine.connect().execution_options(purpose="by hand")
            # SQLAlchemy's own begin and commit cost more than a move's row. To it, this stays one
            # transaction, whose unfinished part it rolls back on closing.
            self._connection.begin()
        return self._connection

    def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            try:
                connection.close()
            except DBAPIError:
                connection.invalidate()


def _run(connection: Connection, group: list[_Write]) -> None:
    batches: dict[Batch[Any], list[_Write]] = {}
    for write in group:
        write.failure = None
        batches.setdefault(write.batch, []).append(write)
    for batch, writes in batches.items():
        for index in batch(connection, [write.item for write in writes]) or ():
            writes[index].failure = Conflict()


def _settle(group: list[_Write]) -> None:
    for write in group:
        if write.done.cancelled():
            continue
        if write.failure:
            write.done.set_exception(write.failure)
        else:
            write.done.set_result(None)
