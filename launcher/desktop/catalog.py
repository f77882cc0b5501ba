"""The games of the current server."""

import unicodedata
from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QObject, QUrl, Slot

from launcher.client.errors import ClientError
from launcher.client.play.starting import solo_modes
from launcher.client.storage.cache import COVERS, claim
from launcher.client.storage.local_games import local_games
from launcher.client.storage.profile import LOCAL
from launcher.desktop.background import Tasks, ignore
from launcher.desktop.covers import CoverPress
from launcher.desktop.server_list import ServerList
from launcher.packages.names import hash_of
from launcher.packages.reader import Package
from launcher.protocol.games import GameInfo
from launcher.system.folders import BUNDLED_GAMES
from launcher.windowing.view_model import Entry, Rows, ViewModel


class Catalog(ViewModel):
    def __init__(self, parent: QObject, server_list: ServerList) -> None:
        super().__init__(parent, games=Rows(), covers={}, query="", loading=True)
        self.games: dict[str, GameInfo] = {}
        self._server_list = server_list
        self._covers_by_hash = _bundled_covers()
        self._handed_over: tuple[Rows, list[Package]] | None = None
        self._reading = Tasks(self)
        self._fetching_covers = Tasks(self)
        server_list.switched.connect(self._switched)
        server_list.answered.connect(self._answered)

    @Slot(str)
    def search(self, query: str) -> None:
        self.show(query=query)
        self._show_games()

    def cards(self, query: str = "") -> list[Entry]:
        return [
            {
                "id": game.id,
                "name": words(game.display_name),
                "description": words(game.description),
                "fewest": game.fewest_players,
                "most": game.players_num,
                "counts": game.player_counts,
                "cover": self._covers_by_hash.get(game.cover_hash, ""),
                "playsAtOnce": bool(solo_modes(game, self._server_list.connection)),
            }
            for game in self.games.values()
            if matches(game, query, words := self._server_list.words_of(game))
        ]

    def retranslate(self) -> None:
        if self.games:
            self._list(list(self.games.values()))

    def take_over(self, cards: Rows, packages: list[Package]) -> None:
        """Before the first server is chosen: the first screen's cards, and the games here."""
        self._handed_over = cards, packages

    def _switched(self) -> None:
        self._reading.drop_pending()
        self._fetching_covers.drop_pending()
        self.games = {}
        self.show(loading=True)
        self._show_games()
        handed_over, self._handed_over = self._handed_over, None
        if self._server_list.key != LOCAL:
            return
        # The local server takes a moment to start, and will list these same games.
        if handed_over:
            self.adopt("games", handed_over[0])
            self._read(handed_over[1])
        else:
            self._reading.run(lambda: local_games()[0], self._read, ignore)

    def _read(self, packages: list[Package]) -> None:
        self._list(list(self.games.values()) or [package.info for package in packages])
        covers = {package.info.id: package.cover for package in packages}
        self._fetch_covers([package.info for package in packages], lambda game: covers[game.id])

    def _answered(self) -> None:
        connection, games = self._server_list.connection, self._server_list.games
        assert connection is not None

        def download(game: GameInfo) -> bytes | None:
            path = connection.fetch_cover(game)
            return path.read_bytes() if path else None

        self._list(games)
        self._fetching_covers.drop_pending()
        self._fetch_covers(games, download)

    def _fetch_covers(
        self, games: list[GameInfo], image_of: Callable[[GameInfo], bytes | None]
    ) -> None:
        """A stranger's image is never decoded here: QML gets a PNG that we drew from it."""
        wanted = [game for game in games if game.cover_hash not in ("", *self._covers_by_hash)]
        deliver = self._fetching_covers.relay(self._cover_arrived)

        def fetch() -> None:
            with CoverPress() as press:
                for game in wanted:
                    # A game whose cover cannot be had keeps the drawn one.
                    with suppress(ClientError, OSError):
                        if (image := image_of(game)) and (path := press.redraw(image)):
                            claim(COVERS, path.stem)
                            deliver((game.cover_hash, QUrl.fromLocalFile(path).toString()))

        self._fetching_covers.run(fetch, ignore, ignore)

    def _cover_arrived(self, cover: tuple[str, str]) -> None:
        self._covers_by_hash.setdefault(*cover)
        self._show_games()

    def _list(self, games: list[GameInfo]) -> None:
        by_name = sorted(
            games, key=lambda game: self._server_list.words_of(game)(game.display_name).casefold()
        )
        self.games = {game.id: game for game in by_name}
        self._show_games()
        self.show(loading=False)

    def _show_games(self) -> None:
        self.show(
            covers={card["id"]: card["cover"] for card in self.cards()},
            games=self.cards(self.shown["query"]),
        )


def _bundled_covers() -> dict[str, str]:
    """Our own pictures by their hash, whichever server lists the game."""
    return {
        hash_of(path.read_bytes()): QUrl.fromLocalFile(path).toString()
        for path in BUNDLED_GAMES.glob("*/cover.*")
    }


def matches(game: GameInfo, query: str, words: Callable[[str], str] = str) -> bool:
    """Case, accents and punctuation do not count, and words may come in any order."""
    name, about = game.display_name, game.description
    text = _letters(f"{name} {game.id} {about} {words(name)} {words(about)}")
    return all(_letters(word) in text for word in query.split())


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))
