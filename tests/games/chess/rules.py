"""Chess's rules in this process."""

from random import Random

from launcher.rules import GameOver
from launcher.rules.python.rules import PythonRules
from launcher.system.folders import BUNDLED_GAMES

FOLDER = BUNDLED_GAMES / "chess"
logic = PythonRules.from_folder(FOLDER).module


def start(fen=""):
    return logic.init_state({"fen": fen}, [0, 1], Random(0))


def play(game, moves):
    """Returns the `GameOver` that the last of the moves leads to, or None."""
    result = None
    for move in moves.split():
        assert not isinstance(result, GameOver), f"The game ended before {move}"
        result = logic.apply_move(game, game.seat, move, Random(0))
    return result if isinstance(result, GameOver) else None


def bot_move(game, level, rng, **options):
    moves = logic.legal_moves(game, game.seat)
    return logic.bot_move(logic.view(game, game.seat), moves, level, rng, **options)
