"""Opening a WebSocket to a server, and reading from it with suspicion."""

import logging
import socket as plain_socket
import time
from contextlib import AbstractContextManager, suppress
from typing import Any

from pydantic import ValidationError
from websockets.exceptions import InvalidHandshake, InvalidStatus
from websockets.sync.client import ClientConnection, connect

from launcher.client import failures
from launcher.client.address import Address
from launcher.client.proxies import proxy_for
from launcher.client.transport import MAX_REPLY_BYTES
from launcher.client.trust import tls_context
from launcher.protocol import live

# The library logs each lost link as an error, and at debug level each frame, the token's too.
_library_log = logging.getLogger(f"{__name__}.frames")
_library_log.setLevel(logging.CRITICAL)

OPEN_SECONDS = 4.0
PING_SECONDS = 2.0
PONG_SECONDS = 4.0
# Far above any game. A server that sends more waits, rather than the launcher's window.
MESSAGES_PER_SECOND = 500
_BURST_SECONDS = 2


def open_socket(address: Address) -> AbstractContextManager[ClientConnection]:
    return connect(
        "ws" + address.url.removeprefix("http") + live.LIVE_PATH,
        ssl=tls_context() if address.scheme == "https" else None,
        compression=None,
        proxy=proxy_for(address),
        open_timeout=OPEN_SECONDS,
        ping_interval=PING_SECONDS,
        ping_timeout=PONG_SECONDS,
        close_timeout=0.5,
        max_size=MAX_REPLY_BYTES,
        max_queue=4,
        logger=_library_log,
        create_connection=_NeverRedirected,
    )


def cut(socket: ClientConnection) -> None:
    """Unlike `close`, this cannot be held up by a server that has stopped reading."""
    with suppress(OSError):
        socket.socket.shutdown(plain_socket.SHUT_RDWR)


def decode(frame: str | bytes, label: str) -> live.ServerMessage | None:
    """None for a message that only a newer client knows. Raises `ClientError` for rubbish."""
    try:
        return live.decode_server_message(frame)
    except ValidationError as error:
        # A fault with a place lies inside a kind that we know, which a newer server may widen.
        fault = error.errors(include_input=False)[0]
        if fault["loc"] or fault["type"] == "union_tag_invalid":
            return None
        raise failures.nonsense(label) from None


class Pace:
    def __init__(self) -> None:
        self._due = 0.0

    def wait(self) -> None:
        now = time.monotonic()
        self._due = max(self._due, now - _BURST_SECONDS) + 1 / MESSAGES_PER_SECOND
        if self._due > now:
            time.sleep(self._due - now)


class _NeverRedirected(ClientConnection):
    def handshake(self, *arguments: Any, **options: Any) -> None:
        try:
            super().handshake(*arguments, **options)
        except InvalidStatus as error:
            # The library would follow, to anywhere.
            if "Location" in error.response.headers:
                raise InvalidHandshake("redirected") from None
            raise
