"""Keep this game: installing one that was met on a server or at a friend's table."""

from functools import partial

from PySide6.QtCore import QObject, Slot

from launcher.client.libraries.fetching import fetch_from_table
from launcher.client.servers.connection import Connection
from launcher.client.storage.local_games import installed_games
from launcher.desktop.installer import Installer
from launcher.desktop.server_list import ServerList
from launcher.packages.bundled import bundled_ids
from launcher.packages.versions import is_older
from launcher.protocol.games import Capability, GameInfo
from launcher.windowing.view_model import ViewModel


class Keeping(ViewModel):
    """`room` and `page` say whether the game of the room, or of the open page, can be kept."""

    def __init__(self, parent: QObject, server_list: ServerList, installer: Installer) -> None:
        super().__init__(parent, room=False, page=False)
        self._server_list = server_list
        self._installer = installer
        self._games: dict[str, tuple[Connection | None, GameInfo | None]] = {}
        installer.changed.connect(self._show)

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
        self.keep(connection, game)

    def keep(self, connection: Connection, game: GameInfo) -> None:
        fetch = partial(fetch_from_table, connection, game.id)
        self._installer.get(game.display_name, game.id, fetch)

    def _note(self, place: str, connection: Connection | None, game: GameInfo | None) -> None:
        if self._games.get(place) != (connection, game):
            self._games[place] = connection, game
            self._show()

    def _show(self) -> None:
        self.show(**{place: can_keep(*met) for place, met in self._games.items()})


def can_keep(connection: Connection | None, game: GameInfo | None) -> bool:
    """If its author allows it, and this computer lacks it or has an older version."""
    if not (connection and game and game.share_rules and connection.can(Capability.LIBRARY)):
        return False
    if connection.is_local or game.id in bundled_ids():
        return False
    here = installed_games().about(game.id)
    return here is None or is_older(here.version, game.version)
