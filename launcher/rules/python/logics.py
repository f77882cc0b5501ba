"""Python rules as a `Logic`: in confined workers, or in this process for tests and tools."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from functools import partial
from pathlib import Path
from typing import Any, get_type_hints

from msgspec import DecodeError
from msgspec.json import Decoder
from pydantic_core import from_json, to_json

from launcher.protocol.base import Settings
from launcher.protocol.games import OPTED_FEATURES, Feature
from launcher.rules.limits import nonsense, wake_delay
from launcher.rules.logic import Inspector, Logic
from launcher.rules.python.rules import PythonRules
from launcher.rules.result import RulesResult
from launcher.rules.state_forms import StateForm
from launcher.rules.workers.pool import Pool

_ANSWERS = {
    name: get_type_hints(call, localns={"Settings": Settings, "RulesResult": RulesResult})["return"]
    for name, call in (vars(Logic) | vars(Inspector)).items()
    if not name.startswith("_")
}
_READERS = {name: Decoder(kind).decode for name, kind in _ANSWERS.items()}
_STEPS = {name for name, kind in _ANSWERS.items() if kind in (RulesResult, RulesResult | None)}


class _PythonLogic(ABC):
    """Each call of `Logic` goes to the method of `PythonRules` with the same name."""

    def __init__(self, features: Collection[str], form: StateForm = StateForm.EXACT) -> None:
        self._form = form
        self._opted = [each.value for each in OPTED_FEATURES if each in features]

    @abstractmethod
    async def _call(self, method: str, *arguments: object) -> Any: ...

    def __getattr__(self, method: str) -> Callable[..., Any]:
        if method not in _READERS:
            raise AttributeError(method)
        return partial(self._call, method)

    # These need other arguments there. Python rules make their own views, for instance.

    def start(self, settings: Settings, seats: list[int], seed: int) -> Any:
        elapsed = 0.0 if Feature.NOW in self._opted else None
        return self._step("start", elapsed, settings, seats, seed, self._form)

    def move(
        self,
        before: RulesResult,
        seats: list[int],
        seat: int,
        move: str,
        seed: int,
        elapsed: float | None = None,
    ) -> Any:
        return self._step("move", elapsed, before.state, seats, seat, move, seed)

    def tick(self, state: str, seats: list[int], seed: int, elapsed: float | None = None) -> Any:
        return self._step("tick", elapsed, state, seats, seed)

    def leave(
        self, state: str, seats: list[int], seat: int, seed: int, elapsed: float | None = None
    ) -> Any:
        return self._step("leave", elapsed, state, seats, seat, seed)

    def flag(
        self, state: str, seats: list[int], seat: int, seed: int, elapsed: float | None = None
    ) -> Any:
        return self._step("flag", elapsed, state, seats, seat, seed)

    def _step(self, method: str, elapsed: float | None, *arguments: object) -> Any:
        return self._call(method, *arguments, self._opted, elapsed)

    def view_text(self, state: str, seat: int | None, view: str) -> Any:
        return self._call("view_text", state, seat)

    def bot_move(
        self, state: str, seat: int, view: str, level: str, seed: int, seats: Sequence[int] = ()
    ) -> Any:
        return self._call("bot_move", state, seat, level, seed, seats)


class InProcessLogic(_PythonLogic):
    """Unconfined and with no time limit: only for rules that you trust."""

    def __init__(
        self, folder: Path, kind: type[PythonRules] = PythonRules, features: Collection[str] = ()
    ) -> None:
        super().__init__(features)
        self.rules = kind.from_folder(folder)

    async def _call(self, method: str, *arguments: object) -> Any:
        if method in ("validate", "start"):
            # A worker gets a copy too, so rules may change the settings that they are given.
            arguments = (from_json(to_json(arguments[0])), *arguments[1:])
        answer = getattr(self.rules, method)(*arguments)
        return RulesResult(**answer) if answer and method in _STEPS else answer

    async def close(self) -> None:
        """There is nothing to release."""


class WorkerLogic(_PythonLogic):
    def __init__(
        self, moves: Pool, bots: Pool, features: Collection[str], form: StateForm = StateForm.EXACT
    ) -> None:
        super().__init__(features, form)
        self._moves = moves
        self._bots = bots
        self._has_own_bot = Feature.BOT in features

    async def bot_move(
        self, state: str, seat: int, view: str, level: str, seed: int, seats: Sequence[int] = ()
    ) -> Any:
        # With nothing to choose, there is no need to start a worker or wait for one.
        if not self._has_own_bot and len(moves := await self.legal_moves(state, seat)) < 2:
            return moves[0] if moves else None
        return await super().bot_move(state, seat, view, level, seed, seats)

    async def _call(self, method: str, *arguments: object) -> Any:
        pool = self._bots if method == "bot_move" else self._moves
        line = await pool.ask(method, arguments)
        try:
            answer = _READERS[method](line)
        except (DecodeError, UnicodeError, RecursionError) as error:
            raise nonsense(str(error)) from None
        # The rules share the worker's process, so its own checks prove nothing.
        wake_after = answer.wake_after if type(answer) is RulesResult else None
        if wake_after is not None and wake_after != wake_delay(wake_after):
            raise nonsense(f"wake_after is {wake_after}")
        return answer

    async def close(self) -> None:
        await self._moves.close()
        await self._bots.close()
