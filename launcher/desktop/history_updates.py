"""When the launcher asks its servers and hosts for games that the history lacks."""

from functools import partial
from weakref import WeakKeyDictionary, WeakSet

from PySide6.QtCore import QObject, QTimer, Signal

from launcher.client.servers.connection import Connection
from launcher.client.servers.servers import Servers
from launcher.desktop.background import Tasks
from launcher.desktop.error_messages import explain

# The launcher's start, and joining a room, come first.
_AFTER_CONNECTING_MS = 3000


class HistoryUpdates(QObject):
    """Once for each new connection, and whenever the player looks at the history."""

    changed = Signal()

    def __init__(self, parent: QObject, servers: Servers) -> None:
        super().__init__(parent)
        self._servers = servers
        self._asked: WeakSet[Connection] = WeakSet()
        self._fetching: set[Connection] = set()
        self._failed: WeakKeyDictionary[Connection, str] = WeakKeyDictionary()
        self._is_awaited = False
        self._tasks = Tasks(self)
        self._soon = QTimer(self, singleShot=True, interval=_AFTER_CONNECTING_MS)
        self._soon.timeout.connect(self._fetch_new)
        announce = self._tasks.relay(lambda _: self.changed.emit())
        servers.history_keeper.on_change = partial(announce, None)
        servers.on_connections_changed.append(partial(self._tasks.relay(self._reconsider), None))

    @property
    def is_fetching(self) -> bool:
        is_new = any(each not in self._asked for each in self._servers.open_connections())
        return bool(self._fetching) or is_new

    @property
    def problems(self) -> dict[str, str]:
        """By the server's key: why its games could not be fetched."""
        dialed = self._servers.redialer.failures.copy()
        asked = (each for each in self._servers.open_connections() if each in self._failed)
        return {key: explain(error) for key, error in dialed.items()} | {
            each.key: self._failed[each] for each in asked
        }

    def fetch_now(self) -> None:
        self._is_awaited = True
        self._servers.redialer.try_now()
        self._asked.clear()
        self._fetch_new()

    def _reconsider(self, _: None) -> None:
        if self._is_awaited:
            self._fetch_new()
        elif not self._soon.isActive():
            self._soon.start()
        self.changed.emit()

    def _fetch_new(self) -> None:
        for connection in self._servers.open_connections():
            if connection not in self._asked and connection not in self._fetching:
                self._asked.add(connection)
                self._fetching.add(connection)
                self._tasks.run(
                    partial(self._servers.history_keeper.catch_up, connection),
                    partial(self._ended, connection),
                    partial(self._ended, connection),
                )

    def _ended(self, connection: Connection, problem: str | None) -> None:
        self._fetching.discard(connection)
        self._failed.pop(connection, None)
        if problem:
            self._failed[connection] = problem
        # It may have been asked for again meanwhile, as by another user.
        self._fetch_new()
        self.changed.emit()
