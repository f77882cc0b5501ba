"""The WebSocket, with polling to fall back on where it is blocked."""

import logging
import threading
import time
from contextlib import ExitStack, suppress

from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection

from launcher.client import failures
from launcher.client.errors import ClientError, Unreachable
from launcher.client.identity import Identity
from launcher.client.live.link import Link, LinkChanged, Listener, Outbox
from launcher.client.live.sockets import OPEN_SECONDS, Pace, cut, decode, open_socket
from launcher.client.transport import Call
from launcher.protocol import live
from launcher.protocol.errors import Reason

_log = logging.getLogger(__name__)

# Longer than a server lets a game's rules think.
ANSWER_SECONDS = 30.0
RETRY_BLOCKED_SECONDS = 30.0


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
                self._identity.send(Call("GET", "/profile/get_me", timeout_seconds=OPEN_SECONDS))
                socket = self._open(cleanup)
            if socket is None:
                self._poll_while_blocked(outbox, deliver)
            else:
                with self._identity.renewing(lambda token: outbox.put(live.Hello(token=token))):
                    self._carry(socket, outbox, deliver)

    def _open(self, cleanup: ExitStack) -> ClientConnection | None:
        """Raises if the server asks to be left alone for now: polling would only add to that."""
        address = self._identity.transport.place.locate()
        try:
            socket = cleanup.enter_context(open_socket(address))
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
        socket.send(live.encode(live.Hello(token=token)))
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

        def write() -> None:
            try:
                while (message := outbox.get()) is not None:
                    if isinstance(message, live.SendMove):
                        sent[message.move_id] = time.monotonic()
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
            self._read(socket, sent, deliver)
        except ConnectionClosed:
            if not asked_to_end.is_set():
                raise Unreachable(f"The connection to {self._label} was lost.") from None
        finally:
            cut(socket)
            outbox.put(None)

    def _read(self, socket: ClientConnection, sent: dict[str, float], deliver: Listener) -> None:
        pace = Pace()
        # Pings show only that something is there, not that it referees.
        while not any(time.monotonic() - at > ANSWER_SECONDS for at in list(sent.values())):
            try:
                message = decode(socket.recv(ANSWER_SECONDS / 6), self._label)
            except TimeoutError:
                continue
            if isinstance(message, live.MoveAnswer):
                sent.pop(message.move_id, None)
            if message is not None:
                deliver(message)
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
