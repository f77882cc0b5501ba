"""How often a team of Spades bots beats a team of sensible players, in games to 500.

`python -m tests.benchmarks.spades_bot [PAIRS [LEVEL [FIRST_SEED]]]` plays each seed twice, with the
teams swapped, so that both get the same cards. The interval is Wilson's, over the games.

The baseline bids by counting high cards and spades, and bids nil with a hand of low cards. It
cashes its top cards, wins tricks as cheaply as it can and does not overtake its partner. It also
ducks once its team's bid is made, covers its partner's nil, and ducks under an opponent's.
"""

import sys
import time
from random import Random
from statistics import mean, quantiles

from launcher.rules import GameOver
from launcher.rules.python.rules import PythonRules
from launcher.system.folders import BUNDLED_GAMES
from tests.benchmarks.win_rates import win_rate

logic = PythonRules.from_folder(BUNDLED_GAMES / "spades").module
RANKS = "23456789TJQKA"


def rank(card):
    return RANKS.index(card[0])


def cost(card):
    return card[1] == "S", rank(card)


def baseline_bid(view):
    suits = {suit: [card[0] for card in view["hand"] if card[1] == suit] for suit in "SHDC"}
    tricks = max(0, len(suits["S"]) - 3)
    for suit, held in suits.items():
        tricks += ("A" in held) + ("K" in held and len(held) > 1)
        tricks += suit == "S" and "Q" in held and len(held) > 2
    if 1 < len(suits["S"]) < 4 and min(len(suits[suit]) for suit in "HDC") < 2:
        tricks += 1
    is_low = all(rank(card) < RANKS.index("J" if card[1] == "S" else "K") for card in view["hand"])
    return 0 if not tricks and is_low and view["bids"][view["seat"] ^ 2] != 0 else max(1, tricks)


def baseline_card(view):
    seat, bids, tricks, trick = view["seat"], view["bids"], view["tricks"], view["trick"]
    cards, partner = sorted(view["playable"], key=cost), seat ^ 2
    on_nil = [bid == 0 and not taken for bid, taken in zip(bids, tricks, strict=True)]
    needs = bids[seat] and sum(bids[n] - tricks[n] for n in (seat, partner) if bids[n]) > 0
    if not trick:
        if on_nil[partner]:
            return max(cards, key=rank)
        seen = {*view["hand"], *(play["card"] for play in view["plays"])}
        tops = [card for card in cards if all(r + card[1] in seen for r in RANKS[rank(card) :])]
        return (tops if needs and tops else cards)[0]

    def strength(card):
        return cost(card) if card[1] in ("S", trick[0]["card"][1]) else (False, -1)

    best = max(trick, key=lambda play: strength(play["card"]))
    winners = [card for card in cards if strength(card) > strength(best["card"])]
    losers = [card for card in cards if card not in winners]
    if on_nil[partner] and (best["seat"] == partner or len(trick) == 1):
        return (winners or cards)[0]
    if not needs or on_nil[best["seat"]]:
        return losers[-1] if losers else cards[0]
    return ((losers if best["seat"] == partner else winners) or cards)[0]


def baseline_move(view):
    if view["phase"] == "bidding":
        return f"bid {baseline_bid(view)}"
    return f"play {baseline_card(view)}" if view["playable"] else "next"


def play(seed, team, level, seconds):
    """The last state of a game in which the bots are `team`."""
    deck, dice = Random(seed), Random(f"bots {seed}")
    state = logic.init_state({}, [0, 1, 2, 3], deck)
    while not isinstance(state, GameOver):
        seat = logic.turn(state)[0]
        view = logic.view(state, seat)
        if seat % 2 == team:
            started = time.process_time()
            move = logic.bot_move(view, logic.legal_moves(state, seat), level, dice)
            seconds.append(time.process_time() - started)
        else:
            move = baseline_move(view)
        state = logic.apply_move(state, seat, move, deck)
    return state.state


def main(pairs="50", level="normal", first_seed="0"):
    seconds, wins, ours, theirs = [], 0, [], []
    for seed in range(int(first_seed), int(first_seed) + int(pairs)):
        for team in (0, 1):
            state = play(seed, team, level, seconds)
            wins += state.totals[team] > state.totals[1 - team]
            ours += [row[team] for row in state.sheet]
            theirs += [row[1 - team] for row in state.sheet]
    games = 2 * int(pairs)
    print(f"{level}: won {wins} of {games}, {win_rate(wins, games)}")
    print(
        f"p99 CPU {1000 * quantiles(seconds, n=100)[98]:.1f} ms, most {1000 * max(seconds):.1f} ms"
    )
    for name, scores in (("bot", ours), ("baseline", theirs)):
        figures = {
            "points": mean(score.points for score in scores),
            "bid": mean(score.bid for score in scores),
            "bids made": mean(score.tricks >= score.bid for score in scores),
            "bags": mean(score.bags for score in scores),
            "nils made": mean(score.nils_made for score in scores),
            "nils failed": mean(score.nils_failed for score in scores),
        }
        print(f"{name}, a deal:", ", ".join(f"{key} {n:.2f}" for key, n in figures.items()))


if __name__ == "__main__":
    main(*sys.argv[1:])
