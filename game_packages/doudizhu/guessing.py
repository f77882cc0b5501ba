"""Guessing the two hidden hands, and how each is played, from the plays and passes so far.

A player is taken to go through their ranks from the lowest, and to stop at each with some chance.
What they did is then a product of one chance a rank, so deals can be drawn exactly, rank by rank.
"""

from bisect import bisect
from collections.abc import Iterator
from itertools import accumulate, product
from math import comb
from random import Random
from typing import NamedTuple

from cards import HEIGHT, RANKS, ranks_of
from combinations import Play, classify
from odds import Odds
from packed import packed
from views import View

# How likely a player is to be eager, before they have played. See playouts.py.
_EAGER = 0.25
_EAGER_STOPS = 0.97
_COUNTS = range(5)


class Guess(NamedTuple):
    # Both are by seat.
    hands: list[int]
    eager: list[bool]


class _Turn(NamedTuple):
    play: Play | None
    table: Play | None
    over_partner: bool
    # What the player has played from this turn on, and so held then.
    played_since: str


class Guesser:
    def __init__(self, view: View, seat: int, odds: Odds) -> None:
        self._seats = first, second = tuple(odds.known)
        self._hands = [packed(odds.known.get(each, view["hand"])) for each in range(3)]
        self._pool = [odds.pool.count(rank) for rank in RANKS]
        self._packed_pool = packed(odds.pool)
        self._drawn = odds.counts[first] - len(odds.known[first])
        chances = {
            (each, eager): _chances(list(_turns(view, each)), odds.known[each], eager)
            for each in self._seats
            for eager in (False, True)
        }
        self._styles = list(product((False, True), repeat=2))
        self._tables = [self._table(chances[first, a], chances[second, b]) for a, b in self._styles]
        self._style_weights = list(
            accumulate(
                table[-1][self._drawn][-1] * (_EAGER / (1 - _EAGER)) ** sum(styles)
                for styles, table in zip(self._styles, self._tables, strict=True)
            )
        )

    def guess(self, rng: Random) -> Guess:
        index = _pick(self._style_weights, rng)
        table, left, cards = self._tables[index], self._drawn, 0
        for by_total in reversed(table):
            count = _pick(by_total[left], rng)
            cards, left = cards << 4 | count, left - count
        first, second = self._seats
        hands, eager = list(self._hands), [False] * 3
        hands[first] += cards
        hands[second] += self._packed_pool - cards
        eager[first], eager[second] = self._styles[index]
        return Guess(hands, eager)

    def _table(
        self, first: list[list[float]], second: list[list[float]]
    ) -> list[list[list[float]]]:
        """By rank, and by the first seat's cards up to it: the summed weights of 0, 1... of it."""
        table, below = [], [1.0] + [0.0] * self._drawn
        for height, copies in enumerate(self._pool):
            weights = [
                comb(copies, count) * first[height][count] * second[height][copies - count]
                for count in range(copies + 1)
            ]
            by_total = [
                list(accumulate(w * below[total - n] for n, w in enumerate(weights[: total + 1])))
                for total in range(self._drawn + 1)
            ]
            table.append(by_total)
            below = [sums[-1] for sums in by_total]
        return table


def _pick(sums: list[float], rng: Random) -> int:
    return bisect(sums, rng.random() * sums[-1], 0, len(sums) - 1)


def _turns(view: View, seat: int) -> Iterator[_Turn]:
    history, table, holder = view["history"], None, seat
    for index, (mover, ranks) in enumerate(history):
        play = classify(ranks_of(ranks))
        if mover == seat:
            since = "".join(cards for each, cards in history[index:] if each == seat)
            over_partner = view["landlord"] not in (seat, holder)
            yield _Turn(play, None if holder == seat else table, over_partner, since)
        if play:
            table, holder = play, mover


def _chances(turns: list[_Turn], known: str, eager: bool) -> list[list[float]]:
    """By rank and by how many hidden cards of it the player has, the chance of these turns."""
    chances = [[1.0] * len(_COUNTS) for _ in RANKS]
    for turn in turns:
        for rank, by_count in zip(RANKS, chances, strict=True):
            shown = known.count(rank) + turn.played_since.count(rank)
            for hidden in _COUNTS[: len(_COUNTS) - shown]:
                by_count[hidden] *= _chance(turn, rank, shown + hidden, eager)
    return chances


def _chance(turn: _Turn, rank: str, count: int, eager: bool) -> float:
    """That a player with `count` cards of a rank did with them what they did in this turn."""
    play, table, height = turn.play, turn.table, HEIGHT[rank]
    chance = 1.0
    if not count:
        return chance
    if play and play.attached and not (eager and table):
        # Cards to attach are loose ones, and the lowest.
        taken = play.attached.count(rank)
        if taken:
            chance = 0.8 if count == taken else 0.15
        elif count == play.kind.attached_width and height < HEIGHT[play.attached[-1]]:
            chance = 1.0 if rank in play.body else 0.35
    if table:
        if len(table.body) > 1 or table.is_explosive or count < table.kind.width:
            return chance
        last = play.height if play and not play.is_explosive else len(RANKS)
        if table.height < height <= last:
            stops = _EAGER_STOPS if eager else _stops(turn, height, count - table.kind.width, count)
            chance *= stops if height == last else 1 - stops
    elif play:
        last = min(map(HEIGHT.__getitem__, play.ranks))
        if height <= last:
            stops = _EAGER_STOPS if eager else 0.05 if count == 4 else 0.5
            chance *= stops if height == last else 1 - stops
        if rank == play.body and count > play.kind.width:
            chance *= 0.15
    return chance


def _stops(turn: _Turn, height: int, left: int, count: int) -> float:
    """The chance that a careful player answers with a rank, which leaves `left` cards of it."""
    is_high = height >= HEIGHT["2"]
    if count == 4:
        return 0.1 if is_high and not turn.over_partner else 0.02
    if turn.over_partner:
        return 0.03 if is_high else 0.07 if left else 0.35
    if is_high:
        return 0.65
    return 0.18 if left else 0.55
