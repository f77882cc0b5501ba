"""A game window's process. It holds no token and talks only to the launcher that started it."""

import os
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QIcon

from launcher.protocol.table import Open, Pong
from launcher.system.folders import RESOURCES
from launcher.table import confinement
from launcher.table.pipe import LauncherPipe
from launcher.table.snapshot import Snapshot
from launcher.table.window import TableWindow


def main(arguments: list[str]) -> int:
    # A process started ahead of time waits here, with the slow imports behind it.
    pipe = LauncherPipe()
    while not isinstance(order := pipe.receive(), Open):
        if order is None:
            return 0
        pipe.send(Pong())
    bundle = Path(order.bundle).resolve()

    # Landlock binds only the threads that start after it, and the display needs a socket.
    confinement.before_qt_starts(bundle)
    app = _create_application()
    confinement.once_display_is_connected()

    if order.snapshot_size is None:
        host: TableWindow | Snapshot = TableWindow(bundle, pipe.send)
    else:
        host = Snapshot(bundle, pipe.send, order.snapshot_size)
    pipe.listen(host.received.emit)
    app.exec()
    # Nothing is left to save, and an orderly teardown would run the game's code again.
    os._exit(0)


def _create_application() -> QGuiApplication:
    QGuiApplication.setAttribute(Qt.ApplicationAttribute.AA_DisableShaderDiskCache)
    QGuiApplication.setAttribute(Qt.ApplicationAttribute.AA_DisableSessionManager)
    QGuiApplication.setDesktopFileName("cavoke")
    app = QGuiApplication(["cavoke"])
    app.setWindowIcon(QIcon(str(RESOURCES / "icons" / "cavoke.svg")))
    # Games that use Qt's controls were drawn for their light look, whatever our theme is.
    app.styleHints().setColorScheme(Qt.ColorScheme.Light)
    return app
