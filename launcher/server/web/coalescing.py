"""A busy server works in rounds, as a network card holds back its interrupts.

Woken for each message by itself, it finds the processor's caches cold and pays much more.
So it rests for what is left of each round. A quiet server has no rounds, and a full one no rest.
"""

import asyncio
import time

_ROUND_SECONDS = 0.003
# About 900 a second.
_BUSY_MESSAGES = 40
_BUSY_SECONDS = 0.045
# Turns of the event loop that it takes for what was read to be passed on.
_TURNS_A_ROUND = 4


class Coalescer:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._counted = 0
        self._counting_since = 0.0
        self._busy_until = 0.0
        self._is_in_rounds = False

    def count_message(self) -> None:
        self._counted += 1
        if self._counted < _BUSY_MESSAGES:
            return
        now = time.monotonic()
        if now - self._counting_since < _BUSY_SECONDS:
            self._busy_until = now + _BUSY_SECONDS
            if not self._is_in_rounds:
                self._is_in_rounds = True
                self._turn(now, _TURNS_A_ROUND)
        self._counted, self._counting_since = 0, now

    def _turn(self, began: float, turns_left: int) -> None:
        if not turns_left:
            now = time.monotonic()
            if now > self._busy_until:
                self._is_in_rounds = False
                return
            if (rest := began + _ROUND_SECONDS - now) > 0:
                time.sleep(rest)
            began, turns_left = time.monotonic(), _TURNS_A_ROUND
        self._loop.call_soon(self._turn, began, turns_left - 1)
