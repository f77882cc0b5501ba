"""How often the Liar's Dice bot wins, and how long it thinks.

`python -m tests.benchmarks.liarsdice_bot [GAMES [FIRST_SEED]]` plays 500 games a row by default.
One bot, in each seat in turn, meets players who count their own dice and a third of the rest.
They challenge a bid above that figure, and otherwise make the lowest raise of their best face.
"""

import sys
import time
from random import Random
from statistics import quantiles

from launcher.rules import GameOver
from launcher.rules.python.rules import PythonRules
from launcher.system.folders import BUNDLED_GAMES
from tests.benchmarks.win_rates import win_rate

logic = PythonRules.from_folder(BUNDLED_GAMES / "liarsdice").module


def baseline_move(view, moves, rng):
    if len(moves) == 1:
        return moves[0]
    own = next(player["dice"] for player in view["players"] if player["seat"] == view["seat"])

    def margin(count, face):
        return own.count(face) + own.count(1) + (view["total"] - len(own)) / 3 - count

    if view["bids"] and margin(view["bids"][-1]["count"], view["bids"][-1]["face"]) < -0.5:
        return "challenge"
    raises = [move for move in moves if move != "challenge"][:5]
    return max(raises, key=lambda move: (margin(*map(int, move.split()[1:])), rng.random()))


def bot_wins(seed, players, level, seconds):
    rng, choices, bot = Random(seed), Random(f"players {seed}"), seed % players
    state = logic.init_state({}, list(range(players)), rng)
    while not isinstance(state, GameOver):
        seat = logic.turn(state)[0]
        view, moves = logic.view(state, seat), logic.legal_moves(state, seat)
        if seat == bot:
            started = time.process_time()
            move = logic.bot_move(view, moves, level, choices)
            seconds.append(time.process_time() - started)
        else:
            move = baseline_move(view, moves, choices)
        state = logic.apply_move(state, seat, move, rng)
    return state.state.ranks[bot] == 1


def main(games=500, first_seed=0):
    for level in ("easy", "normal"):
        for players in (2, 4):
            seconds, seeds = [], range(first_seed, first_seed + games)
            wins = sum(bot_wins(seed, players, level, seconds) for seed in seeds)
            p99 = 1000 * quantiles(seconds, n=100)[98]
            print(f"{level}, {players} players: {win_rate(wins, games)}, p99 CPU {p99:.2f} ms")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
