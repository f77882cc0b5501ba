"""From the first screen to the whole launcher, without a frozen window between the two."""

import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QObject, QTimer, QUrl, Signal, Slot

from launcher.desktop.frame import Frame

if TYPE_CHECKING:
    # Importing any of Qt's events builds the enum of them all.
    from PySide6.QtCore import QEvent

    from launcher.protocol.games import GameInfo

# Playing waits for these. The local server lists any further new zips a little later.
_MOST_TO_OPEN = 20
# These define Qt classes, which only the window's thread may do safely. It draws between them.
_VIEW_MODELS = ("game.windows", "room_page", "getting", "inbox.page", "window", "links", "logs")
# The window's thread waits this long for Python whenever it needs it, which is often.
_SWITCH_SECONDS = 0.0002


class Opening(QObject):
    """Once the frame is drawn, imports the client on a thread and then calls `complete`.

    Until then the stand-ins answer clicks and keys. The link that started the app on macOS is
    kept too, as it comes as an event before anything is there to follow it.
    """

    _prepared = Signal()

    def __init__(self, frame: Frame, complete: Callable[[list["GameInfo"]], object]) -> None:
        super().__init__(frame)
        self._window = frame.window
        self._read_ahead = frame.read_ahead
        self._complete = complete
        self._games: list[GameInfo] = []
        self._preparing = threading.Thread(target=self._prepare, daemon=True)
        self._to_import = list(_VIEW_MODELS)
        self._prepared.connect(self._load_the_rest)
        self._window.frameSwapped.connect(self._begin)
        self._links: list[QUrl] = []
        self._application = QCoreApplication.instance() if sys.platform == "darwin" else None
        if self._application:
            self._application.installEventFilter(self)
        # A window that opens minimized, or on a locked screen, is not drawn.
        QTimer.singleShot(1000, self, self._begin)

    def eventFilter(self, watched: QObject, event: "QEvent") -> bool:
        from PySide6.QtGui import QFileOpenEvent

        if isinstance(event, QFileOpenEvent):
            self._links.append(event.url())
            return True
        return False

    @Slot()
    def _begin(self) -> None:
        if self._preparing.ident is None:
            self._window.frameSwapped.disconnect(self._begin)
            self._read_ahead("game/GamePage.qml")
            self._preparing.start()

    def _prepare(self) -> None:
        usual = sys.getswitchinterval()
        sys.setswitchinterval(_SWITCH_SECONDS)
        # Whatever fails here fails again on the main thread, or in the catalog, and is reported.
        with suppress(Exception):
            import launcher.client.servers.servers  # noqa: F401
            from launcher.desktop.local_list import local_infos
            from launcher.system.markup import to_rich_text

            self._games = local_infos(_MOST_TO_OPEN)
            to_rich_text("")
        sys.setswitchinterval(usual)
        # The window may have been closed meanwhile.
        with suppress(RuntimeError):
            self._prepared.emit()

    @Slot()
    def _load_the_rest(self) -> None:
        self._read_ahead("shell/Banners.qml", "shell/Overlays.qml", "game/GameOptions.qml")
        self._go_on()

    @Slot()
    def _go_on(self) -> None:
        if self._to_import:
            with suppress(Exception):
                import_module(f"launcher.desktop.{self._to_import.pop(0)}")
            QTimer.singleShot(1, self, self._go_on)
            return
        self._complete(self._games)
        if self._application:
            from PySide6.QtGui import QFileOpenEvent

            self._application.removeEventFilter(self)
            for link in self._links:
                self._application.sendEvent(self._application, QFileOpenEvent(link))
