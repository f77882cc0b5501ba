"""Every game played in the studio, step by step.

Each position is kept, so going back never runs the rules, which may have dice of their own.
"""

from dataclasses import dataclass, field, replace
from itertools import count

from launcher.authoring.offline import Replayed
from launcher.authoring.scenario import Scenario, ScenarioStep
from launcher.rules.api import IllegalMove, InvalidSettings
from launcher.rules.engine import Position
from launcher.rules.logic import LogicFailed

_MOST_BRANCHES = 30


@dataclass(eq=False)
class Branch:
    number: int
    name: str
    scenario: Scenario
    # The start, then one for each step that applies, with the clock's reading at each.
    positions: list[Position] = field(default_factory=list)
    times: list[float] = field(default_factory=list)
    # Why the step after the last position does not apply, or the game did not start.
    stopped_by: IllegalMove | InvalidSettings | LogicFailed | None = None
    # May lie past the steps that apply, so that mending the rules brings it back.
    wanted: int = 0
    # Played under rules that have since changed.
    is_stale: bool = False

    @property
    def steps(self) -> list[ScenarioStep]:
        return self.scenario.steps

    @property
    def shown(self) -> int:
        return max(0, min(self.wanted, len(self.positions) - 1))

    @property
    def position(self) -> Position | None:
        return self.positions[self.shown] if self.positions else None

    @property
    def is_at_end(self) -> bool:
        return bool(self.positions) and self.shown == len(self.steps)

    @property
    def departed(self) -> list[int | None]:
        return [step.seat for step in self.steps[: self.shown] if step.kind == "leave"]

    def adopt(self, replayed: Replayed, now: float) -> None:
        self.positions, self.stopped_by = replayed.positions, replayed.stopped_by
        self.times = [now] * len(self.positions)
        self.is_stale = False


class Timeline:
    def __init__(self) -> None:
        self.branches: list[Branch] = []
        self.current: Branch | None = None
        self._numbers = count(1)

    def begin(self, scenario: Scenario, name: str = "") -> Branch:
        number = next(self._numbers)
        wanted = len(scenario.steps)
        return self._enter(Branch(number, name or f"Game {number}", scenario, wanted=wanted))

    def fork(self, origin: Branch) -> Branch:
        """A copy that ends at the step on show."""
        number, shown = next(self._numbers), origin.shown
        return self._enter(
            replace(
                origin,
                number=number,
                name=f"Branch {number} from step {shown}",
                scenario=origin.scenario.model_copy(
                    update={"steps": origin.steps[:shown], "note": ""}
                ),
                positions=origin.positions[: shown + 1],
                times=origin.times[: shown + 1],
                stopped_by=None,
                wanted=shown,
            )
        )

    def record(
        self, branch: Branch, step: ScenarioStep, outcome: Position | LogicFailed, now: float
    ) -> None:
        """A step that crashed is kept too, so that the next save tries it again."""
        shown = branch.shown
        if branch.steps[shown : shown + 1] == [step] and _ends_alike(branch, outcome):
            branch.wanted = shown + 1
            return
        if not branch.is_at_end:
            branch = self.fork(branch)
        branch.steps.append(step)
        branch.wanted = shown + 1
        if isinstance(outcome, LogicFailed):
            branch.stopped_by = outcome
        else:
            branch.positions.append(outcome)
            branch.times.append(now)

    def _enter(self, branch: Branch) -> Branch:
        played = [each for each in self.branches if each.steps]
        self.branches = [*played, branch][-_MOST_BRANCHES:]
        self.current = branch
        return branch


def _ends_alike(branch: Branch, outcome: Position | LogicFailed) -> bool:
    following = branch.positions[branch.shown + 1 : branch.shown + 2]
    if isinstance(outcome, LogicFailed):
        return not following
    return [position.game for position in following] == [outcome.game]
