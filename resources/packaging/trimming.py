"""What the standalone build leaves out of Qt, of Python and of the system."""

import re
import sys
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path, PurePath

from launcher.game_window.allowed_urls import ALLOWED_MODULES
from launcher.system.folders import RESOURCES

_OWN_MODULES = {
    module
    for screen in RESOURCES.rglob("*.qml")
    for module in re.findall(r"^import (Qt[\w.]+)", screen.read_text("utf-8"), re.MULTILINE)
}
# The modules below these two come only by name.
_PARENTS = ("QtQml", "QtQuick")
_UNUSED_FOLDERS = {"designer"}
_UNUSED_PLUGINS = (
    *("egldeviceintegrations", "generic", "qmltooling"),
    *("qeglfs", "qlinuxfb", "qminimal", "qvkkhrdisplay", "qvnc"),
    *("qgtk3", "qpdf", "qtvirtualkeyboard"),
)
# Windows and toys, which no game's rules can use, and Python's own tools.
UNUSED_STANDARD_LIBRARY = [
    *("tkinter", "_tkinter", "turtle", "turtledemo", "idlelib", "antigravity", "this", "test"),
    *("ensurepip", "venv", "lib2to3", "distutils", "pydoc_data"),
]
# What Python links to, and the helpers that Qt needs and many desktops lack. All other libraries
# are the player's own, since they must match the system's fonts, sound and graphics drivers.
CARRIED_SYSTEM_LIBRARIES = [
    *("libssl.*", "libcrypto.*", "libsqlite3.*", "libffi.*", "libbz2.*", "liblzma.*"),
    *("libreadline.*", "libtinfo.*", "libncursesw.*", "libpanelw.*", "libmpdec.*", "libgdbm*"),
    *("libxcb-cursor.*", "libxcb-icccm.*", "libxcb-image.*", "libxcb-keysyms.*"),
    *("libxcb-render-util.*", "libxcb-util.*"),
]


def standard_library() -> Iterator[str]:
    """Every module of it, since a game's rules may import any."""
    for name in sorted(sys.stdlib_module_names.difference(UNUSED_STANDARD_LIBRARY)):
        if spec := find_spec(name):
            yield name
            for folder in spec.submodule_search_locations or ():
                yield from modules_in(Path(folder))


def modules_in(package: Path) -> Iterator[str]:
    for path in sorted(package.rglob("*.py")):
        parts = path.relative_to(package.parent).with_suffix("").parts
        if not {"test", "tests", "__main__"}.intersection(parts):
            yield ".".join(parts).removesuffix(".__init__")


def without_unused_plugins(files: list[tuple[str, str]]) -> list[tuple[str, str]]:
    def is_unused(path: PurePath) -> bool:
        is_plugin = path.parent.parent.name == "plugins"
        name = path.name.removeprefix("lib")
        return is_plugin and (
            path.parent.name in _UNUSED_PLUGINS or name.startswith(_UNUSED_PLUGINS)
        )

    return [file for file in files if not is_unused(PurePath(file[0]))]


def without_unused_qml(files: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """Each file is its source, and the folder that it goes to."""
    return [(source, folder) for source, folder in files if _is_used(source, PurePath(folder))]


def _is_used(source: str, folder: PurePath) -> bool:
    parts = folder.parts[folder.parts.index("qml") + 1 :]
    if source.endswith(".qmltypes") or _UNUSED_FOLDERS.intersection(parts):
        return False
    module = ".".join(parts)
    families = [each for each in (*ALLOWED_MODULES, *_OWN_MODULES) if each not in _PARENTS]
    return module in _PARENTS or any(f"{module}.".startswith(f"{each}.") for each in families)
