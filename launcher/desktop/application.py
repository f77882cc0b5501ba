"""The launcher as a Qt program. What speaks to a server is imported late: see first_screen.py."""

import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

from PySide6.QtCore import QSocketNotifier, QTimer
from PySide6.QtWidgets import QApplication

from launcher.desktop.frame import Frame
from launcher.desktop.opening import Opening
from launcher.system.folders import DEFAULT_PROFILE
from launcher.system.garbage import collect_only_on

if TYPE_CHECKING:
    from launcher.client.servers.servers import Servers
    from launcher.desktop.models import Models
    from launcher.protocol.games import GameInfo

Then = Callable[["Models"], object]


def run(servers: "Servers", server_key: str, then: Then) -> None:
    """Open the launcher, call `then`, and return when the user has closed it."""
    with _application() as application, _launcher(servers, server_key) as models:
        then(models)
        application.exec()


def run_from_catalog(profile_name: str | None, then: Then = lambda models: None) -> None:
    """Like `run`, but the catalog is on the screen first."""
    with _application() as application, ExitStack() as opened:
        frame = Frame(profile_name or DEFAULT_PROFILE)

        def complete(games: list["GameInfo"]) -> None:
            try:
                from launcher.client.servers.servers import Servers
                from launcher.client.storage.profile import Profile

                servers = Servers(Profile(profile_name))
                then(opened.enter_context(_launcher(servers, "", frame, games)))
            except Exception:
                # Qt would print it and carry on, with a window that can do nothing.
                application.exit(1)
                raise

        opened.callback(frame.discard)
        Opening(frame, complete)
        status = application.exec()
    if status:
        sys.exit(status)


@contextmanager
def _application() -> Iterator[QApplication]:
    # The widgets' application, as only that can show a notification from the tray.
    application = QApplication(["cavoke"])
    collect_only_on(QTimer(application))
    application.setApplicationName("Cavoke")
    application.setDesktopFileName("cavoke")
    with _quitting_on_signals(application):
        yield application


@contextmanager
def _launcher(
    servers: "Servers",
    server_key: str,
    frame: Frame | None = None,
    games: list["GameInfo"] | None = None,
) -> Iterator["Models"]:
    from launcher.desktop.logs import logging_to_file
    from launcher.desktop.window import LauncherWindow

    with logging_to_file():
        window = LauncherWindow(servers, server_key, frame, games)
        try:
            window.models.open_games.windows.keep_one_ready()
            yield window.models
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
