"""Finding out, before Qt starts and aborts, whether it could show a window."""

import os
import re
import socket
import sys
from pathlib import Path

from launcher.system.libraries import Window, install_advice, missing_needs

# The environment of a process that draws with no display.
NO_DISPLAY = {"QT_QPA_PLATFORM": "offscreen", "QT_QUICK_BACKEND": "software"}
if sys.platform == "win32":
    # There, the offscreen platform does not find the system's fonts by itself.
    NO_DISPLAY["QT_QPA_FONTDIR"] = os.path.expandvars(r"%SYSTEMROOT%\Fonts")

_NO_WINDOW_NEEDED = "Commands that open no window, such as `cavoke serve`, work without one."
_X11_FIRST_PORT = 6000


def display_problem(*, offscreen: bool = False) -> str | None:
    """What is wrong and what to do about it, or None. Windows and macOS bring all Qt needs."""
    if sys.platform != "linux":
        return None
    platforms = ["offscreen"] if offscreen else _platforms_to_try()
    problems = []
    for platform in platforms:
        window = _window_system(platform)
        if problem := _dead_display(window):
            problems.append(problem)
        elif needs := missing_needs(window):
            # The display is there, so this is the problem worth solving.
            problems.insert(0, install_advice(needs))
        else:
            return None
    return problems[0]


def _platforms_to_try() -> list[str]:
    if chosen := [name for name in os.environ.get("QT_QPA_PLATFORM", "").split(";") if name]:
        return chosen
    on_wayland = (
        os.environ.get("WAYLAND_DISPLAY") or os.environ.get("XDG_SESSION_TYPE") == "wayland"
    )
    return ["wayland", "xcb"] if on_wayland else ["xcb"]


def _window_system(platform: str) -> Window:
    if platform.startswith("xcb"):
        return Window.X11
    return Window.WAYLAND if platform.startswith("wayland") else Window.NONE


def _dead_display(window: Window) -> str | None:
    if window is Window.X11:
        variable, name = "DISPLAY", os.environ.get("DISPLAY", "")
        if not name:
            return (
                "There is no display to open a window on: DISPLAY is not set.\n"
                f"Run this from a desktop, or connect with `ssh -X`. {_NO_WINDOW_NEEDED}"
            )
        answers = _x11_answers(name)
    elif window is Window.WAYLAND and "WAYLAND_SOCKET" not in os.environ:
        variable, name = "WAYLAND_DISPLAY", os.environ.get("WAYLAND_DISPLAY") or "wayland-0"
        answers = _listens(str(Path(os.environ.get("XDG_RUNTIME_DIR", "/"), name)))
    else:
        return None
    if answers:
        return None
    return (
        f"The display {name!r}, named by {variable}, does not answer.\n"
        f"Run this from a desktop, or set {variable} to a running display. {_NO_WINDOW_NEEDED}"
    )


def _x11_answers(display: str) -> bool:
    if display.startswith("/"):
        return _listens(display) or _listens(display.rpartition(".")[0])
    parts = re.fullmatch(r"(?:\w+/)?\[?(.*?)\]?:(\d{1,9})(?:\.\d+)?", display)
    if parts is None:
        return False
    host, number = parts[1], int(parts[2])
    if host in ("", "unix"):
        path = f"/tmp/.X11-unix/X{number}"
        return _listens(f"\0{path}") or _listens(path)
    try:
        socket.create_connection((host, _X11_FIRST_PORT + number), timeout=3).close()
    except (OSError, OverflowError, UnicodeError):
        return False
    return True


def _listens(path: str) -> bool:
    if sys.platform == "win32":
        return False
    with socket.socket(socket.AF_UNIX) as probe:
        probe.settimeout(3)
        try:
            probe.connect(path)
        except OSError:
            return False
    return True
