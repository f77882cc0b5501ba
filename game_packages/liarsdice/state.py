"""The state of a game, and the rules that follow from it."""

from dataclasses import dataclass, field
from random import Random
from typing import Literal, NamedTuple

WILD = 1


class Bid(NamedTuple):
    seat: int
    quantity: int
    face: int


@dataclass
class Challenge:
    seat: int
    found: int
    loser: int
    # Who has asked for the next round.
    ready: list[int] = field(default_factory=list)


@dataclass
class Event:
    number: int
    kind: Literal["roll", "bid", "challenge", "ready"]
    seat: int


@dataclass
class State:
    wild_ones: bool
    # How many dice each seat has. A die that is lost stays in `dice` until the next roll.
    counts: dict[int, int]
    turn: int
    event: Event
    round: int = 1
    dice: dict[int, list[int]] = field(default_factory=dict)
    bids: list[Bid] = field(default_factory=list)
    challenge: Challenge | None = None
    # Of those who are out, and at the end of the winner.
    ranks: dict[int, int] = field(default_factory=dict)

    @property
    def playing(self) -> list[int]:
        return [seat for seat, count in self.counts.items() if count]

    @property
    def total(self) -> int:
        """The dice that were rolled this round."""
        return sum(map(len, self.dice.values()))

    @property
    def faces(self) -> range:
        """Those that may be bid."""
        return range(2 if self.wild_ones else 1, 7)

    @property
    def phase(self) -> Literal["bidding", "shown", "over"]:
        return "over" if len(self.playing) == 1 else "shown" if self.challenge else "bidding"

    def after(self, seat: int) -> int:
        return next((other for other in self.playing if other > seat), self.playing[0])

    def is_raise(self, count: int, face: int) -> bool:
        return not self.bids or (count, face) > self.bids[-1][1:]


def matching(dice: list[int], face: int, wild_ones: bool) -> int:
    return sum(die == face or (wild_ones and die == WILD) for die in dice)


def roll(count: int, rng: Random) -> list[int]:
    return sorted(rng.randint(1, 6) for _ in range(count))
