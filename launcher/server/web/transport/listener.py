"""An application on a port."""

import asyncio
import socket
import ssl
import time
from collections.abc import Sized
from contextlib import suppress
from email.utils import formatdate
from functools import partial

from fastapi import FastAPI
from uvicorn import Config
from uvicorn.server import ServerState

from launcher.server.model.settings import ServerSettings
from launcher.server.web.origins import Origin, Origins
from launcher.server.web.transport.connections import OpenConnection, OpenConnections
from launcher.server.web.transport.http import HttpConnection, PortContext
from launcher.server.web.transport.ports import STOP_SECONDS, accept_forever
from launcher.server.web.transport.websocket import live_protocol


class Listener:
    """Accepts connections itself, so that they are counted before any TLS handshake."""

    def __init__(
        self,
        app: FastAPI,
        bound: socket.socket | None,
        tls: ssl.SSLContext | None = None,
        settings: ServerSettings | None = None,
    ) -> None:
        """Without `bound`, it serves only the connections that are given to `adopt` or `serve`."""
        shared = app.state
        settings = settings or shared.services.settings
        config = Config(
            app,
            log_config=None,
            # Query strings hold invite codes.
            access_log=False,
            proxy_headers=False,
            timeout_keep_alive=30,
            http="httptools",
            lifespan="off",
            ws=live_protocol(shared.services, shared.hosted_room) if shared.is_live else "none",
        )
        config.load()
        self.port: int = bound.getsockname()[1] if bound else 0
        self._bound = bound
        self._tls = tls
        self._stopping = False
        self._state = state = ServerState()
        self.connections = OpenConnections(settings, shared.limits, state.connections)
        timeout = settings.client_timeout_seconds
        self._context = PortContext(
            config,
            state,
            Origins(settings),
            shared.limits,
            self.connections,
            timeout,
            shared.admit_page,
        )
        self._tasks = {asyncio.create_task(self._keep_watch())}
        if bound:
            self._tasks.add(asyncio.create_task(accept_forever(bound, self.adopt)))

    def adopt(self, connection: socket.socket) -> None:
        try:
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            peer = self._context.origins.of_peer(connection.getpeername()[0])
        except OSError:
            connection.close()
        else:
            self.serve(connection, peer)

    def serve(self, connection: socket.socket, peer: Origin) -> None:
        """For a connection whose own address does not say who is at the other end."""
        link = self.connections.admit(peer)
        if link is None or self._stopping:
            connection.close()
            return
        opening = asyncio.create_task(self._open(connection, link))
        self._tasks.add(opening)
        opening.add_done_callback(partial(self._after_opening, connection, link))

    async def stop(self) -> None:
        """Requests in progress are answered, and WebSockets are told to come back."""
        self._stopping = True
        for task in self._tasks:
            task.cancel()
        await asyncio.wait(self._tasks)
        if self._bound:
            self._bound.close()
        state = self._state
        for connection in list(state.connections):
            connection.shutdown()
        await _until_empty(state.tasks, STOP_SECONDS)
        # An idle TLS client never answers the goodbye.
        await _until_empty(state.connections, 1)
        self.connections.cut_off_all()
        await _until_empty(state.tasks, 1)
        for task in state.tasks:
            task.cancel()

    async def _open(self, connection: socket.socket, link: OpenConnection) -> None:
        timeout = self._context.timeout_seconds if self._tls else None
        with suppress(OSError):
            await asyncio.get_running_loop().connect_accepted_socket(
                partial(HttpConnection, self._context, link),
                connection,
                ssl=self._tls,
                ssl_handshake_timeout=timeout,
            )

    def _after_opening(
        self, connection: socket.socket, link: OpenConnection, opening: asyncio.Task[None]
    ) -> None:
        """Not part of `_open`, which a stop may cancel before its first line."""
        self._tasks.discard(opening)
        if link.protocol is None:
            self.connections.forget(link)
            connection.close()

    async def _keep_watch(self) -> None:
        while True:
            self._state.default_headers = [(b"date", formatdate(usegmt=True).encode())]
            await self.connections.cut_off_the_slow()
            await asyncio.sleep(1)


async def _until_empty(things: Sized, seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while len(things) and time.monotonic() < deadline:
        await asyncio.sleep(0.02)
