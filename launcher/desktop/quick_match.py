"""Waiting for strangers who want the same game."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal, Slot

from launcher.client.api.feed import Event, LinkChanged
from launcher.client.servers.connection import Connection
from launcher.desktop.background import Tasks
from launcher.desktop.language import Language
from launcher.desktop.shell import Shell
from launcher.protocol import live
from launcher.protocol.games import GameInfo
from launcher.windowing.view_model import ViewModel


class QuickMatch(ViewModel):
    # The connection and the room, whose game has started.
    matched = Signal(object, object)

    def __init__(self, parent: QObject, shell: Shell, language: Language) -> None:
        super().__init__(
            parent,
            searching=False,
            gameName="",
            waiting=0,
            needed=0,
            botsOffered=False,
            online=True,
        )
        self._shell = shell
        self._language = language
        self._connection: Connection | None = None
        self._game_id = ""
        self._unsubscribe: Callable[[], None] = lambda: None
        self._tasks = Tasks(self)

    def start(self, connection: Connection, game: GameInfo) -> None:
        self._unsubscribe()
        self._tasks.drop_pending()
        self._connection, self._game_id = connection, game.id
        link = connection.feed.link
        self.show(
            gameName=self._language.of(game)(game.display_name),
            waiting=1,
            needed=game.usual_players,
            botsOffered=False,
            online=link is None or link.connected,
            searching=True,
        )
        self._unsubscribe = connection.feed.subscribe(self._tasks.relay(self._heard))
        connection.feed.join_queue(game.id)

    @Slot()
    def cancel(self) -> None:
        """Goes on listening: a match made just before has an opponent waiting in it."""
        if self._connection is not None:
            self._connection.feed.leave_queue()
        self.show(searching=False)

    @Slot()
    def acceptBots(self) -> None:
        if self._connection is not None:
            self._connection.feed.accept_bots()

    def _heard(self, event: Event) -> None:
        connection = self._connection
        assert connection is not None
        match event:
            case live.QueueStatus():
                self.show(
                    waiting=event.waiting, needed=event.needed, botsOffered=event.bots_offered
                )
            case LinkChanged():
                self.show(online=event.connected)
            case live.Gone() if event.id == self._game_id and self.shown["searching"]:
                self.show(searching=False)
                self._shell.say(event.message)
            case live.MatchFound(room_id=room_id):
                self.show(searching=False)
                self._tasks.run(
                    lambda: connection.api.get_room(room_id),
                    lambda room: self.matched.emit(connection, room),
                    self._shell.say,
                )
