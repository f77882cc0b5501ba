"""Uvicorn's HTTP connection, with the bounds on time and size that it lacks."""

import asyncio
import math
import time
from dataclasses import dataclass
from typing import Any, cast

from fastapi import Response
from uvicorn import Config
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle
from uvicorn.server import ServerState

from launcher.protocol.errors import Reason
from launcher.server.errors import Refused
from launcher.server.web.limits import Limits
from launcher.server.web.origins import Origin, Origins
from launcher.server.web.refusals import error_response, refusal_response
from launcher.server.web.visits import Visit, Visits

MAX_HEAD_BYTES = 64 * 1024
_HEAD_TOO_LONG = f"The URL and headers can have at most {MAX_HEAD_BYTES:,} bytes."
_SLOWEST_BODY_BYTES_PER_SECOND = 1024


@dataclass(frozen=True)
class Door:
    """What the connections of one port share."""

    config: Config
    state: ServerState
    origins: Origins
    limits: Limits
    visits: Visits
    patience_seconds: float


class _TooManyAtOnce(Exception):
    pass


class HttpConnection(HttpToolsProtocol):
    def __init__(self, door: Door, visit: Visit) -> None:
        super().__init__(door.config, door.state, {})
        self._door = door
        self._visit = visit
        self._counted_for = ""
        self._head_bytes = 0
        self._in_body = False
        self._deaf = False
        self._earlier: RequestResponseCycle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._door.visits.opened(self._visit, transport, self)
        self._visit.deadline = time.monotonic() + self._door.patience_seconds

    def connection_lost(self, exc: Exception | None) -> None:
        # Uvicorn tells only the newest request.
        if self._earlier:
            self._earlier.disconnected = True
            self._earlier.message_event.set()
        super().connection_lost(exc)
        self._door.visits.forget(self._visit)

    def data_received(self, data: bytes) -> None:
        if self._deaf:
            return
        if self._visit.deadline == math.inf:
            self._visit.deadline = time.monotonic() + self._door.patience_seconds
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
        origin = self._door.origins.of_request(self._visit.peer, self.headers)
        scope = cast(dict[str, Any], self.scope)
        scope["state"]["origin"] = origin
        scope["scheme"] = origin.scheme or self.scheme
        scope["root_path"] = self.root_path = origin.prefix
        self.app = self._door.config.loaded_app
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
            earned = self._visit.deadline + len(body) / _SLOWEST_BODY_BYTES_PER_SECOND
            self._visit.deadline = min(earned, time.monotonic() + self._door.patience_seconds)
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._head_bytes, self._in_body = 0, False
        self._visit.deadline = math.inf
        super().on_message_complete()
        if self.cycle and self.cycle.response_complete:
            # The body's end has cancelled the wait that an early answer began.
            self._visit.deadline = time.monotonic() + self._door.patience_seconds

    def handle_websocket_upgrade(self) -> None:
        self._deaf, self._visit.deadline = True, math.inf
        super().handle_websocket_upgrade()
        self._door.visits.opened(self._visit, self.transport, self.transport.get_protocol())

    def _is_answering(self) -> bool:
        return self.cycle is not None and not self.cycle.response_complete

    def _refusal(self, origin: Origin) -> Response | None:
        if len(self.url) + sum(len(a) + len(b) for a, b in self.headers) > MAX_HEAD_BYTES:
            return error_response(400, Reason.INVALID, _HEAD_TOO_LONG)
        try:
            if origin.household != self._counted_for:
                self._door.visits.require_room(self._visit, origin)
                self._counted_for = origin.household
            self._door.limits.take("requests_per_second", origin)
        except Refused as refusal:
            return refusal_response(refusal)
        return None
