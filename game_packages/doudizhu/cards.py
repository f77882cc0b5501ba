"""A card is its rank and suit, as in "TH"; a joker is just "B" or "R". Suits never matter."""

from collections.abc import Iterable

RANKS = "3456789TJQKA2BR"
SUITS = "DCHS"
JOKERS = "BR"
DECK = [rank + suit for rank in RANKS if rank not in JOKERS for suit in SUITS] + list(JOKERS)
HEIGHT = {rank: height for height, rank in enumerate(RANKS)}

_PLACE = {card: place for place, card in enumerate(DECK)}
_NAMES = {
    "T": "10",
    "J": "jack",
    "Q": "queen",
    "K": "king",
    "A": "ace",
    "B": "black joker",
    "R": "red joker",
}


def in_order(cards: Iterable[str]) -> list[str]:
    return sorted(cards, key=_PLACE.__getitem__)


def ranks_of(cards: Iterable[str]) -> str:
    """The ranks, low to high, of cards or of ranks."""
    return "".join(sorted((card[0] for card in cards), key=HEIGHT.__getitem__))


def without(ranks: str, taken: str) -> str:
    """Ranks in `taken` that are not there are ignored."""
    for rank in taken:
        ranks = ranks.replace(rank, "", 1)
    return ranks


def rank_name(rank: str) -> str:
    return _NAMES.get(rank, rank)
