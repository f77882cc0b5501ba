"""Where a profile keeps its tokens: the system keyring, else a file only the user can read."""

import hashlib
import json
import logging
import re
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from pathlib import Path

from pydantic import Field

from launcher.client.errors import ClientError, ClientReason
from launcher.client.storage.files import Record, StoredFile, VersionedFile, locked_if_possible

KEYRING_SERVICE = "cavoke-launcher"
_TOKEN = "[!-~]*"
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Issuer:
    """The server that a token belongs to. Anyone can claim an id, so the address counts too."""

    address: str
    server_id: str


class Grant(Record):
    """Where and when a single sign-on is renewed. A server cannot change this afterwards."""

    token_endpoint: str
    client_id: str
    client_secret: str = Field(default="", repr=False)
    renew_at: float = 0


class Login(Record):
    token: str = Field(default="", repr=False, pattern=f"^{_TOKEN}$")
    refresh_token: str = Field(default="", repr=False)
    grant: Grant | None = None
    # Empty for a guest.
    account_name: str = ""
    # The profile's name when this server was last told of it.
    name_sent: str = ""
    avatar_sent: str = ""
    # How many logins the server refused before this one was made.
    generation: int = 0


class _TokenFile(VersionedFile):
    # A login whose token is empty has its secrets in the keyring.
    logins: dict[str, Login] = Field(default_factory=dict)


class TokenStore:
    def __init__(self, profile_folder: Path) -> None:
        self._folder = profile_folder
        self._file = StoredFile(profile_folder / "tokens.json", _TokenFile)

    @property
    def notice(self) -> str:
        return self._file.notice

    def exclusively(self, issuer: Issuer) -> AbstractContextManager[None]:
        """Held while replacing a token, so that two launchers of one profile make one guest."""
        return locked_if_possible(self._folder / "locks" / f"{self._keyring_name(issuer)}.lock")

    def variants_of(self, issuer: Issuer, separator: str) -> list[Issuer]:
        """The stored ones whose id is this one's, then the separator, then anything."""
        keys = (
            key for key in self._file.read().logins if key.startswith(_file_key(issuer) + separator)
        )
        return [Issuer(issuer.address, key.removeprefix(f"{issuer.address} ")) for key in keys]

    def has(self, issuer: Issuer) -> bool:
        return _file_key(issuer) in self._file.read().logins

    def load(self, issuer: Issuer) -> Login | None:
        login = self._file.read().logins.get(_file_key(issuer))
        if login is None or login.token:
            return login
        import keyring

        try:
            found = {
                field: keyring.get_password(KEYRING_SERVICE, name) or ""
                for field, name in self._entries(issuer, login).items()
            }
        # Each keyring backend has errors of its own.
        except Exception as error:
            raise ClientError(
                "Your sign-in for this server is in the system keyring, which is locked or not "
                "running. Unlock it and try again, or use another profile.",
                ClientReason.STORAGE,
            ) from error
        is_sound = found["token"] and re.fullmatch(_TOKEN, found["token"])
        return login.model_copy(update=found) if is_sound else None

    def save(self, issuer: Issuer, login: Login, *, use_keyring: bool) -> None:
        entries = self._entries(issuer, login)
        if use_keyring and all(
            _keep(name, getattr(login, field)) for field, name in entries.items()
        ):
            login = login.model_copy(update=dict.fromkeys(entries, ""))
        self._file.change(lambda content: content.logins.update({_file_key(issuer): login}))

    def forget(self, issuer: Issuer) -> None:
        login = self._file.read().logins.get(_file_key(issuer))
        if login is not None and not login.token:
            import keyring

            for name in self._entries(issuer, login).values():
                with suppress(Exception):
                    keyring.delete_password(KEYRING_SERVICE, name)
        self._file.change(lambda content: content.logins.pop(_file_key(issuer), None))

    def _entries(self, issuer: Issuer, login: Login) -> dict[str, str]:
        """The keyring's name for each secret field. Windows keeps only short entries."""
        name = self._keyring_name(issuer)
        return {"token": name, **({"refresh_token": f"{name}-refresh"} if login.grant else {})}

    def _keyring_name(self, issuer: Issuer) -> str:
        # The folder stands for both the profile and CAVOKE_HOME.
        owner = json.dumps([str(self._folder), _file_key(issuer)])
        return hashlib.sha256(owner.encode()).hexdigest()[:32]


def _keep(name: str, secret: str) -> bool:
    import keyring

    try:
        keyring.set_password(KEYRING_SERVICE, name, secret)
        # The null backend accepts everything and keeps nothing.
        return (keyring.get_password(KEYRING_SERVICE, name) or "") == secret
    except Exception as error:
        _log.info("No keyring (%s), so the token goes in a file", type(error).__name__)
        return False


def _file_key(issuer: Issuer) -> str:
    return f"{issuer.address} {issuer.server_id}"
