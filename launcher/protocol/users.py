"""People, their credentials and their records."""

from enum import StrEnum

from launcher.protocol.base import Shape

MIN_PASSWORD_LENGTH = 8


class User(Shape):
    user_id: str
    display_name: str


class Me(User):
    # Empty for a guest.
    account_name: str = ""
    # Such an account has no password here.
    single_sign_on: bool = False


class Credentials(Shape):
    user_id: str
    token: str


class NameAndPassword(Shape):
    name: str
    password: str


class PasswordChange(Shape):
    old_password: str
    new_password: str


class PasswordCheck(Shape):
    password: str = ""


class GameStatistics(Shape):
    average_duration_sec: int
    average_players_count: int
    total_time_played_sec: int
    total_games_played: int


class UserStatistics(Shape):
    total_time_played_sec: int
    total_games_played: int


class UserGameStatistics(Shape):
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


class LeaderboardRow(Shape):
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


class HistoryEntry(Shape):
    session_id: str
    game_id: str
    game_name: str
    finished_at: float
    duration_sec: int
    outcome: Outcome
    opponents: list[str]
    # The rating after this game, if it was rated.
    rating: int | None = None
