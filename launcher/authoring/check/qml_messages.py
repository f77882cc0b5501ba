"""What passes on the pipe to the process that loads the QML, besides a game window's messages."""

from dataclasses import dataclass
from typing import cast

from launcher.protocol.lines import decode
from launcher.protocol.table import GameFrame
from launcher.protocol.window import Open, Ping, Pong


@dataclass(frozen=True)
class Rehearse:
    # Each list is what one copy of the client is shown, in order.
    frames: list[list[GameFrame]]


@dataclass(frozen=True)
class Complaint:
    text: str
    while_loading: bool = False
    is_error: bool = True


@dataclass(frozen=True)
class Finished:
    pass


CheckCommand = Open | Ping | Rehearse
Report = Pong | Complaint | Finished


def decode_command(line: bytes) -> CheckCommand:
    return cast(CheckCommand, decode(line, CheckCommand))


def decode_report(line: bytes) -> Report:
    return cast(Report, decode(line, Report))
