"""Slows down the guessing of invite codes and passwords."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager

from launcher.protocol.errors import Reason
from launcher.server.errors import Refused

_WINDOW_SECONDS = 60
_WRONG = (Reason.NOT_FOUND, Reason.WRONG_PASSWORD)


class Guesses:
    def __init__(self, per_minute: float) -> None:
        self._per_minute = per_minute
        self._wrong: dict[str, int] = {}
        self._window_end = 0.0

    @contextmanager
    def attempt(self, guesser: str) -> Iterator[None]:
        now = time.monotonic()
        if now >= self._window_end:
            self._wrong = {}
            self._window_end = now + _WINDOW_SECONDS
        counts = self._wrong
        if counts.get(guesser, 0) >= self._per_minute:
            wait = math.ceil(self._window_end - now)
            raise Refused(Reason.TOO_FAST, f"Too many wrong tries. Try again in {wait} seconds.")
        # Counted first and forgiven later, so that guesses sent all at once are limited too.
        counts[guesser] = counts.get(guesser, 0) + 1
        wrong = False
        try:
            yield
        except Refused as error:
            wrong = error.reason in _WRONG
            raise
        finally:
            counts[guesser] -= not wrong
