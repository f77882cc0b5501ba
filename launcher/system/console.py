"""Making Windows' console and pipes behave as those of other systems do."""

import io
import os
import signal
import sys

_CTRL_BREAK_EVENT = 1
# Windows calls these for as long as the process lives.
_handlers: list[object] = []


def prepare_streams() -> None:
    """No text can make a write fail. On Windows, pipes and files would be in the ANSI code page."""
    use_utf8 = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
    encoding = "utf-8" if use_utf8 else None
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    if use_utf8 and isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding=encoding, errors="replace")
    if _reads_nul():
        # An empty pipe, so that no command takes it for a person to ask.
        reading, writing = os.pipe()
        os.dup2(reading, 0)
        os.close(reading)
        os.close(writing)


def _reads_nul() -> bool:
    """Windows calls every device a terminal, NUL included. Only a console has a mode."""
    if sys.platform == "win32" and os.isatty(0):
        import ctypes
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(0))
        return not ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong()))
    return False


def treat_ctrl_break_as_ctrl_c() -> None:
    """It is all that one program can send to stop another, and would end this one on the spot.

    A handler for SIGBREAK would not do, since only SIGINT wakes Python from a wait.
    """
    if sys.platform == "win32":
        import ctypes

        def handle(event: int) -> bool:
            if event == _CTRL_BREAK_EVENT:
                signal.raise_signal(signal.SIGINT)
            return event == _CTRL_BREAK_EVENT

        _handlers.append(ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_ulong)(handle))
        ctypes.windll.kernel32.SetConsoleCtrlHandler(_handlers[-1], True)
