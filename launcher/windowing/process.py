"""Starts one game window's process and watches over it, on threads of its own."""

import contextlib
import io
import logging
import queue
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping
from itertools import islice
from typing import IO, Generic, TypeVar, cast

from launcher.protocol.lines import Message, encode
from launcher.protocol.window import ComeForward, FromWindow, Ping, Pong, Show, decode_from_window
from launcher.protocol.words import translate
from launcher.sandbox.watch import kill_tree, memory_in_use
from launcher.system.children import spawn
from launcher.system.foreground import let_children_come_forward
from launcher.windowing import probe
from launcher.windowing.environment import window_environment

Heard = TypeVar("Heard")

_log = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 2.0
# Counted in our own beats, not by the clock, so a suspended or starved machine is no hang.
MAX_MISSED_HEARTBEATS = 10
MAX_MEMORY_BYTES = 1536 * 2**20
_EXTRA_HEARTBEATS_TO_START = 20
_MAX_MESSAGES_PER_BEAT = 1000
_MAX_LINE_BYTES = 2**18
# There, a window can start no process, and looking for them is most of an idle launcher's work.
_IS_CHILDLESS = sys.platform == "linux"
_MAX_LOG_LINES = 200
_MAX_LOG_LINE = 1000


class WatchedProcess(Generic[Heard]):
    """No method blocks. The process waits, with Qt imported, until it is sent `Open`."""

    def __init__(
        self,
        child: str,
        decode: Callable[[bytes], Heard],
        environment: Mapping[str, str] | None = None,
        max_line_bytes: int = _MAX_LINE_BYTES,
    ) -> None:
        self._sandbox_setting = probe.sandbox_setting()
        self._process = spawn(
            child,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env={**window_environment(), **self._sandbox_setting, **(environment or {})},
        )
        self._decode = decode
        self._max_line_bytes = max_line_bytes
        self._outbox: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._ended = threading.Event()
        self._listening = False
        self._verdict: str | None = None
        self._missed_heartbeats = -_EXTRA_HEARTBEATS_TO_START
        self._messages_this_beat = 0
        self.last_output = ""
        # It ended by itself, and badly.
        self.has_crashed = False
        # No window starts in this system's sandbox. The next will be started without it.
        self.was_stopped_by_sandbox = False
        self._is_hung = False
        _start_thread(self._write)
        self._output_reader = _start_thread(self._log_output)

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def is_running(self) -> bool:
        return self._process.poll() is None

    def listen(self, on_message: Callable[[Heard], None], on_end: Callable[[str], None]) -> None:
        """Both are called on a thread. `on_end` gets what went wrong, or "" if nothing did."""
        self._listening = True
        _start_thread(lambda: self._read(on_message, on_end))
        _start_thread(self._heartbeat)

    def send(self, message: Message) -> None:
        self._outbox.put(encode(message))

    def stop(self, verdict: str = "") -> None:
        """A window has nothing to save, so it is simply ended."""
        if self._verdict is None:
            self._verdict = verdict
        if not self._listening:
            self.listen(lambda message: None, lambda problem: None)
        if self.is_running:
            kill_tree(self.pid)

    def _write(self) -> None:
        with contextlib.suppress(OSError), cast(IO[bytes], self._process.stdin) as pipe:
            while (line := self._outbox.get()) is not None:
                pipe.write(line)
                pipe.flush()

    def _read(self, on_message: Callable[[Heard], None], on_end: Callable[[str], None]) -> None:
        with cast(IO[bytes], self._process.stdout) as pipe:
            while self._verdict is None and (line := pipe.readline(self._max_line_bytes)):
                if line.endswith(b"\n") or len(line) == self._max_line_bytes:
                    self._take(line, on_message)
        exit_code = self._process.wait()
        self._ended.set()
        self._outbox.put(None)
        self._output_reader.join(HEARTBEAT_SECONDS)
        self.has_crashed = bool(exit_code) and self._verdict is None
        crash = translate("Window", "The game's window crashed.") if exit_code else ""
        problem = crash if self._verdict is None else self._verdict
        if problem:
            _log.warning("%s Exit code %s, last words %r", problem, exit_code, self.last_output)
        if (self.has_crashed or self._is_hung) and not self._sandbox_setting:
            # A game can crash on purpose, so only the probe may blame the sandbox.
            self.was_stopped_by_sandbox = bool(probe.findings().sandbox_failure)
        on_end(problem)

    def _take(self, line: bytes, on_message: Callable[[Heard], None]) -> None:
        try:
            message = self._decode(line)
        except ValueError:
            self.stop(
                translate(
                    "Window",
                    "The game sent something unreadable or too long, so its window was closed.",
                )
            )
            return
        self._messages_this_beat += 1
        if self._messages_this_beat > _MAX_MESSAGES_PER_BEAT:
            self.stop(
                translate("Window", "The game sent a flood of messages, so its window was closed.")
            )
        elif isinstance(message, Pong):
            self._missed_heartbeats = 0
        else:
            on_message(message)

    def _heartbeat(self) -> None:
        while not self._ended.wait(HEARTBEAT_SECONDS):
            self._messages_this_beat = 0
            self._missed_heartbeats += 1
            if self._missed_heartbeats > MAX_MISSED_HEARTBEATS:
                self._is_hung = True
                self.stop(
                    translate("Window", "The game stopped responding, so its window was closed.")
                )
            elif memory_in_use(self.pid, alone=_IS_CHILDLESS) > MAX_MEMORY_BYTES:
                self.stop(
                    translate("Window", "The game used too much memory, so its window was closed.")
                )
            else:
                self.send(Ping())

    def _log_output(self) -> None:
        with cast(io.BufferedReader, self._process.stderr) as pipe:
            for line in islice(iter(lambda: pipe.readline(_MAX_LOG_LINE), b""), _MAX_LOG_LINES):
                self._keep_last_words(line)
                _log.info("Game window: %r", self.last_output)
            # Unhurried, so that a game that prints without end holds up only itself.
            while chunk := pipe.read1(2**16):
                self._keep_last_words(chunk.rstrip().rpartition(b"\n")[2][-_MAX_LOG_LINE:])
                self._ended.wait(0.02)

    def _keep_last_words(self, line: bytes) -> None:
        self.last_output = line.decode(errors="replace").strip() or self.last_output


class WindowProcess(WatchedProcess[FromWindow]):
    """A player's window."""

    def __init__(
        self, environment: Mapping[str, str] | None = None, max_line_bytes: int = _MAX_LINE_BYTES
    ) -> None:
        super().__init__("window", decode_from_window, environment, max_line_bytes)
        self._has_opened = False

    def send(self, message: Message) -> None:
        is_opening = isinstance(message, Show) and not self._has_opened
        if is_opening or isinstance(message, ComeForward):
            self._has_opened |= is_opening
            let_children_come_forward()
        super().send(message)


def _start_thread(work: Callable[[], None]) -> threading.Thread:
    thread = threading.Thread(target=work, name="game-window", daemon=True)
    thread.start()
    return thread
