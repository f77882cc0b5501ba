"""The bot. Its lower levels look less far ahead, and misjudge each move by a random amount."""

import time
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from fen import read_fen
from notation import uci
from search import Search
from squares import EMPTY
from views import View

# By the clock and not by positions, so that a slow machine plays worse but no later.
SECONDS = 2.0


class Level(NamedTuple):
    most_depth: int
    most_positions: float
    # The standard deviation of its misjudgements, in hundredths of a pawn.
    error: int


_LEVELS = {
    "easy": Level(1, 1500, 130),
    "normal": Level(6, 1500, 30),
    "hard": Level(40, float("inf"), 3),
}


def bot_move(
    view: View,
    legal_moves: list[str],
    level: str,
    rng: Random,
    clock: Callable[[], float] = time.monotonic,
) -> str:
    if len(legal_moves) == 1:
        return legal_moves[0]
    deadline = clock() + SECONDS
    most_depth, most_positions, error = _LEVELS.get(level, _LEVELS["normal"])
    position, halfmoves, _ = read_fen(view["fen"])
    # Errors shrink as the board empties, or the bot could never finish a won game.
    spread = error * (62 - position.board.count(EMPTY)) / 30
    biases = {move: round(rng.gauss(0, spread)) for move in position.legal_moves()}
    search = Search(
        (read_fen(fen)[0] for fen in view["earlier"]),
        lambda positions: positions >= most_positions or clock() >= deadline,
    )
    return uci(search.best_move(position, halfmoves, biases, most_depth))
