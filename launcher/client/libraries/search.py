"""Finding games by words, players, time and tag, quickly enough for each key that is pressed."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

if TYPE_CHECKING:
    # The launcher's first screen cannot wait for pydantic.
    from launcher.protocol.listing import Listing

T = TypeVar("T")

_NOT_A_LETTER = re.compile(r"[\W_]+")


@dataclass(frozen=True)
class Filters:
    """What is left empty or 0 lets every game pass."""

    query: str = ""
    players: int = 0
    # The longest that a game may take or, if negative, the time that it must exceed.
    minutes: int = 0
    tag: str = ""


class Words(NamedTuple):
    """What a query is looked for in."""

    name: str
    text: str


class Search(Generic[T]):
    """Making one reads every game, and `find` is then quick."""

    def __init__(
        self, items: Iterable[T], game_of: Callable[[T], "Listing"], languages: Sequence[str] = ()
    ) -> None:
        games = [(game_of(item), item) for item in items]
        self._rows = [(game, (words_in(game, languages), item)) for game, item in games]

    def find(self, filters: Filters) -> list[T]:
        rows, tag = self._rows, filters.tag.strip().lower()
        if count := filters.players:
            rows = [each for each in rows if _seats(each[0], count)]
        if filters.minutes:
            rows = [each for each in rows if _takes(each[0], filters.minutes)]
        if tag:
            rows = [each for each in rows if tag in each[0].tags]
        return with_words([row for _, row in rows], filters.query)

    def tags(self) -> list[str]:
        """The most used first."""
        counts = Counter(tag for game, _ in self._rows for tag in game.tags)
        return sorted(counts, key=lambda tag: (-counts[tag], tag))


def with_words(rows: list[tuple[Words, T]], query: str) -> list[T]:
    """In the order given, but first those whose names match.

    Case, accents and punctuation do not count, and words may come in any order.
    """
    words = set(map(_letters, query.split()))
    for word in words:
        rows = [each for each in rows if word in each[0].text]
    if words:
        rows = sorted(rows, key=lambda each: not all(word in each[0].name for word in words))
    return [item for _, item in rows]


def _seats(game: "Listing", count: int) -> bool:
    if game.player_counts:
        return count in game.player_counts
    return game.fewest_players <= count <= game.players_num


def _takes(game: "Listing", minutes: int) -> bool:
    return 0 < game.play_minutes <= minutes if minutes > 0 else game.play_minutes > -minutes


def words_in(game: "Listing", languages: Sequence[str]) -> Words:
    names, more = [game.display_name], [game.description, *game.tags]
    if languages and game.translations:
        translated = game.translation(languages)
        names, more = [*names, *map(translated, names)], [*more, *map(translated, more)]
    name = " ".join(map(_letters, [*names, game.id]))
    return Words(name, f"{name} {_letters(' '.join([*more, game.author]))}")


def _letters(text: str) -> str:
    return _NOT_A_LETTER.sub("", unicodedata.normalize("NFKD", text.casefold()))
