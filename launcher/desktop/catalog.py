"""The games of the current server."""

from PySide6.QtCore import QObject, Signal, Slot

from launcher.client.play.starting import solo_modes
from launcher.client.storage.profile import LOCAL
from launcher.desktop.background import Tasks, ignore
from launcher.desktop.covers import Pictures
from launcher.desktop.game_search import GameSearch, facts_of
from launcher.desktop.local_list import local_infos, local_picture
from launcher.desktop.server_list import ServerList
from launcher.protocol.games import GameInfo
from launcher.protocol.listing import MAX_SCREENSHOTS
from launcher.windowing.view_model import Entry, Rows


class Catalog(GameSearch[GameInfo]):
    listed = Signal()
    # The id of the game in `details`, of which there is now another version.
    describedReplaced = Signal(str)

    def __init__(self, parent: QObject, server_list: ServerList) -> None:
        self.pictures = Pictures(parent)
        super().__init__(
            parent,
            server_list.language,
            pictures=self.pictures,
            covers={},
            details={},
            loading=True,
        )
        self.games: dict[str, GameInfo] = {}
        self._server_list = server_list
        self.pictures.add_source(LOCAL, local_picture)
        self._handed_over: tuple[Rows, list[GameInfo]] | None = None
        self._described = ""
        self._reading = Tasks(self)
        server_list.switched.connect(self._switched)
        server_list.answered.connect(self._answered)

    def game_of(self, item: GameInfo) -> GameInfo:
        return item

    def card_of(self, item: GameInfo) -> Entry:
        return facts_of(item, self._server_list.words_of(item)) | {
            "cover": self._picture(item, item.cover_hash),
            "playsAtOnce": bool(solo_modes(item, self._server_list.connection)),
        }

    def details_of(self, game: GameInfo) -> Entry:
        shots = [self._picture(game, each) for each in game.screenshot_hashes[:MAX_SCREENSHOTS]]
        return self.card_of(game) | {"screenshots": list(filter(None, shots))}

    @Slot(str)
    def describe(self, game_id: str) -> None:
        """Keeps `details` on this game, for its page."""
        self._described, game = game_id, self.games.get(game_id)
        self.show(details=self.details_of(game) if game else {})

    def retranslate(self) -> None:
        if self.games:
            self._list(self.items)

    def take_over(self, cards: Rows, games: list[GameInfo]) -> None:
        """Before the first server is chosen: the first screen's cards, and the games here."""
        self._handed_over = cards, games

    def _switched(self) -> None:
        self._reading.drop_pending()
        self._list([], loading=True)
        self.clearFilters()
        handed_over, self._handed_over = self._handed_over, None
        if self._server_list.key != LOCAL:
            return
        # The local server takes a moment to start, and will list these same games.
        if handed_over:
            self.adopt("games", handed_over[0])
            self._list(handed_over[1])
        else:
            self._reading.run(local_infos, self._list, ignore)

    def _answered(self) -> None:
        self._reading.drop_pending()
        self._list(self._server_list.games)

    def _picture(self, game: GameInfo, picture_hash: str) -> str:
        if connection := self._server_list.connection:
            return self.pictures.address_at(connection, game, picture_hash)
        return self.pictures.address(LOCAL, game.id, picture_hash)

    def _list(self, games: list[GameInfo], *, loading: bool = False) -> None:
        before = self.games.get(self._described)
        self.list_items(games)
        self.games = {game.id: game for game in self.items}
        covers = {game.id: self._picture(game, game.cover_hash) for game in games}
        self.show(covers=covers, loading=loading)
        self.describe(self._described)
        self.listed.emit()
        if before and self.games.get(before.id, before) != before:
            self.describedReplaced.emit(before.id)
