"""How often Last Card's bot wins, and how long it thinks.

`python -m tests.benchmarks.lastcard_bot [GAMES]` plays seeds 0 to GAMES - 1 (1,000 by default).
One bot, in each seat in turn, meets players who pick any legal move ("random") or any card that
fits, drawing only when they must ("eager"). Calls are automatic, so that no win comes from
catching an opponent who forgets at random.
"""

import sys
import time
from math import sqrt
from random import Random
from statistics import quantiles

from launcher.rules import GameOver
from tests.games.lastcard.positions import logic


def opponent_move(style, moves, rng):
    plays = [move for move in moves if move.startswith("play")]
    return rng.choice(plays if plays and style == "eager" else moves)


def bot_wins(seed, players, level, style, seconds):
    rng, dice = Random(seed), Random(f"players {seed}")
    bot = seed % players
    state = logic.init_state({"auto_call": True}, list(range(players)), rng)
    while not isinstance(state, GameOver):
        (seat,) = logic.turn(state)
        started = time.process_time()
        moves = logic.legal_moves(state, seat)
        if seat == bot:
            move = logic.bot_move(logic.view(state, seat), moves, level, dice)
            seconds.append(time.process_time() - started)
        else:
            move = opponent_move(style, moves, dice)
        state = logic.apply_move(state, seat, move, rng)
    return state.winners == [bot]


def main(games):
    print("bot   against  players  wins (95% interval)  fair share  p99 CPU")
    for level in ("easy", "hard"):
        for style in ("random", "eager"):
            for players in (2, 4):
                seconds = []
                wins = sum(bot_wins(seed, players, level, style, seconds) for seed in range(games))
                rate = wins / games
                margin = 1.96 * sqrt(rate * (1 - rate) / games)
                p99 = 1000 * quantiles(seconds, n=100)[98]
                print(
                    f"{level:6}{style:9}{players:<9}{f'{rate:.1%} ± {margin:.1%}':21}"
                    f"{1 / players:<12.0%}{p99:.2f} ms"
                )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
