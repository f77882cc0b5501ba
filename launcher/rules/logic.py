"""A game's logic as the engine calls it, whether it is Python, an executable or a service."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, Protocol

from launcher.rules.api import IllegalMove

if TYPE_CHECKING:
    from launcher.protocol.base import Settings
    from launcher.rules.result import RulesResult


class Failure(StrEnum):
    LOAD = "load"
    # They cannot be confined here, and nobody has agreed to run them so.
    UNCONFINED = "unconfined"
    CRASH = "crash"
    HANG = "hang"
    BAD_ANSWER = "bad answer"
    # The state cannot be stored as it is.
    STATE_LOST = "state lost"
    # A view gives away a secret. Only a simulation finds this.
    LEAK = "leak"
    UNREACHABLE = "unreachable"
    OTHER = "other"


class LogicFailed(Exception):
    """The rules crashed, hung or answered nonsense.

    Players see the text. `detail` may hold secret state, so it is for the operator's log alone.
    `function` is the author's function that is to blame, where that is known.
    """

    def __init__(
        self, message: str, detail: str = "", kind: Failure = Failure.OTHER, function: str = ""
    ) -> None:
        super().__init__(message)
        self.detail, self.kind, self.function = detail, kind, function


def state_lost(message: str, detail: str = "") -> LogicFailed:
    return LogicFailed(message, detail, Failure.STATE_LOST)


class Logic(Protocol):
    """The table of calls. Those with a body are optional, and made only for declared features.

    Any call may raise `LogicFailed`. `seats` are the occupied ones. `seed` is secret, and differs
    for each step of each session. `elapsed` is the recorded time, for rules that read it.
    """

    async def validate(self, settings: Settings, seats: list[int]) -> None:
        """Raises `InvalidSettings`."""

    async def start(self, settings: Settings, seats: list[int], seed: int) -> RulesResult: ...

    async def move(
        self,
        before: RulesResult,
        seats: list[int],
        seat: int,
        move: str,
        seed: int,
        elapsed: float | None = None,
    ) -> RulesResult:
        """Raises `IllegalMove`."""

    async def tick(
        self, state: str, seats: list[int], seed: int, elapsed: float | None = None
    ) -> RulesResult:
        raise IllegalMove("This game has no timers.")

    async def leave(
        self, state: str, seats: list[int], seat: int, seed: int, elapsed: float | None = None
    ) -> RulesResult | None:
        """None leaves the matter to the engine's usual rule."""
        return None

    async def flag(
        self, state: str, seats: list[int], seat: int, seed: int, elapsed: float | None = None
    ) -> RulesResult | None:
        """The seat's time has run out. None leaves the matter to the usual rule."""
        return None

    async def export(self, state: str, about: Settings) -> tuple[str, str]:
        """A finished game as a file's name and text."""
        raise LogicFailed("This game has nothing to export.")

    async def legal_moves(self, state: str, seat: int) -> list[str]:
        return []

    async def view_text(self, state: str, seat: int | None, view: str) -> str:
        """A seat's view, or with no seat the public one, for a person to read."""
        return view

    async def bot_move(
        self, state: str, seat: int, view: str, level: str, seed: int, seats: Sequence[int] = ()
    ) -> str | None:
        """The game's own bot, given only the view and its legal moves; else the free bot.

        None when the bot has nothing to do, or chooses to wait.
        """
        return None

    async def close(self) -> None:
        return None


class Inspector(Protocol):
    """The calls that a simulation adds for Python rules: see `InspectedRules`."""

    async def compare_stored_states(self, is_on: bool) -> None: ...

    async def difference(self, first: str, second: str) -> str | None: ...

    async def check_text(self, state: str, seat: int) -> None: ...

    async def check_leaks(self, state: str, seat: int, seed: int) -> bool: ...

    async def redealt(self, state: str, seat: int, seed: int) -> str: ...

    async def unshown_fields(self, state: str, seats: list[int], seed: str) -> list[str]: ...

    async def function_lines(self) -> dict[str, tuple[str, int]]: ...

    async def lines_run(self) -> dict[str, list[int]]: ...
