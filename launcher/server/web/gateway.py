"""Keeps the gateway for browsers running, and takes its calls to this server."""

import asyncio
import logging
import os
import secrets
import socket
import subprocess
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from subprocess import PIPE
from typing import IO

from launcher.protocol.gateway import CALLER_BYTES, Caller, RoomClosed, Start, decode_caller
from launcher.protocol.lines import encode
from launcher.server.model.errors import CannotStart
from launcher.server.model.settings import ServerSettings
from launcher.server.web.origins import Origin
from launcher.server.web.transport.listener import Listener
from launcher.server.web.transport.ports import accept_forever, bind
from launcher.system.children import spawn

log = logging.getLogger(__name__)

_CALLER_SECONDS = 10
_STOP_SECONDS = 5
_LONGEST_PAUSE_SECONDS = 30


@dataclass(frozen=True)
class GatewayAddress:
    port: int
    key: str


class Gateway:
    """`listener` serves the calls, each as coming from what `origin_of` makes of its address."""

    def __init__(
        self,
        settings: ServerSettings,
        listener: Listener,
        origin_of: Callable[[str], Origin],
        hosted_room: str = "",
    ) -> None:
        # None while no process is ready.
        self.address: GatewayAddress | None = None
        self.on_change: Callable[[], object] = lambda: None
        self._settings = settings
        self._listener = listener
        self._origin_of = origin_of
        self._hosted_room = hosted_room
        self._key = secrets.token_hex(32)
        self._bound = bind("127.0.0.1", 0)
        self._process: subprocess.Popen[bytes] | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    async def start(self) -> None:
        """Raises `CannotStart`."""
        try:
            await self._start_process()
        except BaseException:
            await self.stop()
            raise
        self._tasks.add(asyncio.create_task(accept_forever(self._bound, self._take_call)))
        self._tasks.add(asyncio.create_task(self._keep_running()))

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._bound.close()
        await self._end_process(encode(RoomClosed()) if self._hosted_room else b"")

    async def _start_process(self) -> None:
        settings, is_hosted = self._settings, bool(self._hosted_room)
        seats = int(settings.max_phones if is_hosted else settings.browser_seats)
        start = Start(
            key=self._key,
            server_port=self._bound.getsockname()[1],
            seats=seats,
            seats_per_address=seats if is_hosted else int(settings.max_browser_seats_per_address),
            wait_seconds=settings.phone_wait_seconds
            if is_hosted
            else settings.browser_wait_seconds,
            hosted_room=self._hosted_room,
            trust=settings.trust,
            private_paths=[str(path) for path in (settings.data_dir, *settings.private_files)],
        )
        try:
            process = self._process = spawn(
                "gateway", stdin=PIPE, stdout=PIPE, stderr=PIPE, env=self._environment()
            )
            assert process.stdin and process.stdout
            threading.Thread(target=_log_lines, args=[process.stderr], daemon=True).start()
            process.stdin.write(encode(start))
            process.stdin.flush()
            port = int(await asyncio.to_thread(process.stdout.readline))
        except (OSError, ValueError) as error:
            cause = error.strerror if isinstance(error, OSError) else "see the log"
            raise CannotStart(f"The process for browsers did not start: {cause}.") from None
        self._announce(GatewayAddress(port, self._key))

    def _environment(self) -> Mapping[str, str]:
        """An operator's server may have no home folder to keep games' clients in."""
        if self._hosted_room:
            return os.environ
        home = self._settings.data.browsers
        cache = {"XDG_CACHE_HOME": str(home / "fonts")}
        return {**os.environ, **cache, "CAVOKE_HOME": str(home)}

    async def _end_process(self, last_words: bytes = b"") -> None:
        self._announce(None)
        process, self._process = self._process, None
        if process is None:
            return
        assert process.stdin and process.stdout
        with suppress(OSError), process.stdin:
            process.stdin.write(last_words)
        try:
            await asyncio.to_thread(process.wait, _STOP_SECONDS)
        except subprocess.TimeoutExpired:
            process.kill()
            await asyncio.to_thread(process.wait)
        process.stdout.close()

    def _announce(self, address: GatewayAddress | None) -> None:
        self.address = address
        self.on_change()

    async def _keep_running(self) -> None:
        pause = 0.0
        while True:
            began = time.monotonic()
            while self._process and self._process.poll() is None:
                await asyncio.sleep(0.5)
            log.error("The process for browsers has ended, and is being replaced.")
            await self._end_process()
            lasted = time.monotonic() - began > _LONGEST_PAUSE_SECONDS
            pause = 0 if lasted else min(2 * pause + 0.5, _LONGEST_PAUSE_SECONDS)
            await asyncio.sleep(pause)
            try:
                await self._start_process()
            except CannotStart as error:
                log.error("%s", error)

    def _take_call(self, connection: socket.socket) -> None:
        task = asyncio.create_task(self._serve(connection))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _serve(self, connection: socket.socket) -> None:
        origin = None
        try:
            with suppress(OSError, ValueError):
                async with asyncio.timeout(_CALLER_SECONDS):
                    address = (await self._read_caller(connection)).address
                connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                origin = self._origin_of(address)
        finally:
            if origin:
                self._listener.serve(connection, origin)
            else:
                connection.close()

    async def _read_caller(self, connection: socket.socket) -> Caller:
        text, loop = b"", asyncio.get_running_loop()
        while len(text) < CALLER_BYTES:
            if not (more := await loop.sock_recv(connection, CALLER_BYTES - len(text))):
                raise ConnectionResetError
            text += more
        return decode_caller(text, self._key)


def _log_lines(output: IO[bytes]) -> None:
    """So that they have the format of the server's log."""
    with output:
        for line in output:
            log.warning("Browsers: %s", line.decode(errors="replace").rstrip())
