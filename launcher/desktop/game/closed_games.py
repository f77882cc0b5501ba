"""Games with other people whose windows the player has closed, and whose turn it is in them."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from launcher.client.servers.connection import Connection
from launcher.desktop.background import Tasks
from launcher.protocol.rooms import Activity

ASK_AGAIN_MS = 3000


class ClosedGames(QObject):
    """Asks now and then. Watching would count as presence, and keep the others waiting for good."""

    # The session's id, and whether it now waits for the player.
    turnChanged = Signal(str, bool)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._connections: dict[str, Connection] = {}
        self._our_turn: set[str] = set()
        self._asking: set[str] = set()
        self._tasks = Tasks(self)
        self._heartbeat = QTimer(self, interval=ASK_AGAIN_MS)
        self._heartbeat.timeout.connect(self._ask)

    def add(self, connection: Connection, session_id: str) -> None:
        self._connections[session_id] = connection
        self._heartbeat.start()

    def discard(self, session_id: str) -> None:
        self._connections.pop(session_id, None)
        self._our_turn.discard(session_id)
        if not self._connections:
            self._heartbeat.stop()

    def _ask(self) -> None:
        for session_id in self._connections.keys() - self._asking:
            self._asking.add(session_id)
            self._tasks.run(
                self._connections[session_id].api.my_activity,
                partial(self._heard, session_id),
                partial(self._failed, session_id),
            )

    def _failed(self, session_id: str, _problem: str) -> None:
        self._asking.remove(session_id)

    def _heard(self, session_id: str, activity: Activity) -> None:
        self._asking.remove(session_id)
        if session_id not in self._connections:
            return
        is_ours = session_id in activity.your_turn
        if is_ours != (session_id in self._our_turn):
            self._our_turn ^= {session_id}
            self.turnChanged.emit(session_id, is_ours)
        if all(session.session_id != session_id for session in activity.running):
            self.discard(session_id)
