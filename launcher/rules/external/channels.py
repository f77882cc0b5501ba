"""The two ways that a command reaches its logic."""

import asyncio
import base64
import contextlib
import http.client
import socket
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote, unquote, urlsplit

from pydantic_core import from_json

from launcher.rules.limits import MAX_REPLY_BYTES, nonsense, too_long, too_slow
from launcher.rules.logic import Failure, LogicFailed
from launcher.rules.workers.pool import Pool

# The other routes are their command in lowercase.
_ROUTES = {"INIT": "init_state", "MOVE": "apply_move"}
_MOST_CONNECTIONS = 64


class ProgramChannel:
    def __init__(self, moves: Pool, bots: Pool) -> None:
        self._moves = moves
        self._bots = bots

    async def send(self, command: str, argument: str) -> str:
        pool = self._bots if command == "BOT_MOVE" else self._moves
        try:
            return str(from_json(await pool.ask("run", (f"{command} {argument}",))))
        except ValueError as error:
            raise nonsense(str(error)) from None

    async def close(self) -> None:
        await self._moves.close()
        await self._bots.close()


class ServiceChannel:
    """Uses `http.client`, which follows no redirect or proxy and can be cut off at a deadline."""

    def __init__(self, url: str, timeout_seconds: float) -> None:
        self._url = urlsplit(url)
        self._timeout_seconds = timeout_seconds
        self._threads = ThreadPoolExecutor(_MOST_CONNECTIONS, thread_name_prefix="logic-service")
        self._sockets: dict[object, socket.socket | None] = {}
        self._is_closed = False
        # The label that the original sends, and so the one that existing services parse.
        self._headers = {"Content-Type": "text/plain; charset=utf-8"}
        if self._url.username is not None:
            login = unquote(f"{self._url.username}:{self._url.password or ''}")
            self._headers["Authorization"] = f"Basic {base64.b64encode(login.encode()).decode()}"

    async def send(self, command: str, argument: str) -> str:
        if self._is_closed:
            raise LogicFailed("The connection to the game's service has been shut down.")
        route = _ROUTES.get(command, command.lower())
        call = object()
        self._sockets[call] = None
        try:
            async with asyncio.timeout(self._timeout_seconds):
                loop = asyncio.get_running_loop()
                return await loop.run_in_executor(self._threads, self._post, call, route, argument)
        except TimeoutError:
            raise too_slow(self._timeout_seconds) from None
        except (OSError, ValueError, http.client.HTTPException) as error:
            raise LogicFailed(
                "The game's service could not be reached.", repr(error), Failure.UNREACHABLE
            ) from None
        finally:
            _cut(self._sockets.pop(call))

    async def close(self) -> None:
        self._is_closed = True
        for open_socket in list(self._sockets.values()):
            _cut(open_socket)
        self._threads.shutdown(wait=False)

    def _post(self, call: object, route: str, argument: str) -> str:
        url = self._url
        secure = url.scheme == "https"
        kind = http.client.HTTPSConnection if secure else http.client.HTTPConnection
        port = url.port or kind.default_port
        target = f"{url.path.rstrip('/')}/{route}" + (f"?{url.query}" if url.query else "")
        with contextlib.closing(
            kind(url.hostname or "", port, timeout=self._timeout_seconds)
        ) as to:
            to.connect()
            if call not in self._sockets:
                raise TimeoutError
            self._sockets[call] = to.sock
            to.request("POST", quote(target, "/?&=%:@+,;"), argument.encode(), self._headers)
            with to.getresponse() as response:
                body = response.read(MAX_REPLY_BYTES + 1)
        if not 200 <= response.status < 300:
            raise LogicFailed(
                f"The game's service answered with status {response.status}.", repr(body[:2000])
            )
        if len(body) > MAX_REPLY_BYTES:
            raise too_long()
        try:
            return body.decode("utf-8-sig")
        except UnicodeDecodeError as error:
            raise nonsense(str(error)) from None


def _cut(open_socket: socket.socket | None) -> None:
    """Free the thread that waits on it."""
    if open_socket:
        with contextlib.suppress(OSError):
            open_socket.shutdown(socket.SHUT_RDWR)
