"""What the set-up of a game, a room or a challenge offers for time: a clock, or days a turn."""

from collections.abc import Collection

from launcher.client.servers.connection import Connection
from launcher.protocol.games import Capability, Clock, Feature
from launcher.protocol.sessions import MAX_DAYS_PER_TURN
from launcher.windowing.view_model import Entry

_BANKS = [0, 60, 120, 180, 300, 600, 900, 1800, 3600, 5400]
_INCREMENTS = [0, 1, 2, 3, 5, 10, 20, 30]
_DAYS = [1, 2, 3, 5, 7, 10, MAX_DAYS_PER_TURN]


def can_take_days(features: Collection[str], connection: Connection | None) -> bool:
    """No connection means this computer's server, while it starts."""
    is_offered = connection is None or connection.can(Capability.DAYS_TO_MOVE)
    return is_offered and Feature.TURN in features


def clock_entry(declared: Clock | None, chosen: Clock | None, days: int | None = None) -> Entry:
    """For ClockForm.qml. `days` is 0 for live play, and None where there is no other."""
    pace = {"days": days or 0, "dayChoices": [] if days is None else sorted({*_DAYS, days or 1})}
    if (usual := declared or chosen) is None:
        return {"bank": 0, "increment": 0, "banks": [], "increments": [], **pace}
    chosen = chosen or Clock(bank=0, increment=usual.increment)
    return {
        "bank": chosen.bank,
        "increment": chosen.increment,
        "banks": sorted({*_BANKS, usual.bank, chosen.bank}),
        "increments": sorted({*_INCREMENTS, usual.increment, chosen.increment}),
        **pace,
    }
