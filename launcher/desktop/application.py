"""The launcher as a Qt program."""

import signal
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QSocketNotifier
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from launcher.client.servers import Servers
from launcher.desktop.models import Models
from launcher.desktop.window import LauncherWindow
from launcher.system.folders import RESOURCES


def run(servers: Servers, server_key: str, then: Callable[[Models], object]) -> None:
    """Open the launcher, call `then`, and return when the user has closed it."""
    # The widgets' application, as only that can show a notification from the tray.
    application = QApplication(["cavoke"])
    application.setApplicationName("Cavoke")
    application.setDesktopFileName("cavoke")
    application.setWindowIcon(QIcon(str(RESOURCES / "icons" / "cavoke.svg")))
    with _quitting_on_signals(application):
        window = LauncherWindow(servers, server_key)
        try:
            then(window.models)
            application.exec()
        finally:
            window.close()


@contextmanager
def _quitting_on_signals(application: QApplication) -> Iterator[None]:
    """Python runs no handler while Qt waits, so a signal ends the loop through a socket."""
    woken, waker = socket.socketpair()
    with woken, waker:
        waker.setblocking(False)
        signal.set_wakeup_fd(waker.fileno())
        notifier = QSocketNotifier(woken.fileno(), QSocketNotifier.Type.Read)
        notifier.activated.connect(lambda: application.exit())
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: None)
        try:
            yield
        finally:
            notifier.setEnabled(False)
            signal.set_wakeup_fd(-1)
