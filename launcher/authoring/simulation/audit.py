"""The deep checks of one position. They try steps beside the game, and leave it as it was."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from random import Random
from types import FunctionType
from typing import Any

from launcher.authoring.offline import Stuck, take_step
from launcher.authoring.scenario import ScenarioStep
from launcher.authoring.simulation.faults import Found
from launcher.authoring.simulation.report import Kind, Report
from launcher.protocol.games import Feature
from launcher.rules.api import IllegalMove
from launcher.rules.engine import Engine, Position
from launcher.rules.python.free_bot import silence
from launcher.rules.python.hidden_fields import unshown_fields
from launcher.rules.python.parts import outline, parts_of
from launcher.rules.python.rollout import Budget, Rollout
from launcher.rules.python.rules import PythonRules, guarded
from launcher.rules.python.states import StateCodec
from launcher.rules.state_forms import StateForm

_MOVES_TRIED = 4
_MOVES_TRIED_AT_MOST = 50

# Counted in moves, so that a seed gives the same games on any machine that is fast enough.
SEARCH_BUDGET = Budget(seconds=2, steps=2000)


def difference(
    path: str, old: Any, new: Any, seen: set[tuple[int, int]] | None = None
) -> str | None:
    """The first part that is not the same, as in "state.hands[0] was (1, 2) and is now [1, 2]"."""
    seen = set() if seen is None else seen
    if old is new or (id(old), id(new)) in seen:
        return None
    old_parts, new_parts = parts_of(old), parts_of(new)
    if old_parts and new_parts:
        seen.add((id(old), id(new)))
        if type(old) is not type(new) and old != new:
            return f"{path} was a {type(old).__name__} and is now a {type(new).__name__}"
        if old_parts.keys() == new_parts.keys():
            found = (difference(path + k, old_parts[k], new_parts[k], seen) for k in old_parts)
            return next(filter(None, found), None)
        if lost := [key for key in old_parts if key not in new_parts and key.startswith(".")]:
            return f"{path}{lost[0]} is gone"
    if _look_alike(old, new):
        return None
    return f"{path} was {old!r:.200} and is now {new!r:.200}"


def _look_alike(old: Any, new: Any) -> bool:
    """Copies of many things are not equal, though nothing tells them apart."""
    if type(old) is not type(new):
        return bool(old == new)
    if isinstance(old, Random):
        return bool(old.getstate() == new.getstate())
    if isinstance(old, FunctionType):
        return bool(old.__code__ == new.__code__)
    if isinstance(old, set | frozenset | dict) and old != new:
        return _contents(old) == _contents(new)
    kind: Any = type(old)
    if kind.__eq__ is object.__eq__ or old != old:
        return bool(outline(old) == outline(new))
    is_equal = old == new
    # An array answers for each of its items.
    return bool(is_equal.all() if hasattr(is_equal, "all") else is_equal)


def _contents(values: Any) -> list[str]:
    return sorted(
        repr(outline(each)) for each in (values.items() if isinstance(values, dict) else values)
    )


class _ComparingCodec(StateCodec):
    def store(self, state: object, form: StateForm = StateForm.EXACT) -> tuple[str, Any]:
        text, reloaded = super().store(state, form)
        if changed := difference("state", state, reloaded):
            advice = "Look at how its class is pickled."
            raise Found(Kind.STORAGE, f"After storing, {changed}. {advice}")
        return text, reloaded


class ValueChecks:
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

    def check_leaks(self, state: str, seat: int, rng: Random) -> None:
        rules = self.rules
        if "redeal" not in rules.functions:
            return
        dealt = rules.call("redeal", rules.load(state), seat, Random(rng.getrandbits(64)))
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

    def look_for_secrets(self, state: str, seats: list[int], rng: Random) -> None:
        """As the free bot does before it dares to search."""
        rules = self.rules
        if "redeal" not in rules.functions:
            game = Rollout(rules.functions, seats, rng, SEARCH_BUDGET)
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


@dataclass
class Audit:
    engine: Engine
    inspector: ValueChecks | None
    rng: Random
    # Every seat and many moves, in place of a sample.
    is_exhaustive: bool = False
    # The step being tried. If that fails, it is the last of the scenario.
    trying: ScenarioStep | None = None
    # Whether a waiting seat was ever offered other moves than the seat to move, or the same.
    saw_seats_differ: bool = False
    saw_seats_alike: bool = False

    async def check(self, position: Position, again: Callable[[], Awaitable[Position]]) -> None:
        """`again` takes the step that led to `position` once more."""
        seats, state = self.engine.seats, position.game.state
        sampled = seats if self.is_exhaustive else [self.rng.choice(seats)]
        if self.inspector:
            await self._check_repeating(self.inspector, position, again)
            self.inspector.check_text(state, sampled[0])
        if position.game.finished:
            return
        if Feature.LEGAL_MOVES in self.engine.features:
            await self._check_moves(position)
        for seat in sampled:
            if self.inspector:
                self.inspector.check_leaks(state, seat, self.rng)
            if Feature.LEAVE in self.engine.features:
                await self._try(position, ScenarioStep(kind="leave", seat=seat))

    async def _check_repeating(
        self, inspector: ValueChecks, position: Position, again: Callable[[], Awaitable[Position]]
    ) -> None:
        try:
            with inspector.comparing_stored_states():
                first, second = position.game, (await again()).game
        except IllegalMove as refusal:
            changed: str | None = f"it was refused ({refusal})"
        else:
            if first == second:
                return
            load = inspector.rules.load
            changed = difference("state", load(first.state), load(second.state))
            # Equal states may be pickled differently.
            changed = changed or difference("the reply", first, replace(second, state=first.state))
            if not changed:
                return
        raise Found(
            Kind.UNREPEATABLE,
            f"When the same step was taken twice, {changed}. Take all chance from rng, and keep "
            "nothing in globals.",
        )

    async def _check_moves(self, position: Position) -> None:
        listed = {seat: await self.engine.legal_moves(position, seat) for seat in self.engine.seats}
        self._compare_seats(listed, position.game.turn or [])
        for seat in position.game.turn or ():
            if not listed[seat]:
                raise Stuck.on_turn_of(seat)
        offered = [(seat, move) for seat, moves in listed.items() for move in moves]
        most = _MOVES_TRIED_AT_MOST if self.is_exhaustive else _MOVES_TRIED
        tried = self.rng.sample(offered, min(len(offered), most))
        for seat, move in tried:
            await self._try(position, ScenarioStep(seat=seat, move=move))
        idle = [seat for seat, moves in listed.items() if not moves]
        if idle and tried:
            for seat in idle if self.is_exhaustive else [self.rng.choice(idle)]:
                for _, move in tried if self.is_exhaustive else tried[:1]:
                    await self._expect_refusal(position, ScenarioStep(seat=seat, move=move))

    def _compare_seats(self, listed: dict[int, list[str]], turn: list[int]) -> None:
        for seat, moves in listed.items():
            if turn and seat not in turn:
                self.saw_seats_alike |= moves == listed[turn[0]]
                self.saw_seats_differ |= moves != listed[turn[0]]

    async def _expect_refusal(self, position: Position, step: ScenarioStep) -> None:
        try:
            await self._try(position, step)
        except IllegalMove:
            self.trying = None
            return
        message = (
            f"Seat {step.seat} has no legal move, yet {step.move!r:.200} was accepted from it."
        )
        self.trying = step
        raise Found(Kind.OUT_OF_TURN, message)

    async def _try(self, position: Position, step: ScenarioStep) -> None:
        self.trying = step
        await take_step(self.engine, position, step, ())
        self.trying = None
