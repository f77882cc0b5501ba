"""An application on a port."""

import asyncio
import socket
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn
from fastapi import FastAPI

from launcher.server.options import CannotStart
from launcher.server.web.routing import MAX_BODY_BYTES


def bind(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError, UnicodeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise CannotStart(f"Cannot listen on {host}, port {port}: {cause}.") from None


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        # A process may have two listeners, so signals are handled above them.
        yield


class Listener:
    def __init__(self, app: FastAPI, bound: socket.socket) -> None:
        self.port: int = bound.getsockname()[1]
        config = uvicorn.Config(
            app,
            lifespan="off",
            log_config=None,
            # Query strings hold invite codes.
            access_log=False,
            server_header=False,
            timeout_keep_alive=30,
            timeout_graceful_shutdown=10,
            ws="websockets-sansio",
            ws_max_size=MAX_BODY_BYTES,
            # Compression costs half again the CPU and twice the memory, for tiny messages.
            ws_per_message_deflate=False,
            ws_ping_interval=15,
            ws_ping_timeout=15,
        )
        self._server = _Server(config)
        self._serving = asyncio.create_task(self._server.serve([bound]))

    async def stop(self) -> None:
        self._server.should_exit = True
        await self._serving
