"""What a guest and a host say before HTTP: one request and one answer on each QUIC stream."""

import base64
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from launcher.protocol.base import WireModel
from launcher.protocol.errors import Error, Reason
from launcher.protocol.rooms import RoomSummary

ALPN = b"cavoke"
VERSION = 1
KEY_PATTERN = "[a-z2-7]{51}[aq]"
PASS_PATTERN = "[a-z2-7]{16}"
# A slot is the first part of a code for the internet.
SLOTS = range(1000, 10_000)
# All that a host may say before it has proved the code. Its own words could be a stranger's.
BEFORE_PROOF: dict[str, str] = {
    Reason.TOO_FAST: "Too many wrong codes have been tried on that host. "
    "Wait a minute, or ask for the invite link.",
    Reason.FORBIDDEN: "That room takes its code only from the host's own network. "
    "Ask for the invite link.",
    Reason.OLDER_LAUNCHER: "The host has an older Cavoke Launcher, and must update it.",
}

Key = Annotated[str, StringConstraints(pattern=f"^{KEY_PATTERN}$")]
Hex = Annotated[str, StringConstraints(pattern="^([0-9a-f]{2}){0,64}$")]


def as_text(raw: bytes) -> str:
    """A key or a pass as links and files hold it."""
    return base64.b32encode(raw).decode().rstrip("=").lower()


def key_bytes(key: str) -> bytes:
    return base64.b32decode(f"{key}====", casefold=True)


class _Request(WireModel):
    version: int = VERSION


class Offer(_Request):
    """The guest's half of SPAKE2 on the code. It is answered by the host's `half`."""

    type: Literal["offer"] = "offer"
    half: Hex


class Confirm(_Request):
    """Shows that the guest has the same code. It is answered by an `invitation` and its `proof`."""

    type: Literal["confirm"] = "confirm"
    proof: Hex


class Look(_Request):
    """For a guest with a link. It is answered by an `invitation`."""

    type: Literal["look"] = "look"
    room_pass: str


class Enter(_Request):
    """Once this is answered without an `error`, each further stream is an HTTP connection."""

    type: Literal["enter"] = "enter"
    # The guest's lasting key, and its signature of both ends of this connection.
    key: Key
    signature: Hex
    # Someone who is in the room already needs none.
    room_pass: str = ""


Request = Annotated[Offer | Confirm | Look | Enter, Field(discriminator="type")]


class Invitation(WireModel):
    host_key: Key
    # It stands for the room's present code, and is too long to guess.
    room_pass: Annotated[str, StringConstraints(pattern=f"^{PASS_PATTERN}$")]
    server_id: str
    room: RoomSummary


class Answer(WireModel):
    error: Error | None = None
    half: Hex = ""
    # As JSON, so that the proof covers exactly what was sent.
    invitation: str = ""
    proof: Hex = ""
