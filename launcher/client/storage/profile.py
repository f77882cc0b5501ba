"""One person's name, servers and preferences on this computer."""

import hashlib
import random
import re
from typing import Literal

from pydantic import Field, field_validator

from launcher.client.errors import ClientError
from launcher.client.storage.files import Record, StoredFile, VersionedFile
from launcher.client.storage.tokens import TokenStore
from launcher.protocol.base import Settings
from launcher.protocol.errors import Reason
from launcher.protocol.lengths import MAX_NAME_LENGTH
from launcher.system.folders import DEFAULT_PROFILE, config_folder
from launcher.system.text import tidy_line

# The key of this computer's own server. Any other server's key is its URL.
LOCAL = "local"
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
    window_size: tuple[int, int] | None = None
    window_maximized: bool = False
    # By game id.
    game_window_sizes: dict[str, tuple[int, int]] = Field(default_factory=dict)
    # The settings last used, by game id.
    game_settings: dict[str, Settings] = Field(default_factory=dict)

    @field_validator("theme", mode="before")
    @classmethod
    def _in_any_case(cls, typed: object) -> object:
        return typed.strip().lower() if isinstance(typed, str) else typed


class SavedServer(Record):
    url: str
    name: str
    server_id: str = ""
    # Someone's computer that was joined by invite, rather than a server to list.
    is_host: bool = False


class _ProfileFile(VersionedFile):
    display_name: str = ""
    servers: list[SavedServer] = Field(default_factory=list)
    preferences: StoredPreferences = Field(default_factory=StoredPreferences)


class Profile:
    """Every property reads the file, so it shows what another launcher has changed."""

    def __init__(self, name: str | None = None) -> None:
        self.name = name or DEFAULT_PROFILE
        self.folder = config_folder() / "profiles" / _folder_name(self.name)
        self.tokens = TokenStore(self.folder)
        self._file = StoredFile(self.folder / "settings.json", _ProfileFile)

    @property
    def notice(self) -> str:
        """Trouble with the profile's files that the player should hear of, or nothing."""
        self._file.read()
        return self._file.notice or self.tokens.notice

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
        self._file.change(lambda content: setattr(content, "display_name", name))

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

    @property
    def servers(self) -> list[SavedServer]:
        return [each for each in self._file.read().servers if not each.is_host]

    @property
    def hosts(self) -> list[SavedServer]:
        return [each for each in self._file.read().servers if each.is_host]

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
