"""Uvicorn's HTTP connection, with the bounds on time and size that it lacks."""

import asyncio
import math
import time
from dataclasses import dataclass
from functools import partial
from typing import Any, cast

from fastapi import Response
from uvicorn import Config
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle
from uvicorn.server import ServerState

from launcher.protocol.errors import Reason
from launcher.server.model.errors import Refused
from launcher.server.web.join_page import SOCKET_PATH, Admit, require_own_page
from launcher.server.web.limits import Limits
from launcher.server.web.origins import Origin, Origins
from launcher.server.web.routing import error_response, refusal_response
from launcher.server.web.transport.connections import OpenConnection, OpenConnections
from launcher.server.web.transport.page_socket import PageSocket

MAX_HEAD_BYTES = 64 * 1024
_HEAD_TOO_LONG = f"The URL and headers can have at most {MAX_HEAD_BYTES:,} bytes."
_SLOWEST_BODY_BYTES_PER_SECOND = 1024


@dataclass(frozen=True)
class PortContext:
    """What the connections of one port share."""

    config: Config
    state: ServerState
    origins: Origins
    limits: Limits
    connections: OpenConnections
    timeout_seconds: float
    # None where nobody plays in a browser.
    admit_page: Admit | None


class _TooManyAtOnce(Exception):
    pass


class HttpConnection(HttpToolsProtocol):
    def __init__(self, context: PortContext, link: OpenConnection) -> None:
        super().__init__(context.config, context.state, {})
        self._context = context
        self._link = link
        self._counted_for = ""
        self._head_bytes = 0
        self._in_body = False
        self._deaf = False
        self._earlier: RequestResponseCycle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._context.connections.opened(self._link, transport, self)
        self._link.deadline = time.monotonic() + self._context.timeout_seconds

    def connection_lost(self, exc: Exception | None) -> None:
        # Uvicorn tells only the newest request.
        if self._earlier:
            self._earlier.disconnected = True
            self._earlier.message_event.set()
        super().connection_lost(exc)
        self._context.connections.forget(self._link)
        # It refers back to this, and a large server seldom looks for cycles.
        del self._link

    def data_received(self, data: bytes) -> None:
        if self._deaf:
            return
        if self._link.deadline == math.inf:
            self._link.deadline = time.monotonic() + self._context.timeout_seconds
        self._head_bytes += len(data)
        super().data_received(data)
        if self._head_bytes > MAX_HEAD_BYTES and not self._deaf:
            self._deaf = True
            self.send_400_response(_HEAD_TOO_LONG)

    def send_400_response(self, msg: str) -> None:
        if self._is_answering() and not self._in_body:
            # Its answer goes out whole, and is the last.
            self._deaf, self.cycle.keep_alive = True, False
        elif not self.transport.is_closing():
            super().send_400_response(msg)

    def on_message_begin(self) -> None:
        if self.pipeline:
            # Uvicorn would queue any number. HTTP has the client send the unanswered again.
            raise _TooManyAtOnce
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head_bytes = 0
        self._earlier = self.cycle if self._is_answering() else None
        origin = self._context.origins.of_request(self._link.peer, self.headers)
        scope = cast(dict[str, Any], self.scope)
        scope["state"]["origin"] = origin
        scope["scheme"] = origin.scheme or self.scheme
        scope["root_path"] = self.root_path = origin.prefix
        self.app = self._context.config.loaded_app
        if refusal := self._refusal(origin):
            refusal.headers["Connection"] = "close"
            self.app, self.ws_protocol_class = refusal, None
        elif self._earlier and self.parser.should_upgrade():
            # The earlier answer would land among the WebSocket's frames.
            raise _TooManyAtOnce
        super().on_headers_complete()
        self._in_body = True

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        # The rest of a refused body is read, or the client might never see the refusal,
        # but it earns no more time.
        if self._is_answering():
            earned = self._link.deadline + len(body) / _SLOWEST_BODY_BYTES_PER_SECOND
            self._link.deadline = min(earned, time.monotonic() + self._context.timeout_seconds)
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._head_bytes, self._in_body = 0, False
        self._link.deadline = math.inf
        super().on_message_complete()
        if self.cycle and self.cycle.response_complete:
            # The body's end has cancelled the wait that an early answer began.
            self._link.deadline = time.monotonic() + self._context.timeout_seconds

    def handle_websocket_upgrade(self) -> None:
        self._deaf, self._link.deadline = True, math.inf
        super().handle_websocket_upgrade()
        self._context.connections.opened(self._link, self.transport, self.transport.get_protocol())
        # Uvicorn ends this cycle only for a connection that is lost as HTTP.
        self.parser = None  # type: ignore[assignment]

    def _is_answering(self) -> bool:
        return self.cycle is not None and not self.cycle.response_complete

    def _refusal(self, origin: Origin) -> Response | None:
        if len(self.url) + sum(len(a) + len(b) for a, b in self.headers) > MAX_HEAD_BYTES:
            return error_response(400, Reason.INVALID, _HEAD_TOO_LONG)
        try:
            if origin.client_network != self._counted_for:
                self._context.connections.require_room(self._link, origin)
                self._counted_for = origin.client_network
            self._context.limits.take("requests_per_second", origin)
            if self.parser.should_upgrade():
                self.ws_protocol_class = self._socket_protocol(origin)
        except Refused as refusal:
            return refusal_response(refusal)
        return None

    def _socket_protocol(self, origin: Origin) -> Any:
        admit, asked = self._context.admit_page, SOCKET_PATH.fullmatch(self.url)
        if not (admit and asked):
            live: Any = self._context.config.ws_protocol_class
            return live and partial(live, limits=self._context.limits, origin=origin)
        sent = {name: value.decode("latin-1") for name, value in self.headers}
        require_own_page(sent.get(b"origin", ""), sent.get(b"host", ""))
        return partial(PageSocket, admit(asked[1].decode(), origin), self.headers)
