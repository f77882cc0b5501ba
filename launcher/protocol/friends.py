"""Friends, and the challenges between them."""

from launcher.protocol.base import WireModel
from launcher.protocol.games import GameInfo, supports_bots
from launcher.protocol.sessions import GameInPlay, SessionOptions
from launcher.protocol.users import User


class Friend(User):
    online: bool = False
    # The game that they are at right now.
    playing: GameInPlay | None = None


class Challenge(WireModel):
    # Once it is accepted, this is also the id of its session.
    challenge_id: str
    sender: User
    receiver: User
    game_id: str
    game_name: str
    options: SessionOptions
    sent_at: float
    expires_at: float


def table_sizes(game: GameInfo) -> list[int]:
    """Those at which two friends can play it, with bots in any further seats."""
    return [n for n in game.allowed_counts if n == 2 or (n > 2 and supports_bots(game.features))]


class Friends(WireModel):
    # Those who are online first, then by name.
    friends: list[Friend] = []
    # Requests that have no answer yet, newest first.
    received: list[User] = []
    sent: list[User] = []
    blocked: list[User] = []
    # Challenges that wait for the user's answer, and for someone else's.
    challenges: list[Challenge] = []
    sent_challenges: list[Challenge] = []
    # On a launcher: its player, who is the only one that a guest can add.
    host_id: str = ""
    # For that player: the key of each launcher that they have hosted, by its user's id.
    # It is empty for a guest on a phone.
    guest_keys: dict[str, str] = {}
