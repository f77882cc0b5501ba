"""Saying which rule a play breaks."""

from collections import Counter

from cards import JOKERS, rank_name, ranks_of, without
from combinations import (
    BOMB,
    CHAIN_RANKS,
    PAIR_CHAIN,
    ROCKET,
    SOLO_CHAIN,
    TRIO_CHAIN,
    Play,
    bodies_in,
)

_NO_HIGH_CARDS = "Chains run from 3 to ace: 2s and jokers cannot be in one."
_BOTH_JOKERS = "The two jokers cannot be attached together."


def why_it_loses(play: Play, table: Play) -> str:
    if table.kind is ROCKET:
        return "Nothing beats the rocket."
    if table.kind is BOMB and play.kind is not BOMB:
        aside = " Four with cards attached is not a bomb." if play.kind.width == 4 else ""
        return f"Only a higher bomb or the rocket beats a bomb.{aside}"
    title = table.kind.title.lower()
    if play.kind is not table.kind:
        aside = " with nothing attached" if play.kind.width == 4 else ""
        return f"You must follow with a higher {title}, or play a bomb{aside}."
    if play.size != table.size:
        return f"Your chain must be as long as the one on the table: {table.size} cards."
    aside = " Attached cards do not count." if play.attached else ""
    return f"Too low: your {title} must be higher than the {rank_name(table.body[-1])}.{aside}"


def why_no_play(ranks: str) -> str:
    """For ranks that `classify` finds no play in."""
    counts = Counter(ranks)
    widths = set(counts.values())
    if len(ranks) == 2:
        return "A pair is two cards of the same rank."
    if widths in ({1}, {2}, {3}):
        return _why_no_chain(ranks_of(counts), max(widths))
    for body in reversed(bodies_in(ranks, TRIO_CHAIN)):
        if 4 not in widths or len(ranks) in (4 * len(body), 5 * len(body)):
            return _why_not_attached(body, without(ranks, body * 3))
    if 4 in widths:
        if len(ranks) == 6:
            return _BOTH_JOKERS
        return "Four of a kind goes alone as a bomb, or with two solos or two different pairs."
    if list(counts.values()).count(3) > 1:
        return _why_no_chain(ranks_of(rank for rank in counts if counts[rank] == 3), 3)
    if 3 in widths:
        if len(ranks) == 5 and set(JOKERS) <= set(ranks):
            return _BOTH_JOKERS
        return "A trio goes alone, or with one solo or one pair."
    return "Solos and pairs cannot be mixed. A chain has the same number of each rank."


def _why_no_chain(body: str, width: int) -> str:
    kind = (SOLO_CHAIN, PAIR_CHAIN, TRIO_CHAIN)[width - 1]
    if len(body) < kind.lengths.start:
        what = "five cards" if width == 1 else "three pairs"
        return f"A {kind.title.lower()} needs at least {what} in a row."
    if not set(body) <= set(CHAIN_RANKS):
        return _NO_HIGH_CARDS
    span = CHAIN_RANKS[CHAIN_RANKS.index(body[0]) :]
    missing = next(rank for rank in span if rank not in body)
    return f"A chain cannot skip a rank, and this one has no {rank_name(missing)}."


def _why_not_attached(body: str, attached: str) -> str:
    counts = Counter(attached)
    if set(attached) & set(body):
        if len(body) == 2 and ranks_of(attached) == body:
            return "Four of a kind takes two different pairs. Play two bombs one at a time."
        return "Attached cards cannot have the same rank as one of the trios."
    if 4 in counts.values():
        return "Four of a kind cannot be attached."
    if set(JOKERS) <= set(attached):
        return _BOTH_JOKERS
    return f"These {len(body)} trios in a row take {len(body)} solos, {len(body)} pairs or nothing."
