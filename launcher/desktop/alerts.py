"""Hearing from a server that the player is wanted at a game."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from launcher.client.api.feed import Event
from launcher.client.servers.connection import Connection
from launcher.desktop.background import Tasks
from launcher.protocol.games import Capability
from launcher.protocol.live import Alert


class Alerts(QObject):
    # The connection and the alert.
    heard = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._connections: dict[str, Connection] = {}
        self._tasks = Tasks(self)

    def listen_to(self, connection: Connection) -> None:
        """For a server on which the player is in a room. It lasts as long as the connection."""
        if (
            connection.can(Capability.LIVE)
            and self._connections.get(connection.key) is not connection
        ):
            self._connections[connection.key] = connection
            connection.feed.subscribe(self._tasks.relay(partial(self._take, connection)))

    def _take(self, connection: Connection, event: Event) -> None:
        if isinstance(event, Alert):
            self.heard.emit(connection, event)
