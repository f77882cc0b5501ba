"""Everything about a game, secrets included. Seats are 0, 1 and 2, and play in that order."""

from dataclasses import dataclass, field
from typing import Literal

from cards import ranks_of
from combinations import Play, classify

SEATS = range(3)
TOP_BID = 3

Phase = Literal["bidding", "playing", "scored", "over"]
EventType = Literal["deal", "redeal", "bid", "pass", "landlord", "play", "ready"]


@dataclass
class Action:
    """A seat's latest say: a bid, cards, or with neither a pass."""

    bid: int = 0
    cards: list[str] = field(default_factory=list)


@dataclass
class Player:
    hand: list[str]
    played: list[str] = field(default_factory=list)
    plays: int = 0
    last: Action | None = None
    ready: bool = False


@dataclass
class Deal:
    players: list[Player]
    # The three cards left for the landlord. They stay listed here once taken.
    kitty: list[str]
    first_bidder: int
    turn: int
    bid: int = 0
    # Whose bid or play stands. None before the first bid, and when someone is to lead.
    holder: int | None = None
    passes: int = 0
    landlord: int | None = None
    bombs: int = 0
    # Each turn since the bidding: the seat, and the ranks played, which are empty for a pass.
    history: tuple[tuple[int, str], ...] = ()

    @property
    def to_beat(self) -> Play | None:
        last = None if self.holder is None else self.players[self.holder].last
        return classify(ranks_of(last.cards)) if last else None

    @property
    def is_done(self) -> bool:
        return not all(player.hand for player in self.players)

    @property
    def landlord_won(self) -> bool:
        return self.landlord is not None and not self.players[self.landlord].hand

    @property
    def is_spring(self) -> bool:
        """Whether the deal ended with the peasants never playing, or the landlord only once."""
        if self.landlord is None or not self.is_done:
            return False
        own = self.players[self.landlord].plays
        return own == 1 or own == sum(player.plays for player in self.players)

    @property
    def stake(self) -> int:
        return self.bid << (self.bombs + self.is_spring)

    def points(self, seat: int) -> int:
        won = self.stake if self.landlord_won else -self.stake
        return 2 * won if seat == self.landlord else -won


@dataclass
class Event:
    """What the last step did. Numbers count up by one."""

    number: int
    type: EventType
    seat: int


@dataclass
class Match:
    deal: Deal
    event: Event
    deals: int
    deal_number: int = 1
    totals: list[int] = field(default_factory=lambda: [0 for _ in SEATS])
    card_counter: bool = True

    @property
    def phase(self) -> Phase:
        if self.deal.landlord is None:
            return "bidding"
        if not self.deal.is_done:
            return "playing"
        return "scored" if self.deal_number < self.deals else "over"


def after(seat: int) -> int:
    return (seat + 1) % len(SEATS)
