"""The WebSocket's frames. Uvicorn hands an upgraded connection to this, not to the application.

Going around ASGI spares each connection its tasks and queues, and each message two hops.
"""

import asyncio
from collections.abc import Callable, Coroutine
from functools import lru_cache, partial
from http import HTTPStatus
from typing import Any, cast

from uvicorn.server import ServerState
from websockets.frames import DATA_OPCODES, CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import SEND_EOF, State
from websockets.server import ServerProtocol

from launcher.protocol.live import LIVE_PATH
from launcher.server.services import Services
from launcher.server.web.limits import Limits
from launcher.server.web.live import LiveClient
from launcher.server.web.origins import Origin

# In this long a new client must say hello, and any client answer a ping.
_TIMEOUT_SECONDS = 15
_GOODBYE_SECONDS = 5
# A client this far behind is cut off. It loses nothing, since watching again catches it up.
_MOST_UNSENT_BYTES = 1024 * 1024


def live_protocol(services: Services, hosted_room: str | None) -> type[asyncio.Protocol]:
    """For uvicorn's `ws` option."""
    factory: Callable[..., asyncio.Protocol] = partial(_WebSocket, _Outbox(), services, hosted_room)
    return cast(type[asyncio.Protocol], factory)


@lru_cache(maxsize=4096)
def _text_header(length: int) -> bytes:
    """A server's frames are not masked, so the header depends only on the length."""
    frame = Frame(Opcode.TEXT, bytes(length)).serialize(mask=False)
    return frame[: len(frame) - length]


class _Outbox:
    """What a connection is told in one turn of the event loop goes out in one system call."""

    def __init__(self) -> None:
        self.loop = asyncio.get_running_loop()
        self._waiting: list[_WebSocket] = []

    def add(self, socket: "_WebSocket") -> None:
        if not self._waiting:
            self.loop.call_soon(self._send)
        self._waiting.append(socket)

    def _send(self) -> None:
        waiting, self._waiting = self._waiting, []
        for socket in waiting:
            socket.flush()


class _WebSocket(asyncio.Protocol):
    __slots__ = (
        "_client",
        "_frames",
        "_has_hung_up",
        "_is_reading",
        "_outbox",
        "_owes_answer",
        "_parts",
        "_state",
        "_timer",
        "transport",
    )
    _timer: asyncio.TimerHandle

    def __init__(
        self,
        outbox: _Outbox,
        services: Services,
        hosted_room: str | None,
        server_state: ServerState,
        limits: Limits,
        origin: Origin,
        **_: object,
    ) -> None:
        self._outbox = outbox
        self._state = server_state
        self._client = LiveClient(self, services, hosted_room, limits, origin)
        most_bytes = int(services.settings.max_body_bytes)
        # No compression: it costs half again the CPU and twice the memory, for tiny messages.
        self._frames = ServerProtocol(max_size=most_bytes)
        # Of a message that comes in several frames.
        self._parts = bytearray()
        self._owes_answer = False
        self._is_reading = True
        self._has_hung_up = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self._state.connections.add(self)  # type: ignore[arg-type]
        self._check_later()

    def connection_lost(self, exc: Exception | None) -> None:
        self._state.connections.discard(self)
        self._timer.cancel()
        # The parser refers to itself, and would otherwise wait for the cycle collector.
        self._frames.parser.close()
        self._client.end()
        # It refers to this socket too.
        del self._client

    def data_received(self, data: bytes) -> None:
        self._owes_answer = False
        self._frames.receive_data(data)
        for event in self._frames.events_received():
            if isinstance(event, Frame) and event.opcode in DATA_OPCODES:
                self._parts += event.data
                if event.fin:
                    message, self._parts = bytes(self._parts), bytearray()
                    if not (self._has_hung_up or self.transport.is_closing()):
                        self._client.hear(message)
            elif isinstance(event, Request):
                self._answer_handshake(event)
        if self._frames.writes:
            self.flush()

    def shutdown(self) -> None:
        self.hang_up(CloseCode.SERVICE_RESTART)

    def retire(self, within: float) -> None:
        """Uvicorn's warning of a stop, which a WebSocket has no way to pass on."""

    def send_text(self, text: bytes) -> None:
        frames = self._frames
        if frames.state is State.OPEN:
            if not frames.writes:
                self._outbox.add(self)
            # Framing each message anew would be a tenth of a move's cost.
            frames.writes.append(_text_header(len(text)) + text)

    def hang_up(self, code: CloseCode = CloseCode.NORMAL_CLOSURE) -> None:
        if self._has_hung_up:
            return
        self._has_hung_up = True
        if self._frames.state is not State.OPEN:
            self.transport.close()
            return
        self._frames.send_close(code)
        self.flush()
        # Closing before the client has answered could reset the connection, and it would then
        # lose our last words.
        self._timer.cancel()
        self._timer = self._outbox.loop.call_later(_GOODBYE_SECONDS, self.transport.abort)

    def set_reading(self, is_wanted: bool) -> None:
        self._is_reading = is_wanted
        if not self.transport.is_closing():
            (self.transport.resume_reading if is_wanted else self.transport.pause_reading)()

    def begin(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.Task(work, loop=self._outbox.loop, name="live")
        self._state.tasks.add(task)
        return task

    def finish(self, task: asyncio.Task[None]) -> None:
        self._state.tasks.discard(task)

    def _answer_handshake(self, request: Request) -> None:
        if request.path.partition("?")[0] == LIVE_PATH:
            self._frames.send_response(self._frames.accept(request))
        else:
            self._frames.send_response(self._frames.reject(HTTPStatus.NOT_FOUND, "Not found.\n"))
        # The parser holds on to the request for as long as the connection lasts.
        request.headers.clear()

    def flush(self) -> None:
        transport, pieces = self.transport, self._frames.data_to_send()
        if not pieces or transport.is_closing():
            return
        if transport.get_write_buffer_size() > _MOST_UNSENT_BYTES:
            transport.abort()
            return
        transport.write(b"".join(pieces))
        if pieces[-1] == SEND_EOF:
            transport.close()

    def _check_later(self) -> None:
        self._timer = self._outbox.loop.call_later(_TIMEOUT_SECONDS, self._check)

    def _check(self) -> None:
        is_silent = self._owes_answer and self._is_reading
        if is_silent or self.transport.is_closing() or not self._client.user_id:
            self.transport.abort()
            return
        self._check_later()
        if self._frames.state is State.OPEN:
            self._owes_answer = True
            self._frames.send_ping(b"")
            self.flush()
