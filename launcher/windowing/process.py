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
from launcher.protocol.window import FromWindow, Ping, Pong, decode_from_window
from launcher.protocol.words import translate
from launcher.sandbox.environment import clean_environment
from launcher.sandbox.watch import kill_tree, memory_in_use
from launcher.system.children import spawn
from launcher.system.input_methods import settings_for_a_game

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

# How to reach the display and how it should look. None of it is a credential of ours.
_DESKTOP_VARIABLES = """
    HOME USERPROFILE DISPLAY XAUTHORITY WAYLAND_DISPLAY XDG_RUNTIME_DIR XDG_SESSION_TYPE
    XDG_DATA_HOME XDG_DATA_DIRS XDG_CONFIG_HOME XDG_CACHE_HOME XCURSOR_THEME XCURSOR_SIZE
    FONTCONFIG_FILE FONTCONFIG_PATH LANGUAGE XMODIFIERS XCOMPOSEFILE IBUS_ADDRESS
    QT_IM_MODULE QT_IM_MODULES
    QT_QPA_PLATFORM QT_QPA_FONTDIR QT_QUICK_BACKEND QSG_RHI_BACKEND QSG_RENDER_LOOP QT_FONT_DPI
    QT_SCALE_FACTOR QT_SCREEN_SCALE_FACTORS QT_ENABLE_HIGHDPI_SCALING QT_XCB_GL_INTEGRATION
    LIBGL_ALWAYS_SOFTWARE DRI_PRIME __GLX_VENDOR_LIBRARY_NAME __NV_PRIME_RENDER_OFFLOAD
"""

# PySide makes each Qt class on first use, and crashes if two threads make the same one at once.
# Qt calls a window's guards from its own threads.
_NO_LAZY_CLASSES = {"PYSIDE6_OPTION_LAZY": "0"}


def window_environment() -> dict[str, str]:
    return clean_environment(_DESKTOP_VARIABLES.split()) | settings_for_a_game() | _NO_LAZY_CLASSES


class WatchedProcess(Generic[Heard]):
    """No method blocks. The process waits, with Qt imported, until it is sent `Open`."""

    def __init__(
        self,
        child: str,
        decode: Callable[[bytes], Heard],
        environment: Mapping[str, str] | None = None,
        max_line_bytes: int = _MAX_LINE_BYTES,
    ) -> None:
        self._process = spawn(
            child,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env={**window_environment(), **(environment or {})},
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


def _start_thread(work: Callable[[], None]) -> threading.Thread:
    thread = threading.Thread(target=work, name="game-window", daemon=True)
    thread.start()
    return thread
