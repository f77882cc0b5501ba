"""What went wrong with a game's files or rules, with the file and line that its author knows."""

import re
from dataclasses import dataclass

from launcher.authoring.studio.timeline import Branch
from launcher.authoring.tracebacks import FRAME, is_at_breakpoint
from launcher.rules.api import IllegalMove, InvalidSettings
from launcher.rules.logic import LogicFailed

RULES_COPY = "cavoke-rules"
_COPY_PATH = re.compile(rf'(?<=File ")[^"]*[/\\]{RULES_COPY}-\d+[/\\]')
_PRINTED = "Last printed:"


@dataclass(frozen=True)
class StudioProblem:
    title: str
    # Such as `logic.py:12: KeyError: 'hand'`.
    text: str
    detail: str = ""
    # The timeline's step that it is about, or 0.
    step: int = 0


def describe(title: str, error: Exception, step: int = 0) -> StudioProblem:
    if not isinstance(error, LogicFailed):
        return StudioProblem(title, str(error), step=step)
    own_part = error.detail.partition(_PRINTED)[0]
    # A program's traceback comes as what it printed.
    trace = own_part if FRAME.search(own_part) else error.detail
    trace = FRAME.sub(_if_in_game, trace.strip() + "\n")
    if not (frames := list(FRAME.finditer(trace))):
        return StudioProblem(
            title, f"{error} {own_part.strip().partition(chr(10))[0]}", trace, step
        )
    last = frames[-1]
    cause = trace[last.end() :].partition("\n")[0]
    if is_at_breakpoint(trace):
        cause = "It ended at a breakpoint(). The studio stops there only with --debug."
    return StudioProblem(title, f"{last[1]}:{last[2]}: {cause}", trace, step)


def problem_of(branch: Branch) -> StudioProblem | None:
    error, number = branch.stopped_by, len(branch.played)
    if error is None:
        return None
    if isinstance(error, InvalidSettings):
        return describe("The rules refuse these players or settings", error)
    if number == 0:
        return describe("The game did not start", error)
    outcome = "no longer applies" if isinstance(error, IllegalMove) else "crashes the rules"
    return describe(f"Step {number} ({branch.steps[number - 1].words}) {outcome}", error, number)


def _if_in_game(frame: re.Match[str]) -> str:
    shortened, is_in_game = _COPY_PATH.subn("", frame[0])
    return shortened if is_in_game else ""
