"""Cards as integers, for the searches.

A hand has four bits a rank, which count its cards, so playing cards is a subtraction. A rank is
the lowest of its four bits, and a set of ranks is the sum of those.
"""

from cards import HEIGHT, JOKERS, RANKS
from combinations import CHAIN_RANKS, Play

# Its shape, the lowest rank of its body, its cards, and how many they are.
Move = tuple[int, int, int, int]


def packed(ranks: str) -> int:
    return sum(1 << 4 * HEIGHT[rank] for rank in ranks)


def shape_of(width: int, length: int = 1, attached_width: int = 0) -> int:
    """Plays of one shape can beat each other."""
    return width | attached_width << 3 | length << 5


EVERY_RANK = packed(RANKS)
IN_CHAINS = packed(CHAIN_RANKS)
BOTH_JOKERS = packed(JOKERS)
SOLO_SHAPE, BOMB_SHAPE = shape_of(1), shape_of(4)
# The rocket counts as a bomb of the highest rank.
ROCKET_MOVE = (BOMB_SHAPE, packed(JOKERS[-1]), BOTH_JOKERS, 2)
# By length, the run of ranks that starts at the lowest.
RUNS = [packed(RANKS[:length]) for length in range(len(RANKS))]
# By width, what carries into a rank's top bit if the hand has so many of it.
_CARRY = [(8 - width) * EVERY_RANK for width in range(5)]


def move_of(play: Play) -> Move:
    if play.body == JOKERS:
        return ROCKET_MOVE
    shape = shape_of(play.kind.width, len(play.body), play.kind.attached_width)
    return shape, packed(play.body[0]), packed(play.ranks), play.size


def held(hand: int, width: int) -> int:
    """The ranks that the hand has at least `width` of."""
    return (hand + _CARRY[width]) >> 3 & EVERY_RANK


def starts_above(hand: int, shape: int, rank: int) -> int:
    """The ranks above `rank` at which the hand has a body of this shape."""
    starts = (hand + _CARRY[shape & 7]) >> 3 & EVERY_RANK & -2 * rank
    if shape >= 64:
        starts &= IN_CHAINS
        for _ in range((shape >> 5) - 1):
            starts &= starts >> 4
    return starts


def bomb_over(hand: int, shape: int, rank: int) -> Move | None:
    """The lowest bomb that beats a play."""
    fours = hand >> 2 & EVERY_RANK
    if shape == BOMB_SHAPE:
        fours &= -2 * rank
    if fours:
        lowest = fours & -fours
        return BOMB_SHAPE, lowest, 4 * lowest, 4
    return ROCKET_MOVE if hand >= BOTH_JOKERS else None


def move_at(hand: int, shape: int, rank: int, spare: int = 0) -> Move | None:
    """With the lowest cards attached, first of the ranks in `spare`. None if there are too few."""
    width, attached_width, length = shape & 7, shape >> 3 & 3, shape >> 5
    body = rank * RUNS[length]
    cards, size = body * width, length * width
    if attached_width:
        others = held(hand, attached_width) & ~body
        for _ in range(2 if width == 4 else length):
            if not (choices := others & spare or others):
                return None
            lowest = choices & -choices
            others -= lowest
            cards += lowest * attached_width
            size += attached_width
    return shape, rank, cards, size
