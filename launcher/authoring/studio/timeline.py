"""Every game played in the studio, step by step.

Each position is kept, so going back never runs the rules, which may have dice of their own.
"""

from dataclasses import dataclass, field, replace
from itertools import count

from launcher.authoring.offline import Replayed
from launcher.authoring.played import Played
from launcher.protocol.scenario import Scenario, ScenarioStep
from launcher.rules.api import IllegalMove, InvalidSettings
from launcher.rules.engine import Position
from launcher.rules.logic import LogicFailed

_MOST_BRANCHES = 30


@dataclass(eq=False)
class Branch:
    number: int
    name: str
    scenario: Scenario
    # The start, then one for each step that applies.
    played: list[Played] = field(default_factory=list)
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
        return max(0, min(self.wanted, len(self.played) - 1))

    @property
    def latest(self) -> Played | None:
        """At the step on show."""
        return self.played[self.shown] if self.played else None

    @property
    def position(self) -> Position | None:
        return self.latest.position if self.latest else None

    @property
    def is_at_end(self) -> bool:
        return bool(self.played) and self.shown == len(self.steps)

    @property
    def departed(self) -> tuple[int, ...]:
        return self.latest.departed if self.latest else ()

    def adopt(self, replayed: Replayed) -> None:
        self.played, self.stopped_by = replayed.played, replayed.stopped_by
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
                played=origin.played[: shown + 1],
                stopped_by=None,
                wanted=shown,
            )
        )

    def record(self, branch: Branch, step: ScenarioStep, outcome: Played | LogicFailed) -> None:
        """A step that crashed is kept too, so that the next save tries it again."""
        shown = branch.shown
        recorded = [each.model_copy(update={"at": step.at}) for each in branch.steps[shown:][:1]]
        if recorded == [step] and _ends_alike(branch, outcome):
            branch.wanted = shown + 1
            return
        if not branch.is_at_end:
            branch = self.fork(branch)
        branch.steps.append(step)
        branch.wanted = shown + 1
        if isinstance(outcome, LogicFailed):
            branch.stopped_by = outcome
        else:
            branch.played.append(outcome)

    def _enter(self, branch: Branch) -> Branch:
        used = [each for each in self.branches if each.steps]
        self.branches = [*used, branch][-_MOST_BRANCHES:]
        self.current = branch
        return branch


def _ends_alike(branch: Branch, outcome: Played | LogicFailed) -> bool:
    following = branch.played[branch.shown + 1 : branch.shown + 2]
    if isinstance(outcome, LogicFailed):
        return not following
    return [each.position.game for each in following] == [outcome.position.game]
