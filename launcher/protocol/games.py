"""Games as a catalog shows them, and what a server says about itself."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from launcher.protocol.base import Settings, WireModel
from launcher.protocol.sign_on import SignOn

# A launcher builds lists of this length on a server's word.
_Seats = Annotated[int, Field(ge=0, le=1000)]

MAX_UPLOAD_BYTES = 256 * 2**20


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


def supports_bots(features: list[str]) -> bool:
    return Feature.BOT in features or Feature.LEGAL_MOVES in features


class Preset(WireModel):
    """A named choice of settings, laid over the defaults."""

    name: str
    description: str = ""
    settings: Settings


class GameInfo(WireModel):
    id: str
    display_name: str
    description: str = ""
    players_num: _Seats
    role_names: list[str] = []
    default_settings: Settings = {}
    app_type: str = "LOCAL"
    # Always empty from our server: where the logic runs is not the players' business.
    url: str = ""

    # The original's servers send none of the rest.
    min_players: _Seats = 0
    suggested_players: _Seats = 0
    settings_schema: Settings = {}
    presets: list[Preset] = []
    bot_levels: list[str] = []
    features: list[str] = []
    how_to_play: str = ""
    # SHA-256, in hexadecimal, of the bytes that `get_client` and `get_cover` answer.
    client_hash: str = ""
    client_size: int = 0
    cover_hash: str = ""

    @property
    def fewest_players(self) -> int:
        return self.min_players or self.players_num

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


class ServerInfo(WireModel):
    server_id: str
    name: str
    version: str
    auth: str
    capabilities: list[str]
    single_sign_on: SignOn | None = None
