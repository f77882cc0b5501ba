"""Starting Qt in a process that is about to run a game's QML."""

import sys
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication, QIcon

from launcher.system.folders import RESOURCES
from launcher.system.garbage import collect_only_on
from launcher.table import confinement
from launcher.table.clipboard import guard_clipboard
from launcher.table.url_opening import refuse_all_urls


def start_confined(*readable: Path) -> QGuiApplication:
    # Landlock binds only the threads that start after it, and the display needs a socket.
    confinement.before_qt_starts(readable)
    app = _create_application()
    refuse_all_urls()
    guard_clipboard(app)
    confinement.once_display_is_connected()
    return app


def _create_application() -> QGuiApplication:
    QGuiApplication.setAttribute(Qt.ApplicationAttribute.AA_DisableShaderDiskCache)
    # On Windows, a window without one takes no input at all.
    if sys.platform == "linux":
        QGuiApplication.setAttribute(Qt.ApplicationAttribute.AA_DisableSessionManager)
    QGuiApplication.setDesktopFileName("cavoke")
    app = QGuiApplication(["cavoke"])
    collect_only_on(QTimer(app))
    app.setWindowIcon(QIcon(str(RESOURCES / "icons" / "cavoke.svg")))
    # Games that use Qt's controls were drawn for their light look, whatever our theme is.
    app.styleHints().setColorScheme(Qt.ColorScheme.Light)
    return app
