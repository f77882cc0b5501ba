"""Spades positions laid out by hand."""

from random import Random

from launcher.rules.python.rules import PythonRules
from launcher.system.folders import BUNDLED_GAMES

FOLDER = BUNDLED_GAMES / "spades"
logic = PythonRules.from_folder(FOLDER).module


def fresh(seed=0, **settings):
    """Seat 0 is to bid."""
    state = logic.init_state(settings, [0, 1, 2, 3], Random(seed))
    state.deal.dealer, state.deal.turn = 3, 0
    return state


def holding(*hands, bids=(3, 3, 3, 3), tricks=(0, 0, 0, 0), totals=None, **settings):
    """Seat 0 is to lead. Each hand is its cards, as words."""
    state = fresh(**settings)
    state.deal.hands = [hand.split() for hand in hands]
    state.deal.bids, state.deal.tricks = list(bids), list(tricks)
    if totals:
        earlier = logic.score_deal((2, 2), (2, 2), 0)
        state.sheet = [[earlier._replace(points=total) for total in totals]]
    return state


def play(state, moves):
    """Each is made by whoever is to move. Returns what the last one led to."""
    for move in moves.split():
        outcome = logic.apply_move(state, logic.turn(state)[0], move, Random(0))
    return outcome


def play_on(state, steps):
    rng = Random(0)
    for _ in range(steps):
        seat = logic.turn(state)[0]
        move = logic.bot_move(logic.view(state, seat), logic.legal_moves(state, seat), "easy", rng)
        logic.apply_move(state, seat, move, rng)
    return state
