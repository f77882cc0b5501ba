"""Waiting for strangers who want the same game, for several games at once and beside any page."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, Signal, Slot

from launcher.client.api.feed import Event, LinkChanged
from launcher.client.servers.connection import Connection
from launcher.desktop.background import Tasks
from launcher.desktop.game.live_window import LiveWindow
from launcher.desktop.game.windows import GameWindows
from launcher.desktop.language import Language
from launcher.desktop.notifications import notify
from launcher.desktop.shell import Shell
from launcher.protocol import live
from launcher.protocol.games import Capability, GameInfo
from launcher.protocol.rooms import Room
from launcher.windowing.view_model import Rows, ViewModel


@dataclass
class _Search:
    connection: Connection
    game: GameInfo
    needed: int
    waiting: int = 1
    bots_offered: bool = False


class QuickMatch(ViewModel):
    # The connection and the room, whose game has started.
    matched = Signal(object, object)
    changed = Signal()

    def __init__(
        self, parent: QObject, shell: Shell, language: Language, windows: GameWindows
    ) -> None:
        super().__init__(parent, searches=Rows(), online=True)
        self._shell = shell
        self._language = language
        self._windows = windows
        self._searches: list[_Search] = []
        # Listened to for good: a match made just before a search ended has an opponent in it.
        self._connections: dict[str, Connection] = {}
        self._games_seen: set[str] = set()
        self._tasks = Tasks(self)
        windows.opened.connect(self._window_opened)
        language.wantedChanged.connect(self._show_searches)

    def game_ids_on(self, connection: Connection | None) -> list[str]:
        return [each.game.id for each in self._searches if each.connection is connection]

    def start(self, connection: Connection, game: GameInfo) -> None:
        if game.id in self.game_ids_on(connection):
            return
        if self._connections.get(connection.key) is not connection:
            self._connections[connection.key] = connection
            connection.feed.subscribe(self._tasks.relay(partial(self._heard, connection)))
        keeps_others = connection.can(Capability.LOBBY)
        if not keeps_others:
            self.stop_on(connection.key)
        self._searches.append(_Search(connection, game, game.usual_players))
        connection.feed.join_queue(game.id, keeps_others)
        self._show_searches()

    def stop_on(self, server_key: str, game_id: str = "") -> None:
        """Without a game, every search there ends."""
        there = [each for each in self._searches if each.connection.key == server_key]
        self._stop([each for each in there if game_id in ("", each.game.id)])

    @Slot(int)
    def cancel(self, index: int) -> None:
        self._stop(self._searches[index : index + 1])

    @Slot(int)
    def acceptBots(self, index: int) -> None:
        search = self._searches[index]
        search.connection.feed.accept_bots(search.game.id)

    def _stop(self, searches: list[_Search]) -> None:
        for search in searches:
            search.connection.feed.leave_queue(search.game.id)
        self._searches = [each for each in self._searches if each not in searches]
        self._show_searches()

    def _heard(self, connection: Connection, event: Event) -> None:
        ours = {each.game.id: each for each in self._searches if each.connection is connection}
        match event:
            case live.QueueStatus() if search := ours.get(event.game_id):
                search.waiting, search.needed = event.waiting, event.needed
                search.bots_offered = event.bots_offered
                self._show_searches()
            case LinkChanged():
                self._show_searches()
            case live.Gone() if event.id in ours:
                self._stop([ours[event.id]])
                self._shell.say(event.message)
            case live.MatchFound(room_id=room_id):
                self._games_seen.add(event.session_id)
                self._stop(self._searches)
                games = {game_id: search.game for game_id, search in ours.items()}
                found = partial(self._found, connection, games)
                self._tasks.run(lambda: connection.api.get_room(room_id), found, self._shell.say)

    def _found(self, connection: Connection, games: dict[str, GameInfo], room: Room) -> None:
        if room.session and len(room.members) > 1:
            name = self._language.of(games.get(room.session.game_id))(room.session.game_name)
            notify(self.tr("Players found for {game}").format(game=name), self)
        self.matched.emit(connection, room)

    def _window_opened(self, session_id: str) -> None:
        """Someone who has sat down with other people would lose a second game on its clock."""
        window = self._windows.window_of(session_id)
        if session_id in self._games_seen or not (isinstance(window, LiveWindow) and window.model):
            return
        self._games_seen.add(session_id)
        if self._searches and window.model.is_awaited:
            self._stop(self._searches)
            self._shell.say(self.tr("Quick match has stopped, since you are playing with others."))

    def _show_searches(self) -> None:
        links = [search.connection.feed.link for search in self._searches]
        self.show(
            online=all(link is None or link.connected for link in links),
            searches=[
                {
                    "gameId": search.game.id,
                    "gameName": self._language.of(search.game)(search.game.display_name),
                    "waiting": search.waiting,
                    "needed": search.needed,
                    "botsOffered": search.bots_offered,
                }
                for search in self._searches
            ],
        )
        self.changed.emit()
