"""How the chess bot does against Stockfish: python -m tests.benchmarks.chess_bot [GAMES] [LEVEL]

It needs the stockfish program, as Debian packages it, which plays at UCI_Elo 1500. Colours
alternate, and every game is played out from the first move. The bot's two seconds are CPU time, and
Stockfish gets a number of positions, so that other work on the machine weakens neither. A game
takes about a minute and a half. Stockfish's errors have no seed, so runs differ.
"""

import os
import shutil
import sys
import time
from math import sqrt
from random import Random

import chess.engine

from tests.games.chess.rules import bot_move, play, start

ELO = 1500
POSITIONS = 100_000


def bots_points(stockfish, number, level, seconds):
    game, board, rng, seat = start(), chess.Board(), Random(number), number % 2
    over = None
    while not over:
        if game.seat == seat:
            started = time.process_time()
            move = bot_move(game, level, rng, clock=time.process_time)
            seconds.append(time.process_time() - started)
        else:
            move = stockfish.play(
                board, chess.engine.Limit(nodes=POSITIONS), game=number
            ).move.uci()
        board.push_uci(move)
        over = play(game, move)
    points = float(seat in over.winners) if over.winners else 0.5
    side = ("White", "Black")[seat]
    print(
        f"{number + 1:3}  {side}  {points:3}  {over.reason}, {len(game.sans)} half-moves",
        flush=True,
    )
    return points


def wilson_interval(share, games, z=1.96):
    centre = share + z * z / (2 * games)
    margin = z * sqrt(share * (1 - share) / games + (z / (2 * games)) ** 2)
    return [(centre + sign * margin) / (1 + z * z / games) for sign in (-1, 1)]


def main(games, level):
    program = shutil.which("stockfish", path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))
    if not program:
        sys.exit("This needs the stockfish program. On Debian: apt-get install stockfish")
    seconds = []
    with chess.engine.SimpleEngine.popen_uci(program, timeout=60) as stockfish:
        stockfish.configure({"UCI_LimitStrength": True, "UCI_Elo": ELO})
        print(f"The {level} bot against {stockfish.id['name']} at UCI_Elo {ELO}", flush=True)
        points = [bots_points(stockfish, number, level, seconds) for number in range(games)]
    low, high = wilson_interval(sum(points) / games, games)
    print(
        f"{points.count(1)} won, {points.count(0.5)} drawn, {points.count(0)} lost: "
        f"{sum(points) / games:.0%} of the points (95% interval {low:.0%} to {high:.0%}). "
        f"The longest move took {max(seconds):.2f} s of CPU."
    )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 12, sys.argv[2] if sys.argv[2:] else "hard")
