"""A desktop notification, where the system has them."""

import shutil

from PySide6.QtCore import QObject, QProcess, QTimer
from PySide6.QtWidgets import QApplication, QSystemTrayIcon

_SHOWN_MS = 8000


def notify(title: str, parent: QObject) -> None:
    """There is no body, as some desktops read it as markup and `title` names a stranger's game."""
    if program := shutil.which("notify-send"):
        QProcess.startDetached(program, ["--app-name=Cavoke", "--", title])
    elif QSystemTrayIcon.isSystemTrayAvailable():
        tray = QSystemTrayIcon(QApplication.windowIcon(), parent)
        tray.show()
        tray.showMessage(title, "Cavoke", QApplication.windowIcon(), _SHOWN_MS)
        QTimer.singleShot(_SHOWN_MS, tray, tray.deleteLater)
