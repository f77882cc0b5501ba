"""One person's name, servers and preferences on this computer."""

import hashlib
import random
import re
import secrets
from typing import Literal

from pydantic import Field, JsonValue, field_validator

from launcher.client.address import HostAddress
from launcher.client.errors import ClientError
from launcher.client.storage.files import Record, StoredFile, VersionedFile
from launcher.client.storage.tokens import TokenStore
from launcher.protocol.avatars import known_avatar
from launcher.protocol.base import Settings
from launcher.protocol.errors import Reason
from launcher.protocol.greeting import Key
from launcher.protocol.lengths import MAX_NAME_LENGTH
from launcher.system.folders import DEFAULT_PROFILE, config_folder
from launcher.system.text import tidy_line

# The key of this computer's own server. Any other server's key is its URL.
LOCAL = "local"
_REMEMBERED_HOSTS = 8
_MOODS = (
    "Bold Brave Bright Calm Clever Cosy Daring Gentle Jolly Keen Lucky Merry Nimble Sunny Witty"
)
_ANIMALS = "Badger Crane Falcon Fox Gecko Hare Heron Koala Lynx Otter Owl Panda Puffin Robin Seal"


class StoredPreferences(Record):
    theme: Literal["system", "light", "dark"] = "system"
    last_server: str = LOCAL
    volume: float = Field(default=0.7, ge=0, le=1)
    muted: bool = False
    reduced_motion: bool = False
    # A code such as "de" or "pt_BR", or "" for the system's.
    language: str = ""
    # A URL, or "" for the public one.
    relay: str = ""
    window_size: tuple[int, int] | None = None
    window_maximized: bool = False
    # By game id.
    game_window_sizes: dict[str, tuple[int, int]] = Field(default_factory=dict)
    # The settings last used, by game id.
    game_settings: dict[str, Settings] = Field(default_factory=dict)
    # What the player has chosen of each game's own preferences, by game id.
    game_preferences: dict[str, Settings] = Field(default_factory=dict)
    # The latest tournaments whose results were put away, each by its first table.
    hidden_results: list[str] = Field(default_factory=list)

    @field_validator("theme", mode="before")
    @classmethod
    def _in_any_case(cls, typed: object) -> object:
        return typed.strip().lower() if isinstance(typed, str) else typed


class SavedServer(Record):
    url: str
    name: str
    server_id: str = ""
    # Someone's computer, as the first release stored one.
    is_host: bool = False


class SavedHost(Record):
    key: Key
    addresses: list[str] = Field(default_factory=list)
    relay: str = ""
    # Until then the player may have a place there, so the host is asked for Continue.
    ask_until: float = 0

    @property
    def address(self) -> HostAddress:
        return HostAddress(self.key, tuple(self.addresses), self.relay)


class _KeyFile(VersionedFile):
    secret: str = Field(default="", repr=False, pattern="^([0-9a-f]{64})?$")


class _ProfileFile(VersionedFile):
    display_name: str = ""
    # The player has typed a name, or has been asked and kept the made-up one.
    name_is_chosen: bool = False
    avatar: str = ""
    servers: list[SavedServer] = Field(default_factory=list)
    hosts: list[SavedHost] = Field(default_factory=list)
    agreed_relays: list[str] = Field(default_factory=list)
    preferences: StoredPreferences = Field(default_factory=StoredPreferences)


class Profile:
    """Every property reads the file, so it shows what another launcher has changed."""

    def __init__(self, name: str | None = None) -> None:
        self.name = name or DEFAULT_PROFILE
        self.folder = config_folder() / "profiles" / _folder_name(self.name)
        self.tokens = TokenStore(self.folder)
        self._file = StoredFile(self.folder / "settings.json", _ProfileFile)
        self._key_file = StoredFile(self.folder / "key.json", _KeyFile)

    @property
    def notice(self) -> str:
        """Trouble with the profile's files that the player should hear of, or nothing."""
        self._file.read()
        return self._file.notice or self.tokens.notice or self._key_file.notice

    @property
    def secret(self) -> bytes:
        """The secret half of the key by which hosts and guests know this profile."""

        def make(content: _KeyFile) -> None:
            content.secret = content.secret or secrets.token_hex(32)

        if not self._key_file.read().secret:
            self._key_file.change(make)
        return bytes.fromhex(self._key_file.read().secret)

    @property
    def display_name(self) -> str:
        def choose(content: _ProfileFile) -> None:
            content.display_name = content.display_name or friendly_name()

        if not self._file.read().display_name:
            self._file.change(choose)
        return self._file.read().display_name

    def set_display_name(self, typed: str) -> None:
        """Servers learn of it at the next connection. `Servers.rename` also tells the open ones."""
        name = tidy_name(typed)

        def choose(content: _ProfileFile) -> None:
            content.display_name, content.name_is_chosen = name, True

        self._file.change(choose)

    @property
    def has_made_up_name(self) -> bool:
        """Earlier releases did not note a choice, so the name itself has to tell."""
        mood, _, animal = self.display_name.partition(" ")
        looks_made_up = mood in _MOODS.split() and animal in _ANIMALS.split()
        return looks_made_up and not self._file.read().name_is_chosen

    @property
    def avatar(self) -> str:
        """Empty for the player's initial."""
        return known_avatar(self._file.read().avatar)

    def set_avatar(self, avatar: str) -> None:
        self._file.change(lambda content: setattr(content, "avatar", avatar))

    @property
    def preferences(self) -> StoredPreferences:
        return self._file.read().preferences

    def set_preferences(self, **changes: object) -> None:
        """Takes fields of `StoredPreferences`, as `set_preferences(theme="dark")`."""
        if unknown := changes.keys() - StoredPreferences.model_fields.keys():
            raise TypeError(f"No such preferences: {sorted(unknown)}")

        def apply(content: _ProfileFile) -> None:
            for name, value in changes.items():
                setattr(content.preferences, name, value)

        self._file.change(apply)

    def remember_game_settings(self, game_id: str, settings: Settings) -> None:
        self._file.change(
            lambda content: content.preferences.game_settings.update({game_id: settings})
        )

    def remember_game_preference(self, game_id: str, key: str, value: JsonValue) -> None:
        def remember(content: _ProfileFile) -> None:
            content.preferences.game_preferences.setdefault(game_id, {})[key] = value

        self._file.change(remember)

    @property
    def servers(self) -> list[SavedServer]:
        return [each for each in self._file.read().servers if not each.is_host]

    @property
    def older_hosts(self) -> list[SavedServer]:
        return [each for each in self._file.read().servers if each.is_host]

    @property
    def hosts(self) -> list[SavedHost]:
        return self._file.read().hosts

    def remember_host(self, host: HostAddress, ask_until: float | None = None) -> None:
        """Only the latest few are kept. A token stays, and serves again with the next invite."""

        def remember(content: _ProfileFile) -> None:
            by_key = {each.key: each for each in content.hosts}
            saved = by_key.pop(host.key, None) or SavedHost(key=host.key)
            saved.addresses, saved.relay = list(host.addresses), host.relay
            saved.ask_until = saved.ask_until if ask_until is None else ask_until
            hosts = sorted([*by_key.values(), saved], key=lambda each: each.ask_until)
            content.hosts = hosts[-_REMEMBERED_HOSTS:]

        self._file.change(remember)

    @property
    def agreed_relays(self) -> list[str]:
        return self._file.read().agreed_relays

    def agree_to_relay(self, relay: str) -> None:
        def agree(content: _ProfileFile) -> None:
            content.agreed_relays = sorted({*content.agreed_relays, relay})

        self._file.change(agree)

    def remember_server(self, server: SavedServer) -> None:
        def remember(content: _ProfileFile) -> None:
            by_url = {each.url: each for each in content.servers}
            content.servers = list((by_url | {server.url: server}).values())

        self._file.change(remember)

    def forget_server(self, url: str) -> None:
        """Its token stays, so adding the server again brings back a guest's history."""

        def forget(content: _ProfileFile) -> None:
            content.servers = [each for each in content.servers if each.url != url]
            if content.preferences.last_server == url:
                content.preferences.last_server = LOCAL

        self._file.change(forget)


def _folder_name(name: str) -> str:
    """The digest keeps names apart that differ only in case, or in what a path cannot hold."""
    if name == DEFAULT_PROFILE:
        return name
    readable = re.sub(r"[^a-z0-9]+", "-", name.lower())[:24].strip("-") or "profile"
    return f"{readable}-{hashlib.sha256(name.encode(errors='surrogatepass')).hexdigest()[:12]}"


def friendly_name() -> str:
    return f"{random.choice(_MOODS.split())} {random.choice(_ANIMALS.split())}"


def tidy_name(typed: str) -> str:
    if not (name := tidy_line(typed)):
        raise ClientError("Type a name.", Reason.INVALID)
    if len(name) > MAX_NAME_LENGTH:
        raise ClientError(f"A name has at most {MAX_NAME_LENGTH} characters.", Reason.INVALID)
    return name
