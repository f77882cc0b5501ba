"""What passes on the pipe to the process that loads the QML, besides a game window's messages."""

from dataclasses import dataclass
from typing import cast

from launcher.protocol.lines import decode
from launcher.protocol.table import GameFrame, Open, Ping, Pong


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


Order = Open | Ping | Rehearse
Report = Pong | Complaint | Finished


def decode_order(line: bytes) -> Order:
    return cast(Order, decode(line, Order))


def decode_report(line: bytes) -> Report:
    return cast(Report, decode(line, Report))
