"""The games of the current server."""

import base64
import unicodedata
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QUrl, Slot

from launcher.client.errors import ClientError
from launcher.client.library import local_games
from launcher.client.profile import LOCAL
from launcher.client.ways import solo_ways
from launcher.desktop.background import Tasks, ignore
from launcher.desktop.server_list import ServerList
from launcher.packages.reader import Package
from launcher.protocol.games import GameInfo
from launcher.windowing.view_model import Rows, ViewModel


class Catalog(ViewModel):
    def __init__(self, parent: QObject, server_list: ServerList) -> None:
        super().__init__(parent, games=Rows(), covers={}, query="", loading=True)
        self.games: dict[str, GameInfo] = {}
        self._server_list = server_list
        self._covers_by_hash: dict[str, str] = {}
        self._reading = Tasks(self)
        self._fetching_covers = Tasks(self)
        server_list.switched.connect(self._switched)
        server_list.answered.connect(self._answered)

    @Slot(str)
    def search(self, query: str) -> None:
        self.show(query=query)
        self._show_games()

    def _switched(self) -> None:
        self._reading.drop_pending()
        self._fetching_covers.drop_pending()
        self.games = {}
        self.show(loading=True)
        self._show_games()
        if self._server_list.key == LOCAL:
            # The local server takes a moment to start, and will list these same games.
            self._reading.run(lambda: local_games()[0], self._read, ignore)

    def _read(self, packages: list[Package]) -> None:
        for package in packages:
            if package.cover:
                encoded = base64.b64encode(package.cover).decode()
                url = f"data:{package.cover_type};base64,{encoded}"
                self._covers_by_hash.setdefault(package.info.cover_hash, url)
        self._list(list(self.games.values()) or [package.info for package in packages])

    def _answered(self) -> None:
        connection, games = self._server_list.connection, self._server_list.games
        assert connection is not None
        self._list(games)
        self._fetching_covers.drop_pending()
        wanted = [game for game in games if game.cover_hash not in ("", *self._covers_by_hash)]
        deliver = self._fetching_covers.relay(self._cover_arrived)

        def fetch() -> None:
            for game in wanted:
                # A game whose cover cannot be had keeps the drawn one.
                with suppress(ClientError):
                    if path := connection.fetch_cover(game):
                        deliver((game.cover_hash, path))

        self._fetching_covers.run(fetch, ignore, ignore)

    def _cover_arrived(self, cover: tuple[str, Path]) -> None:
        cover_hash, path = cover
        self._covers_by_hash.setdefault(cover_hash, QUrl.fromLocalFile(path).toString())
        self._show_games()

    def _list(self, games: list[GameInfo]) -> None:
        by_name = sorted(games, key=lambda game: game.display_name.casefold())
        self.games = {game.id: game for game in by_name}
        self._show_games()
        self.show(loading=False)

    def _show_games(self) -> None:
        games = self.games.values()
        covers = {game.id: self._covers_by_hash.get(game.cover_hash, "") for game in games}
        self.show(
            covers=covers,
            games=[
                {
                    "id": game.id,
                    "name": game.display_name,
                    "description": game.description,
                    "fewest": game.fewest_players,
                    "most": game.players_num,
                    "cover": covers[game.id],
                    "playsAtOnce": bool(solo_ways(game, self._server_list.connection)),
                }
                for game in games
                if matches(game, self.shown["query"])
            ],
        )


def matches(game: GameInfo, query: str) -> bool:
    """Case, accents and punctuation do not count, and words may come in any order."""
    text = _letters(f"{game.display_name} {game.id} {game.description}")
    return all(_letters(word) in text for word in query.split())


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))
