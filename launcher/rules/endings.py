"""Who won, and in what order, from whatever part of that the rules gave."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

Teams = Sequence[Sequence[int]]


def by_seat(given: Any, seats: Collection[int]) -> dict[int, Any]:
    """From a dict, or a list indexed by seat. Empty seats, and None, are left out."""
    pairs = given.items() if isinstance(given, Mapping) else enumerate(given or ())
    return {seat: value for seat, value in pairs if seat in seats and value is not None}


def sides_of(seats: Sequence[int], teams: Teams) -> list[list[int]]:
    """The teams among these seats, then each seat that plays alone."""
    sides, left = [], list(seats)
    for team in teams:
        if side := [seat for seat in left if seat in team]:
            sides.append(side)
            left = [seat for seat in left if seat not in side]
    return [*sides, *([seat] for seat in left)]


def decide(
    seats: Sequence[int],
    teams: Teams,
    winners: Collection[int],
    scores: Mapping[int, float],
    ranks: Mapping[int, int],
) -> tuple[list[int], dict[int, int] | None]:
    """The winners, and the ranks if there are scores or ranks. A team stands or falls together."""
    sides = sides_of(seats, teams)
    won = [any(seat in winners for seat in side) for side in sides]
    if not (scores or ranks):
        return [seat for seat in seats if any(seat in s for s in _where(won, sides))], None
    merits = [_merit(side, scores, ranks) for side in sides]
    losers = _where([not each for each in won], merits)
    if not ranks and any(won) and losers and min(_where(won, merits)) < max(losers):
        # Such as where the lowest score wins. Then nothing says how the others compare.
        merits = [0.0] * len(sides)
    # Winners whom the rules named share the first place.
    standings = [(1, 0.0) if is_won else (0, m) for is_won, m in zip(won, merits, strict=True)]
    order = sorted(set(standings), reverse=True)
    places = {
        seat: order.index(standing) + 1
        for side, standing in zip(sides, standings, strict=True)
        for seat in side
    }
    is_draw = not any(won) and len(order) == 1 and len(sides) > 1
    first = [] if is_draw else [seat for seat in seats if places[seat] == 1]
    return first, {seat: places[seat] for seat in seats}


def _merit(side: list[int], scores: Mapping[int, float], ranks: Mapping[int, int]) -> float:
    if ranks:
        return -min((ranks[seat] for seat in side if seat in ranks), default=float("inf"))
    own = [scores[seat] for seat in side if seat in scores]
    return sum(own) / len(own) if own else float("-inf")


def _where(wanted: list[bool], items: list[Any]) -> list[Any]:
    return [item for is_wanted, item in zip(wanted, items, strict=True) if is_wanted]
