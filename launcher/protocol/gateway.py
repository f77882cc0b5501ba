"""What a server and its gateway for browsers tell each other. `lines.py` encodes these messages.

The server passes each page's WebSocket on to the gateway, and the gateway calls the server back
as that page's player. Both go over loopback, and begin with a `Caller`.
"""

import hmac
from dataclasses import dataclass
from typing import cast

from launcher.protocol.lines import decode, encode

# On a page's WebSocket.
CALLER_HEADER = "X-Cavoke-Caller"
# A call to the server begins with this many bytes, so that the rest can be left unread.
CALLER_BYTES = 512


@dataclass(frozen=True)
class Start:
    """The first line of the gateway's input. It answers with its port, and ends with its input."""

    key: str
    # Where the server takes the gateway's calls.
    server_port: int
    seats: int
    seats_per_address: int
    # How long a seat is kept for a page that has gone.
    wait_seconds: float
    # Empty on an operator's server, where any room can be reached.
    hosted_room: str
    trust: bool
    # What no game may read.
    private_paths: list[str]


@dataclass(frozen=True)
class RoomClosed:
    """The pages need not try again."""


@dataclass(frozen=True)
class Caller:
    key: str
    address: str
    # Those who share this share their limits. Empty for one who has none.
    client_network: str = ""
    # The room's. Empty for a phone whose link has been renewed, which must be a member already.
    code: str = ""

    def as_text(self) -> str:
        return encode(self).decode().strip()


def decode_caller(text: bytes, key: str) -> Caller:
    """Raises `ValueError` unless it holds the key."""
    caller = cast(Caller, decode(text, Caller | None))
    if not hmac.compare_digest(caller.key.encode(), key.encode()):
        raise ValueError("The key is wrong.")
    return caller


def decode_to_gateway(line: bytes) -> Start | RoomClosed:
    return cast(Start | RoomClosed, decode(line, Start | RoomClosed))
