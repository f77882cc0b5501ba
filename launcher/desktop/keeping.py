"""Keep this game: installing one that was met on a server or at a friend's table."""

from functools import partial

from PySide6.QtCore import QObject, Signal, Slot

from launcher.client.libraries.fetching import fetch_from_table
from launcher.client.servers.connection import Connection
from launcher.client.storage.local_games import installed_games
from launcher.desktop.background import Tasks
from launcher.desktop.installer import Installer
from launcher.desktop.server_list import ServerList
from launcher.packages.bundled import bundled_ids
from launcher.packages.versions import is_older
from launcher.protocol.games import Capability, GameInfo
from launcher.protocol.sessions import Session
from launcher.windowing.view_model import ViewModel


class Keeping(ViewModel):
    """`room` and `page` say whether the game of the room, or of the open page, can be kept."""

    # `offers` may now answer otherwise.
    changed = Signal()

    def __init__(self, parent: QObject, server_list: ServerList, installer: Installer) -> None:
        super().__init__(parent, room=False, page=False)
        self._server_list = server_list
        self._installer = installer
        self._installed = installed_games()
        self._games: dict[str, tuple[Connection | None, GameInfo | None]] = {}
        # By session, the games that were played to their end. None until the server answers.
        self._played: dict[str, GameInfo | None] = {}
        self._asking = Tasks(self)
        installer.changed.connect(self._show)
        installer.changed.connect(self.changed)

    def note_room(self, connection: Connection, game: GameInfo | None) -> None:
        self._note("room", connection, game)

    @Slot(str)
    def describe(self, game_id: str) -> None:
        game = next((game for game in self._server_list.games if game.id == game_id), None)
        self._note("page", self._server_list.connection, game)

    @Slot(str)
    def keepFrom(self, place: str) -> None:
        connection, game = self._games[place]
        assert connection is not None and game is not None
        self._keep(connection, game)

    def offers(self, connection: Connection, session: Session) -> bool:
        """For a game's window."""
        key, game_id = session.session_id, session.game_id

        def ask() -> GameInfo | None:
            if not connection.is_host:
                return connection.api.get_game(game_id)
            # The version at the table, whatever the host has installed since.
            return next((game for game in connection.api.list_games() if game.id == game_id), None)

        def heard(game: GameInfo | None) -> None:
            self._played[key] = game
            if self._can_keep(connection, game):
                self.changed.emit()

        if key not in self._played and _could_send(connection, game_id):
            self._played[key] = None
            self._asking.run(ask, heard, lambda _: self._played.pop(key))
        return self._can_keep(connection, self._played.get(key))

    def keep_played(self, connection: Connection, session: Session) -> None:
        if game := self._played.get(session.session_id):
            self._keep(connection, game)

    def _keep(self, connection: Connection, game: GameInfo) -> None:
        fetch = partial(fetch_from_table, connection, game.id)
        self._installer.get(self._server_list.language.name_of(game), game.id, fetch)

    def _note(self, place: str, connection: Connection | None, game: GameInfo | None) -> None:
        if self._games.get(place) != (connection, game):
            self._games[place] = connection, game
            self._show()

    def _show(self) -> None:
        self.show(**{place: self._can_keep(*met) for place, met in self._games.items()})

    def _can_keep(self, connection: Connection | None, game: GameInfo | None) -> bool:
        """If its author allows it, and this computer lacks it or has an older version."""
        if not (connection and game and game.share_rules and _could_send(connection, game.id)):
            return False
        here = self._installed.about(game.id)
        return here is None or is_older(here.version, game.version)


def _could_send(connection: Connection, game_id: str) -> bool:
    is_elsewhere = not connection.is_local and game_id not in bundled_ids()
    return is_elsewhere and connection.can(Capability.LIBRARY)
