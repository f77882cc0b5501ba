"""What is going on at a server, for anyone who uses it."""

from launcher.protocol.base import WireModel
from launcher.protocol.rooms import RoomSummary
from launcher.protocol.sessions import GameInPlay
from launcher.protocol.users import User


class GameLobby(WireModel):
    # How many are in its quick match queue, and the first of them.
    waiting_count: int = 0
    waiting: list[User] = []
    # Listed rooms that have a free seat at it.
    rooms: list[RoomSummary] = []
    # Newest first.
    watchable: list[GameInPlay] = []


class Lobby(WireModel):
    online: int = 0
    # By game id. A game at which nothing is going on is left out.
    games: dict[str, GameLobby] = {}
