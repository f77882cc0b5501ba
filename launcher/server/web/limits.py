"""The rates that a client is held to, each under the name of its setting."""

import logging
import time
from collections import Counter

from launcher.server.errors import Refused
from launcher.server.options import Tuning
from launcher.server.rates import Rate
from launcher.server.web.origins import Origin

log = logging.getLogger(__name__)

# Opening the catalog asks for every cover at once, so requests may come in bursts.
_BURST_SECONDS = 10
_SECONDS_BETWEEN_WARNINGS = 60

# What costs more than a request does, by the name of the route's function.
COSTLY_ROUTES = {
    "new_guest": "new_users_per_minute",
    **dict.fromkeys(("create_room", "create_session"), "new_rooms_per_minute"),
    **dict.fromkeys(
        ("register", "sign_in", "change_password", "delete_account"), "sign_ins_per_minute"
    ),
    **dict.fromkeys(("publish", "submit_game"), "uploads_per_hour"),
}


class Limits:
    def __init__(self, tuning: Tuning) -> None:
        def from_one_address(amount: float, seconds: float, what: str) -> Rate:
            return Rate(amount, seconds, f"Too many {what} from your network.")

        self.refusals: Counter[str] = Counter()
        self._quiet_until: dict[str, float] = {}
        self._rates = {
            "requests_per_second": from_one_address(
                tuning.requests_per_second * _BURST_SECONDS, _BURST_SECONDS, "requests"
            ),
            "new_users_per_minute": from_one_address(tuning.new_users_per_minute, 60, "new users"),
            "new_rooms_per_minute": from_one_address(tuning.new_rooms_per_minute, 60, "new rooms"),
            "sign_ins_per_minute": from_one_address(tuning.sign_ins_per_minute, 60, "sign-ins"),
            "uploads_per_hour": from_one_address(tuning.uploads_per_hour, 3600, "uploads"),
            "chat_lines_per_minute": Rate(
                tuning.chat_lines_per_minute, 60, "You are writing too fast."
            ),
        }

    def take(self, limit: str, origin: Origin, user_id: str = "") -> None:
        """Counts against the user if one is given, else against the address. Raises `Refused`."""
        if origin.is_unlimited:
            return
        try:
            self._rates[limit].take(user_id or origin.household)
        except Refused:
            self.note(limit, origin)
            raise

    def note(self, limit: str, origin: Origin) -> None:
        """A flood of refusals must not become a flood in the log."""
        self.refusals[limit] += 1
        if (now := time.monotonic()) >= self._quiet_until.get(limit, 0):
            self._quiet_until[limit] = now + _SECONDS_BETWEEN_WARNINGS
            facts = {"limit": limit, "address": origin.address}
            log.warning("%(address)s met the limit %(limit)s.", facts)
