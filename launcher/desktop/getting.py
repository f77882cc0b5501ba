"""The view models that find, keep and update games, and what each one's news means."""

from PySide6.QtCore import QObject

from launcher.client.libraries.added import Libraries
from launcher.client.storage.profile import LOCAL, Profile
from launcher.desktop.catalog import Catalog
from launcher.desktop.game_page import GamePage
from launcher.desktop.get_games import GetGames
from launcher.desktop.installer import Installer
from launcher.desktop.keeping import Keeping
from launcher.desktop.library_list import LibraryList
from launcher.desktop.room_page import RoomPage
from launcher.desktop.server_list import ServerList
from launcher.desktop.shell import Shell
from launcher.desktop.updating import Updating


class Getting(QObject):
    def __init__(
        self,
        parent: QObject,
        profile: Profile,
        shell: Shell,
        server_list: ServerList,
        catalog: Catalog,
        game_page: GamePage,
        room: RoomPage,
        installer: Installer,
    ) -> None:
        super().__init__(parent)
        language = server_list.language
        self.installer = installer
        listed = self.libraries = LibraryList(self, Libraries(profile), shell)
        self.get_games = GetGames(self, shell, listed, installer, catalog.pictures, language)
        self.updating = Updating(self, shell, listed, installer, server_list)
        self.keeping = Keeping(self, server_list, installer)
        self._shell = shell
        self._server_list = server_list
        self._catalog = catalog
        self._game_page = game_page
        self._wanted = ""
        self.get_games.gameWanted.connect(self._go_to)
        room.gameShown.connect(self.keeping.note_room)
        server_list.forgotten.connect(listed.read)
        catalog.listed.connect(self._open_wanted)
        catalog.describedReplaced.connect(self._open_again)
        shell.pageOpened.connect(self._move_on)
        language.wantedChanged.connect(self.get_games.retranslate)

    def for_qml(self) -> dict[str, QObject]:
        return {
            "getGames": self.get_games,
            "installer": self.installer,
            "keeping": self.keeping,
            "libraries": self.libraries,
            "updating": self.updating,
        }

    def _go_to(self, game_id: str) -> None:
        """The page of a game on this computer, once the catalog has listed those afresh."""
        self._wanted = game_id
        self._server_list.use(LOCAL)

    def _open_wanted(self) -> None:
        if self._wanted in self._catalog.games:
            self._game_page.open(self._wanted)

    def _open_again(self, game_id: str) -> None:
        if self._shell.page == "game":
            self._game_page.open(game_id)

    def _move_on(self) -> None:
        self._wanted = ""
