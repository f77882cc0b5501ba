"""Playing a guessed deal to its end by rules of thumb, with all three hands open.

A careful player keeps their plays whole and helps a partner. An eager one, as beginners do,
leads their lowest cards and beats whatever they can.
"""

from collections.abc import Sequence

from packed import (
    BOMB_SHAPE,
    BOTH_JOKERS,
    IN_CHAINS,
    ROCKET_MOVE,
    RUNS,
    SOLO_SHAPE,
    Move,
    bomb_over,
    held,
    move_at,
    shape_of,
    starts_above,
)
from splitting import Splitter
from weights import Weights

_NEXT = (1, 2, 0)
_MUST = 50.0


class Playouts:
    def __init__(self, splitter: Splitter, weights: Weights, landlord: int) -> None:
        self._splitter, self._weights, self._landlord = splitter, weights, landlord
        peasants = _NEXT[landlord], _NEXT[_NEXT[landlord]]
        self._foes = [peasants if seat == landlord else (landlord,) for seat in range(3)]
        self._hands: list[int] = []
        self._sizes: list[int] = []
        self._turns = 0

    @property
    def work(self) -> int:
        return self._turns + self._splitter.work

    def landlord_wins(
        self,
        hands: Sequence[int],
        sizes: Sequence[int],
        eager: Sequence[bool],
        seat: int,
        table: Move | None,
        holder: int,
        move: Move | None,
    ) -> bool:
        """After `seat` has made `move`, or has passed on what `holder` laid on the table."""
        hands = self._hands = list(hands)
        sizes = self._sizes = list(sizes)
        landlord = self._landlord
        while True:
            self._turns += 1
            if move:
                hands[seat] -= move[2]
                if not hands[seat]:
                    return seat == landlord
                sizes[seat] -= move[3]
                table, holder = move, seat
            seat = _NEXT[seat]
            if seat == holder or table is None:
                move = _eager_lead(hands[seat]) if eager[seat] else self._lead(seat)
            elif eager[seat]:
                move = _eager_reply(hands[seat], table, seat == landlord or holder == landlord)
            else:
                move = self._reply(seat, table, holder)

    def _lead(self, seat: int) -> Move:
        hand = self._hands[seat]
        plays = self._splitter.plays(hand)
        if len(plays) == 1:
            return plays[0]
        weak: list[Move] = []
        sure: list[Move] = []
        for play in plays:
            (sure if self._stands(seat, play) else weak).append(play)
        if len(weak) < 2 and (not weak or len(plays) == 2 or not self._faces_bomb(seat)):
            return sure[0]
        after = _NEXT[seat]
        if self._sizes[after] == 1 and after not in self._foes[seat]:
            ranks = held(hand, 1)
            if (lowest := ranks & -ranks) < self._hands[after]:
                return SOLO_SHAPE, lowest, lowest, 1
        safe = [play for play in weak if not self._lets_out(seat, play)]
        for play in safe:
            for other in sure:
                if other[0] == play[0]:
                    return play
        return (safe or sure or weak)[0]

    def _reply(self, seat: int, table: Move, holder: int) -> Move | None:
        hand, weights = self._hands[seat], self._weights
        replies = self._splitter.replies(hand, table[0], table[1])
        if not replies:
            return None
        foes = self._foes[seat]
        guards = len(foes) == 1 and _NEXT[seat] == foes[0]
        if holder in foes:
            least = -weights.playout_contest - weights.playout_urgency / self._sizes[holder]
        elif guards and self._lets_out(seat, table):
            least = -_MUST
        elif self._stands(seat, table) or self._sizes[holder] < 3:
            least = _MUST
        else:
            least = weights.playout_overtake
        best = None
        for gain, move in replies:
            if move[2] == hand:
                return move
            if self._stands(seat, move):
                if self._runs_out(seat, hand - move[2]):
                    gain += 2 * _MUST
                gain += weights.playout_lead
            elif self._lets_out(seat, move):
                gain -= weights.let_out
            if gain > least:
                least, best = gain, move
        return best

    def _stands(self, seat: int, move: Move) -> bool:
        """Whether no foe has a higher play of the shape."""
        for foe in self._foes[seat]:
            if self._sizes[foe] >= move[3] and starts_above(self._hands[foe], move[0], move[1]):
                return False
        return True

    def _lets_out(self, seat: int, move: Move) -> bool:
        for foe in self._foes[seat]:
            if self._sizes[foe] == move[3] and starts_above(self._hands[foe], move[0], move[1]):
                return True
        return False

    def _runs_out(self, seat: int, hand: int) -> bool:
        """Whether the hand can go out from the lead. Its last play may be weak."""
        plays, has_weak = self._splitter.plays(hand), False
        for play in plays:
            if not self._stands(seat, play):
                if has_weak:
                    return False
                has_weak = True
        return not has_weak or len(plays) == 1 or not self._faces_bomb(seat)

    def _faces_bomb(self, seat: int) -> bool:
        return any(bomb_over(self._hands[foe], 0, 0) for foe in self._foes[seat])


def _eager_lead(hand: int) -> Move:
    if hand == BOTH_JOKERS:
        return ROCKET_MOVE
    ranks = held(hand, 1)
    rank, length = ranks & -ranks, 0
    ranks &= IN_CHAINS & ~held(hand, 3)
    while ranks & rank << 4 * length:
        length += 1
    if length >= 5:
        return shape_of(1, length), rank, rank * RUNS[length], length
    width = hand // rank & 7
    return shape_of(width), rank, rank * width, width


def _eager_reply(hand: int, table: Move, is_foes: bool) -> Move | None:
    shape, rank, _, _ = table
    starts = shape != BOMB_SHAPE and starts_above(hand, shape, rank)
    if starts and (move := move_at(hand, shape, starts & -starts)):
        return move
    return bomb_over(hand, shape, rank) if is_foes else None
