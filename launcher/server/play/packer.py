"""When finished games are packed, and old replays removed."""

import logging
import time
from collections.abc import AsyncIterator
from functools import partial

from launcher.protocol.sessions import DAY_SECONDS
from launcher.server.model.settings import ServerSettings
from launcher.server.model.timers import Timers
from launcher.server.store.packs import GAMES_AT_ONCE, PackStore, Tidied

log = logging.getLogger(__name__)

# Games that end within this time share a commit.
_GATHER_SECONDS = 1
# A sweep finds what a stopped process, or an earlier release, left unpacked.
_FIRST_SWEEP_SECONDS = 2
_SWEEP_SECONDS = 3600
_REPORT_SECONDS = 30


def oldest_replay_kept(settings: ServerSettings) -> float | None:
    days = settings.keep_replays_days
    return time.time() - days * DAY_SECONDS if days else None


class Packer:
    def __init__(self, store: PackStore, timers: Timers, settings: ServerSettings) -> None:
        self._store = store
        self._timers = timers
        self._settings = settings
        self._finished: list[str] = []
        self._is_under_way = False
        self._reported_at = 0.0

    def start(self) -> None:
        self._timers.set("sweep packs", _FIRST_SWEEP_SECONDS, self._begin_sweep)

    def note_finished(self, session_id: str) -> None:
        self._finished.append(session_id)
        if not self._is_under_way:
            self._plan()

    def _plan(self) -> None:
        self._is_under_way = bool(self._finished)
        if self._finished:
            is_full = len(self._finished) >= GAMES_AT_ONCE
            self._timers.set("pack", 0 if is_full else _GATHER_SECONDS, self._pack)

    async def _pack(self) -> None:
        batch = self._finished[:GAMES_AT_ONCE]
        del self._finished[:GAMES_AT_ONCE]
        try:
            await self._store.pack(batch)
        finally:
            self._plan()

    async def _begin_sweep(self) -> None:
        self._reported_at = time.monotonic()
        await self._sweep(self._store.tidy(oldest_replay_kept(self._settings)), Tidied())

    async def _sweep(self, batches: AsyncIterator[Tidied], before: Tidied) -> None:
        """A batch at a time, so that a server that is stopping waits for only one."""
        done = None
        try:
            done = await anext(batches, None)
        finally:
            if done is None:
                self._report(before)
                self._timers.set("sweep packs", _SWEEP_SECONDS, self._begin_sweep)
        if done is not None:
            if time.monotonic() > self._reported_at + _REPORT_SECONDS:
                self._report(done, " so far")
            self._timers.soon("sweep packs", partial(self._sweep, batches, done))

    def _report(self, done: Tidied, ending: str = "") -> None:
        self._reported_at = time.monotonic()
        if any(done):
            log.info("Finished games packed%s: %d. Old replays removed: %d.", ending, *done)
