"""What one seat can work out about the other hands from the cards that it has seen."""

from functools import cache
from math import comb, prod
from random import Random

from cards import HEIGHT, JOKERS, RANKS, ranks_of, without
from combinations import BOMB, CHAIN_RANKS, ROCKET, Play
from views import View


class Odds:
    """Chances treat ranks as independent, which is close, and exact where they are 0 or 1."""

    def __init__(self, view: View, seat: int) -> None:
        self.counts = [player["count"] for player in view["players"]]
        landlord = seat if view["landlord"] is None else view["landlord"]
        # By other seat, the cards that everyone saw it take. The pool is all their other cards.
        self.known = {other: "" for other in range(len(self.counts)) if other != seat}
        self.foes = list(self.known) if seat == landlord else [landlord]
        if seat != landlord:
            played = view["players"][landlord]["played"]
            self.known[landlord] = without(ranks_of(view["kitty"]), played)
        self._unseen = view["unseen"]
        self.pool = without(self._unseen, "".join(self.known.values()))
        self._holdings = {foe: self._holdings_of(foe) for foe in self.foes}
        self._stands: dict[tuple[str, str], float] = {}
        self.no_bomb = self._unbombed(-1)

    def standing(self, rank: str) -> float:
        """The share of the unseen cards that are not above this rank."""
        higher = sum(map(self._unseen.count, RANKS[HEIGHT[rank] + 1 :]))
        return 1 - higher / len(self._unseen)

    def stands(self, play: Play) -> float:
        """The chance that no foe has a higher play of the kind."""
        key = play.kind.id, play.body
        if key not in self._stands:
            if play.is_explosive:
                self._stands[key] = 1 if play.kind is ROCKET else self._unbombed(play.height)
            else:
                self._stands[key] = prod(1 - self.can_follow(foe, play) for foe in self.foes)
        return self._stands[key]

    def can_follow(self, foe: int, play: Play) -> float:
        if self.counts[foe] < play.size or play.is_explosive:
            return 0
        held, length = self._holdings[foe][play.kind.width], len(play.body)
        top = len(RANKS if length == 1 else CHAIN_RANKS)
        starts = range(play.height + 1, top - length + 1)
        return 1 - prod(1 - prod(held[start : start + length]) for start in starts)

    def imagine_hands(self, rng: Random) -> dict[int, str]:
        """One way in which the other two hands could be."""
        pool = rng.sample(self.pool, len(self.pool))
        return {
            seat: ranks_of([*known, *(pool.pop() for _ in range(self.counts[seat] - len(known)))])
            for seat, known in self.known.items()
        }

    def _unbombed(self, height: int) -> float:
        chance = 1.0
        for foe in self.foes:
            chance *= prod(1 - held for held in self._holdings[foe][BOMB.width][height + 1 :])
            if self.counts[foe] >= len(JOKERS):
                chance *= 1 - prod(self._holdings[foe][1][-len(JOKERS) :])
        return chance

    def _holdings_of(self, seat: int) -> list[tuple[float, ...]]:
        """By number of cards and then by rank, the chance that the seat holds at least so many."""
        known, pool = self.known[seat], self.pool
        drawn = self.counts[seat] - len(known)
        by_rank = [_at_least(known.count(r), pool.count(r), drawn, len(pool)) for r in RANKS]
        return list(zip(*by_rank, strict=True))


@cache
def _at_least(known: int, copies: int, drawn: int, pool: int) -> list[float]:
    counts = range(min(copies, drawn) + 1)
    ways = [comb(copies, count) * comb(pool - copies, drawn - count) for count in counts]
    return [sum(ways[max(wanted - known, 0) :]) / sum(ways) for wanted in range(BOMB.width + 1)]
