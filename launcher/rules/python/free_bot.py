"""The bot of a game that lists its legal moves and has no bot of its own."""

import io
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout

from launcher.rules.python.imagining import Imagination
from launcher.rules.python.search import best_move
from launcher.rules.python.sight import unshown_fields
from launcher.rules.python.states import StateCodec


def free_move(game: Imagination, states: StateCodec, text: str, seat: int, moves: list[str]) -> str:
    redeal = game.functions.get("redeal")

    def deal() -> object:
        state = states.load(text)
        return redeal(state, seat, game.rng) if redeal else state

    # Thousands of imagined moves would drown what the real ones print.
    with silence():
        if redeal or _hides_nothing(game, states, text):
            return best_move(game, deal, seat, moves)
    return game.rng.choice(moves)


def _hides_nothing(game: Imagination, states: StateCodec, text: str) -> bool:
    try:
        return not unshown_fields(game, states, text)
    except Exception:
        # The rules failed in a position that may never come up.
        return False


class _Nowhere(io.TextIOBase):
    def write(self, text: str) -> int:
        return len(text)


@contextmanager
def silence() -> Iterator[None]:
    with redirect_stdout(_Nowhere()), redirect_stderr(_Nowhere()):
        yield
