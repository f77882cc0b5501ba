"""What a feed needs from whatever carries its messages."""

from collections.abc import Callable
from dataclasses import dataclass
from queue import SimpleQueue
from typing import Protocol

from launcher.protocol.live import ClientMessage, ServerMessage


@dataclass(frozen=True)
class LinkChanged:
    connected: bool
    # True where the WebSocket is blocked or missing. Quick match needs the WebSocket.
    polling: bool = False
    # Why the link is down, for the player.
    message: str = ""


Event = ServerMessage | LinkChanged
Listener = Callable[[Event], object]
# `None` asks the link to end.
Outbox = SimpleQueue[ClientMessage | None]


class Link(Protocol):
    def run(self, outbox: Outbox, deliver: Listener) -> None:
        """Connects, says so, and carries messages until told to end. Raises `ClientError`."""
