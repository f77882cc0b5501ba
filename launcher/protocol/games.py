"""Games as a catalog shows them, and what a server says about itself."""

from enum import StrEnum

from pydantic import Field

from launcher.protocol.base import Settings, WireModel
from launcher.protocol.listing import Listing, Seats
from launcher.protocol.sign_on import SignOn
from launcher.protocol.teams import seats_for
from launcher.protocol.translation import HOW_TO_PLAY, Translation

MAX_UPLOAD_BYTES = 256 * 2**20
MAX_BANK_SECONDS = 7 * 24 * 3600
OFFER_KINDS = ("draw", "takeback")


class Verdict(StrEnum):
    PENDING = "pending"
    APPROVED = "approved"
    REJECTED = "rejected"
    # Its author sent a newer version first.
    REPLACED = "replaced"


class Submission(WireModel):
    number: int
    game_id: str
    verdict: Verdict
    # The operator's words on rejecting it.
    note: str = ""
    submitted_at: float
    # Known once it is approved, if its config has one.
    version: str = ""
    # New games begin with it.
    is_live: bool = False


class Feature(StrEnum):
    """What a game's logic can do beyond the three Cavoke calls."""

    TURN = "turn"
    LEGAL_MOVES = "legal_moves"
    TICK = "tick"
    LEAVE = "leave"
    BOT = "bot"
    REDEAL = "redeal"
    TEXT = "text"
    PUBLIC_VIEW = "public_view"
    SCORES = "scores"
    DESCRIBE_MOVE = "describe_move"
    EXPORT = "export"
    ON_FLAG = "on_flag"
    NOW = "now"
    ROLES = "roles"
    # Each seat's legal moves are stored and pushed with its view.
    LISTED_MOVES = "listed_moves"


# Python rules have these only if the config lists them: an older game may use the names otherwise.
OPTED_FEATURES = (
    Feature.SCORES,
    Feature.DESCRIBE_MOVE,
    Feature.EXPORT,
    Feature.ON_FLAG,
    Feature.NOW,
    Feature.ROLES,
    Feature.LISTED_MOVES,
)


def supports_bots(features: list[str]) -> bool:
    return Feature.BOT in features or Feature.LEGAL_MOVES in features


class Preset(WireModel):
    """A named choice of settings, laid over the defaults."""

    name: str
    description: str = ""
    settings: Settings


class Clock(WireModel):
    """Each seat's time for the whole game, in seconds. A bank of 0 is no clock."""

    bank: int = Field(ge=0, le=MAX_BANK_SECONDS)
    # Added after each of the seat's turns.
    increment: int = Field(default=0, ge=0, le=MAX_BANK_SECONDS)


class GameInfo(Listing):
    role_names: list[str] = []
    default_settings: Settings = {}
    app_type: str = "LOCAL"
    # Always empty from our server: where the logic runs is not the players' business.
    url: str = ""

    # The original's servers send none of the rest.
    suggested_players: Seats = 0
    settings_schema: Settings = {}
    presets: list[Preset] = []
    bot_levels: list[str] = []
    features: list[str] = []
    how_to_play: str = ""
    # SHA-256, in hexadecimal, of the bytes that `get_client` and `get_cover` answer.
    client_hash: str = ""
    client_size: int = 0
    cover_hash: str = ""
    screenshot_hashes: list[str] = []
    # Whether its author lets players have the whole package, rules included.
    share_rules: bool = False
    teams: list[list[Seats]] = []
    clock: Clock | None = None
    offers: list[str] = []
    hidden_information: bool = True
    open_replay: bool = False
    preferences_schema: Settings = {}

    def how_to_play_in(self, translation: Translation) -> str:
        return translation.texts.get(HOW_TO_PLAY, self.how_to_play)

    def seats_for(self, count: int) -> list[int]:
        """The seats that this many players take, so that any teams are even."""
        return seats_for(count, self.teams, self.players_num)

    @property
    def default_bot_level(self) -> str:
        return self.bot_levels[0] if self.bot_levels else ""

    @property
    def usual_players(self) -> int:
        """How many seats to fill when bots make up the numbers."""
        return self.suggested_players or self.players_num


class Capability(StrEnum):
    """What a server offers beyond the original's routes."""

    # The WebSocket, and with it bots, chat, clocks, rematches and the other room routes.
    LIVE = "live"
    # Missing for a guest on someone's computer, who may only join the hosted room.
    OWN_GAMES = "own_games"
    QUICK_MATCH = "quick_match"
    ROOM_LIST = "room_list"
    ACCOUNTS = "accounts"
    HISTORY = "history"
    LEADERBOARD = "leaderboard"
    PUBLISHING = "publishing"
    # Friends and challenges.
    FRIENDS = "friends"
    INBOX = "inbox"
    # Games with days to move, and agreed pauses.
    DAYS_TO_MOVE = "days_to_move"
    TOURNAMENTS = "tournaments"
    # Who waits for each game, what can be watched, and queueing for several games.
    LOBBY = "lobby"
    # An index of the games that may be installed, and their packages.
    LIBRARY = "library"
    # Creating a session with its seats and options in one call.
    SESSION_PLANS = "session_plans"


DEFAULT_SERVER_NAME = "Cavoke server"


class ServerInfo(WireModel):
    server_id: str
    name: str
    version: str
    auth: str
    capabilities: list[str]
    single_sign_on: SignOn | None = None
    # Whether its rooms can be joined in a browser, at /join/CODE.
    browser_seats: bool = False
