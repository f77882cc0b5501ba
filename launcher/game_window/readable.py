"""Which files a game's process may read. The system's sandbox and our own guard both go by it."""

import os
import sys
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QLibraryInfo

from launcher.sandbox import confine
from launcher.sandbox.environment import private_paths
from launcher.system.folders import RESOURCES, with_home

# Fonts, keyboard layouts, cursors, input methods and graphics drivers.
_LINUX = """
    /usr/share /usr/local/share/fonts /etc/fonts /var/cache/fontconfig /etc/drirc /etc/glvnd
    /etc/egl /etc/machine-id /var/lib/dbus/machine-id /proc/cpuinfo /proc/devices
    /proc/driver/nvidia /proc/modules /proc/self/maps /sys/dev/char /sys/devices
    ~/.fonts ~/.fonts.conf ~/.icons ~/.XCompose
"""
_XDG_PATHS = (
    ("XDG_DATA_HOME", "~/.local/share", ("fonts", "icons")),
    ("XDG_CONFIG_HOME", "~/.config", ("fontconfig", "ibus/bus")),
    ("XDG_CACHE_HOME", "~/.cache", ("fontconfig",)),
)
_PATH_VARIABLES = ("XCOMPOSEFILE", "FONTCONFIG_FILE", "FONTCONFIG_PATH", "QT_QPA_FONTDIR")
_MACOS = "/usr/share /System/Library /Library/Fonts ~/Library/Fonts /private/var/db/timezone"
_REMEMBERED_PATHS = 2048


def needed_paths() -> list[Path]:
    """What any window reads, besides its game."""
    qt_folder = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PrefixPath))
    paths = [RESOURCES, qt_folder, *confine.runtime_paths(), *_desktop_paths()]
    paths += [Path(os.environ[name]) for name in _PATH_VARIABLES if os.environ.get(name)]
    # On Windows, this drops those of the other systems.
    return [path for path in paths if path.is_absolute()]


def display_cookies() -> list[Path]:
    """X11's library reads them by itself, so Qt need not."""
    return [with_home(path) for path in ("~/.Xauthority", os.environ.get("XAUTHORITY")) if path]


def _desktop_paths() -> list[Path]:
    if sys.platform == "win32":
        return [Path(os.path.expandvars(r"%SYSTEMROOT%\Fonts"))]
    if sys.platform == "darwin":
        # An application's Frameworks and Resources folders link to each other.
        contents = [Path(sys.executable).parents[1]] if getattr(sys, "frozen", False) else []
        return [*map(with_home, _MACOS.split()), *(p for p in contents if p.name == "Contents")]
    paths = [*map(with_home, _LINUX.split()), *Path("/sys/module").glob("nvidia*")]
    for variable, usual, names in _XDG_PATHS:
        paths += [with_home(os.environ.get(variable) or usual) / name for name in names]
    return paths


class Readable:
    """Judges the paths that Qt is about to use, on any of Qt's threads."""

    def __init__(self, game: Iterable[Path], needed: Iterable[Path]) -> None:
        self._game, self._needed, self._private = map(_prefixes, (game, needed, private_paths()))
        self.includes = lru_cache(maxsize=_REMEMBERED_PATHS)(self._includes)

    def _includes(self, path: str) -> bool:
        if path.startswith(":"):
            return True  # It is compiled into Qt.
        if "\0" in path:
            return False
        while sys.platform != "win32" and "/../" in f"{path}/":
            # The system really passes through the folder before `..`, which may be a link.
            folder, _, rest = f"{path}/".partition("/../")
            if not self._covers(folder):
                return False
            path = f"{Path(os.path.realpath(folder)).parent}/{rest}"
        return self._covers(path)

    def _covers(self, path: str) -> bool:
        try:
            place = _prefix(path)
        except (OSError, ValueError):
            return False
        if sys.platform == "win32" and place.endswith(".lnk\\"):
            return False  # Qt follows a shortcut, even to another machine.
        is_needed = place.startswith(self._needed) and not place.startswith(self._private)
        return is_needed or place.startswith(self._game)


def _prefixes(paths: Iterable[Path]) -> tuple[str, ...]:
    return tuple({_prefix(form) for path in paths for form in (path, os.path.realpath(path))})


def _prefix(path: str | Path) -> str:
    if sys.platform == "darwin":
        path = unicodedata.normalize("NFC", str(path))  # As Qt spells what it reads from a disk.
    # By text alone: on Windows, merely resolving a path can reach out to another machine.
    return os.path.normcase(os.path.abspath(path)) + os.sep  # noqa: PTH100
