"""One pushed list, such as the inbox, on every server that the player is connected to."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from launcher.client.api.feed import Event, LinkChanged
from launcher.client.servers.connection import Connection
from launcher.client.servers.servers import Servers
from launcher.desktop.background import Tasks
from launcher.protocol.games import Capability
from launcher.protocol.live import ListName


class ListWatch(QObject):
    # The connection, and its whole list.
    heard = Signal(object, object)
    # The connection, and whether its link is up.
    linkChanged = Signal(object, bool)
    # The key of a connection that has been closed, or on which the player is now someone else.
    dropped = Signal(str)
    # A connection was opened or closed, or could not be opened.
    serversChanged = Signal()

    def __init__(
        self, parent: QObject, servers: Servers, name: ListName, needs: Capability
    ) -> None:
        super().__init__(parent)
        self.connections: dict[str, Connection] = {}
        # By the connection's key: whose list it is.
        self._user_ids: dict[str, str] = {}
        self._servers = servers
        self._name = name
        self._needs = needs
        self._tasks = Tasks(self)

    def start(self) -> None:
        follow = self._tasks.relay(lambda _: self._follow())
        self._servers.on_connections_changed.append(partial(follow, None))
        follow(None)
        self._servers.stay_connected()

    def _follow(self) -> None:
        now = {each.key: each for each in self._servers.open_connections() if each.can(self._needs)}
        before, self.connections = self.connections, now
        for key, connection in before.items():
            if now.get(key) is not connection:
                self.dropped.emit(key)
        for key, connection in now.items():
            if before.get(key) is not connection:
                self._user_ids[key] = connection.me.user_id
                connection.feed.subscribe(self._tasks.relay(partial(self._take, connection)))
                connection.feed.watch_list(self._name)
        self.serversChanged.emit()

    def _take(self, connection: Connection, event: Event) -> None:
        if self.connections.get(connection.key) is not connection:
            return
        if self._user_ids[connection.key] != connection.me.user_id:
            self._user_ids[connection.key] = connection.me.user_id
            self.dropped.emit(connection.key)
        if isinstance(event, LinkChanged):
            self.linkChanged.emit(connection, event.connected)
        elif event.type == self._name:
            self.heard.emit(connection, event)
