"""Cards and tricks. A card is its rank and suit, as in "QS"."""

from collections.abc import Iterable
from typing import NamedTuple

RANKS = "23456789TJQKA"
SUITS = "DCHS"
SUIT_NAMES = {"D": "diamond", "C": "club", "H": "heart", "S": "spade"}
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)
SEATS = (0, 1, 2, 3)
TRICKS = 13


class Play(NamedTuple):
    seat: int
    card: str


def in_order(cards: Iterable[str]) -> list[str]:
    """Spades first, red and black in turn, and high before low."""
    return sorted(cards, key=DECK.index, reverse=True)


def name_of(card: str) -> str:
    return card[0].replace("T", "10") + "♦♣♥♠"[SUITS.index(card[1])]


def playable(hand: list[str], trick: list[Play], spades_broken: bool) -> list[str]:
    if trick:
        return [card for card in hand if card[1] == trick[0].card[1]] or hand
    return [card for card in hand if spades_broken or card[1] != "S"] or hand


def winner_of(trick: list[Play]) -> int:
    contenders = [play for play in trick if play.card[1] in ("S", trick[0].card[1])]
    return max(contenders, key=lambda play: DECK.index(play.card)).seat
