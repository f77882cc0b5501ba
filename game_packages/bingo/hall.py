"""The state of a round, and how its cards and drum are made."""

from dataclasses import dataclass, field
from random import Random
from typing import Literal

NUMBERS = range(10, 100)
CARD_SIZE = 9
# A short round has at least this many balls, so that a small table still has some misses.
FEWEST_BALLS = 36

EventKind = Literal["start", "draw", "mark", "false_claim", "bingo", "leave", "unclaimed"]


@dataclass
class Round:
    """The lists from `cards` to `penalties` are by seat, and an empty seat's card is empty."""

    draw_ms: int
    auto: bool
    # Sorted. Each ball is chosen as it is drawn, so there is no order that could leak.
    drum: list[int]
    cards: list[list[int]]
    # A "1" or "0" for each number on the card.
    marks: list[str]
    # How many more balls must be drawn before the seat may claim again.
    penalties: list[int]
    called: list[int] = field(default_factory=list)
    left: list[int] = field(default_factory=list)
    winners: list[int] = field(default_factory=list)
    step: int = 0
    event: EventKind = "start"
    event_seat: int | None = None

    def note(self, event: EventKind, seat: int | None = None) -> None:
        self.step += 1
        self.event, self.event_seat = event, seat

    def playing(self) -> list[int]:
        return [seat for seat, card in enumerate(self.cards) if card and seat not in self.left]

    def mark(self, seat: int, number: int) -> None:
        marks, place = self.marks[seat], self.cards[seat].index(number)
        self.marks[seat] = f"{marks[:place]}1{marks[place + 1 :]}"


def unmarked(card: list[int], marks: str) -> list[int]:
    return [number for number, mark in zip(card, marks, strict=True) if mark == "0"]


def deal(seats: list[int], rng: Random) -> list[list[int]]:
    cards: list[list[int]] = [[] for _ in range(max(seats) + 1)]
    for seat in seats:
        while (card := sorted(rng.sample(NUMBERS, CARD_SIZE))) in cards:
            pass
        cards[seat] = card
    return cards


def short_drum(cards: list[list[int]], rng: Random) -> list[int]:
    """Leaving out numbers that nobody holds changes no card's chance of being first."""
    held = {number for card in cards for number in card}
    blanks = [number for number in NUMBERS if number not in held]
    return sorted([*held, *rng.sample(blanks, max(0, FEWEST_BALLS - len(held)))])
