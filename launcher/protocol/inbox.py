"""What waits for a user, and what they have missed."""

from enum import StrEnum

from launcher.protocol.base import WireModel
from launcher.protocol.users import Outcome, User


class EntryKind(StrEnum):
    # These three stay until they are dealt with.
    TURN = "turn"
    CHALLENGE = "challenge"
    FRIEND_REQUEST = "friend_request"

    FRIEND_ADDED = "friend_added"
    CHALLENGE_DECLINED = "challenge_declined"
    STARTED = "started"
    RESULT = "result"
    CHAT = "chat"


class InboxEntry(WireModel):
    # It changes with each new turn or line, so an id that is new to a client is news.
    entry_id: str
    # An `EntryKind`, or one that only a newer client knows.
    kind: str
    at: float
    read: bool = False
    # Who asked, answered or wrote.
    by: User | None = None
    challenge_id: str = ""
    room_id: str = ""
    session_id: str = ""
    game_id: str = ""
    game_name: str = ""
    # The other players of the session.
    others: list[User] = []
    # For a turn with a time limit.
    seconds_left: float | None = None
    # For a turn: no time runs.
    paused: bool = False
    # For a turn. It is 0 for a live game.
    days_per_turn: int = 0
    outcome: Outcome | None = None
    # For chat: their latest line in the room, and how many they wrote since the last was read.
    room_name: str = ""
    text: str = ""
    lines: int = 0


class Inbox(WireModel):
    # Turns come first, the most urgent at the top. The rest follow, newest first.
    entries: list[InboxEntry] = []
    unread: int = 0

    @property
    def turns(self) -> list[InboxEntry]:
        return [entry for entry in self.entries if entry.kind == EntryKind.TURN]


class EntryIds(WireModel):
    entry_ids: list[str]
