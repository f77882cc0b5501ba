"""The names that rules written in Python use."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

State = TypeVar("State")


class IllegalMove(Exception):
    """Refuses a move. The player sees the text."""


class InvalidSettings(Exception):
    """Refuses to start with these settings or seats. The room sees the text."""


@dataclass(frozen=True)
class GameOver(Generic[State]):
    """Returned in place of the state to end the game. No winners means a draw."""

    state: State
    winners: Sequence[int] = ()
