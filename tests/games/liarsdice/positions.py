"""Liar's Dice positions laid out by hand."""

from random import Random

from launcher.rules.python.rules import PythonRules
from launcher.system.folders import BUNDLED_GAMES

FOLDER = BUNDLED_GAMES / "liarsdice"
logic = PythonRules.from_folder(FOLDER).module


def rolled(*cups, **settings):
    """Seat 0 is to open. Each cup is its dice, as digits."""
    state = logic.init_state(settings, list(range(len(cups))), Random(0))
    state.dice = {seat: [int(die) for die in cup] for seat, cup in enumerate(cups)}
    state.counts = {seat: len(cup) for seat, cup in enumerate(cups)}
    state.turn = 0
    return state


def play(state, *moves):
    """Each is made by whoever is to move. Returns what the last one led to."""
    for move in moves:
        outcome = logic.apply_move(state, logic.turn(state)[0], move, Random(0))
    return outcome
