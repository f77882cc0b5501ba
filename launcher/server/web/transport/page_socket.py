"""A page's WebSocket, whose bytes pass between the browser and the gateway unread."""

import asyncio
from http import HTTPStatus
from typing import cast

from uvicorn.server import ServerState

from launcher.protocol.gateway import CALLER_HEADER
from launcher.server.web.join_page import Passage

_PASSED_ON = (b"upgrade", b"connection", b"sec-websocket-key", b"sec-websocket-version")
_UNAVAILABLE = f"HTTP/1.1 {HTTPStatus.SERVICE_UNAVAILABLE} \r\nContent-Length: 0\r\n\r\n".encode()


class _End(asyncio.Protocol):
    """Whichever end is slow to read holds up only the other end's writing."""

    transport: asyncio.Transport

    def __init__(self, other: "_End | None" = None) -> None:
        self.other = other

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        if self.other and not self.other.transport.is_closing():
            self.other.transport.write(data)

    def pause_writing(self) -> None:
        if self.other and not self.other.transport.is_closing():
            self.other.transport.pause_reading()

    def resume_writing(self) -> None:
        if self.other and not self.other.transport.is_closing():
            self.other.transport.resume_reading()

    def connection_lost(self, exc: Exception | None) -> None:
        other, self.other = self.other, None
        if other:
            other.transport.close()


class PageSocket(_End):
    """Uvicorn hands it the upgraded connection. A browser sends nothing until it is answered."""

    def __init__(
        self,
        passage: Passage,
        headers: list[tuple[bytes, bytes]],
        server_state: ServerState,
        **_: object,
    ) -> None:
        super().__init__()
        self._state = server_state
        self._port = passage.port
        caller = CALLER_HEADER.encode(), passage.caller.as_text().encode()
        kept = [*(header for header in headers if header[0] in _PASSED_ON), caller]
        self._request = b"\r\n".join([b"GET / HTTP/1.1", *map(b": ".join, kept), b"\r\n"])

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._state.connections.add(self)  # type: ignore[arg-type]
        self._connecting = asyncio.create_task(self._connect())

    def connection_lost(self, exc: Exception | None) -> None:
        self._state.connections.discard(self)
        self._connecting.cancel()
        super().connection_lost(exc)

    def shutdown(self) -> None:
        self.transport.close()

    def retire(self, within: float) -> None:
        """Uvicorn's warning of a stop. The page comes back by itself."""

    async def _connect(self) -> None:
        loop = asyncio.get_running_loop()
        try:
            _, self.other = await loop.create_connection(
                lambda: _End(self), "127.0.0.1", self._port
            )
        except OSError:
            self.transport.write(_UNAVAILABLE)
            self.transport.close()
        else:
            self.other.transport.write(self._request)
