"""Stopping a call to the rules that never returns, at the line where it is."""

import ctypes
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

from launcher.rules.python.rules import PythonRules, guarded

# Time is counted in beats, so a pause of the machine is not blamed on the rules.
HEARTBEAT_SECONDS = 0.1
_CALLS = (PythonRules.call.__code__, guarded.__code__)
_DEBUGGERS = ("bdb", "pydevd", "_pydevd", "debugpy")


class Hang(BaseException):
    """Not an `Exception`, so that the rules do not catch it by accident."""


@contextmanager
def watchdog(
    call_seconds: float, on_heartbeat: Callable[[], None] = lambda: None
) -> Iterator[None]:
    """Raises `Hang` in this thread. It looks on from another, so a call costs nothing extra."""
    watched, is_over = threading.get_ident(), threading.Event()

    def watch() -> None:
        call, heartbeats = None, 0
        while not is_over.wait(HEARTBEAT_SECONDS):
            current = _call_in(sys._current_frames()[watched])
            call, heartbeats = current, heartbeats + 1 if current and current is call else 0
            if heartbeats * HEARTBEAT_SECONDS < call_seconds:
                on_heartbeat()
            elif (heartbeats - 1) * HEARTBEAT_SECONDS < call_seconds:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(
                    ctypes.c_ulong(watched), ctypes.py_object(Hang)
                )

    thread = threading.Thread(target=watch, name="watchdog", daemon=True)
    thread.start()
    try:
        yield
    finally:
        is_over.set()
        thread.join()


def _call_in(frame: FrameType | None) -> FrameType | None:
    while frame and frame.f_code not in _CALLS:
        if frame.f_globals.get("__name__", "").startswith(_DEBUGGERS):
            return None
        frame = frame.f_back
    return frame
