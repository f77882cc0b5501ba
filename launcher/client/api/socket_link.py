"""The WebSocket, with polling to fall back on where it is blocked."""

import logging
import socket as plain_socket
import threading
import time
from contextlib import AbstractContextManager, ExitStack, suppress
from typing import Any

from pydantic import ValidationError
from websockets.exceptions import (
    ConnectionClosed,
    InvalidHandshake,
    InvalidStatus,
    WebSocketException,
)
from websockets.sync.client import ClientConnection, connect

from launcher.client.account.identity import Identity
from launcher.client.address import Address
from launcher.client.api.feed import Link, LinkChanged, Listener, Outbox
from launcher.client.api.whole_rooms import WholeRooms
from launcher.client.errors import ClientError, Unreachable
from launcher.client.http import failures
from launcher.client.http.session import proxy_for, tls_context
from launcher.client.http.transport import MAX_REPLY_BYTES, HttpRequest
from launcher.protocol import live
from launcher.protocol.errors import Reason

_log = logging.getLogger(__name__)

# Longer than a server lets a game's rules think.
ANSWER_SECONDS = 30.0
RETRY_BLOCKED_SECONDS = 30.0
# The library logs each lost link as an error, and at debug level each frame, the token's too.
_library_log = logging.getLogger(f"{__name__}.frames")
_library_log.setLevel(logging.CRITICAL)

OPEN_SECONDS = 4.0
PING_SECONDS = 2.0
PONG_SECONDS = 4.0
# Far above any game. A server that sends more waits, rather than the launcher's window.
MESSAGES_PER_SECOND = 500
_BURST_SECONDS = 2


class SocketLink:
    def __init__(self, identity: Identity, fallback: Link) -> None:
        self._identity = identity
        self._fallback = fallback

    @property
    def _label(self) -> str:
        return self._identity.transport.place.label

    def run(self, outbox: Outbox, deliver: Listener) -> None:
        with ExitStack() as cleanup:
            socket = self._open(cleanup)
            if socket is None:
                # Raises if the whole server is away. If not, it may have only just come back.
                self._identity.send(
                    HttpRequest("GET", "/profile/get_me", timeout_seconds=OPEN_SECONDS)
                )
                socket = self._open(cleanup)
            if socket is None:
                self._poll_while_blocked(outbox, deliver)
            else:
                with self._identity.renewing(lambda token: outbox.put(live.Hello(token=token))):
                    self._carry(socket, outbox, deliver)

    def _open(self, cleanup: ExitStack) -> ClientConnection | None:
        """Raises if the server asks to be left alone for now: polling would only add to that."""
        place = self._identity.transport.place
        address = place.locate()
        try:
            carrier = cleanup.enter_context(place.open_socket()) if place.open_socket else None
            socket = cleanup.enter_context(open_socket(address, carrier))
            if self._greet(socket):
                return socket
        except InvalidStatus as error:
            reply = error.response
            wait = next(iter(reply.headers.get_all("Retry-After")), "")
            refusal = failures.refusal(self._label, reply.status_code, bytes(reply.body), wait)
            if refusal.retry_after is not None:
                raise refusal from None
        except (OSError, WebSocketException, ValueError) as error:
            _log.debug("No WebSocket at %s: %s", address.url, type(error).__name__)
        cleanup.close()
        return None

    def _greet(self, socket: ClientConnection) -> bool:
        token = self._identity.token
        socket.send(live.encode(live.Hello(token=token, chat_lines=True)))
        answer = live.decode_server_message(socket.recv(OPEN_SECONDS))
        if isinstance(answer, live.Problem):
            if answer.reason == Reason.NO_USER:
                self._identity.replace_rejected(token)
            else:
                raise ClientError(failures.fit_to_show(answer.message), answer.reason)
        return isinstance(answer, live.Welcome)

    def _carry(self, socket: ClientConnection, outbox: Outbox, deliver: Listener) -> None:
        asked_to_end = threading.Event()
        # When each move that has no answer yet was sent.
        sent: dict[str, float] = {}
        rooms = WholeRooms()

        def write() -> None:
            try:
                while (message := outbox.get()) is not None:
                    if isinstance(message, live.SendMove):
                        sent[message.move_id] = time.monotonic()
                    elif isinstance(message, live.Unwatch):
                        rooms.forget(message.id)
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
            self._read(socket, sent, rooms, deliver)
        except ConnectionClosed:
            if not asked_to_end.is_set():
                raise Unreachable(f"The connection to {self._label} was lost.") from None
        finally:
            cut(socket)
            outbox.put(None)

    def _read(
        self, socket: ClientConnection, sent: dict[str, float], rooms: WholeRooms, deliver: Listener
    ) -> None:
        pace = SendRate()
        # Pings show only that something is there, not that it referees.
        while not any(time.monotonic() - at > ANSWER_SECONDS for at in list(sent.values())):
            try:
                message = decode(socket.recv(ANSWER_SECONDS / 6), self._label)
            except TimeoutError:
                continue
            if isinstance(message, live.MoveAnswer):
                sent.pop(message.move_id, None)
            if message and (whole := rooms.complete(message)):
                deliver(whole)
            pace.wait()
        raise Unreachable(f"{self._label} did not answer a move in time.")

    def _poll_while_blocked(self, outbox: Outbox, deliver: Listener) -> None:
        ended = threading.Event()

        def end_once_unblocked() -> None:
            # Soon at first: the block may be only one of several processes restarting.
            pause = RETRY_BLOCKED_SECONDS / 16
            while not ended.wait(pause):
                pause = min(pause * 2, RETRY_BLOCKED_SECONDS)
                with suppress(ClientError), ExitStack() as cleanup:
                    if self._open(cleanup):
                        outbox.put(None)

        threading.Thread(target=end_once_unblocked, name="feed-retry", daemon=True).start()
        try:
            self._fallback.run(outbox, deliver)
        finally:
            ended.set()


def open_socket(
    address: Address, carrier: plain_socket.socket | None = None
) -> AbstractContextManager[ClientConnection]:
    return connect(
        "ws" + address.url.removeprefix("http") + live.LIVE_PATH,
        ssl=tls_context() if address.scheme == "https" else None,
        compression=None,
        sock=carrier,
        proxy=None if carrier else proxy_for(address),
        open_timeout=OPEN_SECONDS,
        ping_interval=PING_SECONDS,
        ping_timeout=PONG_SECONDS,
        close_timeout=0.5,
        max_size=MAX_REPLY_BYTES,
        max_queue=4,
        logger=_library_log,
        create_connection=_Connection,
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


class SendRate:
    def __init__(self) -> None:
        self._due = 0.0

    def wait(self) -> None:
        now = time.monotonic()
        self._due = max(self._due, now - _BURST_SECONDS) + 1 / MESSAGES_PER_SECOND
        if self._due > now:
            time.sleep(self._due - now)


class _Connection(ClientConnection):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        self._may_read = threading.Event()
        super().__init__(*arguments, **options)

    def recv_events(self) -> None:
        # OpenSSL can lose what one thread writes while another reads TLS 1.3's session tickets.
        self._may_read.wait()
        super().recv_events()

    def send_data(self) -> None:
        try:
            super().send_data()
        finally:
            self._may_read.set()

    def handshake(self, *arguments: Any, **options: Any) -> None:
        try:
            super().handshake(*arguments, **options)
        except InvalidStatus as error:
            # The library would follow, to anywhere.
            if "Location" in error.response.headers:
                raise InvalidHandshake("redirected") from None
            raise
        finally:
            self._may_read.set()
