"""An author's functions as pure calls on stored states. No process, pipe or event loop."""

import inspect
import sys
import traceback
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import islice, repeat
from pathlib import Path
from random import Random
from types import ModuleType
from typing import TYPE_CHECKING, Any, Self

from launcher.protocol.lengths import MAX_MOVE_LENGTH
from launcher.rules.api import GameOver, IllegalMove, InvalidSettings, RecordedTime
from launcher.rules.limits import (
    MAX_LISTED_MOVES,
    MAX_MESSAGE_LENGTH,
    as_key,
    too_hungry,
    wake_delay,
)
from launcher.rules.logic import Failure, LogicFailed
from launcher.rules.python.answers import (
    ResultFields,
    as_text,
    read_description,
    read_ending,
    read_export,
    read_roles,
    read_scores,
    seats_among,
    wrong,
)
from launcher.rules.python.free_bot import free_move
from launcher.rules.python.importing import import_rules
from launcher.rules.python.lazy_random import LazyRandom
from launcher.rules.python.rollout import Budget, Rollout
from launcher.rules.python.states import StateCodec
from launcher.rules.state_forms import StateForm, form_of

if TYPE_CHECKING:
    from launcher.protocol.base import Settings

# The state before it, and the seat and its move unless it was a tick.
_Step = tuple[str, int | None, str | None]

_ABSENT = "not available in WebAssembly" if sys.platform == "wasi" else "not installed"
_REFUSALS: dict[str, type[Exception]] = {
    "validate_settings": InvalidSettings,
    "init_state": InvalidSettings,
    "apply_move": IllegalMove,
}


class PythonRules:
    def __init__(self, module: ModuleType) -> None:
        self.module = module
        self.functions = {name: value for name, value in vars(module).items() if callable(value)}
        # Older games were free to give this name to a helper of their own.
        if not _takes_one_argument(self.functions.get("turn_number")):
            self.functions.pop("turn_number", None)
        self.states = StateCodec(module)
        self.search_budget = Budget()

    @classmethod
    def from_folder(cls, folder: Path) -> Self:
        try:
            module = import_rules(folder)
        except (Exception, SystemExit) as error:
            # A module's name is no secret, and the operator's log shows only this text.
            missing = error.name if isinstance(error, ModuleNotFoundError) else None
            cause = f": the module {missing:.100} is {_ABSENT}" if missing else ""
            message = f"The game's rules failed to load{cause}."
            raise LogicFailed(message, traceback.format_exc(), Failure.LOAD) from None
        return cls(module)

    def validate(self, settings: "Settings", seats: list[int]) -> None:
        if "validate_settings" not in self.functions:
            return
        answer = self.call("validate_settings", settings, list(seats))
        if answer is not None and answer is not True:
            raise wrong("validate_settings", "nothing, or raise InvalidSettings", answer)

    # In these five, `opted` are the features that the config has to list.

    def start(
        self,
        settings: "Settings",
        seats: list[int],
        seed: int,
        form: str = StateForm.EXACT,
        opted: Collection[str] = (),
        elapsed: float | None = None,
    ) -> ResultFields:
        result, is_by_chance = self._step("init_state", seed, elapsed, settings, list(seats))
        return self.result_of(result, seats, StateForm(form), opted, is_by_chance)

    def move(
        self,
        state: str,
        seats: list[int],
        seat: int,
        move: str,
        seed: int,
        opted: Collection[str] = (),
        elapsed: float | None = None,
    ) -> ResultFields:
        result, is_by_chance = self._step("apply_move", seed, elapsed, self.load(state), seat, move)
        step = (state, seat, move)
        return self.result_of(result, seats, form_of(state), opted, is_by_chance, step)

    def tick(
        self,
        state: str,
        seats: list[int],
        seed: int,
        opted: Collection[str] = (),
        elapsed: float | None = None,
    ) -> ResultFields:
        result, is_by_chance = self._step("tick", seed, elapsed, self.load(state))
        step = (state, None, None)
        return self.result_of(result, seats, form_of(state), opted, is_by_chance, step)

    def leave(
        self,
        state: str,
        seats: list[int],
        seat: int,
        seed: int,
        opted: Collection[str] = (),
        elapsed: float | None = None,
    ) -> ResultFields | None:
        result, _ = self._step("on_leave", seed, elapsed, self.load(state), seat)
        return None if result is None else self.result_of(result, seats, form_of(state), opted)

    def flag(
        self,
        state: str,
        seats: list[int],
        seat: int,
        seed: int,
        opted: Collection[str] = (),
        elapsed: float | None = None,
    ) -> ResultFields | None:
        result, _ = self._step("on_flag", seed, elapsed, self.load(state), seat)
        return None if result is None else self.result_of(result, seats, form_of(state), opted)

    def export(self, state: str, about: dict[str, Any]) -> tuple[str, str]:
        players = {int(seat): name for seat, name in about["players"].items()}
        return read_export(self.call("export", self.load(state), about | {"players": players}))

    def legal_moves(self, state: str, seat: int) -> list[str]:
        return self.moves(self.load(state), seat)

    def view_text(self, state: str, seat: int | None) -> str:
        loaded = self.load(state)
        view = self.call("public_view", loaded) if seat is None else self.call("view", loaded, seat)
        if not isinstance(text := self.call("view_text", view), str):
            raise wrong("view_text", "text", text)
        return text

    def bot_move(
        self, state: str, seat: int, level: str, seed: int, seats: Sequence[int] = ()
    ) -> str | None:
        loaded, rng = self.load(state), Random(seed)
        moves = self.moves(loaded, seat)
        if not moves and "legal_moves" in self.functions:
            return None
        if "bot_move" not in self.functions:
            if len(moves) < 2:
                return moves[0] if moves else None
            game = Rollout(self.functions, seats or [seat], rng, self.search_budget)
            found: str = guarded("the search", free_move, game, self.states, state, seat, moves)
            return found
        move = self.call("bot_move", self.call("view", loaded, seat), moves, level, rng)
        if move is not None and not (isinstance(move, str) and len(move) <= MAX_MOVE_LENGTH):
            raise wrong("bot_move", "a move as text, or None", move)
        return move

    def _step(
        self, function: str, seed: int, elapsed: float | None, *arguments: object
    ) -> tuple[object, bool]:
        """What the function returns, and whether it took any chance."""
        rng, RecordedTime.elapsed = LazyRandom(seed), elapsed
        try:
            result = self.call(function, *arguments, rng)
        finally:
            RecordedTime.elapsed = None
        if result is None and function not in ("on_leave", "on_flag"):
            raise wrong(function, "the state, or GameOver(state, winners)", result)
        return result, type(rng) is not LazyRandom

    def result_of(
        self,
        result: object,
        seats: list[int],
        form: StateForm,
        opted: Collection[str] = (),
        used_chance: bool = True,
        step: _Step | None = None,
    ) -> ResultFields:
        """`result` is a state or a `GameOver`."""
        ending = result if isinstance(result, GameOver) else None
        text, state = self.states.store(ending.state if ending else result, form)
        views = [
            as_text("view", self.call("view", state, seat)) if seat in seats else ""
            for seat in range(max(seats) + 1)
        ]
        fields: ResultFields = {
            "state": text,
            "views": views,
            "finished": False,
            "winners": [],
            "used_chance": used_chance,
        }
        if "public_view" in self.functions:
            fields["public_view"] = as_text("public_view", shown := self.call("public_view", state))
            if "roles" in opted:
                # Everyone reads its answer, so it is given nothing that is secret from anyone.
                fields["roles"] = read_roles(self.call("roles", shown), seats)
        if "scores" in opted:
            fields["scores"] = read_scores(self.call("scores", state), seats)
        if not ending:
            self._add_what_comes_next(fields, state, seats, opted)
        elif "turn" in self.functions:
            fields["turn"] = []
        if step and "describe_move" in opted:
            before, seat, move = step
            given = self.call("describe_move", self.load(before), seat, move, self.load(text))
            fields["said"], fields["said_to"] = read_description(given)
        return fields | read_ending(ending, seats) if ending else fields

    def _add_what_comes_next(
        self, fields: ResultFields, state: object, seats: list[int], opted: Collection[str]
    ) -> None:
        functions, turn = self.functions, []
        if "turn" in functions:
            named, rule = self.call("turn", state), "turn must return a seat, several, or None"
            fields["turn"] = turn = seats_among(seats, named, rule, "turn")
        if "listed_moves" in opted:
            listed = {seat: self.moves(state, seat, MAX_LISTED_MOVES) for seat in seats}
            fields["legal_moves"] = listed
            may_act = [seat for seat in seats if seat not in turn and listed[seat]]
        else:
            may_act = [seat for seat in seats if seat not in turn and self.moves(state, seat, 1)]
        if may_act:
            fields["may_act"] = tuple(may_act)
        if "wake_after" in functions:
            fields["wake_after"], fields["wake_key"] = self._timer(state)
        if "turn" in functions and "turn_number" in functions:
            fields["turn_number"] = self._turn_number(state)

    def moves(self, state: object, seat: int, most: int | None = None) -> list[str]:
        if "legal_moves" not in self.functions:
            return []
        given = self.call("legal_moves", state, seat)
        moves = given
        if type(given) is not list and isinstance(given, Iterable) and not isinstance(given, str):
            # A generator runs the author's code only now.
            moves = guarded("legal_moves", list, islice(given, most))
        if type(moves) is list and all(map(isinstance, moves, repeat(str))):
            return moves[:most]
        raise wrong("legal_moves", "a list of moves as text", given)

    def _timer(self, state: object) -> tuple[float | None, str | None]:
        given = self.call("wake_after", state)
        seconds, key = given if isinstance(given, tuple) and len(given) == 2 else (given, None)
        if seconds is None:
            return None, None
        if type(seconds) not in (int, float):
            raise wrong("wake_after", "a number of seconds, (seconds, key), or None", given)
        try:
            return wake_delay(seconds), as_key(key)
        except ValueError:
            raise wrong("wake_after", "a key that JSON can carry", given) from None

    def _turn_number(self, state: object) -> str | None:
        try:
            return as_key(self.functions["turn_number"](state))
        except Exception:
            # It may be an older game's helper, whose one argument is not the state.
            traceback.print_exc()
            return None

    def load(self, state: str) -> Any:
        return guarded("reading the stored state", self.states.load, state)

    def call(self, function: str, *arguments: object) -> Any:
        try:
            return self.functions[function](*arguments)
        except (Exception, SystemExit) as error:
            if function not in self.functions:
                raise LogicFailed(f"The game's rules have no function named {function}.") from None
            raise _failure(function, error) from None


def guarded(name: str, function: Callable[..., Any], *arguments: object) -> Any:
    """For the author's code that runs other than by `PythonRules.call`."""
    try:
        return function(*arguments)
    except (Exception, SystemExit) as error:
        raise _failure(name, error) from None


def _takes_one_argument(function: Any) -> bool:
    try:
        inspect.signature(function).bind(None)
    except (TypeError, ValueError):
        return False
    return True


def _failure(name: str, error: BaseException) -> Exception:
    if isinstance(error, MemoryError):
        return too_hungry(f"in {name}")
    if (refusal := _REFUSALS.get(name)) and isinstance(error, refusal):
        return refusal(str(error)[:MAX_MESSAGE_LENGTH] or "That is not allowed.")
    return LogicFailed(
        f"The game's rules crashed in {name}.", traceback.format_exc(), Failure.CRASH, name
    )
