"""What the author of a published game is told of its crashes."""

from launcher.protocol.base import WireModel
from launcher.protocol.scenario import Scenario


class Crash(WireModel):
    # The version that crashed.
    submission: int
    version: str = ""
    # The day in UTC, as 2027-01-31. A time would tell who was playing.
    day: str
    # Its note says what failed, and where.
    scenario: Scenario


class Crashes(WireModel):
    # Newest first.
    crashes: list[Crash]
    # How many more there are in games that have not ended.
    held_back: int = 0
