"""Friends, and the challenges between them."""

from launcher.protocol.base import WireModel
from launcher.protocol.sessions import GameInPlay, SessionOptions
from launcher.protocol.users import User


class Friend(User):
    online: bool = False
    # The game that they are at right now.
    playing: GameInPlay | None = None


class Friends(WireModel):
    # Those who are online first, then by name.
    friends: list[Friend] = []
    # Requests that have no answer yet, newest first.
    received: list[User] = []
    sent: list[User] = []
    blocked: list[User] = []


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
