"""What the set-up of a game and of a room offer for the game's clock."""

from launcher.protocol.games import Clock
from launcher.windowing.view_model import Entry

_BANKS = [0, 60, 120, 180, 300, 600, 900, 1800, 3600, 5400]
_INCREMENTS = [0, 1, 2, 3, 5, 10, 20, 30]


def clock_entry(declared: Clock | None, chosen: Clock | None) -> Entry:
    """There is nothing to choose from in a game that has no clock."""
    if (usual := declared or chosen) is None:
        return {"bank": 0, "increment": 0, "banks": [], "increments": []}
    chosen = chosen or Clock(bank=0, increment=usual.increment)
    return {
        "bank": chosen.bank,
        "increment": chosen.increment,
        "banks": sorted({*_BANKS, usual.bank, chosen.bank}),
        "increments": sorted({*_INCREMENTS, usual.increment, chosen.increment}),
    }
