"""Work that the server does by itself, now or after a delay. No wall clock is involved."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Hashable
from typing import Any

from launcher.protocol.errors import Reason
from launcher.server.model.errors import Refused

log = logging.getLogger(__name__)
Work = Callable[[], Coroutine[Any, Any, None]]
RETRY_SECONDS = 2


class Timers:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._set: dict[Hashable, asyncio.TimerHandle] = {}
        self._running: set[asyncio.Task[None]] = set()
        self._closed = False

    def set(self, key: Hashable, seconds: float | None, work: Work) -> None:
        """Replaces the timer with this key. With no delay, only clears it."""
        self.clear(key)
        if seconds is not None and not self._closed:
            # The loop rounds its timers to a millisecond, and none may ring early.
            delay = seconds + 0.001 if seconds > 0 else 0
            self._set[key] = self._loop.call_later(delay, self._ring, key, work)

    def clear(self, key: Hashable) -> None:
        if earlier := self._set.pop(key, None):
            earlier.cancel()

    def is_set(self, key: Hashable) -> bool:
        return key in self._set

    def soon(self, key: Hashable, work: Work) -> None:
        self.set(key, 0, work)

    async def close(self) -> None:
        self._closed = True
        for handle in self._set.values():
            handle.cancel()
        await asyncio.gather(*self._running)

    def _ring(self, key: Hashable, work: Work) -> None:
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
                self.set(key, RETRY_SECONDS, work)
        except Exception:
            log.exception("Background work failed")
