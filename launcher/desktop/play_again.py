"""Play again, from the history: against bots at once, a friend by a challenge, others in a room."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from launcher.client.errors import ClientError
from launcher.client.play import again
from launcher.client.servers.connection import Connection
from launcher.client.servers.servers import Servers
from launcher.client.storage.history_queries import PlayedGame
from launcher.desktop.background import T, Tasks
from launcher.desktop.friends.page import FriendsPage
from launcher.desktop.history import reach
from launcher.desktop.installing import wait_for_sandbox
from launcher.desktop.room_page import RoomPage
from launcher.desktop.server_list import ServerList
from launcher.desktop.shell import Shell
from launcher.protocol.errors import Reason
from launcher.protocol.games import GameInfo
from launcher.protocol.rooms import Room
from launcher.protocol.sessions import Session


class PlayAgain(QObject):
    # The connection, and the running session or waiting room.
    began = Signal(object, object)
    hostingWanted = Signal(object)

    def __init__(
        self,
        parent: QObject,
        servers: Servers,
        shell: Shell,
        room: RoomPage,
        friends: FriendsPage,
        server_list: ServerList,
    ) -> None:
        super().__init__(parent)
        self._servers = servers
        self._shell = shell
        self._server_list = server_list
        self._room = room
        self._friends = friends
        self._tasks = Tasks(self)
        self._is_starting = False
        shell.pageOpened.connect(self._move_on)

    def start(self, played: PlayedGame) -> None:
        entry, key = played.entry, played.source.key
        others = again.other_people(played)
        is_in_its_room = entry.room_id and entry.room_id == self._room.shown["roomId"]
        if len(others) == 1:
            user_id, launcher = others[0].user.user_id, played.source.launcher_key(others[0])
            if self._friends.is_friend(key, user_id, launcher):
                options = again.options_of(entry)
                self._friends.challenge(key, user_id, entry.game_id, options, launcher)
                return
        if others and is_in_its_room and not self._room.is_mine_on(key):
            # Only its host can choose the game.
            self._shell.go("room")
        elif not self._is_starting:
            self._run(partial(self._find_game, played), lambda found: self._set_up(played, *found))

    def _find_game(self, played: PlayedGame) -> tuple[Connection, GameInfo]:
        """On its own server if that is still in use, and otherwise on this computer. Blocks."""
        entry = played.entry
        if not played.source.is_host and (server := reach(self._servers, played.source)):
            return server, server.api.get_game(entry.game_id)
        here = self._servers.local()
        for game in here.api.list_games():
            if game.id == entry.game_id:
                return here, game
        missing = self.tr("{game} is not on this computer. Install it to play it here.")
        name = self._server_list.words_by_id(entry.game_id)(entry.game_name)
        raise ClientError(missing.format(game=name), Reason.NOT_FOUND)

    def _set_up(self, played: PlayedGame, connection: Connection, game: GameInfo) -> None:
        def work() -> Session | Room:
            if connection.is_local:
                wait_for_sandbox(game.id)
            if again.is_solo(played):
                return again.start_again(connection, played)
            return again.open_room_again(connection, game, played)

        def arrive(place: Session | Room) -> None:
            self.began.emit(connection, place)
            if connection.is_local and isinstance(place, Room):
                self.hostingWanted.emit(place)

        if again.is_solo(played):
            self._run(work, arrive)
        elif self._room.is_mine_on(connection.key):
            self._room.switch_to(game.id, again.options_of(played.entry))
        elif connection.is_local:
            self._shell.ask(
                self.tr("Host {game} on this computer?").format(
                    game=self._server_list.language.name_of(game)
                ),
                self.tr("You get a room with the same settings, and a code for your friends."),
                self.tr("Host"),
                partial(self._run, work, arrive),
                harmless=True,
            )
        else:
            self._run(work, arrive)

    def _run(self, work: Callable[[], T], done: Callable[[T], object]) -> None:
        """Meanwhile, a second click starts no second game."""

        def end(then: Callable[[Any], object], outcome: object) -> None:
            self._is_starting = False
            then(outcome)

        self._is_starting = True
        self._tasks.run(work, partial(end, done), partial(end, self._shell.say))

    def _move_on(self) -> None:
        self._tasks.drop_pending()
        self._is_starting = False
