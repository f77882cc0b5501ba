"""Searching and filtering a list of games, and what a card or a page says of one."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Slot

from launcher.desktop.card_rows import CardRows
from launcher.protocol.listing import Listing
from launcher.windowing.view_model import Entry, ViewModel

Item = TypeVar("Item")
Words = Callable[[str], str]

_MOST_TAGS = 100
_NO_FILTERS = {"players": 0, "minutes": 0, "tag": ""}


class _Findable(NamedTuple):
    game: Listing
    name: str
    text: str


class GameSearch(ViewModel, Generic[Item]):
    """Shows in `games` the cards of those items that pass the query and the filters.

    `minutes` is the longest play time, or if negative, a time to exceed.
    """

    def __init__(self, parent: QObject, words_of: Callable[[Listing], Words], **view: Any) -> None:
        super().__init__(
            parent, games=CardRows(), query="", filtered=False, tags=[], **_NO_FILTERS, **view
        )
        self.items: list[Item] = []
        self._words_of = words_of
        self._findable: list[_Findable] = []

    def game_of(self, item: Item) -> Listing:
        raise NotImplementedError

    def card_of(self, item: Item) -> Entry:
        raise NotImplementedError

    def list_items(self, items: Sequence[Item]) -> None:
        def name(item: Item) -> str:
            game = self.game_of(item)
            return self._words_of(game)(game.display_name).casefold()

        self.items, self._findable = sorted(items, key=name), []
        tags = Counter(tag for item in items for tag in self.game_of(item).tags)
        self.show(tags=sorted(tag for tag, _ in tags.most_common(_MOST_TAGS)))
        self.show_cards()

    @Slot()
    def prepare(self) -> None:
        """When the search box gets the focus, so that neither the start nor a key pays for it."""
        if not self._findable:
            games = map(self.game_of, self.items)
            self._findable = [_findable(game, self._words_of(game)) for game in games]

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
        self.narrow(query="", **_NO_FILTERS | {"tag": tag})

    @Slot()
    def clearFilters(self) -> None:
        self.narrow(**_NO_FILTERS)

    def narrow(self, **wishes: Any) -> None:
        self.show(**wishes)
        self.show(filtered=any(self.shown[name] for name in _NO_FILTERS))
        self.show_cards()

    def wishes(self) -> dict[str, Any]:
        return {name: self.shown[name] for name in ("query", *_NO_FILTERS)}

    def show_cards(self) -> None:
        self.shown["games"].show(self._found(), self.card_of)

    def _found(self) -> list[Item]:
        """Case, accents and punctuation do not count, and words may come in any order."""
        words = [_letters(word) for word in self.shown["query"].split()]
        if not (words or self.shown["filtered"]):
            return self.items
        self.prepare()
        found = list(zip(self._findable, self.items, strict=True))
        for word in words:
            found = [pair for pair in found if word in pair[0].text]
        if self.shown["filtered"]:
            found = [pair for pair in found if self._passes(pair[0].game)]
        # Those whose name has the words come first.
        for word in words:
            found.sort(key=lambda pair: word not in pair[0].name)
        return [item for _, item in found]

    def _passes(self, game: Listing) -> bool:
        players, minutes, tag = (self.shown[name] for name in _NO_FILTERS)
        if minutes > 0 and not 0 < game.play_minutes <= minutes:
            return False
        if minutes < 0 and game.play_minutes <= -minutes:
            return False
        return (not tag or tag in game.tags) and (not players or players in game.allowed_counts)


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
    }


def _findable(game: Listing, words: Words) -> _Findable:
    names = {game.display_name, words(game.display_name), game.id}
    about = {game.description, words(game.description), game.author, *game.tags}
    name = " ".join(map(_letters, names))
    return _Findable(game, name, " ".join([name, *map(_letters, about)]))


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKD", text.casefold()))
