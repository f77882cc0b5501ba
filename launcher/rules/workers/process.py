"""One worker as the server sees it: a pipe of lines, and a process that can be ended."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable

from msgspec import Struct

from launcher.rules.limits import MAX_PRINTED_BYTES, too_long
from launcher.rules.logic import Failure, LogicFailed
from launcher.rules.workers.wire import MAX_LINE_BYTES
from launcher.sandbox.watch import kill_tree, memory_in_use, set_suspended
from launcher.system.children import spawn_options

_PRINTED_TAIL_BYTES = 4000


class Call(Struct, eq=False):
    method: str
    line: bytes
    answer: asyncio.Future[bytes]
    asked_at_heartbeat: int


class Worker(asyncio.SubprocessProtocol):
    def __init__(self) -> None:
        # The first is the one running.
        self.calls: deque[Call] = deque()
        self.is_ready = False
        self.is_retiring = False
        self.was_used = True
        # Beats of the pool's watch spent on starting, or on the running call.
        self.heartbeats = 0
        self.printed = b""
        self.ended: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.on_line: Callable[[Worker, bytes], None] = lambda worker, line: None
        self.on_fault: Callable[[Worker, LogicFailed], None] = lambda worker, error: worker.stop()
        self.on_print: Callable[[bytes], None] | None = None
        self._transport: asyncio.SubprocessTransport | None = None
        self._unfinished_line = bytearray()
        self._printed_bytes = 0
        self.is_stopped = False
        self.is_suspended = False
        self.preparing: asyncio.Future[None] | None = None

    async def start(
        self,
        command: list[str],
        environment: dict[str, str],
        prepare: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        if self._transport:
            # It was a spare.
            return
        if prepare and not await self._is_prepared_by(prepare):
            return
        try:
            await asyncio.get_running_loop().subprocess_exec(
                lambda: self, *command, env=environment, **spawn_options("rules")
            )
        except OSError as error:
            self.ended.set_result(None)
            self.on_fault(self, LogicFailed("The game's rules could not be started.", str(error)))

    async def _is_prepared_by(self, prepare: Callable[[], Awaitable[None]]) -> bool:
        self.preparing = preparing = asyncio.ensure_future(prepare())
        try:
            await preparing
        except (LogicFailed, asyncio.CancelledError) as error:
            self.ended.set_result(None)
            if isinstance(error, LogicFailed):
                self._fault(error)
            elif not self.is_stopped:
                raise
            return False
        finally:
            self.preparing = None
        return True

    def send(self, calls: list[Call]) -> None:
        assert self._transport
        self.calls.extend(calls)
        self.was_used = True
        if self.is_suspended:
            self.is_suspended = False
            set_suspended(self._transport.get_pid(), False)
        self.write(b"".join([call.line for call in calls]))

    def write(self, lines: bytes) -> None:
        pipe = self._transport and self._transport.get_pipe_transport(0)
        # If it has just died, the end of its output will say so.
        if pipe and not pipe.is_closing():
            pipe.write(lines)  # type: ignore[attr-defined]

    def suspend(self) -> None:
        """Until the next call, so that no thread of the rules' runs on."""
        if self._transport and not (self.is_suspended or self.ended.done()):
            self.is_suspended = True
            set_suspended(self._transport.get_pid(), True)

    def finish_call(self) -> Call:
        self.heartbeats = self._printed_bytes = 0
        return self.calls.popleft()

    def memory_in_use(self) -> int:
        return memory_in_use(self._transport.get_pid()) if self._transport else 0

    def stop(self) -> None:
        self.is_stopped = True
        if self.preparing:
            self.preparing.cancel()
        elif self._transport and self.ended.done():
            self._transport.close()
        elif self._transport:
            kill_tree(self._transport.get_pid())

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = transport  # type: ignore[assignment]
        if self.is_stopped:
            self.stop()

    def pipe_data_received(self, fd: int, data: bytes) -> None:
        if fd == 2:
            self.printed = (self.printed + data)[-_PRINTED_TAIL_BYTES:]
            self._printed_bytes += len(data)
            if self._printed_bytes > MAX_PRINTED_BYTES:
                self._fault(LogicFailed("The game's rules printed too much."))
            elif self.on_print:
                self.on_print(data)
            return
        *lines, rest = data.split(b"\n")
        if lines and self._unfinished_line:
            lines[0] = bytes(self._unfinished_line) + lines[0]
            self._unfinished_line.clear()
        self._unfinished_line += rest
        for line in lines:
            if not self.is_stopped:
                self.on_line(self, line)
        if len(self._unfinished_line) > MAX_LINE_BYTES:
            self._fault(too_long())

    def pipe_connection_lost(self, fd: int, exc: Exception | None) -> None:
        if fd == 1:
            self._fault(
                LogicFailed("The game's rules stopped without answering.", kind=Failure.CRASH)
            )

    def process_exited(self) -> None:
        assert self._transport
        # What it started may be left, holding the pipe open.
        kill_tree(self._transport.get_pid())
        if not self.ended.done():
            self.ended.set_result(None)
        if self.is_stopped:
            self._transport.close()

    def _fault(self, error: LogicFailed) -> None:
        if not self.is_stopped:
            self.on_fault(self, error)
