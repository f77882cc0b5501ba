"""What goes on at the server whose games are shown: who waits, open rooms and games to watch."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal, Slot

from launcher.client.api.feed import Event, LinkChanged
from launcher.client.servers.connection import Connection
from launcher.desktop.background import Tasks
from launcher.desktop.introduction import Introduction
from launcher.desktop.open_games import OpenGames
from launcher.desktop.quick_match import QuickMatch
from launcher.desktop.server_list import ServerList
from launcher.desktop.shell import Shell
from launcher.protocol import live
from launcher.protocol.avatars import known_avatar
from launcher.protocol.games import Capability, GameInfo
from launcher.protocol.lobby import GameLobby, Lobby
from launcher.protocol.scene import listed
from launcher.protocol.users import User
from launcher.windowing.view_model import Entry, Rows, ViewModel

_PAGES = ("catalog", "game")
# Those who wait come first, since a click starts their game.
_KINDS = ["queue", "room", "watch"]
_MOST_SHOWN = 24
_MOST_FACES = 2


class LobbyView(ViewModel):
    # The connection and the room.
    joined = Signal(object, object)

    def __init__(
        self,
        parent: QObject,
        shell: Shell,
        server_list: ServerList,
        quick_match: QuickMatch,
        open_games: OpenGames,
        introduction: Introduction,
    ) -> None:
        super().__init__(
            parent,
            offered=False,
            loaded=False,
            problem="",
            online=0,
            joining="",
            # By game id, for the games at which something goes on.
            counts={},
            queued=[],
            entries=Rows(),
            ofGame=Rows(),
        )
        self._shell = shell
        self._server_list = server_list
        self._quick_match = quick_match
        self._open_games = open_games
        self._introduction = introduction
        self._connection: Connection | None = None
        self._unsubscribe: Callable[[], None] = lambda: None
        self._lobby = Lobby()
        self._game_id = ""
        self._hearing = Tasks(self)
        self._joining = Tasks(self)
        shell.pageOpened.connect(self._page_opened)
        server_list.switched.connect(self._follow)
        server_list.answered.connect(self._follow)
        quick_match.changed.connect(self._show_lobby)

    @Slot(str)
    def focusOn(self, game_id: str) -> None:
        self._game_id = game_id
        self._show_lobby()

    @Slot(str)
    def queue(self, game_id: str) -> None:
        game = next((each for each in self._server_list.games if each.id == game_id), None)
        if self._connection and game:
            self._introduction.first(partial(self._quick_match.start, self._connection, game))

    @Slot(str)
    def leaveQueue(self, game_id: str) -> None:
        self._quick_match.stop_on(self._server_list.key, game_id)

    @Slot(str)
    def join(self, invite_code: str) -> None:
        def entered(room: object) -> None:
            self.show(joining="")
            self.joined.emit(connection, room)

        def refused(problem: str) -> None:
            self.show(joining="")
            self._shell.say(problem)

        if (connection := self._connection) and not self.shown["joining"]:
            self.show(joining=invite_code)
            self._joining.run(partial(connection.api.join_room, invite_code), entered, refused)

    @Slot(str)
    def watch(self, session_id: str) -> None:
        if self._connection:
            self._open_games.watch(self._connection, session_id)

    def _page_opened(self) -> None:
        # A slow answer must not pull the player back from where they went meanwhile.
        self._joining.drop_pending()
        self.show(joining="")
        self._follow()

    def _follow(self) -> None:
        """The server sends the lobby only while a page shows it."""
        connection = self._server_list.connection
        has_one = connection and connection.can(Capability.LOBBY) and not connection.is_a_launcher
        wanted = connection if has_one and self._shell.page in _PAGES else None
        if wanted is not self._connection:
            self._hearing.drop_pending()
            self._unsubscribe()
            if self._connection:
                self._connection.feed.unwatch(live.ListName.LOBBY)
            self._connection, self._lobby = wanted, Lobby()
            self.show(offered=wanted is not None, loaded=False, problem="")
            if wanted:
                self._unsubscribe = wanted.feed.subscribe(self._hearing.relay(self._heard))
                wanted.feed.watch_list(live.ListName.LOBBY)
        self._show_lobby()

    def _heard(self, event: Event) -> None:
        match event:
            case live.LobbyPush():
                self._lobby = event
                self.show(loaded=True, problem="")
            case LinkChanged(connected=False):
                self._lobby = Lobby()
                self.show(problem=self.tr("The connection dropped. Trying again…"))
            case live.Gone(id=live.ListName.LOBBY):
                self._lobby = Lobby()
                self.show(problem=event.message)
            case _:
                return
        self._show_lobby()

    def _show_lobby(self) -> None:
        by_game = {
            game.id: self._entries(game, self._lobby.games[game.id])
            for game in self._server_list.games
            if game.id in self._lobby.games
        }
        everything = [entry for entries in by_game.values() for entry in entries]
        everything.sort(key=lambda entry: _KINDS.index(entry["kind"]))
        self.show(
            online=self._lobby.online,
            queued=self._quick_match.game_ids_on(self._server_list.connection),
            entries=everything[:_MOST_SHOWN],
            ofGame=by_game.get(self._game_id, [])[:_MOST_SHOWN],
            counts={
                game_id: {
                    kind: sum(entry["count"] for entry in entries if entry["kind"] == kind)
                    for kind in _KINDS
                }
                for game_id, entries in by_game.items()
            },
        )

    def _entries(self, game: GameInfo, lobby: GameLobby) -> list[Entry]:
        """The player's own search and games are shown elsewhere."""
        me = self._connection.me.user_id if self._connection else ""
        name = self._server_list.words_of(game)(game.display_name)

        def entry(kind: str, target: str, people: list[User], count: int = 1) -> Entry:
            return {
                "kind": kind,
                "target": target,
                "gameId": game.id,
                "gameName": name,
                "title": listed([user.display_name for user in people]),
                "faces": [
                    {"name": user.display_name, "avatar": known_avatar(user.avatar)}
                    for user in people[:_MOST_FACES]
                ],
                "count": count,
                "freeSeats": 0,
            }

        entries = []
        if others := [user for user in lobby.waiting if user.user_id != me]:
            count = lobby.waiting_count - (len(lobby.waiting) - len(others))
            entries.append(entry("queue", game.id, others, count))
        for room in lobby.rooms:
            host = User(user_id="", display_name=room.host_name)
            details = {"title": room.display_name or room.host_name, "freeSeats": room.free_seats}
            entries.append(entry("room", room.invite_code, [host]) | details)
        return entries + [
            entry("watch", each.session_id, each.players)
            for each in lobby.watchable
            if all(user.user_id != me for user in each.players)
        ]
