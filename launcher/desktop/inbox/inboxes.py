"""The inboxes of all the player's servers as one list, kept up to date by their pushes."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QObject, Signal

from launcher.client.api.feed import Event
from launcher.client.servers.connection import Connection
from launcher.client.servers.servers import Servers
from launcher.desktop.background import Tasks, ignore
from launcher.desktop.inbox.attention import Attention
from launcher.desktop.inbox.items import Item
from launcher.desktop.inbox.room_chat import RoomChat
from launcher.desktop.list_watch import ListWatch
from launcher.protocol.games import Capability
from launcher.protocol.inbox import EntryKind, Inbox
from launcher.protocol.live import Alert, ListName, RoomPush

# A server may send any number, and the window must not freeze over it.
_MOST_ENTRIES = 400
_KNOWN_KINDS = set(EntryKind)


class Inboxes(QObject):
    changed = Signal()
    # A connection on which a game has begun, ended or changed its turn.
    gamesChanged = Signal(object)
    # The connection and the `Alert`.
    alerted = Signal(object, object)

    def __init__(
        self,
        parent: QObject,
        servers: Servers,
        attention: Attention,
        is_blocked: Callable[[Connection, str], bool],
    ) -> None:
        super().__init__(parent)
        self._servers = servers
        self._chat = RoomChat(attention.is_at, is_blocked)
        self._pushed: dict[str, list[Item]] = {}
        self._cut_off: set[str] = set()
        self._listened_to: dict[str, Connection] = {}
        # The keys of what was read here, which a server that is away has yet to learn.
        self._read: set[str] = set()
        self._tasks = Tasks(self)
        self._watch = ListWatch(self, servers, ListName.INBOX, Capability.INBOX)
        self._watch.heard.connect(self._take)
        self._watch.linkChanged.connect(self._note_link)
        self._watch.dropped.connect(self._drop)
        self._watch.serversChanged.connect(self._listen)

    def start(self) -> None:
        self._watch.start()

    @property
    def items(self) -> list[Item]:
        pushed = [item for each in self._pushed.values() for item in each]
        return sorted(self._chat.added_to(pushed), key=lambda item: item.order)

    @property
    def is_loading(self) -> bool:
        return bool(self._watch.connections.keys() - self._pushed.keys() - self._cut_off)

    @property
    def out_of_reach(self) -> set[str]:
        """The keys of the servers and hosts that do not answer."""
        return self._cut_off.union(list(self._servers.redialer.failures))

    def is_read(self, item: Item) -> bool:
        return item.entry.read or item.key in self._read

    def mark_read(self, items: Iterable[Item]) -> None:
        if unread := [item for item in items if not self.is_read(item)]:
            self._read.update(item.key for item in unread)
            for connection in {item.connection for item in unread}:
                self._report_read(connection)
            self.changed.emit()

    def _report_read(self, connection: Connection) -> None:
        items = self._pushed.get(connection.key, [])
        if ids := [i.entry.entry_id for i in items if i.key in self._read and not i.entry.read]:
            self._tasks.run(partial(connection.api.mark_read, ids), ignore, ignore)

    def _take(self, connection: Connection, inbox: Inbox) -> None:
        before = self._pushed.get(connection.key, [])
        entries = [each for each in inbox.entries[:_MOST_ENTRIES] if each.kind in _KNOWN_KINDS]
        # A game's start and its first turn are one piece of news.
        turns = {each.session_id for each in inbox.turns}
        now = self._pushed[connection.key] = [
            Item(connection, each)
            for each in entries
            if not (each.kind == EntryKind.STARTED and each.session_id in turns)
        ]
        self._report_read(connection)
        self.changed.emit()
        if _about_games(now) != _about_games(before):
            self.gamesChanged.emit(connection)

    def _note_link(self, connection: Connection, is_up: bool) -> None:
        (self._cut_off.discard if is_up else self._cut_off.add)(connection.key)
        self.changed.emit()

    def _drop(self, key: str) -> None:
        self._pushed.pop(key, None)
        self._cut_off.discard(key)
        self._chat.forget(key)

    def _listen(self) -> None:
        """Alerts and rooms come without an inbox too."""
        now = {each.key: each for each in self._servers.open_connections()}
        for key, connection in now.items():
            if self._listened_to.get(key) is not connection and connection.can(Capability.LIVE):
                self._subscribe(connection)
        self._listened_to = now
        self.changed.emit()

    def _subscribe(self, connection: Connection) -> None:
        deliver = self._tasks.relay(partial(self._take_event, connection))
        connection.feed.subscribe(
            lambda event: isinstance(event, Alert | RoomPush) and deliver(event)
        )

    def _take_event(self, connection: Connection, event: Event) -> None:
        if isinstance(event, Alert):
            self.alerted.emit(connection, event)
            self.gamesChanged.emit(connection)
        elif isinstance(event, RoomPush) and self._chat.take(connection, event.room, self.is_read):
            self.changed.emit()


def _about_games(items: list[Item]) -> set[str]:
    return {i.key for i in items if i.entry.session_id and i.entry.kind != EntryKind.CHAT}
