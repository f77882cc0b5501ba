"""An author's functions as pure calls from text to `Reply`. No process, pipe or event loop."""

import traceback
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any, Self

from pydantic_core import to_json

from launcher.protocol.base import MAX_MOVE_LENGTH, Settings
from launcher.rules.api import GameOver, IllegalMove, InvalidSettings
from launcher.rules.limits import MAX_MESSAGE_LENGTH, too_hungry, wake_delay
from launcher.rules.logic import LogicFailed, Reply
from launcher.rules.python.importing import import_rules
from launcher.rules.python.states import StateCodec

_REFUSALS: dict[str, type[Exception]] = {
    "validate_settings": InvalidSettings,
    "init_state": InvalidSettings,
    "apply_move": IllegalMove,
}


class PythonRules:
    def __init__(self, module: ModuleType) -> None:
        self.module = module
        self._functions = {name: value for name, value in vars(module).items() if callable(value)}
        self.states = StateCodec(module.init_state)

    @classmethod
    def from_folder(cls, folder: Path) -> Self:
        try:
            module = import_rules(folder)
        except (Exception, SystemExit):
            raise LogicFailed("The game's rules failed to load.", traceback.format_exc()) from None
        return cls(module)

    def validate(self, settings: Settings, seats: list[int]) -> None:
        answer = self._call("validate_settings", settings, list(seats))
        if answer is not None and answer is not True:
            raise _wrong("validate_settings", "nothing, or raise InvalidSettings", answer)

    def start(self, settings: Settings, seats: list[int], seed: int) -> Reply:
        return self._step("init_state", seats, settings, list(seats), Random(seed))

    def move(self, state: str, seats: list[int], seat: int, move: str, seed: int) -> Reply:
        return self._step("apply_move", seats, self._load(state), seat, move, Random(seed))

    def tick(self, state: str, seats: list[int], seed: int) -> Reply:
        return self._step("tick", seats, self._load(state), Random(seed))

    def leave(self, state: str, seats: list[int], seat: int, seed: int) -> Reply | None:
        result = self._call("on_leave", self._load(state), seat, Random(seed))
        return None if result is None else self._reply(result, seats)

    def legal_moves(self, state: str, seat: int) -> list[str]:
        return self._moves(self._load(state), seat)

    def bot_move(self, state: str, seat: int, level: str, seed: int) -> str | None:
        loaded, rng = self._load(state), Random(seed)
        moves = self._moves(loaded, seat)
        if not moves and "legal_moves" in self._functions:
            return None
        if "bot_move" not in self._functions:
            return rng.choice(moves) if moves else None
        move = self._call("bot_move", self._call("view", loaded, seat), moves, level, rng)
        if move is not None and not (isinstance(move, str) and len(move) <= MAX_MOVE_LENGTH):
            raise _wrong("bot_move", "a move as text, or None", move)
        return move

    def _step(self, function: str, seats: list[int], *arguments: object) -> Reply:
        result = self._call(function, *arguments)
        if result is None:
            raise _wrong(function, "the state, or GameOver(state, winners)", result)
        return self._reply(result, seats)

    def _reply(self, result: object, seats: list[int]) -> Reply:
        ending = result if isinstance(result, GameOver) else None
        text, state = self.states.store(ending.state if ending else result)
        views = [
            self._view("view", state, seat) if seat in seats else ""
            for seat in range(max(seats) + 1)
        ]
        public = self._view("public_view", state) if "public_view" in self._functions else None
        has_turns = "turn" in self._functions
        if ending:
            winners = _seats_among(seats, ending.winners, "GameOver must be given seats as winners")
            return Reply(text, views, True, winners, public, [] if has_turns else None)
        turn = None
        if has_turns:
            named = self._call("turn", state)
            turn = _seats_among(seats, named, "turn must return a seat, several, or None")
        waiting = (seat for seat in seats if not turn or seat not in turn)
        may_act = tuple(seat for seat in waiting if self._moves(state, seat, most=1))
        return Reply(text, views, False, [], public, turn, may_act, self._wake_after(state))

    def _view(self, function: str, *arguments: object) -> str:
        value = self._call(function, *arguments)
        try:
            return value if isinstance(value, str) else to_json(value, inf_nan_mode="null").decode()
        except ValueError:
            raise _wrong(function, "text, or something that JSON can carry", value) from None

    def _moves(self, state: object, seat: int, most: int | None = None) -> list[str]:
        if "legal_moves" not in self._functions:
            return []
        given = self._call("legal_moves", state, seat)
        if isinstance(given, Iterable) and not isinstance(given, str):
            # A generator runs the author's code only now.
            moves: list[str] = _guarded("legal_moves", list, islice(given, most))
            if all(isinstance(move, str) for move in moves):
                return moves
        raise _wrong("legal_moves", "a list of moves as text", given)

    def _wake_after(self, state: object) -> float | None:
        seconds = self._call("wake_after", state) if "wake_after" in self._functions else None
        if seconds is not None and type(seconds) not in (int, float):
            raise _wrong("wake_after", "a number of seconds, or None", seconds)
        return wake_delay(seconds)

    def _load(self, state: str) -> Any:
        return _guarded("reading the stored state", self.states.load, state)

    def _call(self, function: str, *arguments: object) -> Any:
        if function not in self._functions:
            raise LogicFailed(f"The game's rules have no function named {function}.")
        return _guarded(function, self._functions[function], *arguments)


def _guarded(name: str, function: Callable[..., Any], *arguments: object) -> Any:
    try:
        return function(*arguments)
    except MemoryError:
        raise too_hungry(f"in {name}") from None
    except (Exception, SystemExit) as error:
        if (refusal := _REFUSALS.get(name)) and isinstance(error, refusal):
            raise refusal(str(error)[:MAX_MESSAGE_LENGTH] or "That is not allowed.") from None
        raise LogicFailed(f"The game's rules crashed in {name}.", traceback.format_exc()) from None


def _seats_among(seats: list[int], given: object, rule: str) -> list[int]:
    if given is None:
        return []
    if type(given) is int and given in seats:
        return [given]
    named = list(given) if isinstance(given, list | tuple | set | range | Iterator) else [given]
    if not all(isinstance(seat, int) and not isinstance(seat, bool) for seat in named):
        raise LogicFailed(f"The game's rules are faulty: {rule}.", f"Got {given!r:.2000}")
    if not set(named) <= set(seats):
        raise LogicFailed("The game's rules named a seat that is empty.", f"{rule}: {named!r:.200}")
    return [seat for seat in seats if seat in named]


def _wrong(function: str, expected: str, given: object) -> LogicFailed:
    return LogicFailed(
        f"The game's rules are faulty: {function} must return {expected}.", f"Got {given!r:.2000}"
    )
