"""The plays worth offering: one for each body, with the cheapest cards attached."""

from cards import HEIGHT, JOKERS
from combinations import ROCKET, Play, plays_in


def hints(hand: str, to_beat: Play | None) -> list[str]:
    """Low plays that split nothing come first, and bombs last. Going out comes before all."""

    def order(play: Play) -> tuple[bool, bool, int, int, int]:
        wastes_bomb = play.kind.width == 4 or play.kind is ROCKET
        return play.size < len(hand), wastes_bomb, _damage(hand, play), play.height, -play.size

    return [play.ranks for play in sorted(distinct_plays(hand, to_beat), key=order)]


def distinct_plays(hand: str, to_beat: Play | None, variants: int = 1) -> list[Play]:
    """Of plays that differ only in their attached cards, the cheapest `variants`."""
    alike: dict[tuple[str, str], list[Play]] = {}
    for play in plays_in(hand, to_beat):
        alike.setdefault((play.kind.id, play.body), []).append(play)

    def cost(play: Play) -> int:
        return sum(HEIGHT[rank] + 7 * _splits(hand, play.attached, rank) for rank in play.attached)

    return [play for plays in alike.values() for play in sorted(plays, key=cost)[:variants]]


def _damage(hand: str, play: Play) -> int:
    ranks = play.ranks
    damage = sum(_splits(hand, ranks, rank) for rank in set(ranks))
    # A chain is worth a split pair or two.
    return max(0, damage - len(play.body) // 2)


def _splits(hand: str, taken: str, rank: str) -> int:
    """How much it hurts to take these cards of one rank from the others of their group."""
    if hand.count(rank) == 4 or (rank in JOKERS and JOKERS in hand):
        return 0 if taken in (rank * 4, JOKERS) else 4
    return hand.count(rank) - taken.count(rank)
