"""A game played on in thought: on the author's own values, with the bot's dice, storing nothing."""

import math
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from launcher.rules.api import GameOver, RecordedTime
from launcher.rules.endings import by_seat, decide


@dataclass(frozen=True)
class Budget:
    seconds: float = 0.5
    steps: float = math.inf


class BudgetSpent(Exception):
    pass


class Rollout:
    def __init__(
        self,
        functions: Mapping[str, Callable[..., Any]],
        seats: Sequence[int],
        rng: Random,
        budget: Budget,
    ) -> None:
        self.functions = functions
        self.seats = list(seats)
        self.rng = rng
        self._deadline = time.monotonic() + budget.seconds
        self._steps_left = budget.steps

    def spend(self) -> None:
        self._steps_left -= 1
        if self._steps_left < 0 or time.monotonic() > self._deadline:
            raise BudgetSpent

    def moves(self, state: object, seat: int) -> list[str]:
        return list(self.functions["legal_moves"](state, seat))

    def next_to_act(self, state: object) -> tuple[int | None, list[str]]:
        """A seat and its moves, or None and one stand-in for a tick. No moves if it is stuck."""
        named = self.functions["turn"](state) if "turn" in self.functions else None
        if isinstance(named, int) and (moves := self.moves(state, named)):
            return named, moves
        on_turn = [] if named is None or isinstance(named, int) else list(named)
        others: list[int | None] = list(self.seats)
        timer = self.functions["wake_after"](state) if "wake_after" in self.functions else None
        if (timer[0] if isinstance(timer, tuple) else timer) is not None:
            others.append(None)
        for group in (on_turn, others):
            for seat in self.rng.sample(group, len(group)):
                if moves := [""] if seat is None else self.moves(state, seat):
                    return seat, moves
        return None, []

    def advance(self, state: object, seat: int | None, move: str) -> tuple[Any, list[int] | None]:
        """The next state, and the winners once it is over. `state` may be changed."""
        self.spend()
        # The search knows no time, and none passes in it.
        RecordedTime.elapsed = 0.0
        try:
            if seat is None:
                result = self.functions["tick"](state, self.rng)
            else:
                result = self.functions["apply_move"](state, seat, move, self.rng)
        finally:
            RecordedTime.elapsed = None
        if not isinstance(result, GameOver):
            return result, None
        named: Any = result.winners
        winners = [named] if isinstance(named, int) else list(named or ())
        if not winners and (result.scores or result.ranks):
            scores, ranks = (by_seat(each, self.seats) for each in (result.scores, result.ranks))
            winners, _ = decide(self.seats, result.teams or (), (), scores, ranks)
        return result.state, winners
