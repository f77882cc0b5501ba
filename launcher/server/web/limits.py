"""The rates that a client is held to, each under the name of its setting."""

import logging
import math
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from launcher.protocol.errors import Reason
from launcher.server.model.errors import Refused
from launcher.server.model.settings import ServerSettings
from launcher.server.web.origins import Origin
from launcher.system.rate_limit import RateLimit

log = logging.getLogger(__name__)

# Opening the catalog asks for every cover at once, so requests may come in bursts.
_BURST_SECONDS = 10
_SECONDS_BETWEEN_WARNINGS = 60
# Keys cost nothing, so all the guests of a hosted room together get the share of this many.
GUESTS_IN_TOTAL = 4

_WRONG = (Reason.NOT_FOUND, Reason.WRONG_PASSWORD)
# Each setting's period in seconds, and what a client is told.
_RATES = {
    "requests_per_second": (1, "Too many requests from your network."),
    "new_users_per_minute": (60, "Too many new users from your network."),
    "new_rooms_per_minute": (60, "Too many new rooms from your network."),
    "sign_ins_per_minute": (60, "Too many sign-ins from your network."),
    "uploads_per_hour": (3600, "Too many uploads from your network."),
    "chat_lines_per_minute": (60, "You are writing too fast."),
    "offers_per_minute": (60, "Too many offers from your network."),
    "friend_requests_per_minute": (60, "Too many friend requests and searches."),
    "challenges_per_minute": (60, "Too many challenges."),
    "wrong_guesses_per_minute": (60, "Too many wrong tries."),
}


class Limits:
    def __init__(self, settings: ServerSettings) -> None:
        self.refusals: Counter[str] = Counter()
        # A flood of refusals must not become a flood in the log.
        self._warnings = RateLimit(1 / _SECONDS_BETWEEN_WARNINGS, burst=1)
        self._rates = {}
        self._totals = {}
        for name, (seconds, _) in _RATES.items():
            per_second = getattr(settings, name) / seconds
            burst = round(per_second * max(seconds, _BURST_SECONDS), 6)
            self._rates[name] = RateLimit(per_second, burst)
            self._totals[name] = RateLimit(per_second * GUESTS_IN_TOTAL, burst * GUESTS_IN_TOTAL)

    def take(self, limit: str, origin: Origin, user_id: str = "") -> None:
        """Counts against the user if one is given, else against the address. Raises `Refused`."""
        if origin.is_unlimited:
            return
        try:
            self._take(limit, user_id or origin.client_network)
            if origin.guest_key:
                self._take(limit, None)
        except Refused:
            self.note(limit, origin)
            raise

    @contextmanager
    def guess(self, origin: Origin) -> Iterator[None]:
        """Limits wrong invite codes and passwords, even from an unlimited address."""
        # Counted first and forgiven later, so that guesses sent all at once are limited too.
        counted = [origin.client_network, *([None] if origin.guest_key else [])]
        for who in counted:
            self._take("wrong_guesses_per_minute", who)
        wrong = False
        try:
            yield
        except Refused as error:
            wrong = error.reason in _WRONG
            raise
        finally:
            if not wrong:
                for who in counted:
                    self._rate("wrong_guesses_per_minute", who).give_back(who)

    def note(self, limit: str, origin: Origin) -> None:
        self.refusals[limit] += 1
        if self._warnings.take(limit):
            facts = {"limit": limit, "address": origin.address}
            log.warning("%(address)s met the limit %(limit)s.", facts)

    def _rate(self, limit: str, who: str | None) -> RateLimit:
        """None stands for all the guests of a hosted room."""
        return (self._totals if who is None else self._rates)[limit]

    def _take(self, limit: str, who: str | None) -> None:
        if (wait := self._rate(limit, who).take_or_wait(who)) == math.inf:
            raise Refused(Reason.FORBIDDEN, "This server does not allow that.")
        if seconds := math.ceil(wait):
            when = "a second" if seconds == 1 else f"{seconds} seconds"
            raise Refused(Reason.TOO_FAST, f"{_RATES[limit][1]} Try again in {when}.", seconds)
