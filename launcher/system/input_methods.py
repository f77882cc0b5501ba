"""Linux: typing through fcitx5. PySide has no plugin for it, but it also speaks ibus's protocol.

It does so on the session bus, which a game must not have. So a game gets a filtered bus.
"""

import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import weakref
from contextlib import suppress
from functools import cache
from pathlib import Path

from launcher.system.folders import with_home

# The variable that gives a game's process its bus.
INPUT_BUS = "CAVOKE_INPUT_BUS"
FILTER_PROGRAM = "xdg-dbus-proxy"
_SERVICE = "org.freedesktop.portal.IBus"
_MODULE_VARIABLES = ("QT_IM_MODULE", "QT_IM_MODULES")
_START_SECONDS = 2


def uses_session_bus() -> bool:
    if sys.platform != "linux":
        return False
    named = " ".join(os.environ.get(name, "") for name in (*_MODULE_VARIABLES, "XMODIFIERS"))
    if "fcitx" in named or "IBUS_USE_PORTAL" in os.environ:
        return True
    # Some set ibus's variables for fcitx5, which then puts the session bus in ibus's file.
    folder = Path(os.environ.get("XDG_CONFIG_HOME") or with_home("~/.config"), "ibus/bus")
    with suppress(OSError, ValueError):
        return b"fcitx" in max(folder.iterdir(), key=os.path.getmtime).read_bytes()
    return False


def settings_for_qt() -> dict[str, str]:
    """Environment variables for any of our processes that has windows."""
    if not uses_session_bus():
        return {}
    chosen = {name: os.environ[name] for name in _MODULE_VARIABLES if os.environ.get(name)}
    if not (chosen or os.environ.get("WAYLAND_DISPLAY")):
        chosen = {"QT_IM_MODULE": "ibus"}
    return {"IBUS_USE_PORTAL": "1"} | {k: re.sub("fcitx5?", "ibus", v) for k, v in chosen.items()}


def settings_for_a_game() -> dict[str, str]:
    settings = settings_for_qt()
    session_bus = os.environ.get("DBUS_SESSION_BUS_ADDRESS")
    if settings and session_bus and (address := _filter_of(session_bus).address):
        settings[INPUT_BUS] = address
    return settings


class _Filter:
    """One for all of a launcher's windows. It ends when the launcher's end of a socket closes."""

    def __init__(self, session_bus: str) -> None:
        self.address = ""
        if program := shutil.which(FILTER_PROGRAM):
            with suppress(OSError):
                self._start(program, session_bus)

    def _start(self, program: str, session_bus: str) -> None:
        folder = tempfile.mkdtemp(prefix="cavoke-input-", dir=os.environ.get("XDG_RUNTIME_DIR"))
        weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        self._ours, theirs = socket.socketpair()
        with theirs:
            rules = [session_bus, f"{folder}/bus", "--filter", f"--talk={_SERVICE}"]
            command = [program, f"--fd={theirs.fileno()}", *rules]
            self._process = subprocess.Popen(command, pass_fds=[theirs.fileno()])
        self._ours.settimeout(_START_SECONDS)
        if self._ours.recv(1):
            self.address = f"unix:path={folder}/bus"


_filter_of = cache(_Filter)
