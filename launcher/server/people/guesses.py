"""Slows down the guessing of invite codes and passwords."""

from collections.abc import Iterator
from contextlib import contextmanager

from launcher.protocol.errors import Reason
from launcher.server.errors import Refused
from launcher.server.rates import Rate

_WRONG = (Reason.NOT_FOUND, Reason.WRONG_PASSWORD)


class Guesses:
    def __init__(self, per_minute: float) -> None:
        self._wrong = Rate(per_minute, 60, "Too many wrong tries.")

    @contextmanager
    def attempt(self, guesser: str) -> Iterator[None]:
        # Counted first and forgiven later, so that guesses sent all at once are limited too.
        self._wrong.take(guesser)
        wrong = False
        try:
            yield
        except Refused as error:
            wrong = error.reason in _WRONG
            raise
        finally:
            if not wrong:
                self._wrong.give_back(guesser)
