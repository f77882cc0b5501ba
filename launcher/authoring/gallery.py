"""The window of the kit's gallery. Its QML is our own, so it needs no confinement."""

import signal

from PySide6.QtCore import QSize, QUrl
from PySide6.QtGui import QGuiApplication
from PySide6.QtQuick import QQuickView

from launcher.system.folders import RESOURCES
from launcher.typeface import use_typeface


def open_gallery() -> QQuickView:
    view = QQuickView()
    view.engine().addImportPath(str(RESOURCES / "qml"))
    view.setResizeMode(QQuickView.ResizeMode.SizeRootObjectToView)
    view.resize(1100, 700)
    view.setSource(QUrl.fromLocalFile(RESOURCES / "gallery" / "app.qml"))
    view.setTitle("The Cavoke kit")
    view.setMinimumSize(QSize(860, 600))
    view.show()
    return view


def run() -> None:
    # Python's own handler would never get to run inside Qt's loop.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = QGuiApplication([])
    use_typeface()
    view = open_gallery()
    app.exec()
    view.setSource(QUrl())
