"""What a deal is worth to a team, and when that ends the game."""

from collections.abc import Sequence
from typing import NamedTuple

NIL = 0
NIL_POINTS = 100
BAG_LIMIT = 10
BAG_PENALTY = 100
LOWEST_TOTAL = -200


class Score(NamedTuple):
    bid: int
    # The tricks that count towards the bid, which a nil's do not.
    tricks: int
    nils_made: int
    nils_failed: int
    bags: int
    penalty: int
    points: int


def score_deal(bids: Sequence[int], tricks: Sequence[int], bags_before: int) -> Score:
    """`bids` and `tricks` are those of the two partners."""
    bid = sum(bids)
    nils = [taken for own, taken in zip(bids, tricks, strict=True) if own == NIL]
    counted, made = sum(tricks) - sum(nils), nils.count(0)
    failed = len(nils) - made
    bags = max(0, counted - bid) + sum(nils)
    penalty = (bags_before + bags) // BAG_LIMIT * BAG_PENALTY
    points = (10 if counted >= bid else -10) * bid + NIL_POINTS * (made - failed) + bags - penalty
    return Score(bid, counted, made, failed, bags, penalty, points)


def winning_team(totals: Sequence[int], target: int) -> int | None:
    if totals[0] == totals[1] or (max(totals) < target and min(totals) > LOWEST_TOTAL):
        return None
    return totals.index(max(totals))
