"""The names that rules written in Python use."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

State = TypeVar("State")


class IllegalMove(Exception):
    """Refuses a move. The player sees the text."""


class InvalidSettings(Exception):
    """Refuses to start with these settings or seats. The room sees the text."""


@dataclass(frozen=True)
class GameOver(Generic[State]):
    """Returned in place of the state to end the game.

    `scores` and `ranks` are by seat, and rank 1 is the best. Without `winners`, the best rank or
    else the highest score wins. With none of the three, it is a draw.
    """

    state: State
    winners: Sequence[int] = ()
    scores: Mapping[int, float] | Sequence[float | None] | None = None
    ranks: Mapping[int, int] | Sequence[int | None] | None = None
    reason: str = ""
    # Only for teams that form during the game.
    teams: Sequence[Sequence[int]] | None = None


class RecordedTime:
    """Set by whatever calls the rules."""

    elapsed: float | None = None


def now() -> float:
    """The seconds since the game began. A replay gives each step the same again."""
    if RecordedTime.elapsed is None:
        raise RuntimeError(
            'now() needs "now" among the "features" in config.json, and works only in init_state, '
            "apply_move, tick, on_leave and on_flag. Keep the time in the state for the others."
        )
    return RecordedTime.elapsed
