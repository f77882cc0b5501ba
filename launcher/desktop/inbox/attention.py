"""What the player is looking at, and so needs no telling of."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication

from launcher.desktop.game.windows import GameWindows
from launcher.desktop.inbox.items import Item
from launcher.desktop.room_page import RoomPage
from launcher.desktop.shell import Shell
from launcher.protocol.inbox import EntryKind


class Attention(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, shell: Shell, room: RoomPage, windows: GameWindows) -> None:
        super().__init__(parent)
        self._shell = shell
        self._room = room
        self._windows = windows
        shell.pageOpened.connect(self.changed)
        windows.cameForward.connect(self.changed)
        windows.opened.connect(self.changed)
        if isinstance(application := QGuiApplication.instance(), QGuiApplication):
            application.focusWindowChanged.connect(self.changed)

    @property
    def page(self) -> str:
        """Empty while the launcher's window is not in front."""
        launcher = self._windows.shared.launcher
        return self._shell.page if launcher and launcher.isActive() else ""

    def is_at(self, item: Item) -> bool:
        """Whether the game, the room or the page that it tells of is in front."""
        entry, in_front = item.entry, self._windows.in_front()
        if entry.kind == EntryKind.CHAT:
            on_its_page = self.page == "room" and self._room.shown["roomId"] == entry.room_id
            return on_its_page or entry.room_id in in_front
        return entry.session_id in in_front if entry.session_id else self.page == "friends"
