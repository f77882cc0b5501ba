"""One room, kept up to date for as long as the player is in it."""

from PySide6.QtCore import QObject, Signal

from launcher.client.api.feed import Event, LinkChanged
from launcher.client.errors import ClientError
from launcher.client.servers.connection import Connection
from launcher.desktop.background import Tasks, ignore
from launcher.desktop.error_messages import explain
from launcher.protocol import live
from launcher.protocol.games import GameInfo
from launcher.protocol.rooms import Room


class RoomWatch(QObject):
    changed = Signal()
    ended = Signal(str)

    def __init__(self, parent: QObject, connection: Connection, room: Room) -> None:
        super().__init__(parent)
        self.connection = connection
        self.room = room
        self.games: dict[str, GameInfo] = {}
        self.link = connection.feed.link or LinkChanged(connected=True)
        # In order, so that chat lines and quick changes of mind arrive as they were made.
        self.requests = Tasks(self, in_order=True)
        self._listed_for: str | None = None
        self._unsubscribe = connection.feed.subscribe(self.requests.relay(self._heard))
        connection.feed.watch_room(room.room_id)

    @property
    def game(self) -> GameInfo | None:
        return self.games.get(self.room.session.game_id) if self.room.session else None

    def list_games_again(self) -> None:
        self.requests.run(self.connection.api.list_games, self._listed, ignore)

    def close(self) -> None:
        self.requests.drop_pending()
        self._unsubscribe()
        self.connection.feed.unwatch(self.room.room_id)
        self.deleteLater()

    def _heard(self, event: Event) -> None:
        match event:
            case live.RoomPush() if event.room.room_id == self.room.room_id:
                self.room = event.room
                self._list_games()
                self.changed.emit()
            case LinkChanged():
                self.link, self._listed_for = event, None
                self.changed.emit()
            case live.Gone() if event.id == self.room.room_id:
                self.ended.emit(explain(ClientError(event.message, event.reason)))

    def _list_games(self) -> None:
        """Again for each new game, since a friend's computer lists only what its room needs."""
        game_id = self.room.session.game_id if self.room.session else ""
        if game_id != self._listed_for:
            self._listed_for = game_id
            self.list_games_again()

    def _listed(self, games: list[GameInfo]) -> None:
        self.games = {game.id: game for game in games}
        self.changed.emit()
