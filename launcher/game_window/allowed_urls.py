"""Which files and modules a game's QML may name."""

import os
import posixpath
import re
from pathlib import Path

from PySide6.QtCore import QLibraryInfo, QUrl

from launcher.system.folders import RESOURCES
from launcher.system.spelling import as_spelled_on_disk

OUR_QML = RESOURCES / "qml"

# Each comes with the modules below it, such as the styles of QtQuick.Controls.
_MODULE_FAMILIES = (
    "QtQml.Models",
    "QtQml.StateMachine",
    "QtQml.WorkerScript",
    "QtQuick.Controls",
    "QtQuick.Effects",
    "QtQuick.Layouts",
    "QtQuick.Particles",
    "QtQuick.Shapes",
    "QtQuick.Templates",
    "QtQuick.Timeline",
    "QtQuick.Window",
    "Qt.labs.animation",
    "Qt.labs.qmlmodels",
)
# These come alone: below them are modules that reach files, such as QtQuick.LocalStorage.
_SINGLE_MODULES = ("QML", "QtQml", "QtQuick")
ALLOWED_MODULES = ("Cavoke", "QtQml", "QtQuick", *_MODULE_FAMILIES)

_BUILT_IN_MODULES = "/qt-project.org/imports/"
# Pictures that are already in memory.
_MEMORY_SCHEMES = ("data", "image", "itemgrabber")
_VERSION_SUFFIX = re.compile(r"(\.\d+)+(?=/)")


class AllowedUrls:
    def __init__(self, bundle: Path) -> None:
        self._bundle = bundle
        self._folders = [_as_folder(path) for path in (bundle, OUR_QML)]
        self.qt_modules = QLibraryInfo.path(QLibraryInfo.LibraryPath.QmlImportsPath)
        # A macOS application keeps the modules' listings behind links, and Qt may name either.
        real = Path(self.qt_modules, "QtQuick", "qmldir").resolve().parents[1]
        self._qt_folders = {_as_folder(self.qt_modules), _as_folder(real)}

    def permits(self, url: QUrl) -> bool:
        if url.scheme() == "qrc":
            path = posixpath.normpath("/" + url.path().lstrip("/"))
            in_module = path.removeprefix(_BUILT_IN_MODULES)
            return in_module == path or _is_in_allowed_module(in_module)
        if not url.isLocalFile():
            return url.scheme() in _MEMORY_SCHEMES
        path = _as_folder(url.toLocalFile())
        for folder in self._qt_folders:
            if _is_under(folder, path):
                return _is_in_allowed_module(Path(path[len(folder) :]).as_posix())
        return any(_is_under(folder, path) for folder in self._folders)

    def respelled(self, url: QUrl) -> QUrl:
        """A permitted `url`, mended if it names a file of the bundle in another letter case."""
        if not url.isLocalFile():
            return url
        path = Path(os.path.normpath(url.toLocalFile()))
        on_disk = as_spelled_on_disk(self._bundle, path)
        # On Windows, paths that differ in letter case are equal.
        return url if str(on_disk) == str(path) else QUrl.fromLocalFile(on_disk)


def is_real_listing(url: QUrl) -> bool:
    """A module's listing can load native code, and unpacking checks only files named qmldir.

    Qt would also take a `data:` URL for one, or any file at all from `import "file.txt#"`.
    """
    return url.scheme() in ("file", "qrc") and url.fileName() == "qmldir"


def _as_folder(path: str | Path) -> str:
    # By text alone: on Windows, merely resolving a path can reach out to another machine.
    return os.path.normpath(path) + os.sep


def _is_under(folder: str, path: str) -> bool:
    # On Windows, Qt and Python may differ in the case of a drive's letter.
    return os.path.normcase(path[: len(folder)]) == os.path.normcase(folder)


def _is_in_allowed_module(relative_path: str) -> bool:
    module = posixpath.dirname(_VERSION_SUFFIX.sub("", relative_path)).replace("/", ".")
    return module in _SINGLE_MODULES or any(
        f"{module}.".startswith(f"{family}.") for family in _MODULE_FAMILIES
    )
