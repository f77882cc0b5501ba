"""The WebSocket, with polling to fall back on where it is blocked."""

import logging
import threading
from contextlib import ExitStack, suppress

from pydantic import ValidationError
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import ClientConnection, connect
from websockets.uri import parse_uri

from launcher.client.errors import ClientError, Unreachable
from launcher.client.identity import Identity
from launcher.client.live.link import Link, LinkChanged, Listener, Outbox
from launcher.client.transport import MAX_REPLY_BYTES, Call
from launcher.protocol import live
from launcher.protocol.errors import Reason

_log = logging.getLogger(__name__)
# The library logs each lost link as an error, and at debug level each frame, the token's too.
_library_log = logging.getLogger(f"{__name__}.frames")
_library_log.setLevel(logging.CRITICAL)

OPEN_SECONDS = 4.0
PING_SECONDS = 2.0
PONG_SECONDS = 4.0
RETRY_BLOCKED_SECONDS = 30.0


class SocketLink:
    def __init__(self, identity: Identity, fallback: Link) -> None:
        self._identity = identity
        self._fallback = fallback

    def run(self, outbox: Outbox, deliver: Listener) -> None:
        with ExitStack() as cleanup:
            socket = self._open(cleanup)
            if socket is None:
                # Raises if the whole server is away. If not, it may have only just come back.
                self._identity.send(Call("GET", "/profile/get_me", timeout_seconds=OPEN_SECONDS))
                socket = self._open(cleanup)
            if socket is None:
                self._poll_while_blocked(outbox, deliver)
            else:
                self._carry(socket, outbox, deliver)

    def _open(self, cleanup: ExitStack) -> ClientConnection | None:
        address = self._identity.transport.place.locate()
        url = "ws" + address.url.removeprefix("http") + live.LIVE_PATH
        try:
            socket = cleanup.enter_context(
                connect(
                    url,
                    compression=None,
                    proxy=None if address.is_nearby else True,
                    open_timeout=OPEN_SECONDS,
                    ping_interval=PING_SECONDS,
                    ping_timeout=PONG_SECONDS,
                    close_timeout=0.5,
                    max_size=MAX_REPLY_BYTES,
                    logger=_library_log,
                )
            )
            # The library follows redirects, and the token must not.
            if socket.protocol.uri == parse_uri(url) and self._greet(socket):
                return socket
        # ImportError: a SOCKS proxy is set and its optional library is not installed.
        except (OSError, WebSocketException, ValueError, ImportError) as error:
            _log.debug("No WebSocket at %s: %s", url, type(error).__name__)
        cleanup.close()
        return None

    def _greet(self, socket: ClientConnection) -> bool:
        token = self._identity.token
        socket.send(live.encode(live.Hello(token=token)))
        answer = live.decode_server_message(socket.recv(OPEN_SECONDS))
        if isinstance(answer, live.Problem) and answer.reason == Reason.NO_USER:
            self._identity.replace_rejected(token)
        return isinstance(answer, live.Welcome)

    def _carry(self, socket: ClientConnection, outbox: Outbox, deliver: Listener) -> None:
        asked_to_end = threading.Event()

        def write() -> None:
            try:
                while (message := outbox.get()) is not None:
                    socket.send(live.encode(message))
                asked_to_end.set()
            except ConnectionClosed:
                pass
            except Exception:
                _log.exception("A message could not be sent")
            # Left open without its writer, the link would look well and carry nothing.
            socket.close()

        threading.Thread(target=write, name="feed-writer", daemon=True).start()
        deliver(LinkChanged(connected=True))
        try:
            while True:
                # A kind of message that only a newer client knows is skipped.
                with suppress(ValidationError):
                    deliver(live.decode_server_message(socket.recv()))
        except ConnectionClosed:
            if not asked_to_end.is_set():
                label = self._identity.transport.place.label
                raise Unreachable(f"The connection to {label} was lost.") from None
        finally:
            outbox.put(None)

    def _poll_while_blocked(self, outbox: Outbox, deliver: Listener) -> None:
        ended = threading.Event()

        def end_once_unblocked() -> None:
            while not ended.wait(RETRY_BLOCKED_SECONDS):
                with suppress(ClientError), ExitStack() as cleanup:
                    if self._open(cleanup):
                        outbox.put(None)

        threading.Thread(target=end_once_unblocked, name="feed-retry", daemon=True).start()
        try:
            self._fallback.run(outbox, deliver)
        finally:
            ended.set()
