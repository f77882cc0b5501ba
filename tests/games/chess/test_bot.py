from itertools import count
from random import Random

import pytest

from tests.games.chess.rules import bot_move, logic, play, start

LEVELS = ["easy", "normal", "hard"]


def choose(game, level="hard", looks=60, seed=0):
    """Its time runs out once it has looked at the clock this often, on any machine."""
    readings = count(step=2 / looks)
    return bot_move(game, level, Random(seed), clock=lambda: next(readings))


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_a_mate_in_one(level):
    game = start("6k1/5ppp/8/8/8/6q1/7P/2R4K w - -")
    assert {choose(game, level, seed=seed) for seed in range(10)} == {"c1c8"}


@pytest.mark.parametrize(
    ("fen", "best"),
    [
        ("q3k3/8/8/1N6/8/8/6P1/6K1 w - -", "b5c7"),
        ("2r3k1/5ppp/8/8/8/8/2Q2PPP/r1R3K1 w - -", "c2c8"),
        # A queen is given up for a smothered mate.
        ("5r1k/6pp/7N/3Q4/8/8/8/6K1 w - -", "d5g8"),
        # Only a knight forks the king and the queen.
        ("8/2q1P1k1/8/8/8/8/P7/K7 w - -", "e7e8n"),
    ],
)
def test_the_hard_bot_finds_the_tactic(fen, best):
    assert choose(start(fen)) == best


def test_a_losing_bot_takes_a_draw_by_repetition():
    game = start("1n2k3/8/8/8/8/8/8/RQ2K3 w - -")
    play(game, "Kd1 Na6 Ke1 Nb8 Kd1 Na6 Ke1")
    assert choose(game) == "a6b8"


@pytest.mark.parametrize(("level", "piece"), [("hard", "R"), ("normal", "Q"), ("easy", "Q")])
def test_it_mates_a_bare_king(level, piece):
    game, over = start(f"8/8/8/3k4/8/8/8/{piece}3K3 w - -"), None
    while not over:
        over = play(game, choose(game, "easy" if game.seat else level, 40, len(game.sans)))
    assert over.reason == "Checkmate"


@pytest.mark.parametrize("level", LEVELS)
def test_it_stops_when_its_time_is_out_however_wild_the_position(level):
    game = start("k7/pp6/qqqqqqqq/qqqqqqqq/QQQQQQQQ/QQQQQQQQ/PP6/K7 w - -")
    readings = iter([0, 1.9, 2.0])
    move = bot_move(game, level, Random(0), clock=lambda: next(readings))
    assert move in logic.legal_moves(game, 0)
    assert not list(readings)
