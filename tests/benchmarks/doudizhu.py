"""How well and how fast the Dou Dizhu bot plays: python -m tests.benchmarks.doudizhu

To compare two players, name them, as in `hard rlcard`. Each deal is then played twice, with the
sides exchanged. `rlcard` is RLCard's rule bot, which is no dependency of the project: install it
with `pip install --target FOLDER rlcard==1.2.0`, and run with `PYTHONPATH=FOLDER`.

For the win rates the first bidder is made to bid 3, so the landlord has an average hand, not a
chosen one. Times are CPU time for a whole call as the server makes it, with stored state, legal
moves and view; turns with only one legal move are left out. The hard level's clock is turned off,
so only its count of work ends a search, and other programs cannot change the result.
"""

import argparse
import time
from collections import Counter
from importlib import import_module
from math import inf, sqrt
from random import Random
from statistics import mean, quantiles, stdev

from tests.games.doudizhu.positions import SEATS, DouDizhu

RANDOM, RLCARD = "random", "rlcard"


def rlcard_move(game, match, moves, dice):
    agent = import_module("rlcard.models.doudizhu_rule_models").DouDizhuRuleAgentV1()
    import_module("numpy.random").seed(dice.getrandbits(32))
    deal, ranks_of = match.deal, game.cards.ranks_of
    seen = {
        "trace": [(seat, ranks_of(ranks) or "pass") for seat, ranks in deal.history],
        "current_hand": ranks_of(deal.players[deal.turn].hand),
        "actions": [m if m == "pass" else ranks_of(m.removeprefix("play ")) for m in moves],
        "landlord": deal.landlord,
        "self": deal.turn,
    }
    return str(agent.step({"raw_obs": seen}))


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
        elif level == RLCARD:
            move = rlcard_move(game, match, moves, dice)
        else:
            state, _ = rules.states.store(match)
            began = time.process_time()
            move = rules.bot_move(state, seat, level, dice.getrandbits(64))
            times.setdefault(level, []).append(time.process_time() - began)
        game.after(match, move)
    return match.deal.landlord_won


def percent(shares):
    """With its 95% confidence interval."""
    return f"{100 * mean(shares):.1f}% ± {196 * stdev(shares) / sqrt(len(shares)):.1f}"


def compare(game, seeds, player, rival):
    times, as_landlord, as_peasants = {}, [], []
    for seed in seeds:
        as_landlord.append(int(landlord_wins(game, seed, player, rival, times)))
        as_peasants.append(1 - landlord_wins(game, seed, rival, player, times))
    both = [mean(pair) for pair in zip(as_landlord, as_peasants, strict=True)]
    print(f"{player} against {rival}, {len(seeds)} deals: mean {percent(both)}")
    print(f"  as landlord {percent(as_landlord)}, as peasants {percent(as_peasants)}")
    if own := times.get(player):
        cuts = [1000 * cut for cut in quantiles(own, n=100)]
        spread = f"median {cuts[49]:.0f}, 99th percentile {cuts[98]:.0f}"
        print(
            f"  ms for each of {len(own)} moves: {spread}, most {1000 * max(own):.0f}", flush=True
        )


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


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="*", help="two of easy, normal, hard, random and rlcard")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1_000_000)
    options = parser.parse_args()
    game, seeds = DouDizhu(), range(options.seed, options.seed + options.deals)
    import_module("search").SECONDS = inf
    if options.players:
        compare(game, seeds, *options.players)
        return
    compare(game, seeds, "normal", RANDOM)
    compare(game, seeds, RANDOM, RANDOM)
    fewer = seeds[: options.deals // 4]
    compare(game, fewer, "normal", "easy")
    measure_bidding(game, fewer)


if __name__ == "__main__":
    main()
