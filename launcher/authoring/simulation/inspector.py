"""The checks that need the author's own values, and so Python rules in this process."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from typing import Any

from launcher.authoring.simulation.differences import difference
from launcher.authoring.simulation.faults import Found
from launcher.authoring.simulation.report import Kind, Report
from launcher.rules.python.free_bot import silence
from launcher.rules.python.imagining import Budget, Imagination
from launcher.rules.python.rules import PythonRules, guarded
from launcher.rules.python.sight import unshown_fields
from launcher.rules.python.states import StateCodec
from launcher.rules.state_forms import StateForm

# Counted in moves, so that a seed gives the same games on any machine that is fast enough.
SEARCH_BUDGET = Budget(seconds=2, steps=2000)


class _ComparingCodec(StateCodec):
    def store(self, state: object, form: StateForm = StateForm.EXACT) -> tuple[str, Any]:
        text, reloaded = super().store(state, form)
        if changed := difference("state", state, reloaded):
            advice = "Look at how its class is pickled."
            raise Found(Kind.STORAGE, f"After storing, {changed}. {advice}")
        return text, reloaded


class Inspector:
    def __init__(self, rules: PythonRules) -> None:
        rules.search_budget = SEARCH_BUDGET
        self.rules = rules
        self._comparing_codec = _ComparingCodec(rules.module)
        self._redeals = self._idle_redeals = 0
        self._unshown: set[str] = set()

    @contextmanager
    def comparing_stored_states(self) -> Iterator[None]:
        usual, self.rules.states = self.rules.states, self._comparing_codec
        try:
            yield
        finally:
            self.rules.states = usual

    def check_text(self, state: str, seat: int) -> None:
        if "view_text" not in self.rules.functions:
            return
        for view in self._views(state, seat).values():
            text = self.rules.call("view_text", view)
            if not isinstance(text, str) or not text.strip():
                message = f"view_text must return some text, not {text!r:.200}."
                raise Found(Kind.BAD_ANSWER, message, "view_text")

    def check_leaks(self, state: str, seat: int, dice: Random) -> None:
        rules = self.rules
        if "redeal" not in rules.functions:
            return
        dealt = rules.call("redeal", rules.load(state), seat, Random(dice.getrandbits(64)))
        if dealt is None:
            raise Found(Kind.BAD_ANSWER, "redeal must return the state.", "redeal")
        redealt, copy = rules.states.store(dealt)
        self._redeals += 1
        self._idle_redeals += not difference("state", rules.load(state), copy)
        before, after = self._seen(state, seat), self._seen(redealt, seat)
        for function, seen in before.items():
            if seen != after[function] and (changed := difference(function, seen, after[function])):
                raise Found(
                    Kind.LEAK,
                    f"After redealing what seat {seat} cannot see, {changed}. Either {function} "
                    "gives away a secret, or redeal changes something that the seat knows.",
                    function,
                )

    def look_for_secrets(self, state: str, seats: list[int], dice: Random) -> None:
        """As the free bot does before it dares to search."""
        rules = self.rules
        if "redeal" not in rules.functions:
            game = Imagination(rules.functions, seats, dice, SEARCH_BUDGET)
            with silence():
                self._unshown.update(guarded("view", unshown_fields, game, rules.states, state))

    def conclude(self, report: Report) -> None:
        if self._redeals and self._idle_redeals == self._redeals:
            report.unchecked.append("Leaks: redeal never changed the state, so nothing is secret.")
        if not self._unshown:
            return
        fields = ", ".join(sorted(self._unshown))
        report.unchecked.append(
            f"Leaks: the views hold no copy of {fields}. If any of that is secret, define "
            "redeal(state, seat, rng)."
        )
        if "bot_move" not in self.rules.functions:
            report.note(
                f"The free bot plays at random, since a search could peek at {fields}. To have it "
                "search, define redeal(state, seat, rng). If nothing is secret, that can just "
                "return the state."
            )

    def _views(self, state: str, seat: int) -> dict[str, object]:
        views = {"view": self.rules.call("view", self.rules.load(state), seat)}
        if "public_view" in self.rules.functions:
            views["public_view"] = self.rules.call("public_view", self.rules.load(state))
        return views

    def _seen(self, state: str, seat: int) -> dict[str, object]:
        moves = sorted(self.rules.legal_moves(state, seat))
        return self._views(state, seat) | {"legal_moves": moves}
