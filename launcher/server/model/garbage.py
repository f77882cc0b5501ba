"""Collecting Python's garbage without holding up a large server.

Every game waits while the collector searches, and a search of everything takes a second with
ten thousand players. So only young objects are searched as a rule. What lives for long, such as
a connection or a session, breaks its own cycles when it ends.
"""

import gc
import time
from collections.abc import Callable

import psutil

from launcher.server.model.timers import Timers

_NEVER = 2**31 - 1
# The more there is in memory, the sooner its young objects add up to a noticeable search.
_LOAD_SECONDS = 3000
_SHORTEST_SECONDS, _LONGEST_SECONDS = 0.25, 2
# Up to this load, a search of everything is over before anyone notices.
_SMALL_LOAD = 300
_SECONDS_BETWEEN_WHEN_SMALL = 600
# Several times what a connection or a session needs.
_BYTES_PER_LOAD = 64 * 1024
_GROWTH = 1.5


def _resident_bytes() -> int:
    return psutil.Process().memory_info().rss


class Collector:
    """Searches everything while that is quick, or once memory has outgrown the load."""

    def __init__(
        self,
        load: Callable[[], int],
        memory: Callable[[], int] = _resident_bytes,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """`load` counts the connections, rooms and sessions in memory."""
        self._load = load
        self._memory = memory
        self._clock = clock
        self._bytes_at_start = self._bytes_after_full = memory()
        self._full_at = clock()
        # A process keeps most of the memory that its busiest hour needed.
        self._highest_load = 0

    def take_over(self, timers: Timers) -> None:
        """For the rest of the process's life."""

        async def check() -> None:
            seconds = min(_LOAD_SECONDS / max(self._load(), 1), _LONGEST_SECONDS)
            timers.set("garbage", max(seconds, _SHORTEST_SECONDS), check)
            self.collect()

        gc.set_threshold(*gc.get_threshold()[:2], _NEVER)
        timers.soon("garbage", check)

    def collect(self) -> None:
        if self._is_full_search_due():
            gc.collect()
            self._bytes_after_full, self._full_at = self._memory(), self._clock()
        else:
            # Python waits for the number of objects to grow. While new ones only replace old
            # ones, the young would pile up into one long search.
            gc.collect(1)

    def _is_full_search_due(self) -> bool:
        load = self._load()
        self._highest_load = max(self._highest_load, load)
        if load <= _SMALL_LOAD and self._clock() > self._full_at + _SECONDS_BETWEEN_WHEN_SMALL:
            return True
        explained = self._bytes_at_start + _BYTES_PER_LOAD * self._highest_load
        return self._memory() > max(explained, _GROWTH * self._bytes_after_full)
