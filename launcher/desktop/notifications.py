"""A desktop notification, where the system has them."""

import sys
from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QSystemTrayIcon

from launcher.desktop.background import Tasks
from launcher.system.notifications import notify_by_dbus

_SHOWN_MS = 8000


def notify(title: str, parent: QObject) -> None:
    """There is no body, as some desktops read it as markup and `title` names a stranger's game."""
    if sys.platform == "linux":
        tasks = Tasks(parent)

        def finish(is_shown: bool) -> None:
            tasks.deleteLater()
            if not is_shown:
                _notify_by_tray(title, parent)

        tasks.run(partial(notify_by_dbus, title), finish, lambda _: finish(False))
    else:
        _notify_by_tray(title, parent)


def _notify_by_tray(title: str, parent: QObject) -> None:
    if QSystemTrayIcon.isSystemTrayAvailable():
        tray = QSystemTrayIcon(QApplication.windowIcon(), parent)
        tray.show()
        tray.showMessage(title, "Cavoke", QApplication.windowIcon(), _SHOWN_MS)
        QTimer.singleShot(_SHOWN_MS, tray, tray.deleteLater)
