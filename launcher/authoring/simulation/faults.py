"""Naming what went wrong, and the line of the author's to look at."""

import re
import traceback
from collections.abc import Mapping
from pathlib import Path

from launcher.authoring.offline import Stuck
from launcher.authoring.simulation.report import Fault, Kind
from launcher.authoring.simulation.watchdog import Hang
from launcher.authoring.tracebacks import FRAME
from launcher.packages.layout import DEPENDENCIES, DEPENDENCY_LOCK
from launcher.protocol.scenario import ScenarioStep
from launcher.rules.api import IllegalMove, InvalidSettings
from launcher.rules.logic import Failure, LogicFailed

_LAST_LINES = 20
_KINDS = {
    Failure.HANG: Kind.HANG,
    Failure.STATE_LOST: Kind.STORAGE,
    Failure.LEAK: Kind.LEAK,
    Failure.BAD_ANSWER: Kind.BAD_ANSWER,
}


class Found(Exception):
    """A fault that the simulator's own checks found.

    `function` is the one to blame; by default, that which took the last step.
    """

    def __init__(self, kind: Kind, message: str, function: str = "") -> None:
        super().__init__(message)
        self.kind, self.function = kind, function


FAILURES = (Found, Stuck, LogicFailed, IllegalMove, InvalidSettings, Hang)


def is_in_dependency(folder: Path, name: str) -> bool:
    return name.startswith(DEPENDENCIES) and (folder / DEPENDENCY_LOCK).exists()


class RulesSource:
    """The author's code. `functions` gives the file and line of each, where those are known."""

    def __init__(self, folder: Path, functions: Mapping[str, tuple[str, int]]) -> None:
        self._folder = folder.resolve()
        self._functions = functions

    def fault_from(self, error: BaseException, last_step: ScenarioStep | None) -> Fault:
        kind, message, function = _diagnosis(error, last_step)
        trace = error.detail if isinstance(error, LogicFailed) else ""
        if isinstance(error, IllegalMove | InvalidSettings):
            # The refusal that the author raised is the context of the one that we are given.
            trace = "".join(traceback.format_exception(error.__context__ or error))
        elif isinstance(error, Hang):
            trace = "".join(traceback.format_tb(error.__traceback__))
        places = [place for frame in FRAME.finditer(trace) if (place := self._place(frame))]
        detail = "" if isinstance(error, IllegalMove | InvalidSettings) else self._own_frames(trace)
        return Fault(kind, message, places[-1] if places else self._line_of(function), detail)

    def _own_frames(self, trace: str) -> str:
        def shown(frame: re.Match[str]) -> str:
            return f"  {place}{frame[3]}\n" if (place := self._place(frame)) else ""

        lines = FRAME.sub(shown, trace).replace("Traceback (most recent call last):\n", "")
        return "\n".join(lines.rstrip().splitlines()[-_LAST_LINES:])

    def _place(self, frame: re.Match[str]) -> str:
        path = Path(frame[1])
        # An author's virtual environment may sit inside the game's folder.
        if not path.is_relative_to(self._folder) or "site-packages" in path.parts:
            return ""
        name = path.relative_to(self._folder).as_posix()
        return "" if is_in_dependency(self._folder, name) else f"{name}:{frame[2]}"

    def _line_of(self, name: str) -> str:
        return ":".join(map(str, self._functions.get(name, ())))


def _function_for(step: ScenarioStep | None) -> str:
    functions = {"move": "apply_move", "tick": "tick", "leave": "on_leave", "flag": "on_flag"}
    return functions.get(step.kind, "") if step else "init_state"


def _diagnosis(error: BaseException, step: ScenarioStep | None) -> tuple[Kind, str, str]:
    """The kind of fault, what to say, and the function to blame if no traceback says better."""
    text, function = str(error), _function_for(step)
    if isinstance(error, Found):
        return error.kind, text, "" if error.kind is Kind.OWN_CHECK else error.function or function
    if isinstance(error, Stuck):
        return Kind.STUCK, text, error.function
    if isinstance(error, Hang):
        return Kind.HANG, "A call to the rules was stopped here, as it took too long.", function
    if isinstance(error, IllegalMove) and step:
        return Kind.REFUSED, f"Seat {step.seat} was refused {step.move!r:.200}: {text}", function
    if isinstance(error, InvalidSettings):
        return Kind.BAD_ANSWER, f"The rules accepted the table, then refused it: {text}", function
    if not isinstance(error, LogicFailed):
        return Kind.CRASH, text, function
    kind = _KINDS.get(error.kind, Kind.CRASH)
    return kind, text, "" if kind is Kind.HANG else error.function or function
