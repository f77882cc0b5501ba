"""How often one address or user may do something."""

import math
import time
from collections import OrderedDict

from launcher.protocol.errors import Reason
from launcher.server.errors import Refused

MOST_REMEMBERED = 20_000


class Rate:
    """`amount` at once, and after that `amount` in every `seconds`, spread evenly."""

    def __init__(self, amount: float, seconds: float, complaint: str) -> None:
        self._cost = seconds / amount if amount >= 1 else math.inf
        self._seconds = seconds
        self._complaint = complaint
        # When each will have its whole allowance again. The longest unheard comes first.
        self._rested_at: OrderedDict[str, float] = OrderedDict()

    def take(self, who: str) -> None:
        if self._cost == math.inf:
            raise Refused(Reason.FORBIDDEN, "This server does not allow that.")
        now = time.monotonic()
        owed = max(self._rested_at.setdefault(who, now) - now, 0) + self._cost
        self._rested_at.move_to_end(who)
        if len(self._rested_at) > MOST_REMEMBERED:
            self._rested_at.popitem(last=False)
        # Rounded, or the last of a burst could be refused over a float's error.
        if (wait := math.ceil(round(owed - self._seconds, 6))) > 0:
            when = "a second" if wait == 1 else f"{wait} seconds"
            raise Refused(Reason.TOO_FAST, f"{self._complaint} Try again in {when}.", wait)
        self._rested_at[who] = now + owed

    def give_back(self, who: str) -> None:
        if who in self._rested_at:
            self._rested_at[who] -= self._cost
