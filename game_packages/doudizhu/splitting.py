"""A rougher `Planner` for packed hands, fast enough to use at every turn of a playout."""

from cards import RANKS
from packed import (
    BOMB_SHAPE,
    BOTH_JOKERS,
    IN_CHAINS,
    ROCKET_MOVE,
    RUNS,
    Move,
    bomb_over,
    held,
    move_at,
    packed,
    shape_of,
    starts_above,
)
from planning import Planner
from weights import Weights

# The width of a chain and its least length.
_CHAINS = ((1, 5), (2, 3))
_LOW_RANKS = 15 * RUNS[7]


class Splitter:
    def __init__(self, planner: Planner, weights: Weights) -> None:
        self._weights = weights
        self._group_worths = {
            packed(rank * count): planner.group(rank, count)[0]
            for rank in RANKS
            for count in range(1, 5)
        }
        self._sums = {0: 0.0}
        self._splits: dict[int, tuple[float, int, tuple[Move, ...]]] = {}
        self._plays: dict[int, list[Move]] = {}
        self._replies: dict[tuple[int, int, int], list[tuple[float, Move]]] = {}

    @property
    def work(self) -> int:
        """How much has been worked out, in units of about one turn of a playout."""
        return 2 * len(self._splits) + 3 * len(self._plays) + 3 * len(self._replies)

    def split(self, hand: int) -> tuple[float, int, tuple[Move, ...]]:
        """The hand's worth, the cards outside its chains, and the chains."""
        if best := self._splits.get(hand):
            return best
        best = self._worth_by_rank(hand), hand, ()
        for width, length in _CHAINS:
            ranks = held(hand, width) & IN_CHAINS
            starts = ranks & ranks >> 4 & ranks >> 8
            if width == 1:
                starts &= starts >> 8
            while starts:
                left = starts
                while left:
                    rank = left & -left
                    left -= rank
                    cards = rank * RUNS[length] * width
                    worth, rest, chains = self.split(hand - cards)
                    worth += self._weights.any_chain
                    if worth > best[0]:
                        chain = shape_of(width, length), rank, cards, width * length
                        best = worth, rest, (*chains, chain)
                starts &= starts >> 4
                length += 1
        self._splits[hand] = best
        return best

    def plays(self, hand: int) -> list[Move]:
        """The best split, in the order of leading: low and long plays first, and bombs last."""
        if plays := self._plays.get(hand):
            return plays
        _, rest, chains = self.split(hand)
        plays, bombs = list(chains), []
        while bomb := bomb_over(rest, 0, 0):
            bombs.append(bomb)
            rest -= bomb[2]
        while trios := held(rest, 3):
            plays.append(self._lowest_trios(rest, trios))
            rest -= plays[-1][2]
        ranks = held(rest, 1)
        while ranks:
            rank = ranks & -ranks
            ranks -= rank
            width = 1 if rest & rank else 2
            plays.append((shape_of(width), rank, rank * width, width))
        plays.sort(key=lambda play: play[1].bit_length() - 3 * play[3])
        plays += bombs
        self._plays[hand] = plays
        return plays

    def replies(self, hand: int, shape: int, rank: int) -> list[tuple[float, Move]]:
        """The few answers to a play that deserve a look, and the worth that each gains."""
        key = hand, shape, rank
        if (replies := self._replies.get(key)) is not None:
            return replies
        moves = [bomb_over(hand, shape, rank)]
        starts = 0 if shape == BOMB_SHAPE else starts_above(hand, shape, rank)
        worth, rest, _ = self.split(hand)
        if starts:
            width, attached_width = shape & 7, shape >> 3 & 3
            loose = starts & held(rest, width) & ~held(rest, min(width + 1, 4))
            spare = held(rest, attached_width) & ~held(rest, attached_width + 1)
            cheap = loose or starts & held(rest, width) or starts
            first = cheap & -cheap
            second = (cheap - first) & (first - cheap)
            for start in dict.fromkeys((first, second or first, 1 << starts.bit_length() - 1)):
                moves.append(move_at(hand, shape, start, spare))
        replies = [(self.split(hand - move[2])[0] - worth, move) for move in moves if move]
        self._replies[key] = replies
        return replies

    def _lowest_trios(self, rest: int, trios: int) -> Move:
        rank, length = trios & -trios, 1
        while trios & IN_CHAINS & rank << 4 * length:
            length += 1
        best = shape_of(3, length), rank, 3 * rank * RUNS[length], 3 * length
        least = 0.0
        for width in (1, 2):
            loose = held(rest, width) & ~held(rest, width + 1)
            if move := move_at(rest & 15 * loose, shape_of(3, length, width), rank):
                worth = self._sum(move[2] - 3 * rank * RUNS[length])
                if worth < least or move[2] == rest:
                    best, least = move, worth
        return best

    def _worth_by_rank(self, hand: int) -> float:
        worth = self._sum(hand & _LOW_RANKS) + self._sum(hand & ~_LOW_RANKS)
        if trios := hand & hand >> 1 & RUNS[13]:
            joined = trios & (trios & IN_CHAINS) >> 4
            worth += self._weights.joined_trio * joined.bit_count()
            small = held(hand, 1) & ~held(hand, 3)
            while trios and small:
                rank = small & -small
                small -= rank
                trios &= trios - 1
                worth -= min(0.0, self._group_worths[hand & 7 * rank])
        return worth

    def _sum(self, cards: int) -> float:
        worth = self._sums.get(cards)
        if worth is None:
            if cards >= BOTH_JOKERS:
                group, worth = ROCKET_MOVE[2], self._weights.rocket
            else:
                group = cards & 7 << ((cards.bit_length() - 1) & ~3)
                worth = self._group_worths[group]
            worth = self._sums[cards] = worth + self._sum(cards - group)
        return worth
