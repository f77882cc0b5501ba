"""How many wrong codes a hosted room takes.

Keys cost nothing, so there is a total too. Each way in has its own: a stranger who uses one up
closes neither the others nor the link, and the host ends it by renewing the code.
"""

import time
from enum import Enum
from typing import NamedTuple

from launcher.protocol.errors import Reason
from launcher.protocol.greeting import BEFORE_PROOF
from launcher.server.model.errors import Refused
from launcher.server.model.settings import ServerSettings
from launcher.system.rate_limit import RateLimit

# At once, and then in a minute.
PER_KEY = (5, 5)
FROM_AFAR = (20, 2)
# At a club, everyone who joins any host tries their code on each.
_NEARBY_ADDRESSES = 4


class Way(Enum):
    NEARBY = "nearby"
    AFAR = "afar"
    SLOT = "slot"


class Guesser(NamedTuple):
    way: Way
    key: str
    # Empty through a relay.
    address: str


class Guesses:
    def __init__(self, settings: ServerSettings) -> None:
        self._per_minute = settings.wrong_guesses_per_minute
        self.start_afresh()

    @property
    def are_used_up(self) -> bool:
        return time.monotonic() < self._used_up_until

    def start_afresh(self) -> None:
        nearby = self._per_minute * _NEARBY_ADDRESSES
        self._by_key = _limit(*PER_KEY)
        self._by_address = _limit(self._per_minute, self._per_minute)
        self._totals = {way: _limit(*FROM_AFAR) for way in Way}
        self._totals[Way.NEARBY] = _limit(nearby, nearby)
        self._used_up_until = 0.0

    def take(self, guesser: Guesser) -> None:
        """Someone past their own limit takes nothing from the total."""
        for limit, who in self._limits_of(guesser):
            if wait := limit.take_or_wait(who):
                if who is None:
                    self._used_up_until = time.monotonic() + wait
                raise Refused(Reason.TOO_FAST, BEFORE_PROOF[Reason.TOO_FAST])

    def forgive(self, guesser: Guesser) -> None:
        for limit, who in self._limits_of(guesser):
            limit.give_back(who)

    def _limits_of(self, guesser: Guesser) -> list[tuple[RateLimit, str | None]]:
        own = [(self._by_key, guesser.key), (self._by_address, guesser.address)]
        return [*((limit, who) for limit, who in own if who), (self._totals[guesser.way], None)]


def _limit(at_once: float, per_minute: float) -> RateLimit:
    return RateLimit(per_minute / 60, at_once)
