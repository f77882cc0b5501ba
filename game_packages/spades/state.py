"""The state of a game. Team 0 is seats 0 and 2, and team 1 is seats 1 and 3."""

from dataclasses import dataclass, field
from typing import Literal

from cards import SEATS, Play
from scoring import BAG_LIMIT, Score, winning_team

Phase = Literal["bidding", "playing", "scored", "over"]


@dataclass
class Event:
    number: int
    kind: Literal["deal", "bid", "play", "trick", "ready"]
    seat: int


@dataclass
class Deal:
    dealer: int
    turn: int
    hands: list[list[str]]
    bids: list[int | None] = field(default_factory=lambda: [None] * len(SEATS))
    tricks: list[int] = field(default_factory=lambda: [0] * len(SEATS))
    plays: list[Play] = field(default_factory=list)
    # Who has asked for the next deal.
    ready: list[int] = field(default_factory=list)

    @property
    def trick(self) -> list[Play]:
        return self.plays[len(self.plays) // 4 * 4 :]

    @property
    def last_trick(self) -> list[Play]:
        return self.plays[: len(self.plays) // 4 * 4][-4:]

    @property
    def spades_broken(self) -> bool:
        return any(play.card[1] == "S" for play in self.plays)


@dataclass
class State:
    target: int
    deal: Deal
    event: Event
    # For each finished deal, both teams' scores.
    sheet: list[list[Score]] = field(default_factory=list)

    @property
    def totals(self) -> list[int]:
        return [sum(row[team].points for row in self.sheet) for team in (0, 1)]

    @property
    def bags(self) -> list[int]:
        return [sum(row[team].bags for row in self.sheet) % BAG_LIMIT for team in (0, 1)]

    @property
    def phase(self) -> Phase:
        if None in self.deal.bids:
            return "bidding"
        if any(self.deal.hands):
            return "playing"
        return "scored" if winning_team(self.totals, self.target) is None else "over"
