"""Everything about a game, secrets included. views.py decides who sees what."""

from dataclasses import dataclass, field, replace
from typing import Literal

# color: the first card was a Wild. drawn: only the card just drawn may be played.
# answer: the player faces a draw card. scored: the round is over.
Phase = Literal["color", "play", "drawn", "answer", "scored"]
NOBODY = -1


@dataclass(frozen=True)
class Options:
    match: bool = False
    auto_call: bool = False
    stacking: bool = False


@dataclass(frozen=True)
class Event:
    """Something that the whole table saw."""

    kind: str
    seat: int = NOBODY
    target: int = NOBODY
    card: str = ""
    color: str = ""
    count: int = 0
    number: int = 0


@dataclass(frozen=True)
class Claim:
    """A Wild Draw Four says that `seat` had no `color` among the `held` cards left in hand."""

    seat: int
    color: str
    held: int


@dataclass(frozen=True)
class Peek:
    """A challenged hand, as the challenger saw it at the event with this number."""

    seat: int
    color: str
    cards: list[str]
    number: int


@dataclass
class State:
    options: Options
    seats: list[int]
    scores: dict[int, int]
    dealer: int
    round: int = 0
    # Cards are in the order they came, so the newest is last in every list.
    hands: dict[int, list[str]] = field(default_factory=dict)
    stock: list[str] = field(default_factory=list)
    discards: list[str] = field(default_factory=list)
    color: str = ""
    phase: Phase = "play"
    # Once the round is scored, its winner.
    current: int = NOBODY
    direction: int = 1
    owed: int = 0
    claim: Claim | None = None
    # Down to one card without calling it.
    exposed: int = NOBODY
    # By challenger, until they next take a turn.
    peeks: dict[int, Peek] = field(default_factory=dict)
    # The colour on which each seat last chose to draw.
    drew_on: dict[int, str] = field(default_factory=dict)
    ready: list[int] = field(default_factory=list)
    # Those of the last move only.
    events: list[Event] = field(default_factory=list)
    event_count: int = 0
    # How often the turn has passed on.
    turns: int = 0

    def after(self, seat: int) -> int:
        return self.seats[(self.seats.index(seat) + self.direction) % len(self.seats)]

    def tell(self, event: Event) -> None:
        self.event_count += 1
        self.events.append(replace(event, number=self.event_count))
