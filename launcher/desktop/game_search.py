"""Searching and filtering a list of games, and what a card or a page says of one."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, Slot

from launcher.client.libraries.search import Filters, Search
from launcher.desktop.card_rows import CardRows
from launcher.desktop.language import Language
from launcher.protocol.listing import Listing
from launcher.windowing.view_model import Entry, ViewModel

Item = TypeVar("Item")
Words = Callable[[str], str]

_MOST_TAGS = 100
_NO_FILTERS = {"players": 0, "minutes": 0, "tag": ""}


class GameSearch(ViewModel, Generic[Item]):
    """Shows in `games` the cards of those items that pass the query and the filters."""

    def __init__(self, parent: QObject, language: Language, **view: Any) -> None:
        super().__init__(
            parent,
            games=CardRows(),
            query="",
            filtered=False,
            tags=[],
            tagNames=[],
            **_NO_FILTERS,
            **view,
        )
        self.items: list[Item] = []
        self.language = language
        self._search: Search[Item] | None = None

    def game_of(self, item: Item) -> Listing:
        raise NotImplementedError

    def card_of(self, item: Item) -> Entry:
        raise NotImplementedError

    def list_items(self, items: Sequence[Item]) -> None:
        def name(item: Item) -> str:
            game = self.game_of(item)
            return self.language.of(game)(game.display_name).casefold()

        self.items, self._search = sorted(items, key=name), None
        tags = Counter(tag for item in items for tag in self.game_of(item).tags)
        # Each is named by a game that has it, and by one with translations if there is one.
        games = sorted(map(self.game_of, items), key=lambda game: bool(game.translations))
        named_by = {tag: game for game in games for tag in game.tags}
        usual = sorted(tag for tag, _ in tags.most_common(_MOST_TAGS))
        self.show(tags=usual, tagNames=[self.language.of(named_by[tag])(tag) for tag in usual])
        self.show_cards()

    @Slot()
    def prepare(self) -> None:
        """When the search box gets the focus, so that neither the start nor a key pays for it."""
        if self._search is None:
            self._search = Search(self.items, self.game_of, self.language.wanted)

    @Slot(str)
    def search(self, query: str) -> None:
        self.show(query=query)
        self.show_cards()

    @Slot(int)
    def setPlayers(self, players: int) -> None:
        self.narrow(players=players)

    @Slot(int)
    def setMinutes(self, minutes: int) -> None:
        self.narrow(minutes=minutes)

    @Slot(str)
    def setTag(self, tag: str) -> None:
        self.narrow(tag=tag)

    @Slot(str)
    def showTagged(self, tag: str) -> None:
        self.show(**_NO_FILTERS)
        self.narrow(tag=tag)
        self.search("")

    @Slot()
    def clearFilters(self) -> None:
        self.narrow(**_NO_FILTERS)

    def narrow(self, **wishes: Any) -> None:
        self.show(**wishes)
        self.show(filtered=any(self.shown[name] for name in _NO_FILTERS))
        self.show_cards()

    @Slot(result="QVariantMap")
    def wishes(self) -> dict[str, Any]:
        return {name: self.shown[name] for name in ("query", *_NO_FILTERS)}

    def show_cards(self) -> None:
        self.shown["games"].show(self._found(), self.card_of)

    def _found(self) -> list[Item]:
        if (filters := Filters(**self.wishes())) == Filters():
            return self.items
        self.prepare()
        assert self._search is not None
        return self._search.find(filters)


def facts_of(game: Listing, words: Words) -> Entry:
    return {
        "id": game.id,
        "name": words(game.display_name),
        "description": words(game.description),
        "fewest": game.fewest_players,
        "most": game.players_num,
        "counts": game.player_counts,
        "minutes": game.play_minutes,
        "version": game.version,
        "author": game.author,
        "license": game.license,
        "homepage": game.homepage,
        "tags": game.tags,
        "tagNames": list(map(words, game.tags)),
    }
