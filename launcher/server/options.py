"""What an operator can set. `settings.py` reads it from flags, the environment and a file."""

from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path

from launcher.protocol.lengths import MAX_CHAT_LENGTH, MAX_MOVE_LENGTH, MAX_NAME_LENGTH
from launcher.protocol.publishing import MAX_UPLOAD_BYTES
from launcher.server.data_folder import DataFolder

Networks = tuple[IPv4Network | IPv6Network, ...]

LOOPBACK: Networks = (ip_network("127.0.0.1"), ip_network("::1"))
_HOUR = 3600


class CannotStart(Exception):
    """The server cannot run as it was asked to. The text says why."""


@dataclass(frozen=True)
class Tuning:
    """Timing and limits. Each field is a setting of the same name."""

    bot_pace_seconds: float = 0.9
    logic_timeout_seconds: float = 5
    grace_seconds: float = 120
    poll_presence_seconds: float = 10
    restart_allowance_seconds: float = 10
    gather_seconds: float = 5
    bot_offer_seconds: float = 15
    # How long after a nudge the others may start a clock, or call the game off.
    nudge_seconds: float = 60
    quick_match_turn_seconds: float = 90
    room_expiry_seconds: float = 24 * _HOUR
    game_expiry_seconds: float = 30 * 24 * _HOUR
    max_room_members: float = 40
    max_rooms_per_user: float = 200
    max_games_per_user: float = 500
    max_watches_per_connection: float = 200
    max_move_length: float = MAX_MOVE_LENGTH
    max_name_length: float = MAX_NAME_LENGTH
    max_chat_length: float = MAX_CHAT_LENGTH
    max_body_bytes: float = 256 * 1024
    max_upload_bytes: float = MAX_UPLOAD_BYTES
    max_anonymous_upload_bytes: float = 32 * 2**20
    client_timeout_seconds: float = 20
    max_connections: float = 20_000
    max_connections_per_address: float = 300
    requests_per_second: float = 200
    new_users_per_minute: float = 120
    new_rooms_per_minute: float = 60
    sign_ins_per_minute: float = 60
    uploads_per_hour: float = 30
    chat_lines_per_minute: float = 60
    wrong_guesses_per_minute: float = 30
    max_connections_per_user: float = 50
    messages_per_second: float = 100
    # A process that the others have not heard from for this long counts as dead.
    peer_silence_seconds: float = 6


@dataclass(frozen=True)
class Options:
    data: DataFolder
    # Games that come and go while the server runs.
    installed_games: Path
    tuning: Tuning
    name: str = "Cavoke server"
    game_folders: tuple[Path, ...] = ()
    # A launcher's own server.
    is_local: bool = False
    # Trust the `user_id` parameter, as the original's clients need.
    open_auth: bool = False
    # Whether `/submit_game` takes games from anyone, as the original's does.
    anonymous_uploads: bool = False
    # A PostgreSQL URL. Without one, the database is SQLite in the data folder.
    database_url: str = field(default="", repr=False)
    host: str = "127.0.0.1"
    port: int = 8080
    workers: int = 1
    tls_cert: Path | None = None
    tls_key: Path | None = None
    # Those that settings were read from, which may hold secrets.
    private_files: tuple[Path, ...] = ()
    # Their word is taken for who a request comes from.
    trusted_proxies: Networks = LOOPBACK
    unlimited_addresses: Networks = ()
    metrics_token: str = field(default="", repr=False)
    log_format: str = "text"
    log_requests: bool = False
    verbose: bool = False
    oidc_issuer: str = ""
    oidc_client_id: str = ""
    oidc_client_secret: str = field(default="", repr=False)
    oidc_audience: str = ""
    oidc_name: str = ""
    oidc_redirect_port: int = 0
