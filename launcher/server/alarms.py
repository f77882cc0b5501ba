"""Work that the server does by itself, now or at a set time."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine, Hashable
from typing import Any

from launcher.protocol.errors import Reason
from launcher.server.errors import Refused

log = logging.getLogger(__name__)
Work = Callable[[], Coroutine[Any, Any, None]]
RETRY_SECONDS = 2


class Alarms:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._set: dict[Hashable, asyncio.TimerHandle] = {}
        self._running: set[asyncio.Task[None]] = set()
        self._closed = False

    def set(self, key: Hashable, at: float | None, work: Work) -> None:
        """Replaces the alarm with this key. With no time, only clears it."""
        if earlier := self._set.pop(key, None):
            earlier.cancel()
        if at is not None and not self._closed:
            self._set[key] = self._loop.call_later(at - time.time(), self._ring, key, at, work)

    def is_set(self, key: Hashable) -> bool:
        return key in self._set

    def soon(self, key: Hashable, work: Work) -> None:
        self.set(key, time.time(), work)

    async def close(self) -> None:
        self._closed = True
        for handle in self._set.values():
            handle.cancel()
        await asyncio.gather(*self._running)

    def _ring(self, key: Hashable, at: float, work: Work) -> None:
        # The loop's timers are rounded to a millisecond, and do not follow the wall clock.
        if time.time() < at:
            self.set(key, at, work)
            return
        del self._set[key]
        task = self._loop.create_task(self._run(key, work))
        self._running.add(task)
        task.add_done_callback(self._running.discard)

    async def _run(self, key: Hashable, work: Work) -> None:
        try:
            await work()
        except Refused as error:
            # Any other refusal means that the room or game has gone meanwhile.
            if error.reason is Reason.UNAVAILABLE and key not in self._set:
                self.set(key, time.time() + RETRY_SECONDS, work)
        except Exception:
            log.exception("Background work failed")
