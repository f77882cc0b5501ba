"""A limit on how often something may happen."""

import math
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable

MOST_REMEMBERED = 20_000


class RateLimit:
    """For each key, `burst` at once and after that `per_second`, spread evenly."""

    __slots__ = ("_clock", "_cost", "_full_at", "_seconds")

    def __init__(
        self, per_second: float, burst: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._cost = 1 / per_second if per_second and burst >= 1 else math.inf
        self._seconds = burst / per_second if per_second else 0
        self._clock = clock
        # When each key will have its whole burst again. The longest unused comes first.
        self._full_at: OrderedDict[Hashable, float] = OrderedDict()

    def take(self, key: Hashable = None) -> bool:
        return not self.take_or_wait(key)

    def take_or_wait(self, key: Hashable = None) -> float:
        """0 if it was allowed, or else the seconds until it would be."""
        now = self._clock()
        owed = max(self._full_at.setdefault(key, now) - now, 0) + self._cost
        self._full_at.move_to_end(key)
        if len(self._full_at) > MOST_REMEMBERED:
            self._full_at.popitem(last=False)
        # With a margin, or the last of a burst could be refused over a float's error.
        if owed - self._seconds > 1e-6:
            return owed - self._seconds - 1e-6
        self._full_at[key] = now + owed
        return 0

    def give_back(self, key: Hashable = None) -> None:
        if key in self._full_at:
            self._full_at[key] -= self._cost
