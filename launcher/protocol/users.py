"""People, their credentials and their records."""

from enum import StrEnum

from launcher.protocol.base import Settings, WireModel
from launcher.protocol.games import Clock

MIN_PASSWORD_LENGTH = 8


class User(WireModel):
    user_id: str
    display_name: str
    # One of the names in `avatars.py`, or empty.
    avatar: str = ""


class Me(User):
    # Empty for a guest.
    account_name: str = ""
    # Such an account has no password here.
    single_sign_on: bool = False


class Credentials(WireModel):
    user_id: str
    token: str


class NameAndPassword(WireModel):
    name: str
    password: str


class PasswordChange(WireModel):
    old_password: str
    new_password: str


class PasswordCheck(WireModel):
    password: str = ""


class GameStatistics(WireModel):
    average_duration_sec: int
    average_players_count: int
    total_time_played_sec: int
    total_games_played: int


class UserStatistics(WireModel):
    total_time_played_sec: int
    total_games_played: int


class UserGameStatistics(WireModel):
    game_id: str = ""
    time_played_sec: int
    games_played: int
    win_rate: float
    wins: int = 0
    # Those that `win_rate` is a share of. None from a server that does not say.
    decided_games: int | None = None
    # `rating` means nothing while `rated_games` is 0.
    rated_games: int = 0
    rating: int = 0


class LeaderboardRow(WireModel):
    rank: int
    user: User
    rating: int
    rated_games: int
    win_rate: float


class Outcome(StrEnum):
    WIN = "win"
    LOSS = "loss"
    DRAW = "draw"
    # One person held several seats, or the game was called off.
    UNDECIDED = "undecided"


class HistoryPlayer(WireModel):
    seat: int
    user: User
    is_bot: bool = False
    score: int | float | None = None
    rank: int | None = None
    # A `Departure`, if they left before the end.
    departure: str = ""
    bot_level: str = ""
    # None for a bot, and for someone whose account has been deleted.
    outcome: Outcome | None = None
    # On a launcher's own server, a guest is told whose computer it is, and the host each guest's
    # key. So both know a person again when the other one hosts.
    is_host: bool = False
    key: str = ""


class HistoryEntry(WireModel):
    session_id: str
    game_id: str
    game_name: str
    finished_at: float
    duration_sec: int
    outcome: Outcome
    opponents: list[str]
    # The rating after this game, if it was rated.
    rating: int | None = None
    partners: list[str] = []
    score: int | float | None = None
    rank: int | None = None
    reason: str = ""
    rating_change: int | None = None
    # Set when something other than the rules ended the game, such as "Sam resigned."
    note: str = ""
    players: list[HistoryPlayer] = []
    # Its replay can show all hands.
    open_replay: bool = False
    # For playing it again.
    room_id: str = ""
    settings: Settings = {}
    turn_seconds: int = 0
    clock: Clock | None = None


class RatingPoint(WireModel):
    session_id: str
    finished_at: float
    rating: int


class HeadToHead(WireModel):
    """The caller's games of one kind with one other person."""

    game_id: str
    games: int
    # The caller's. The other games were won or lost together, or were undecided.
    wins: int
    losses: int
    draws: int
