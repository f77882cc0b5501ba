"""How long a relaxed round lasts, and how a person fares against bots, on a simulated clock.

Run: python -m tests.benchmarks.bingo_bots
"""

import statistics
import time
from random import Random

from launcher.rules import GameOver
from launcher.rules.python.rules import PythonRules
from launcher.system.folders import BUNDLED_GAMES

bingo = PythonRules.from_folder(BUNDLED_GAMES / "bingo").module
ROUNDS = 1000
# The server asks a bot that has no turn after 1.1 to 2.2 s. The person's times are a guess.
BOT_SECONDS = (1.08, 2.16)
PERSON_SECONDS = (0.8, 2.0)


def play(players, seed, decisions):
    """Seat 0 is a person who misses nothing. Returns the winners and the length in seconds."""
    rng = Random(seed)
    state = bingo.init_state({}, list(range(players)), rng)
    due = {None: bingo.wake_after(state)}
    while True:
        seat = min(due, key=due.get)
        now = due.pop(seat)
        if seat is None:
            result = bingo.tick(state, rng)
            due[None] = now + bingo.wake_after(state)
        elif move := choose(state, seat, rng, decisions):
            result = bingo.apply_move(state, seat, move, rng)
        else:
            continue
        if isinstance(result, GameOver):
            return result.winners, now
        for each in range(players):
            due.setdefault(each, now + rng.uniform(*(BOT_SECONDS if each else PERSON_SECONDS)))


def choose(state, seat, rng, decisions):
    moves = bingo.legal_moves(state, seat)
    if seat == 0:
        return moves[0] if len(moves) > 1 or "0" not in state.marks[0] else None
    began = time.thread_time()
    move = bingo.bot_move(bingo.view(state, seat), moves, "", rng)
    decisions.append(time.thread_time() - began)
    return move


def main():
    decisions = []
    for players in (1, 2, 4, 10, 20):
        rounds = [play(players, seed, decisions) for seed in range(ROUNDS)]
        share = sum(0 in winners for winners, _ in rounds) / ROUNDS
        length = statistics.median(seconds for _, seconds in rounds)
        print(f"{players:2} players: {length:.0f} s, and the person wins {share:.1%}")
    slowest = statistics.quantiles(decisions, n=100)[98]
    print(f"A bot's decision: {1000 * slowest:.3f} ms of CPU at the 99th centile")


if __name__ == "__main__":
    main()
