"""Python rules with the checks that a simulation makes on their own values.

States can be loaded only where the rules run, so these checks run there too.
"""

import inspect
import sys
import traceback
from collections import defaultdict
from pathlib import Path
from random import Random
from types import CodeType, ModuleType
from typing import Any, Self

from launcher.rules.api import IllegalMove
from launcher.rules.logic import Failure, LogicFailed, state_lost
from launcher.rules.python.answers import ResultFields
from launcher.rules.python.difference import difference
from launcher.rules.python.free_bot import silence
from launcher.rules.python.hidden_fields import unshown_fields
from launcher.rules.python.rollout import Budget, Rollout
from launcher.rules.python.rules import PythonRules, guarded
from launcher.rules.python.states import StateCodec
from launcher.rules.state_forms import StateForm

# Counted in moves, so that a seed gives the same games on any machine that is fast enough.
_SEARCH_BUDGET = Budget(seconds=2, steps=2000)


class _ComparingCodec(StateCodec):
    def store(self, state: object, form: StateForm = StateForm.EXACT) -> tuple[str, Any]:
        text, reloaded = super().store(state, form)
        if changed := difference("state", state, reloaded):
            raise state_lost(f"After storing, {changed}. Look at how its class is pickled.")
        return text, reloaded


class InspectedRules(PythonRules):
    """Each check raises `LogicFailed` for what it finds."""

    def __init__(self, module: ModuleType) -> None:
        super().__init__(module)
        self.search_budget = _SEARCH_BUDGET
        self._codecs = {False: self.states, True: _ComparingCodec(module)}
        self._folder = Path(module.__file__ or "").parent
        self._lines_run: dict[str, set[int]] = {}

    @classmethod
    def noting_lines(cls, folder: Path) -> Self:
        """For the whole process, and only from Python 3.12 on."""
        lines: dict[str, set[int]] = defaultdict(set)
        monitoring = vars(sys)["monitoring"]

        def note(code: CodeType, line: int) -> object:
            lines[code.co_filename].add(line)
            return monitoring.DISABLE

        monitoring.use_tool_id(monitoring.COVERAGE_ID, "cavoke")
        monitoring.register_callback(monitoring.COVERAGE_ID, monitoring.events.LINE, note)
        monitoring.set_events(monitoring.COVERAGE_ID, monitoring.events.LINE)
        rules = cls.from_folder(folder)
        rules._lines_run = lines
        return rules

    def move(self, *arguments: Any, **options: Any) -> ResultFields:
        try:
            return super().move(*arguments, **options)
        except IllegalMove as refusal:
            # Only a note gets as far as the simulator, if that is in another process.
            if self._lines_run and (raised := refusal.__context__):
                refusal.add_note("".join(traceback.format_tb(raised.__traceback__)))
            raise

    def lines_run(self) -> dict[str, list[int]]:
        noted = ((self._own_file(file), lines) for file, lines in list(self._lines_run.items()))
        return {file: sorted(lines) for file, lines in noted if file}

    def function_lines(self) -> dict[str, tuple[str, int]]:
        """Where each of the author's functions begins."""
        codes = (
            (name, getattr(inspect.unwrap(function), "__code__", None))
            for name, function in self.functions.items()
        )
        return {
            name: (file, code.co_firstlineno)
            for name, code in codes
            if code and (file := self._own_file(code.co_filename))
        }

    def compare_stored_states(self, is_on: bool) -> None:
        """While it is on, a step fails if storing changes its state."""
        self.states = self._codecs[is_on]

    def difference(self, first: str, second: str) -> str | None:
        return difference("state", self.load(first), self.load(second))

    def check_text(self, state: str, seat: int) -> None:
        for view in self._views(state, seat).values():
            text = self.call("view_text", view)
            if not isinstance(text, str) or not text.strip():
                message = f"view_text must return some text, not {text!r:.200}."
                raise LogicFailed(message, "", Failure.BAD_ANSWER, "view_text")

    def redealt(self, state: str, seat: int, seed: int) -> str:
        dealt = self.call("redeal", self.load(state), seat, Random(seed))
        if dealt is None:
            raise LogicFailed("redeal must return the state.", "", Failure.BAD_ANSWER, "redeal")
        return self.states.store(dealt)[0]

    def check_leaks(self, state: str, seat: int, seed: int) -> bool:
        """Returns whether `redeal` changed the state."""
        redealt = self.redealt(state, seat, seed)
        before, after = self._seen(state, seat), self._seen(redealt, seat)
        for function, seen in before.items():
            if seen != after[function] and (changed := difference(function, seen, after[function])):
                message = (
                    f"After redealing what seat {seat} cannot see, {changed}. Either {function} "
                    "gives away a secret, or redeal changes something that the seat knows."
                )
                raise LogicFailed(message, "", Failure.LEAK, function)
        return bool(self.difference(state, redealt))

    def unshown_fields(self, state: str, seats: list[int], seed: str) -> list[str]:
        """As the free bot finds them before it dares to search."""
        game = Rollout(self.functions, seats, Random(seed), _SEARCH_BUDGET)
        with silence():
            return list(guarded("view", unshown_fields, game, self.states, state))

    def _views(self, state: str, seat: int) -> dict[str, object]:
        views = {"view": self.call("view", self.load(state), seat)}
        if "public_view" in self.functions:
            views["public_view"] = self.call("public_view", self.load(state))
        return views

    def _seen(self, state: str, seat: int) -> dict[str, object]:
        return self._views(state, seat) | {"legal_moves": sorted(self.legal_moves(state, seat))}

    def _own_file(self, file: str) -> str:
        path = Path(file)
        # An author's virtual environment may sit inside the game's folder.
        if not path.is_relative_to(self._folder) or "site-packages" in path.parts:
            return ""
        return path.relative_to(self._folder).as_posix()
