"""The `rng` of a step. Seeding costs as much as a small game's move, and most moves never roll."""

from random import Random
from typing import Any


class LazyRandom(Random):
    """Turns into `Random(seed)` on first use. Every other method is built on the ones here."""

    def __init__(self, seed: int | None = None) -> None:
        self._first_seed = seed
        self.gauss_next = None

    def random(self) -> float:
        return _seeded(self).random()

    def getrandbits(self, k: int, /) -> int:
        return _seeded(self).getrandbits(k)

    def getstate(self) -> tuple[Any, ...]:
        return _seeded(self).getstate()

    def setstate(self, state: tuple[Any, ...]) -> None:
        _seeded(self).setstate(state)

    def seed(self, a: Any = None, version: int = 2) -> None:
        _seeded(self).seed(a, version)


def _seeded(rng: Random) -> Random:
    # A caller may still hold one of the methods above, and come here again.
    if isinstance(rng, LazyRandom):
        seed = rng._first_seed
        object.__setattr__(rng, "__class__", Random)
        rng.seed(seed)
    return rng
