"""All the view models of one launcher, and what each one's news means for the others."""

from PySide6.QtCore import QObject

from launcher.client.servers.connection import Connection
from launcher.client.servers.servers import Servers
from launcher.desktop.account import Account
from launcher.desktop.activity import ActivityList
from launcher.desktop.catalog import Catalog
from launcher.desktop.friends.page import FriendsPage
from launcher.desktop.game_page import GamePage
from launcher.desktop.getting import Getting
from launcher.desktop.history import HistoryPage
from launcher.desktop.hosting import Hosting
from launcher.desktop.inbox.page import InboxPage
from launcher.desktop.installing import Installing
from launcher.desktop.introduction import Introduction
from launcher.desktop.joining import Joining
from launcher.desktop.language import Language
from launcher.desktop.lobby import LobbyView
from launcher.desktop.open_games import OpenGames
from launcher.desktop.play_again import PlayAgain
from launcher.desktop.preferences import Preferences
from launcher.desktop.quick_match import QuickMatch
from launcher.desktop.room_page import RoomPage
from launcher.desktop.server_list import ServerList
from launcher.desktop.shell import Shell
from launcher.desktop.storage import Storage
from launcher.protocol.rooms import Room
from launcher.protocol.sessions import Session


class Models(QObject):
    def __init__(self, servers: Servers, language: Language) -> None:
        super().__init__()
        shell = self.shell = Shell(self)
        self.preferences = Preferences(self, servers.profile, language)
        server_list = self.server_list = ServerList(self, servers, shell, self.preferences)
        self.account = Account(self, servers, shell, server_list)
        self.introduction = Introduction(self, servers, self.account)
        self.catalog = Catalog(self, server_list)
        self.installing = Installing(self, shell, server_list)
        self.open_games = OpenGames(self, shell, self.preferences, servers.profile, server_list)
        self.room = RoomPage(
            self, servers, shell, server_list, self.open_games, self.catalog.pictures
        )
        self.game = GamePage(
            self,
            shell,
            server_list,
            self.catalog,
            self.preferences,
            self.room,
            self.open_games.windows.shared.preferences,
            self.introduction,
        )
        self.friends = FriendsPage(
            self, servers, shell, server_list, self.preferences, self.introduction
        )
        installer = self.installing.installer
        self.getting = Getting(
            self, servers.profile, shell, server_list, self.catalog, self.game, self.room, installer
        )
        self.hosting = Hosting(self, servers, shell)
        self.joining = Joining(self, servers, shell, server_list)
        self.quick_match = QuickMatch(self, shell, language, self.open_games.windows)
        self.lobby = LobbyView(
            self, shell, server_list, self.quick_match, self.open_games, self.introduction
        )
        self.activity = ActivityList(self, servers, shell, server_list)
        self.history = HistoryPage(self, servers, shell, server_list)
        self.play_again = PlayAgain(self, servers, shell, self.room, self.friends, server_list)
        self.storage = Storage(self, shell, self.open_games)
        self.inbox = InboxPage(
            self, servers, shell, server_list, self.open_games, self.room, self.friends
        )

        for arrival in (
            self.inbox.chosen,
            self.game.began,
            self.friends.began,
            self.activity.resumed,
            self.joining.joined,
            self.play_again.began,
            self.lobby.joined,
            self.hosting.roomWanted,
            self.open_games.returned,
        ):
            arrival.connect(self.arrive)
        self.game.hostingWanted.connect(self.hosting.start)
        self.room.hostingWanted.connect(self.hosting.start)
        self.open_games.windows.shared.phone_link = servers.phone_link
        self.open_games.windows.shared.can_keep = self.getting.keeping.offers
        self.open_games.windows.shared.keep = self.getting.keeping.keep_played
        self.getting.keeping.changed.connect(self.open_games.windows.refresh)
        self.hosting.changed.connect(self.open_games.windows.refresh)
        self.quick_match.matched.connect(self._matched)
        self.game.queueWanted.connect(self.quick_match.start)
        self.history.replayWanted.connect(self.open_games.open_replay)
        self.history.againWanted.connect(self.play_again.start)
        self.play_again.hostingWanted.connect(self.hosting.start)
        self.room.left.connect(self.activity.refresh)
        self.inbox.inboxes.gamesChanged.connect(self.activity.refresh_on)
        shared = self.open_games.windows.shared
        shared.relation_to, shared.befriend = self.friends.relation, self.friends.add
        self.friends.changed.connect(self.open_games.windows.refresh)
        self.activity.dismissed.connect(self._give_up)
        self.open_games.closed.connect(self._after_game)
        self.open_games.windows.gameEnded.connect(lambda _: self._after_game())
        self.account.userChanged.connect(self._start_afresh)
        self.friends.watchWanted.connect(self.open_games.watch)
        self.friends.hostLeft.connect(self._let_go_of)
        language.changed.connect(self.friends.refresh)
        server_list.removed.connect(self._let_go_of)
        language.changed.connect(server_list.retranslate)
        language.wantedChanged.connect(self.catalog.retranslate)
        language.wantedChanged.connect(self.room.retranslate)
        server_list.answered.connect(lambda: self.preferences.offer_languages_of(server_list.games))
        self.inbox.inboxes.start()

    def for_qml(self) -> dict[str, QObject]:
        """The names are those in App.qml."""
        return {
            "account": self.account,
            "activity": self.activity,
            "catalog": self.catalog,
            "friends": self.friends,
            "game": self.game,
            **self.getting.for_qml(),
            "history": self.history,
            "hosting": self.hosting,
            "inbox": self.inbox,
            "introduction": self.introduction,
            "joining": self.joining,
            "installing": self.installing,
            "lobby": self.lobby,
            "preferences": self.preferences,
            "quickMatch": self.quick_match,
            "room": self.room,
            "servers": self.server_list,
            "shell": self.shell,
            "storage": self.storage,
            "open_games": self.open_games,
        }

    def arrive(self, connection: Connection, place: Session | Room) -> None:
        self.server_list.note(connection)
        if isinstance(place, Room):
            self.room.enter(connection, place)
            self.hosting.resume(connection, place)
            self.introduction.first()
        else:
            self.open_games.open(connection, place)

    def _matched(self, connection: Connection, room: Room) -> None:
        """Whoever is busy elsewhere gets the game's window, and keeps their page and room."""
        is_free = self.shell.page in ("catalog", "game") and not self.room.shown["entered"]
        self.arrive(connection, room if is_free or room.session is None else room.session)

    def _give_up(self, connection: Connection, room_id: str, session_id: str) -> None:
        if room_id and room_id == self.room.shown["roomId"]:
            self.room.exit_on(connection.key)
        self.open_games.close(session_id)

    def _after_game(self) -> None:
        self.activity.refresh()
        self.game.refresh()

    def _start_afresh(self, connection: Connection) -> None:
        self._let_go_of(connection.key)
        self.history.start_afresh()

    def _let_go_of(self, server_key: str) -> None:
        self.room.exit_on(server_key)
        self.quick_match.stop_on(server_key)
        self.open_games.close_on(server_key)
