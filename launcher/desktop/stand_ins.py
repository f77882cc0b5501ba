"""View models for the moment before the real ones exist, which answer from the first screen.

Each shows what it can of a click or a key at once, and keeps the call for the real view model.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Slot

from launcher.desktop.card_rows import CardRows
from launcher.desktop.first_screen import FirstScreen
from launcher.desktop.shell import section_of
from launcher.windowing.view_model import Entry, ViewModel

if TYPE_CHECKING:
    from launcher.desktop.models import Models

_Calls = list[Callable[["Models"], object]]


class StandIns(QObject):
    def __init__(self, parent: QObject, first: FirstScreen) -> None:
        super().__init__(parent)
        calls = self._calls = _Calls()
        shell = _Shell(self, calls)
        self.catalog = _Catalog(self, calls, first)
        # Under the names in App.qml.
        self.for_qml: dict[str, QObject] = {
            "account": ViewModel(self, name=first.name, avatar=first.avatar),
            "catalog": self.catalog,
            "game": _GamePage(self, calls, first, shell),
            "inbox": ViewModel(self, badge=0),
            "installing": _Installing(self, calls),
            "preferences": ViewModel(self, theme=first.theme, reducedMotion=first.reduced_motion),
            "room": ViewModel(self, entered=False),
            "servers": _ServerList(self, calls, first),
            "shell": shell,
        }

    def hand_over(self, models: "Models") -> None:
        for call in self._calls:
            call(models)


class _Shell(ViewModel):
    def __init__(self, parent: QObject, calls: _Calls) -> None:
        super().__init__(parent, page="catalog", section="catalog")
        self._calls = calls

    @Slot(str)
    def go(self, page: str) -> None:
        self._calls.append(lambda models: models.shell.go(page))
        self.show(page=page, section=section_of(page))


class _Catalog(ViewModel):
    def __init__(self, parent: QObject, calls: _Calls, first: FirstScreen) -> None:
        # Games that are not remembered may yet come, or match a search.
        super().__init__(parent, games=CardRows(), query="", details={}, loading=True)
        self._calls, self._first = calls, first
        self.show(games=first.cards)

    @Slot(str)
    def search(self, query: str) -> None:
        from launcher.client.libraries.search import Words, with_words

        self._calls.append(lambda models: models.catalog.search(query))
        games = self._first.games
        rows = [(Words(*games[card["id"]]["words"]), card) for card in self._first.cards]
        self.show(query=query, games=with_words(rows, query))

    @Slot(str)
    def describe(self, game_id: str) -> None:
        self._calls.append(lambda models: models.catalog.describe(game_id))
        self.show(details=self._first.games[game_id]["details"])

    @Slot()
    def prepare(self) -> None:
        """The words to search in are remembered."""

    @Slot()
    def clearFilters(self) -> None:
        """None can be set yet."""


class _GamePage(ViewModel):
    def __init__(self, parent: QObject, calls: _Calls, first: FirstScreen, shell: _Shell) -> None:
        any_page: Entry = next((game["page"] for game in first.games.values()), {})
        super().__init__(parent, **any_page, gameId="", starting="", problem="")
        self._calls, self._games, self._shell = calls, first.games, shell

    @Slot(str)
    def open(self, game_id: str) -> None:
        self._keep(game_id, lambda models: models.game.open(game_id))
        self.show(**self._games[game_id]["page"], gameId=game_id, starting="")
        self._shell.show(page="game", section=section_of("game"))

    @Slot(str)
    def playNow(self, game_id: str) -> None:
        if not self.shown["starting"]:
            self._keep(game_id, lambda models: models.game.playNow(game_id))
            self.show(gameId=game_id, starting=self._games[game_id]["page"]["modes"][0])

    @Slot(str)
    def start(self, mode: str) -> None:
        if not self.shown["starting"]:
            self._keep(self.shown["gameId"], lambda models: models.game.start(mode))
            self.show(starting=mode)

    def _keep(self, game_id: str, call: Callable[["Models"], object]) -> None:
        # The game may have been removed since it was remembered.
        self._calls.append(lambda models: game_id in models.catalog.games and call(models))


class _ServerList(ViewModel):
    def __init__(self, parent: QObject, calls: _Calls, first: FirstScreen) -> None:
        super().__init__(parent, names=first.server_names, current=first.current_server, problem="")
        self._calls = calls

    @Slot(int)
    def choose(self, index: int) -> None:
        def choose_if_unchanged(models: "Models") -> None:
            if models.server_list.shown["names"] == self.shown["names"]:
                models.server_list.choose(index)

        self._calls.append(choose_if_unchanged)
        self.show(current=index)


class _Installing(QObject):
    def __init__(self, parent: QObject, calls: _Calls) -> None:
        super().__init__(parent)
        self._calls = calls

    @Slot()
    def chooseZip(self) -> None:
        self._calls.append(lambda models: models.installing.chooseZip())

    @Slot()
    def chooseFolder(self) -> None:
        self._calls.append(lambda models: models.installing.chooseFolder())
