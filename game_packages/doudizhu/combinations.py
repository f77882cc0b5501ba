"""Which sets of cards are plays, and which play beats which.

A play is a body, one rank or a run of ranks held the same number of times, and perhaps attached
cards. Only the body is compared. Every play has exactly one kind.
The functions here take ranks sorted from low to high.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from cards import HEIGHT, JOKERS, RANKS, rank_name, without

CHAIN_RANKS = RANKS[: HEIGHT["2"]]


@dataclass(frozen=True, eq=False)
class Kind:
    id: str
    title: str
    # Cards of each rank in the body.
    width: int
    # How many ranks the body may have.
    lengths: range = range(1, 2)
    # Solos or pairs attached for each rank of the body, and which of the two they are.
    attached: int = 0
    attached_width: int = 0


SOLO = Kind("solo", "Solo", 1)
PAIR = Kind("pair", "Pair", 2)
TRIO = Kind("trio", "Trio", 3)
TRIO_SOLO = Kind("trio_solo", "Trio with a solo", 3, attached=1, attached_width=1)
TRIO_PAIR = Kind("trio_pair", "Trio with a pair", 3, attached=1, attached_width=2)
SOLO_CHAIN = Kind("solo_chain", "Chain", 1, range(5, 13))
PAIR_CHAIN = Kind("pair_chain", "Chain of pairs", 2, range(3, 11))
TRIO_CHAIN = Kind("trio_chain", "Chain of trios", 3, range(2, 7))
TRIO_CHAIN_SOLOS = Kind("trio_chain_solos", "Chain of trios with solos", 3, range(2, 6), 1, 1)
TRIO_CHAIN_PAIRS = Kind("trio_chain_pairs", "Chain of trios with pairs", 3, range(2, 5), 1, 2)
FOUR_SOLOS = Kind("four_solos", "Four with two solos", 4, attached=2, attached_width=1)
FOUR_PAIRS = Kind("four_pairs", "Four with two pairs", 4, attached=2, attached_width=2)
BOMB = Kind("bomb", "Bomb", 4)
ROCKET = Kind("rocket", "Rocket", 1, range(2, 3))

KINDS = (
    *(SOLO, PAIR, TRIO, TRIO_SOLO, TRIO_PAIR, SOLO_CHAIN, PAIR_CHAIN),
    *(TRIO_CHAIN, TRIO_CHAIN_SOLOS, TRIO_CHAIN_PAIRS, FOUR_SOLOS, FOUR_PAIRS, BOMB, ROCKET),
)


class Play(NamedTuple):
    kind: Kind
    # Each of the body's ranks once, low to high.
    body: str
    attached: str = ""

    @property
    def ranks(self) -> str:
        """As it is laid on the table: the body, then what is attached."""
        return "".join([rank * self.kind.width for rank in self.body]) + self.attached

    @property
    def size(self) -> int:
        return len(self.body) * self.kind.width + len(self.attached)

    @property
    def height(self) -> int:
        return HEIGHT[self.body[0]]

    @property
    def is_explosive(self) -> bool:
        return self.kind is BOMB or self.kind is ROCKET

    @property
    def name(self) -> str:
        title, low, high = self.kind.title, rank_name(self.body[0]), rank_name(self.body[-1])
        if self.kind is ROCKET:
            return title
        if self.kind is SOLO:
            return f"{title} {low}"
        if len(self.body) > 1:
            return f"{title}, {low} to {high}"
        first, space, rest = title.partition(" ")
        return f"{first}{'' if first == 'Four' else ' of'} {low}s{space}{rest}"

    def beats(self, other: "Play") -> bool:
        if self.kind is other.kind:
            return len(self.body) == len(other.body) and self.height > other.height
        return self.is_explosive and other.kind is not ROCKET


@lru_cache(maxsize=4096)
def classify(ranks: str) -> Play | None:
    """The play that uses exactly these ranks."""
    for kind in KINDS:
        length, spare = divmod(len(ranks), kind.width + kind.attached * kind.attached_width)
        if spare or length not in kind.lengths:
            continue
        for body in bodies_in(ranks, kind):
            rest = without(ranks, body * kind.width)
            if len(body) == length and rest in _attachments(rest, kind, body):
                return Play(kind, body, rest)
    return None


def plays_in(hand: str, to_beat: Play | None = None) -> Iterator[Play]:
    """Every distinct play that the hand can make, or just those that beat `to_beat`."""
    for kind in KINDS if to_beat is None else dict.fromkeys((to_beat.kind, BOMB, ROCKET)):
        for body in bodies_in(hand, kind):
            if to_beat is None or Play(kind, body).beats(to_beat):
                for attached in _attachments(hand, kind, body):
                    yield Play(kind, body, attached)


def bodies_in(hand: str, kind: Kind) -> tuple[str, ...]:
    """Shortest first, and then lowest."""
    return _bodies(ranks_held(hand, kind.width), kind)


def ranks_held(hand: str, width: int) -> str:
    """The ranks that the hand has at least `width` of."""
    return "".join([rank for rank in RANKS if rank * width in hand])


@lru_cache(maxsize=16384)
def _bodies(held: str, kind: Kind) -> tuple[str, ...]:
    if kind is ROCKET:
        return (JOKERS,) if JOKERS in held else ()
    spans = (held[start : start + n] for n in kind.lengths for start in range(len(held) - n + 1))
    return tuple(span for span in spans if len(span) == 1 or span in CHAIN_RANKS)


def _neighbours(body: str) -> str:
    """The ranks that would make a chain longer."""
    low, high = HEIGHT[body[0]], HEIGHT[body[-1]]
    return CHAIN_RANKS[max(low - 1, 0) : low] + CHAIN_RANKS[high + 1 : high + 2]


def _attachments(hand: str, kind: Kind, body: str) -> list[str]:
    wanted = kind.attached * len(body)
    if not wanted:
        return [""]
    others = [rank for rank in ranks_held(hand, kind.attached_width) if rank not in body]
    if kind.attached_width == 2:
        return ["".join(pairs) for pairs in combinations([rank * 2 for rank in others], wanted)]
    # Four alike would hide a bomb, and three beside the chain would be part of it.
    beside = _neighbours(body)
    solos = "".join(rank * min(hand.count(rank), 2 if rank in beside else 3) for rank in others)
    choices = dict.fromkeys(map("".join, combinations(solos, wanted)))
    return [chosen for chosen in choices if JOKERS not in chosen]
