"""How well and how fast the Dou Dizhu bot plays: python -m tests.benchmarks.doudizhu [GAMES] [SEED]

For the win rates the first bidder is made to bid 3, so the landlord has an average hand, not a
chosen one. Times are CPU time for a whole call as the server makes it, with stored state, legal
moves and view; turns with only one legal move are left out.
"""

import sys
import time
from collections import Counter
from random import Random
from statistics import quantiles

from tests.games.doudizhu.positions import SEATS, DouDizhu

RANDOM = "random"


def landlord_wins(game, seed, landlord, peasants, times):
    rules, dice = game.rules, Random(f"players {seed}")
    reply = rules.start({}, SEATS, seed)
    [first] = reply.turn
    match = game.after(rules.states.load(reply.state), "bid 3")
    while match.phase == "playing":
        seat = match.deal.turn
        level = landlord if seat == first else peasants
        moves = game.module.legal_moves(match, seat)
        if level == RANDOM or len(moves) == 1:
            move = dice.choice(moves)
        else:
            state, _ = rules.states.store(match)
            began = time.process_time()
            move = rules.bot_move(state, seat, level, dice.getrandbits(64))
            times.append(time.process_time() - began)
        game.after(match, move)
    return match.deal.landlord_won


def measure_play(game, seeds, landlord, peasants):
    times = []
    wins = sum(landlord_wins(game, seed, landlord, peasants, times) for seed in seeds)
    line = f"{landlord} landlord, {peasants} peasants: landlord wins {wins} of {len(seeds)}"
    if times:
        cuts = quantiles(times, n=100)
        line += f"; ms a move: median {cuts[49] * 1e3:.1f}, 99th percentile {cuts[98] * 1e3:.1f}"
    print(line, flush=True)


def measure_bidding(game, seeds):
    deals, wins, redeals = Counter(), Counter(), 0
    for seed in seeds:
        match = game.dealt(seed)
        while match.phase != "over" and not (passed_out := match.event.type == "redeal"):
            game.after(match, game.bot_choice(match))
        redeals += passed_out
        deals[match.deal.bid] += 1
        wins[match.deal.bid] += match.deal.landlord_won
    print(f"three bots, bidding freely: all pass in {redeals} of {len(seeds)} deals")
    for bid in (1, 2, 3):
        print(f"  at a bid of {bid} the landlord wins {wins[bid]} of {deals[bid]}")


def main(games=1000, first_seed=1_000_000):
    game, seeds = DouDizhu(), range(first_seed, first_seed + games)
    for sides in (("normal", RANDOM), (RANDOM, "normal"), (RANDOM, RANDOM)):
        measure_play(game, seeds, *sides)
    fewer = seeds[: games // 4]
    for sides in (("normal", "normal"), ("normal", "easy"), ("easy", "normal")):
        measure_play(game, fewer, *sides)
    measure_bidding(game, fewer)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
