"""The bot. It is given one seat's view, and nothing else."""

from random import Random

from combinations import Play, classify
from endgame import win_shares
from odds import Odds
from planning import Planner
from search import best_choice
from tactics import Tactics
from views import View
from weights import Weights

_WEIGHTS = Weights()
# The worth of hand that a bid of 1, 2 and 3 needs. The first wins about half its deals.
_BID_NEEDS = (-3.0, -1.8, -0.6)
_SOLVED_WIN = 12.0
_EASY_BLUR = 0.8


def bot_move(view: View, moves: list[str], level: str, rng: Random) -> str:
    seat = view["seat"]
    if seat is None or len(moves) == 1:
        return moves[0]
    if view["phase"] == "bidding":
        return _bid(view, seat)
    if (whole := classify(view["hand"])) and f"play {whole.ranks}" in moves:
        return f"play {whole.ranks}"
    tactics = Tactics(view, seat, _WEIGHTS)
    scores = tactics.scores()
    if level == "hard":
        return _as_move(best_choice(view, tactics, scores, rng))
    if level == "easy":
        changes = {choice: rng.gauss(0, _EASY_BLUR) for choice in scores}
    else:
        shares = win_shares(tactics, scores, rng)
        changes = {choice: _SOLVED_WIN * share for choice, share in shares.items()}
    return _as_move(max(scores, key=lambda choice: scores[choice] + changes[choice]))


def _as_move(choice: Play | None) -> str:
    return f"play {choice.ranks}" if choice else "pass"


def _bid(view: View, seat: int) -> str:
    worth = Planner(Odds(view, seat), _WEIGHTS).plan(view["hand"]).worth
    bid = sum(worth >= need for need in _BID_NEEDS)
    return f"bid {bid}" if bid > view["bid"] else "pass"
