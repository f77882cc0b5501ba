"""The pipe to the process that decodes strangers' pictures. It is written as a game window's is."""

from dataclasses import dataclass
from typing import cast

from launcher.protocol.lines import decode
from launcher.protocol.window import Ping, Pong

LONGEST_SIDE = 1024


@dataclass(frozen=True)
class Decode:
    image_base64: str


@dataclass(frozen=True)
class Pixels:
    """All is zero or empty if the image could not be read."""

    width: int = 0
    height: int = 0
    rgba_base64: str = ""


def decode_command(line: bytes) -> Decode | Ping:
    return cast(Decode | Ping, decode(line, Decode | Ping))


def decode_pixels(line: bytes) -> Pixels | Pong:
    return cast(Pixels | Pong, decode(line, Pixels | Pong))
