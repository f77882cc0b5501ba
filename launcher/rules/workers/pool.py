"""The workers of one package, and which of them gets each call.

Calls go in batches to the first worker that is keeping up. When one call drags on, those behind
it are sent to another worker as well. Calls are pure, so the first answer is as good as any.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass

from msgspec.json import encode

from launcher.rules.limits import MAX_MEMORY_BYTES, nonsense, too_hungry, too_slow
from launcher.rules.logic import LogicFailed
from launcher.rules.workers import wire
from launcher.rules.workers.process import Call, Worker
from launcher.rules.workers.spare import take_spare

# Time is counted in beats, so a pause of the server or the machine is not blamed on the rules.
_HEARTBEAT_SECONDS = 0.05
_HEARTBEATS_UNTIL_SLOW = 3
_HEARTBEATS_PER_MEMORY_CHECK = 20


@dataclass(frozen=True)
class PoolPlan:
    command: list[str]
    environment: dict[str, str]
    timeout_seconds: float
    calls_per_worker: int
    most_workers: int = 8
    # Not for an executable's worker, which runs none of the game's code between calls.
    suspends: bool = False
    start_seconds: float = 30
    idle_seconds: float = 120
    most_bytes: int = MAX_MEMORY_BYTES
    # Awaited before each worker starts, outside the limits on time. It may raise `LogicFailed`.
    prepare: Callable[[], Awaitable[None]] | None = None


class Pool:
    _loop: asyncio.AbstractEventLoop

    def __init__(self, plan: PoolPlan, on_print: Callable[[bytes], None] | None = None) -> None:
        self._on_print = on_print
        self._plan = plan
        self._workers: list[Worker] = []
        self._waiting: deque[Call] = deque()
        self._lives: set[asyncio.Task[None]] = set()
        self._heartbeat = 0
        self._grew_at_heartbeat = 0
        self._dispatch_is_due = False
        self._watch_timer: asyncio.TimerHandle | None = None
        self._idle_timer: asyncio.TimerHandle | None = None
        self._is_closed = False

    def ask(self, method: str, arguments: tuple[object, ...]) -> asyncio.Future[bytes]:
        """The JSON of the answer."""
        if self._is_closed:
            raise _closed()
        if self._watch_timer is None:
            self._loop = asyncio.get_running_loop()
            self._watch_timer = self._loop.call_later(_HEARTBEAT_SECONDS, self._watch)
        try:
            line = encode((method, arguments)) + b"\n"
        except UnicodeError:
            raise LogicFailed(
                "The game's rules cannot be given text that is not Unicode."
            ) from None
        call = Call(method, line, self._loop.create_future(), self._heartbeat)
        self._waiting.append(call)
        if not self._dispatch_is_due:
            self._dispatch_soon()
        return call.answer

    async def close(self) -> None:
        self._is_closed = True
        for timer in (self._watch_timer, self._idle_timer):
            if timer:
                timer.cancel()
        for worker in list(self._workers):
            self._waiting.extend(worker.calls)
            self._discard(worker)
        while self._waiting:
            _settle(self._waiting.popleft(), _closed())
        if self._lives:
            await asyncio.wait(self._lives)

    def _dispatch_soon(self) -> None:
        # Everything asked in one turn of the event loop goes out in one write.
        if self._waiting and not self._dispatch_is_due:
            self._dispatch_is_due = True
            asyncio.get_running_loop().call_soon(self._dispatch)

    def _dispatch(self) -> None:
        self._dispatch_is_due = False
        waiting = self._waiting
        able = [w for w in self._workers if w.is_ready and w.heartbeats < _HEARTBEATS_UNTIL_SLOW]
        for worker in able:
            room = self._plan.calls_per_worker - len(worker.calls)
            batch: list[Call] = []
            while waiting and len(batch) < room:
                if not (call := waiting.popleft()).answer.done():
                    batch.append(call)
            if batch:
                worker.send(batch)
        if waiting and (
            not able or self._heartbeat - waiting[0].asked_at_heartbeat >= _HEARTBEATS_UNTIL_SLOW
        ):
            self._grow()

    def _grow(self) -> None:
        if len(self._workers) >= self._plan.most_workers:
            return
        # One at a time, and not in a tight loop when the system refuses new processes.
        if any(
            not worker.is_ready or self._grew_at_heartbeat == self._heartbeat
            for worker in self._workers
        ):
            return
        self._grew_at_heartbeat = self._heartbeat
        worker = take_spare(self._plan.command, self._plan.environment) or Worker()
        worker.on_line, worker.on_fault = self._on_line, self._on_fault
        worker.on_print = self._on_print
        self._workers.append(worker)
        life = asyncio.create_task(self._live(worker))
        self._lives.add(life)
        life.add_done_callback(self._lives.discard)
        self._end_idle_later()

    async def _live(self, worker: Worker) -> None:
        try:
            await worker.start(self._plan.command, self._plan.environment, self._plan.prepare)
            await asyncio.shield(worker.ended)
        except asyncio.CancelledError:
            # The event loop is ending, and nobody closed us.
            self._discard(worker)
            await worker.ended
            raise

    def _on_line(self, worker: Worker, line: bytes) -> None:
        if not worker.is_ready:
            if line != wire.READY:
                error = wire.error_from(line, "")
                assert isinstance(error, LogicFailed)
                self._on_fault(worker, error)
                return
            worker.is_ready, worker.heartbeats = True, 0
        elif line == wire.RETIRING:
            worker.is_retiring = True
        elif not worker.calls:
            self._on_fault(worker, nonsense("An answer came with no call."))
        else:
            call = worker.finish_call()
            if not line.startswith(wire.VALUE):
                _fail(call, wire.error_from(line, call.method), worker)
            elif not call.answer.done():
                call.answer.set_result(line[1:])
            if worker.is_retiring:
                self._discard(worker)
                self._ask_again(worker.calls)
        if self._waiting:
            self._dispatch_soon()

    def _on_fault(self, worker: Worker, error: LogicFailed) -> None:
        self._discard(worker)
        if worker.calls:
            _fail(worker.finish_call(), error, worker)
            self._ask_again(worker.calls)
        elif not worker.is_ready and not self._workers:
            while self._waiting:
                _fail(self._waiting.popleft(), error, worker)
        self._dispatch_soon()

    def _ask_again(self, calls: Iterable[Call]) -> None:
        in_hand = set(self._waiting)
        for worker in self._workers:
            if worker.heartbeats < _HEARTBEATS_UNTIL_SLOW:
                in_hand.update(worker.calls)
            elif worker.calls:
                in_hand.add(worker.calls[0])
        again = [call for call in calls if call not in in_hand and not call.answer.done()]
        self._waiting.extendleft(reversed(again))

    def _watch(self) -> None:
        self._heartbeat += 1
        for worker in list(self._workers):
            if worker.preparing:
                continue
            if worker.calls or not worker.is_ready:
                worker.heartbeats += 1
                self._check(worker)
            elif self._plan.suspends:
                worker.suspend()
        self._dispatch_soon()
        self._watch_timer = None
        if self._waiting or any(worker.calls or not worker.is_ready for worker in self._workers):
            self._watch_timer = asyncio.get_running_loop().call_later(
                _HEARTBEAT_SECONDS, self._watch
            )

    def _check(self, worker: Worker) -> None:
        allowed = self._plan.timeout_seconds if worker.is_ready else self._plan.start_seconds
        if (worker.heartbeats - 1) * _HEARTBEAT_SECONDS >= allowed:
            self._on_fault(worker, too_slow(allowed))
        elif (
            worker.heartbeats % _HEARTBEATS_PER_MEMORY_CHECK == 0
            and worker.memory_in_use() > self._plan.most_bytes
        ):
            self._on_fault(worker, too_hungry())
        elif worker.heartbeats == _HEARTBEATS_UNTIL_SLOW:
            self._ask_again(worker.calls)

    def _end_idle_later(self) -> None:
        if self._idle_timer is None and self._workers:
            loop = asyncio.get_running_loop()
            self._idle_timer = loop.call_later(self._plan.idle_seconds, self._end_idle)

    def _end_idle(self) -> None:
        self._idle_timer = None
        for worker in list(self._workers):
            if worker.is_ready and not worker.calls and not worker.was_used:
                self._discard(worker)
            worker.was_used = False
        self._end_idle_later()

    def _discard(self, worker: Worker) -> None:
        if worker in self._workers:
            self._workers.remove(worker)
            worker.stop()


def _fail(call: Call, error: Exception, worker: Worker) -> None:
    if not isinstance(error, LogicFailed):
        _settle(call, error)
        return

    def with_what_was_printed() -> None:
        printed, worker.printed = worker.printed.decode(errors="replace"), b""
        detail = f"{error.detail}\nLast printed:\n{printed}" if printed else error.detail
        _settle(call, LogicFailed(str(error), detail.strip(), error.kind, error.function))

    # What it printed is on another pipe, which may be read later in this turn of the loop.
    asyncio.get_running_loop().call_soon(with_what_was_printed)


def _settle(call: Call, error: Exception) -> None:
    if not call.answer.done():
        call.answer.set_exception(error)


def _closed() -> LogicFailed:
    return LogicFailed("The game's rules have been shut down.")
