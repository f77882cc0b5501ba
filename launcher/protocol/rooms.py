"""Rooms, which keep people together across games."""

from launcher.protocol.base import WireModel
from launcher.protocol.friends import Challenge
from launcher.protocol.sessions import Session
from launcher.protocol.tournaments import Tournament
from launcher.protocol.users import User

CHAT_LINES_KEPT = 50


class Member(User):
    present: bool = True
    ready: bool = False


class ChatLine(WireModel):
    # Rises by one with each line in the room.
    number: int
    user: User
    text: str
    sent_at: float


class ChatText(WireModel):
    text: str


class TallyRow(WireModel):
    user: User
    wins: int
    draws: int
    losses: int


class Room(WireModel):
    room_id: str
    invite_code: str
    display_name: str
    host_id: str
    members: list[Member]
    session_id: str = ""
    session: Session | None = None

    # The original's servers send none of the rest.
    listed: bool = False
    # Nobody else can join, even with the code.
    locked: bool = False
    # Quick match brought these people together, so none of them has a host's powers.
    among_strangers: bool = False
    # An accepted challenge made it.
    from_challenge: bool = False
    # The latest lines, oldest first.
    chat: list[ChatLine] = []
    # Over all the room's games, the most wins first.
    tally: list[TallyRow] = []
    # The latest one, also once it has finished.
    tournament: Tournament | None = None


class RoomSummary(WireModel):
    """What an invite code, or the list of open rooms, tells someone who has not joined."""

    invite_code: str
    display_name: str
    host_name: str
    member_count: int
    game_id: str = ""
    game_name: str = ""
    free_seats: int = 0
    playing: bool = False


class Activity(WireModel):
    """What a user can go back to, newest first."""

    rooms: list[Room]
    running: list[Session]
    # The ids of those that wait for this user's move, the most urgent first.
    your_turn: list[str] = []
    # For those of them that have a time limit.
    seconds_left: dict[str, float] = {}
    # Those that wait for this user's answer, and for someone else's.
    challenges: list[Challenge] = []
    sent_challenges: list[Challenge] = []
