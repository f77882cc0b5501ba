"""A seat that is drawn here and shown in a browser. `lines.py` encodes these messages.

The browser's input passes through the gateway to the seat's process, and pictures come back.
Places are in the page's pixels, except in a `Frame`. The gateway trusts neither end.
"""

from dataclasses import dataclass
from typing import cast

from launcher.protocol.lines import decode
from launcher.protocol.window import MoveRefused, Open, Ping, PlayMove, PlaySound, Pong, Show

# Of a picture. A larger screen gets a smaller picture, which the browser stretches.
LONGEST_SIDE = 4096
MOST_PIXELS = 5_000_000
# Half are for what has changed, and half for what is sent again sharp.
MOST_TILES = 128
MOST_TYPED = 1000

# From the browser.


@dataclass(frozen=True)
class Screen:
    """The space for the game. The next frame is a whole picture."""

    width: int
    height: int
    # Device pixels for each of the page's.
    ratio: float
    touch: bool


@dataclass(frozen=True)
class Pointer:
    # "down", "move", "up", or "cancel" when the touch turns out to be no press.
    action: str
    x: float
    y: float
    # As browsers number them: 0 is the main button, 1 the middle one and 2 the other.
    button: int
    # A finger leaves no hover behind.
    finger: bool
    # By the browser's clock, so that the network does not bend a flick or a double tap.
    milliseconds: int


@dataclass(frozen=True)
class Wheel:
    x: float
    y: float
    right: float
    down: float


@dataclass(frozen=True)
class Key:
    # As browsers name it, such as "a", "Enter" or "ArrowLeft".
    name: str
    is_down: bool
    shift: bool
    control: bool
    alt: bool


@dataclass(frozen=True)
class Typed:
    """What a phone's keyboard or an input method did: it took back characters, then added some."""

    erased: int
    text: str


@dataclass(frozen=True)
class Drawn:
    """The browser has drawn the frame of this number, and can take another."""

    number: int


# From the gateway to the seat's process.


@dataclass(frozen=True)
class WantFrame:
    """The process may send one frame, as soon as anything has changed."""


# From the seat's process.


@dataclass(frozen=True)
class Tile:
    x: int
    y: int
    width: int
    height: int
    # While things move it has fewer pixels than its place, and is stretched.
    jpeg_base64: str


@dataclass(frozen=True)
class Frame:
    """What has changed in a picture of this size."""

    width: int
    height: int
    tiles: list[Tile]
    # Counts the views that the game has been shown, up to the one in this picture.
    view_number: int
    # With these tiles, no part of the picture is left in lower quality.
    is_sharp: bool


@dataclass(frozen=True)
class Loaded:
    # Zero for a game that takes whatever size it is given, or that failed to load.
    own_width: int
    own_height: int


@dataclass(frozen=True)
class Editing:
    """A text field has the focus, or none has if `keyboard` is empty."""

    # "text", "numeric", "decimal" or "password"
    keyboard: str = ""
    x: float = 0
    y: float = 0
    width: float = 0
    height: float = 0


@dataclass(frozen=True)
class Problems:
    """The game's QML errors so far."""

    texts: list[str]


@dataclass(frozen=True)
class Refusal:
    """Why a move was refused, if the game does not show that itself."""

    reason: str


Input = Pointer | Wheel | Key | Typed
FromBrowser = Screen | Input | Drawn
ToSeat = Open | Show | MoveRefused | Ping | Screen | Input | WantFrame
FromSeat = Pong | PlayMove | PlaySound | Frame | Loaded | Editing | Problems | Refusal


def decode_from_browser(text: str) -> FromBrowser:
    """Raises `ValueError` for anything but a well-formed message."""
    return cast(FromBrowser, decode(text.encode(errors="replace"), FromBrowser))


def decode_to_seat(line: bytes) -> ToSeat:
    return cast(ToSeat, decode(line, ToSeat))


def decode_from_seat(line: bytes) -> FromSeat:
    """Raises `ValueError` for anything but a well-formed message."""
    return cast(FromSeat, decode(line, FromSeat))
