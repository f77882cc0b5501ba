"""What an operator can set. A field here is all that a new setting needs."""

import math
from dataclasses import dataclass, field, fields
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, TypeVar

from annotated_types import Ge, Gt, Le, Lt, Predicate

from launcher.protocol.games import DEFAULT_SERVER_NAME, MAX_UPLOAD_BYTES
from launcher.protocol.lengths import MAX_CHAT_LENGTH, MAX_MOVE_LENGTH, MAX_NAME_LENGTH
from launcher.protocol.listing import is_homepage
from launcher.system.folders import data_folder

Networks = tuple[IPv4Network | IPv6Network, ...]

LOOPBACK: Networks = (ip_network("127.0.0.1"), ip_network("::1"))
T = TypeVar("T")
_HOUR = 3600


@dataclass(frozen=True)
class DataFolder:
    root: Path

    @property
    def lock(self) -> Path:
        return self.root / "data.lock"

    @property
    def database(self) -> Path:
        return self.root / "cavoke.sqlite3"

    @property
    def package_folder(self) -> Path:
        return self.root / "packages"

    @property
    def cache(self) -> Path:
        """For a server on PostgreSQL, which must not tidy the packages of a SQLite one here."""
        return self.root / "cache"

    @property
    def library(self) -> Path:
        """The zips and pictures that have been asked for. They are made again if they are lost."""
        return self.root / "library"

    @property
    def browsers(self) -> Path:
        """What the seats that are drawn for browsers need. It is made again if it is lost."""
        return self.root / "browsers"


class MustBe(NamedTuple):
    """What a message says of a wrong value."""

    text: str


class Flag(NamedTuple):
    """The setting is also an option of `cavoke serve`."""

    placeholder: str
    help: str


Amount = Annotated[float, Ge(0), Lt(math.inf), MustBe("be a number, 0 or more")]
# At 0 these would fail every call, client or peer.
TimeLimit = Annotated[float, Gt(0), Lt(math.inf), MustBe("be more than 0")]
Port = Annotated[int, Ge(0), Le(65535), MustBe("be a whole number from 0 to 65535")]
Switch = Annotated[bool, MustBe("be true or false")]
AddressList = Annotated[Networks, MustBe("list addresses or networks, as 10.0.0.0/8, or be none")]
# In TOML's double quotes, "C:\new" holds a line break.
_PATH = MustBe("be a path, in single quotes if it has backslashes")


def _is_postgres(url: str) -> bool:
    return not url or url.startswith(("postgresql://", "postgres://"))


@dataclass(frozen=True)
class TimesAndLimits:
    """A launcher's own server takes only these from the environment."""

    bot_pace_seconds: Amount = 0.9
    logic_timeout_seconds: TimeLimit = 5
    grace_seconds: Amount = 120
    poll_presence_seconds: Amount = 10
    restart_allowance_seconds: Amount = 10
    gather_seconds: Amount = 5
    bot_offer_seconds: Amount = 15
    # How long after a nudge the others may start a clock, or call the game off.
    nudge_seconds: Amount = 60
    quick_match_turn_seconds: Amount = 90
    room_expiry_seconds: Amount = 24 * _HOUR
    game_expiry_seconds: Amount = 30 * 24 * _HOUR
    days_expiry_seconds: Amount = 30 * 24 * _HOUR
    # How long a seat is kept for a page that has gone: on a server, and in a hosted room.
    browser_wait_seconds: Amount = 60
    phone_wait_seconds: Amount = 600
    max_browser_seats_per_address: Amount = 12
    max_phones: Amount = 20
    max_room_members: Amount = 40
    max_rooms_per_user: Amount = 200
    max_games_per_user: Amount = 500
    max_friends_per_user: Amount = 500
    max_challenges_per_user: Amount = 30
    max_watches_per_connection: Amount = 200
    max_move_length: Amount = MAX_MOVE_LENGTH
    max_name_length: Amount = MAX_NAME_LENGTH
    max_chat_length: Amount = MAX_CHAT_LENGTH
    max_body_bytes: Amount = 256 * 1024
    max_upload_bytes: Amount = MAX_UPLOAD_BYTES
    max_anonymous_upload_bytes: Amount = 32 * 2**20
    client_timeout_seconds: TimeLimit = 20
    max_connections: Amount = 20_000
    max_connections_per_address: Amount = 300
    requests_per_second: Amount = 200
    new_users_per_minute: Amount = 120
    new_rooms_per_minute: Amount = 60
    sign_ins_per_minute: Amount = 60
    uploads_per_hour: Amount = 30
    chat_lines_per_minute: Amount = 60
    offers_per_minute: Amount = 120
    friend_requests_per_minute: Amount = 30
    challenges_per_minute: Amount = 10
    wrong_guesses_per_minute: Amount = 30
    max_connections_per_user: Amount = 50
    messages_per_second: Amount = 100
    # A process that the others have not heard from for this long counts as dead.
    peer_silence_seconds: TimeLimit = 6


@dataclass(frozen=True)
class ServerSettings(TimesAndLimits):
    """A secret is a field without a `repr`."""

    host: Annotated[
        str, Flag("ADDRESS", "The address to listen on. 0.0.0.0 lets other computers in.")
    ] = "127.0.0.1"
    port: Annotated[Port, Flag("N", "0 picks a free port.")] = 8080
    data_dir: Annotated[
        Path, _PATH, Flag("DIR", "Where the server keeps its database and games.")
    ] = field(default_factory=lambda: (data_folder() / "server").resolve())
    database: Annotated[
        str,
        Predicate(_is_postgres),
        MustBe("begin with postgresql://, or be left out for SQLite"),
        Flag(
            "URL", "postgresql://… instead of SQLite. Put one with a password in CAVOKE_DATABASE."
        ),
    ] = field(default="", repr=False)
    games: Annotated[
        tuple[Path, ...], _PATH, Flag("DIR", "A folder of game packages to serve too. Repeatable.")
    ] = ()
    trust: Annotated[Switch, Flag("", "Also run games whose rules this system cannot confine.")] = (
        False
    )
    auth: Annotated[
        Literal["tokens", "open"],
        MustBe("be tokens or open"),
        Flag("[tokens|open]", "'open' trusts the user_id that the original's clients send."),
    ] = "tokens"
    # Whether `/submit_game` takes games from anyone. Unless set, it does if `auth` is open.
    anonymous_uploads: Switch = False
    name: Annotated[str, Flag("TEXT", "What launchers call this server.")] = DEFAULT_SERVER_NAME
    launcher_url: Annotated[
        str,
        Predicate(lambda url: not url or is_homepage(url)),
        MustBe("begin with https:// or http://"),
        Flag("URL", "Where the server's page sends visitors to get the launcher."),
    ] = ""
    workers: Annotated[
        int,
        Ge(1),
        Le(64),
        MustBe("be a whole number from 1 to 64"),
        Flag("N", "Server processes. Needs PostgreSQL."),
    ] = 1
    browser_seats: Annotated[
        int,
        Ge(0),
        Le(1000),
        MustBe("be a whole number from 0 to 1000"),
        Flag("N", "Let this many people at once play in a browser. Needs Qt."),
    ] = 0
    keep_replays_days: Annotated[
        Amount, Flag("N", "Remove replays that are older. Results stay. 0 keeps them all.")
    ] = 0
    tls_cert: Annotated[
        Path | None, _PATH, Flag("FILE", "Speak HTTPS, with this PEM certificate.")
    ] = None
    tls_key: Annotated[Path | None, _PATH, Flag("FILE", "That certificate's key.")] = None
    trusted_proxies: Annotated[
        AddressList, Flag("LIST", "Addresses or networks whose X-Forwarded-For is believed.")
    ] = LOOPBACK
    unlimited_addresses: AddressList = ()
    metrics_token: str = field(default="", repr=False)
    log_format: Annotated[
        Literal["text", "json"],
        MustBe("be text or json"),
        Flag("[text|json]", "json is one object a line."),
    ] = "text"
    log_requests: Switch = False
    oidc_issuer: Annotated[str, Flag("URL", "An OpenID Connect provider, for single sign-on.")] = ""
    oidc_client_id: Annotated[str, Flag("ID", "What that provider calls this server.")] = ""
    oidc_client_secret: str = field(default="", repr=False)
    oidc_audience: str = ""
    oidc_name: str = ""
    oidc_redirect_port: Port = 0
    verbose: Annotated[
        Switch, Flag("", "Log why a game's rules failed. This can show secrets.")
    ] = False

    # These two are not the operator's to set.
    is_local: bool = field(default=False, kw_only=True)
    # The files that settings were read from, which may hold secrets.
    private_files: tuple[Path, ...] = field(default=(), kw_only=True)

    @property
    def data(self) -> DataFolder:
        return DataFolder(self.data_dir)

    @property
    def open_auth(self) -> bool:
        return self.auth == "open"


SETTINGS = {each.name: each for each in fields(ServerSettings) if not each.kw_only}


def mark_of(name: str, kind: type[T]) -> T | None:
    """The setting's `MustBe` or `Flag`."""
    marks = getattr(SETTINGS[name].type, "__metadata__", ())
    return next((mark for mark in marks if isinstance(mark, kind)), None)
