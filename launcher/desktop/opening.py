"""From the first screen to the whole launcher, without a frozen window between the two."""

import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimerEvent, QUrl, Signal, Slot
from PySide6.QtGui import QFileOpenEvent

from launcher.desktop.frame import Frame

if TYPE_CHECKING:
    from launcher.protocol.games import GameInfo

# A click waits for these. The local server lists any further new zips a little later.
_MOST_TO_OPEN = 20
_INPUT_EVENTS = {
    QEvent.Type.MouseButtonPress,
    QEvent.Type.TouchBegin,
    QEvent.Type.TabletPress,
    QEvent.Type.KeyPress,
    QEvent.Type.ShortcutOverride,
    QEvent.Type.DragEnter,
}


class Opening(QObject):
    """Once the frame is drawn, imports the client on a thread and then calls `complete`.

    A click or key that comes sooner waits for that, and so is never lost. Nor is the link that
    started the app on macOS, which comes as an event before anything is there to follow it.
    """

    _prepared = Signal()

    def __init__(self, frame: Frame, complete: Callable[[list["GameInfo"]], object]) -> None:
        super().__init__(frame)
        self._window = frame.window
        self._read_ahead = frame.read_ahead
        self._complete = complete
        self._games: list[GameInfo] = []
        self._preparing = threading.Thread(target=self._prepare, daemon=True)
        self._is_over = False
        self._prepared.connect(self._finish)
        self._window.frameSwapped.connect(self._begin)
        self._window.installEventFilter(self)
        self._links: list[QUrl] = []
        self._application = QCoreApplication.instance() if sys.platform == "darwin" else None
        if self._application:
            self._application.installEventFilter(self)
        # A window that opens minimized, or on a locked screen, is not drawn.
        self.startTimer(1000)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._links.append(event.url())
            return True
        if watched is self._window and event.type() in _INPUT_EVENTS:
            self._finish()
        return False

    def timerEvent(self, event: QTimerEvent) -> None:
        self.killTimer(event.timerId())
        self._begin()

    @Slot()
    def _begin(self) -> None:
        if self._preparing.ident is None:
            self._window.frameSwapped.disconnect(self._begin)
            self._read_ahead("shell/Banners.qml", "shell/Overlays.qml", "game/GamePage.qml")
            self._preparing.start()

    def _prepare(self) -> None:
        # Whatever fails here fails again on the main thread, or in the catalog, and is reported.
        with suppress(Exception):
            import launcher.client.servers.servers  # noqa: F401
            from launcher.desktop.local_list import local_infos

            self._games = local_infos(_MOST_TO_OPEN)
        # The window may have been closed meanwhile.
        with suppress(RuntimeError):
            self._prepared.emit()

    @Slot()
    def _finish(self) -> None:
        if not self._is_over:
            self._is_over = True
            self._window.removeEventFilter(self)
            self._begin()
            self._preparing.join()
            self._complete(self._games)
            if self._application:
                self._application.removeEventFilter(self)
                for link in self._links:
                    self._application.sendEvent(self._application, QFileOpenEvent(link))
