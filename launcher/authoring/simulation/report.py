"""What a simulation found."""

from dataclasses import dataclass, field
from enum import StrEnum

from launcher.authoring.scenario import Scenario


class Kind(StrEnum):
    CRASH = "Crash"
    HANG = "Hang"
    ENDLESS = "Never ends"
    STUCK = "Stuck"
    REFUSED = "Legal move refused"
    OUT_OF_TURN = "Move accepted out of turn"
    STORAGE = "State lost in storage"
    UNREPEATABLE = "Not repeatable"
    LEAK = "Leak"
    BAD_ANSWER = "Bad answer"
    OWN_CHECK = "Your check failed"


@dataclass
class Fault:
    kind: Kind
    message: str
    # Such as "logic.py:12". Empty where there is no line to blame.
    place: str = ""
    detail: str = ""
    scenario: Scenario | None = None


@dataclass
class Tally:
    """The finished games at one table."""

    label: str
    # By seat, counting occupied seats only.
    wins: list[int]
    games: int = 0
    draws: int = 0
    steps: int = 0
    shortest: int = 0
    longest: int = 0

    def add(self, seats: list[int], winners: list[int], steps: int) -> None:
        self.shortest = min(self.shortest, steps) if self.games else steps
        self.longest = max(self.longest, steps)
        self.games += 1
        self.steps += steps
        self.draws += not winners
        for seat in winners:
            self.wins[seats.index(seat)] += 1


@dataclass
class Report:
    tables: list[Tally] = field(default_factory=list)
    fault: Fault | None = None
    # Positions that got the deep checks.
    audited: int = 0
    # What the author should know, though it is no fault.
    notes: list[str] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)
    # By file, as in "12-14, 30". Only the command measures them.
    unrun_lines: dict[str, str] = field(default_factory=dict)

    @property
    def games(self) -> int:
        return sum(table.games for table in self.tables)

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)
