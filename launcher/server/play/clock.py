"""The time that games run on. It ignores the wall clock, and stands while no server can store.

It is stored every few seconds while anything waits on it, and cannot get far ahead of what was
last stored. So a restart, a frozen process and a database outage all cost players no time.
"""

import time
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from functools import partial

from launcher.server.cluster.peers import Peers
from launcher.server.model.errors import Refused
from launcher.server.model.timers import Timers, Work
from launcher.server.store.metadata import MetadataStore

_NAME = "clock"
_STORE_SECONDS = 2
_LEAST_STORE_SECONDS = 0.05
_MOST_AHEAD_SECONDS = 4
# A smaller gap is ordinary lateness, and no interruption.
_NOTICEABLE_SECONDS = 1


class GameClock:
    def __init__(
        self,
        metadata: MetadataStore,
        peers: Peers,
        timers: Timers,
        is_shared: bool,
        allowance: float,
    ) -> None:
        # It stood or jumped, so timers and the figures that players see are out of date.
        self.on_interruption: list[Callable[[], None]] = []
        self._metadata = metadata
        self._peers = peers
        self._timers = timers
        self._is_shared = is_shared
        self._allowance = allowance
        self._reading = self._allowed_until = 0.0
        self._read_at = self._started_at = time.monotonic()
        self._is_running = False
        self._waiting: set[Hashable] = set()

    async def start(self, first_reading: Callable[[], Awaitable[float]]) -> None:
        stored = await self._metadata.get(_NAME)
        if stored is None:
            stored = await self._metadata.settle(_NAME, repr(await first_reading()))
        self._reading, self._read_at = float(stored), time.monotonic()
        self._started_at = self._read_at
        self._peers.listen(_NAME, lambda _sender, reading: self._follow(float(reading)))
        self._peers.on_asked.append(self._tell)
        if self._is_shared:
            # Other processes' games may be waiting on it.
            self._run()

    async def close(self) -> None:
        if self._is_running and not self._is_shared:
            with suppress(Refused):
                await self._metadata.set(_NAME, repr(self.now()))

    def now(self) -> float:
        return self._reading + min(time.monotonic() - self._read_at, _MOST_AHEAD_SECONDS)

    def set_timer(self, key: Hashable, at: float | None, work: Work) -> None:
        """After an interruption it rings early, so `work` looks at the time itself."""
        if at is None:
            self._waiting.discard(key)
            self._timers.set(key, None, work)
            return
        self._waiting.add(key)
        self._run()
        self._timers.set(key, at - self.now(), partial(self._ring, key, work))

    def give_time_to_reconnect(self) -> None:
        self._allowed_until = self.now() + self._allowance

    def with_allowance(self, deadline: float) -> float:
        """When a player's time really runs out: never just after they were unable to move."""
        if self._is_overdue():
            self.give_time_to_reconnect()
        return max(deadline, self._allowed_until)

    async def _ring(self, key: Hashable, work: Work) -> None:
        if not self._timers.is_set(key):
            self._waiting.discard(key)
        await work()

    def _run(self) -> None:
        if not self._is_running:
            self._reading, self._read_at, self._is_running = self.now(), time.monotonic(), True
            self._timers.soon(_NAME, self._store)

    async def _store(self) -> None:
        """If the database refuses, `Timers` tries again."""
        if self._is_shared:
            self._follow(float(await self._metadata.get(_NAME) or 0))
        reading, read_at = self.now(), time.monotonic()
        await self._metadata.set(_NAME, repr(reading))
        if self._is_overdue():
            self._go_on_from(self.now(), is_interrupted=True)
        elif read_at > self._read_at:
            self._reading, self._read_at = reading, read_at
        self._tell()
        self._is_running = self._is_shared or bool(self._waiting)
        self._timers.set(_NAME, self._until_next_store() if self._is_running else None, self._store)

    def _until_next_store(self) -> float:
        """Soon after a start, or games would never get on while a server keeps crashing."""
        uptime = time.monotonic() - self._started_at
        return min(max(uptime / 4, _LEAST_STORE_SECONDS), _STORE_SECONDS)

    def _is_overdue(self) -> bool:
        late = time.monotonic() - self._read_at - _STORE_SECONDS
        return self._is_running and late > _NOTICEABLE_SECONDS

    def _tell(self) -> None:
        self._peers.tell(_NAME, repr(self.now()))

    def _follow(self, reading: float) -> None:
        """Processes agree on the latest reading, so that none goes back."""
        if (ahead := reading - self.now()) > 0:
            self._go_on_from(reading, ahead > _NOTICEABLE_SECONDS or self._is_overdue())

    def _go_on_from(self, reading: float, is_interrupted: bool) -> None:
        self._reading, self._read_at = reading, time.monotonic()
        if is_interrupted:
            self.give_time_to_reconnect()
            for listener in self.on_interruption:
                listener()
