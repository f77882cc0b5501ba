"""Splitting a hand into plays, and judging it.

Worth is counted in leads. A low card is worth about -1, as it takes a lead to be rid of it; a
card that wins the lead back is worth about +1.
"""

from functools import lru_cache
from math import prod
from operator import itemgetter
from typing import NamedTuple

from cards import JOKERS, without
from combinations import (
    BOMB,
    CHAIN_RANKS,
    PAIR,
    PAIR_CHAIN,
    ROCKET,
    SOLO,
    SOLO_CHAIN,
    TRIO,
    TRIO_CHAIN,
    Play,
    bodies_in,
    classify,
)
from odds import Odds
from weights import Weights

_GROUPS = (SOLO, PAIR, TRIO, BOMB)


class Plan(NamedTuple):
    worth: float
    # Trios are bare here, and the cards that they will take along are left out.
    plays: tuple[Play, ...]


class Planner:
    def __init__(self, odds: Odds, weights: Weights) -> None:
        self._odds, self._weights = odds, weights
        self._plans: dict[str, Plan] = {}
        self._worths: dict[Play, float] = {}
        self._groups: dict[tuple[str, int], tuple[float, Play]] = {}

    def plan(self, hand: str) -> Plan:
        """The best split: into groups of one rank, or a chain and the best split of the rest."""
        if hand not in self._plans:
            best = self._by_rank(hand)
            for chain, left in _chains_in(hand):
                rest = self.plan(left)
                if (worth := rest.worth + self._worth(chain)) > best.worth:
                    best = Plan(worth, (*rest.plays, chain))
            self._plans[hand] = best
        return self._plans[hand]

    def runs_out(self, hand: str) -> float:
        """The chance of going out from the lead without losing it. The last play may be weak."""
        if not hand or classify(hand):
            return 1
        return prod(sorted(map(self._odds.stands, self.plan(hand).plays))[1:])

    def _by_rank(self, hand: str) -> Plan:
        groups = [self.group(rank, hand.count(rank)) for rank in dict.fromkeys(hand)]
        if JOKERS in hand:
            groups[-2:] = [(self._weights.rocket, Play(ROCKET, JOKERS))]
        trios = "".join([play.body for _, play in groups if play.kind is TRIO])
        if trios:
            groups.sort(key=itemgetter(0))
            carried = [g for g in groups if g[0] < 0 and g[1].kind in (SOLO, PAIR)][: len(trios)]
            groups = self._with_trios_joined([g for g in groups if g not in carried], trios)
        return Plan(sum([worth for worth, _ in groups]), tuple([play for _, play in groups]))

    def _with_trios_joined(
        self, groups: list[tuple[float, Play]], trios: str
    ) -> list[tuple[float, Play]]:
        if len(trios) > 1:
            for run in "".join(rank if rank in trios else " " for rank in CHAIN_RANKS).split():
                if len(run) > 1:
                    chain = Play(TRIO_CHAIN, run)
                    groups = [group for group in groups if group[1].body not in run]
                    groups.append((self._worth(chain), chain))
        return groups

    def group(self, rank: str, count: int) -> tuple[float, Play]:
        if (rank, count) not in self._groups:
            play = Play(_GROUPS[count - 1], rank)
            worth = self._weights.bomb if play.kind is BOMB else self._worth(play)
            # High cards may do more one at a time.
            for part in range(1, count // 2 + 1):
                worth = max(worth, self.group(rank, part)[0] + self.group(rank, count - part)[0])
            self._groups[rank, count] = worth, play
        return self._groups[rank, count]

    def _worth(self, play: Play) -> float:
        if play not in self._worths:
            weights, stands = self._weights, self._odds.stands(play)
            if len(play.body) > 1:
                worth = weights.chain + weights.chain_stands * stands
            else:
                standing = self._odds.standing(play.body)
                base, rise, top, sure = weights.groups[play.kind.width - 1]
                worth = base + rise * standing + top * standing**6 + sure * stands
            self._worths[play] = worth
        return self._worths[play]


@lru_cache(maxsize=4096)
def _chains_in(hand: str) -> list[tuple[Play, str]]:
    """Each chain, and what it leaves."""
    return [
        (Play(kind, body), without(hand, body * kind.width))
        for kind in (SOLO_CHAIN, PAIR_CHAIN)
        for body in bodies_in(hand, kind)
    ]
