"""What a simulation found, and how the author reads it."""

import textwrap
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from launcher.authoring.scenario import SavedScenarios, ScenarioError, save_scenario
from launcher.authoring.simulation.plan import Plan
from launcher.protocol.scenario import Scenario
from launcher.rules.result import RulesResult
from launcher.system.children import shell_words

_MOST_REASONS = 1000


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


def team_label(seats: list[int]) -> str:
    return "+".join(map(str, seats))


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
    # Wins by team, named by its seats as in "0+2".
    teams: dict[str, int] = field(default_factory=dict)
    # How many games ended for each reason that the rules gave.
    reasons: dict[str, int] = field(default_factory=dict)
    # Sums and counts, by place in `wins`.
    score_sums: dict[int, tuple[float, int]] = field(default_factory=dict)
    rank_sums: dict[int, tuple[float, int]] = field(default_factory=dict)

    @property
    def scores(self) -> list[float | None]:
        """Each seat's mean at the end. Empty if the rules give none."""
        return self._means(self.score_sums)

    @property
    def ranks(self) -> list[float | None]:
        return self._means(self.rank_sums)

    def _means(self, sums: dict[int, tuple[float, int]]) -> list[float | None]:
        means = {place: total / count for place, (total, count) in sums.items() if count}
        return [means.get(place) for place in range(len(self.wins))] if means else []

    def add(self, seats: list[int], end: RulesResult, steps: int) -> None:
        winners = end.winners
        for sums, given in ((self.score_sums, end.scores), (self.rank_sums, end.ranks)):
            for seat, value in (given or {}).items():
                total, count = sums.get(place := seats.index(seat), (0, 0))
                sums[place] = total + value, count + 1
        for team in self.teams:
            self.teams[team] += any(str(seat) in team.split("+") for seat in winners)
        if end.reason and (end.reason in self.reasons or len(self.reasons) < _MOST_REASONS):
            self.reasons[end.reason] = self.reasons.get(end.reason, 0) + 1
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


_STEPS_SHOWN = 8
_SEATS_PER_LINE = 10
_REASONS_SHOWN = 6


def summary(plan: Plan, report: Report) -> str:
    played = [table for table in report.tables if table.games]
    steps = sum(table.steps for table in played)
    who = "bots" if plan.bots else "random players"
    lines = [
        f"{plan.game.display_name}: {_count(report.games, 'game')} by {who}, seed {plan.seed}",
        "",
    ]
    rows = [("Table", "Games", "Steps (range)", "Draws", "Wins by seat")]
    rows += [row for table in played for row in _rows(table)]
    widths = [max(len(row[column]) for row in rows) for column in range(4)]
    for label, *numbers, wins in rows:
        cells = [cell.rjust(width) for cell, width in zip(numbers, widths[1:], strict=True)]
        start = "  ".join([label.ljust(widths[0]), *cells, ""])
        lines.append(start + wins.replace("\n", "\n" + " " * len(start)))
    unrun = [f"{file}: {ranges}" for file, ranges in report.unrun_lines.items()]
    reasons = sum((Counter(table.reasons) for table in played), Counter[str]())
    endings = reasons.most_common(_REASONS_SHOWN)
    sections = {
        "How games ended": [f"{count / report.games:.0%} {why}" for why, count in endings],
        "Notes": report.notes,
        "Not checked": report.unchecked,
        "Lines that never ran": unrun,
    }
    for title, items in sections.items():
        if items:
            lines += ["", title]
            lines += [
                textwrap.fill(item, 100, initial_indent="- ", subsequent_indent="  ")
                for item in items
            ]
    depth = f"{report.audited:,} of {_count(steps + report.games, 'position')}"
    return "\n".join([*lines, "", f"No faults found. {depth} got the deep checks."])


def _rows(table: Tally) -> Iterator[tuple[str, str, str, str, str]]:
    length = f"{table.steps / table.games:,.1f} ({table.shortest:,}–{table.longest:,})"
    by_seat = {"": [f"{won / table.games:4.0%}" for won in table.wins]}
    for label, means in (("  mean score", table.scores), ("  mean rank", table.ranks)):
        if means:
            by_seat[label] = ["–" if mean is None else f"{mean:,.1f}" for mean in means]
    width = max(len(cell) for cells in by_seat.values() for cell in cells)
    lines = {label: _in_lines([c.rjust(width) for c in cells]) for label, cells in by_seat.items()}
    yield table.label, f"{table.games:,}", length, f"{table.draws / table.games:.0%}", lines.pop("")
    yield from ((label, "", "", "", text) for label, text in lines.items())
    if table.teams:
        shares = [f"{team}: {won / table.games:.0%}" for team, won in table.teams.items()]
        yield "  wins by team", "", "", "", ", ".join(shares)


def _in_lines(cells: list[str]) -> str:
    starts = range(0, len(cells), _SEATS_PER_LINE)
    return "\n".join(" ".join(cells[start : start + _SEATS_PER_LINE]) for start in starts)


def saved_failure(fault: Fault, game: Path, file: Path | None = None) -> str:
    """Save the fault's replay, by default where the studio lists it, and tell the whole story."""
    headline = f"{fault.kind}{f' at {fault.place}' if fault.place else ''}"
    lines = [headline, textwrap.indent(f"{fault.message}\n{fault.detail}".strip(), "  ")]
    if fault.scenario is None:
        return "\n".join(lines)
    scenario = fault.scenario.model_copy(update={"note": f"{headline}: {fault.message}"})
    lines += ["", *_story(scenario), ""]
    try:
        if file:
            save_scenario(scenario, file)
        else:
            file = SavedScenarios(scenario.game_id).save(headline, scenario)
    except ScenarioError as error:
        return "\n".join([*lines, f"The replay was not saved. {error}"])
    command = shell_words("cavoke", "dev", str(game), "--scenario", str(file))
    return "\n".join([*lines, "To see it in the studio:", f"  {command}"])


def _story(scenario: Scenario) -> list[str]:
    steps = scenario.steps
    table = f"Seats {scenario.seats}, settings {scenario.settings}"
    lines = [
        f"{table}, after {_count(len(steps), 'step')}:" if steps else f"{table}, at the start."
    ]
    if len(steps) > _STEPS_SHOWN:
        lines.append("  …")
    numbered = list(enumerate(steps, 1))[-_STEPS_SHOWN:]
    return lines + [f"  {number}. {step.words}" for number, step in numbered]


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
