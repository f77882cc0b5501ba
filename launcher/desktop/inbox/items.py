"""An inbox's entry together with the server that it came from."""

import math
import time
from dataclasses import dataclass, field

from launcher.client.servers.connection import Connection
from launcher.protocol.inbox import EntryKind, InboxEntry

_TO_ANSWER = (EntryKind.TURN, EntryKind.CHALLENGE, EntryKind.FRIEND_REQUEST)


@dataclass
class Item:
    connection: Connection
    entry: InboxEntry
    # By the wall clock, which unlike the monotonic one runs on while the computer sleeps.
    heard_at: float = field(default_factory=lambda: time.time())
    # Two users can have entries of the same id, as when both are to move.
    key: str = field(init=False)

    def __post_init__(self) -> None:
        # Fixed now, or signing out would make old entries look new.
        whose = f"{self.connection.info.server_id}/{self.connection.me.user_id}"
        self.key = f"{whose}/{self.entry.entry_id}"

    @property
    def needs_answer(self) -> bool:
        return self.entry.kind in _TO_ANSWER

    @property
    def is_turn(self) -> bool:
        return self.entry.kind == EntryKind.TURN

    @property
    def is_live_turn(self) -> bool:
        return self.is_turn and not self.entry.days_per_turn

    @property
    def seconds_left(self) -> float:
        """Infinite where no time runs."""
        if self.entry.seconds_left is None or self.entry.paused:
            return math.inf
        return max(0.0, self.entry.seconds_left - (time.time() - self.heard_at))

    @property
    def order(self) -> tuple[bool, bool, float, float]:
        """Turns first, the most urgent at the top. Then other questions, and then news."""
        if not self.is_turn:
            return True, not self.needs_answer, 0, -self.entry.at
        # Someone is sitting at a live game, whether or not it has a clock.
        can_wait = self.entry.paused or not self.is_live_turn
        return False, can_wait, self.seconds_left, self.entry.at
