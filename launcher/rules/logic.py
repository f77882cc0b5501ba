"""A game's logic as the engine calls it, whether it is Python, an executable or a service."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from launcher.protocol.base import Settings


class LogicFailed(Exception):
    """The logic crashed, hung or answered nonsense.

    Players see the text. `detail` may hold secret state, so it is for the operator's log alone.
    """

    def __init__(self, message: str, detail: str = "") -> None:
        super().__init__(message)
        self.detail = detail


class LogicHung(LogicFailed):
    """A call ran out of time."""


class StateLost(LogicFailed):
    """The state cannot be stored as it is. Over a worker's pipe it becomes a `LogicFailed`."""


@dataclass(frozen=True, slots=True)
class Reply:
    """The game after a call that changed it."""

    state: str
    # By seat. May be short: a missing view is empty.
    views: list[str]
    finished: bool
    winners: list[int]
    public_view: str | None = None
    # None when the logic does not say whose turn it is.
    turn: list[int] | None = None
    # Seats that have a legal move although it is not their turn.
    may_act: tuple[int, ...] = ()
    # Seconds from the last tick, or from when the logic began to ask, to the next tick.
    wake_after: float | None = None
    # A new key restarts the timer that `wake_after` asks for.
    wake_key: str | None = None
    # When it changes, a seat that stays on turn has begun a new turn.
    turn_number: str | None = None


class Logic(Protocol):
    """Any call may raise `LogicFailed`. Optional calls are made only for declared features.

    `seats` are the occupied ones. `seed` is secret, and differs for each step of each session.
    """

    async def validate(self, settings: "Settings", seats: list[int]) -> None:
        """Raises `InvalidSettings`."""

    async def start(self, settings: "Settings", seats: list[int], seed: int) -> Reply: ...

    async def move(self, before: Reply, seats: list[int], seat: int, move: str, seed: int) -> Reply:
        """Raises `IllegalMove`."""

    async def tick(self, state: str, seats: list[int], seed: int) -> Reply: ...

    async def leave(self, state: str, seats: list[int], seat: int, seed: int) -> Reply | None:
        """None leaves the matter to the engine's usual rule."""

    async def legal_moves(self, state: str, seat: int) -> list[str]: ...

    async def view_text(self, state: str, seat: int | None, view: str) -> str:
        """A seat's view, or with no seat the public one, for a person to read."""

    async def bot_move(
        self, state: str, seat: int, view: str, level: str, seed: int, seats: Sequence[int] = ()
    ) -> str | None:
        """The game's own bot, given only the view and its legal moves; else the free bot.

        None when the bot has nothing to do, or chooses to wait.
        """

    async def close(self) -> None: ...
