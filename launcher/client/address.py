"""Where a server is, from what a person typed, and as it changes."""

import ipaddress
import re
import socket
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, replace
from urllib.parse import urlsplit

from launcher.client.errors import ClientError, ClientReason

USUAL_PORT = 8080
_SCHEME_PORTS = {"http": 80, "https": 443}
_HOST_NAME = re.compile(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*\.?")
_HOST_PREFIX = "cavoke://"


@dataclass(frozen=True)
class Address:
    scheme: str
    host: str
    port: int
    # Empty, or like "/games/cavoke".
    prefix: str = ""

    @property
    def authority(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return host if self.port == _SCHEME_PORTS[self.scheme] else f"{host}:{self.port}"

    @property
    def label(self) -> str:
        """The address as messages show it."""
        return self.authority + self.prefix

    @property
    def url(self) -> str:
        return f"{self.scheme}://{self.label}"

    @property
    def is_loopback(self) -> bool:
        ip = _as_ip(self.host)
        return self.host == "localhost" if ip is None else ip.is_loopback

    @property
    def is_nearby(self) -> bool:
        """On this computer or its network, where no proxy can help and TLS is rare."""
        ip = _as_ip(self.host)
        return self.is_loopback or (self.host.endswith(".local") if ip is None else ip.is_private)

    @property
    def exposes_passwords(self) -> bool:
        """Whether a password would go over plain HTTP to another machine."""
        return self.scheme == "http" and not self.is_loopback

    @property
    def needs_consent(self) -> bool:
        """Plain HTTP beyond this network is used only if the player has chosen it."""
        return self.scheme == "http" and not self.is_nearby

    def same_origin(self, other: "Address") -> bool:
        return replace(self, prefix="") == replace(other, prefix="")


@dataclass(frozen=True)
class HostAddress:
    """A friend's computer is its key. The rest says only where to try."""

    key: str
    # Like "192.168.1.5:43211".
    addresses: tuple[str, ...] = ()
    relay: str = ""

    @property
    def url(self) -> str:
        return f"{_HOST_PREFIX}{self.key}"


def is_host_url(url: str) -> bool:
    return url.startswith(_HOST_PREFIX)


def parse_address(text: str) -> Address:
    """The likeliest meaning of `text`."""
    return possible_addresses(text)[0]


def possible_addresses(text: str) -> list[Address]:
    """Every meaning of `text`, best first: several when it leaves out the scheme."""
    typed = unicodedata.normalize("NFKC", text).strip().strip("<>\"'\u200b\ufeff")
    if not typed:
        raise ClientError("Type the server's address.", ClientReason.BAD_ADDRESS)
    scheme, _, rest = typed.partition("://") if "://" in typed else ("", "", typed)
    scheme = scheme.lower()
    if scheme and scheme not in _SCHEME_PORTS:
        raise _refusal(typed, "it should start with http:// or https://, or with the host's name")
    host, port, prefix = _split(typed, rest)
    if scheme:
        return [Address(scheme, host, port or _SCHEME_PORTS[scheme], prefix)]
    secure = Address("https", host, port or _SCHEME_PORTS["https"], prefix)
    if port == _SCHEME_PORTS["https"]:
        return [secure]
    ports = [port] if port else [USUAL_PORT, _SCHEME_PORTS["http"]]
    plain = [Address("http", host, each, prefix) for each in ports]
    return [*plain, secure] if secure.is_nearby else [secure, *plain]


def _split(typed: str, rest: str) -> tuple[str, int | None, str]:
    bare = rest.rstrip("/")
    if ":" in bare and _as_ip(bare):
        rest = f"[{bare}]"
    if not rest.isprintable() or re.search(r"[\s\\]", rest):
        raise _refusal(typed, "it holds a space or a stray character")
    try:
        parts = urlsplit(f"//{rest}")
        host = parts.hostname or ""
        ip = _as_ip(host)
        host = str(ip) if ip else host.encode("idna").decode()
    except ValueError:
        raise _refusal(typed, "its host name is malformed") from None
    if parts.username is not None:
        raise _refusal(host, "leave out the name and password before the @")
    if not ip and not _HOST_NAME.fullmatch(host):
        raise _refusal(typed, "its host name is missing or malformed")
    if not ip and not host.strip("0123456789."):
        raise _refusal(typed, "an IP address has four numbers from 0 to 255")
    try:
        port = parts.port
    except ValueError:
        port = 0
    if port == 0:
        raise _refusal(typed, "a port is a number from 1 to 65535")
    if ip and ip.is_unspecified:
        # A server that listens everywhere prints this address, and people copy it.
        host = "127.0.0.1" if ip.version == 4 else "::1"
    return host, port, parts.path.rstrip("/")


def _as_ip(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def _refusal(typed: str, why: str) -> ClientError:
    return ClientError(f"{typed[:80]!r} is not a server address: {why}.", ClientReason.BAD_ADDRESS)


class Endpoint:
    """A server that stays where it is. Subclasses follow one that moves."""

    def __init__(self, address: Address) -> None:
        self.address = address
        # Set where connections are not made by TCP to the address.
        self.open_socket: Callable[[], socket.socket] | None = None

    @property
    def label(self) -> str:
        return self.address.label

    def locate(self) -> Address:
        return self.address

    def recover(self) -> bool:
        """Called after a request found nobody. True if another try is worthwhile."""
        return False
