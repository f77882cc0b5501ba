"""Takes pages' WebSockets from the server, and leads each to its seat, a new one or its old."""

import asyncio
import logging
from contextlib import suppress

from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from launcher.phones import page_words
from launcher.phones.entrance import Entrance
from launcher.phones.language import speak
from launcher.phones.page import Ending, Page
from launcher.phones.places import Places
from launcher.protocol.gateway import CALLER_HEADER, Caller, Start, decode_caller
from launcher.protocol.page import FromPage, Hello, Probe, decode_from_page
from launcher.system.rate_limit import RateLimit

log = logging.getLogger(__name__)

MOST_MESSAGE_BYTES = 32 * 1024
_HELLO_SECONDS = 10
_MOST_LANGUAGES = 10
# Far above a finger's moves and a picture's answers together.
_MESSAGES_PER_SECOND = 400


class Gateway:
    def __init__(self, start: Start) -> None:
        self._start = start
        self._places = Places(start)
        # With what each is told, in its own language, if the room closes.
        self._pages: dict[Page, Ending | None] = {}
        # A hello costs several calls to the server.
        self._hellos = RateLimit(per_second=2, burst=60)
        self._server: Server | None = None

    async def open(self) -> int:
        """Returns the port, which is on loopback."""
        self._server = await serve(
            self._serve,
            "127.0.0.1",
            0,
            process_request=self._refuse_strangers,
            # The pictures are compressed already.
            compression=None,
            max_size=MOST_MESSAGE_BYTES,
            server_header=None,
            close_timeout=1,
        )
        return int(next(iter(self._server.sockets)).getsockname()[1])

    async def close(self, room_has_closed: bool) -> None:
        for page, ending in self._pages.items():
            if ending and room_has_closed:
                page.end(ending)
            else:
                page.hang_up()
        self._places.close()
        if self._server:
            self._server.close(close_connections=False)
            await self._server.wait_closed()

    def _caller_of(self, handshake: Request | None) -> Caller:
        sent = handshake.headers.get_all(CALLER_HEADER) if handshake else []
        return decode_caller("".join(sent).encode(errors="replace"), self._start.key)

    def _refuse_strangers(self, socket: ServerConnection, handshake: Request) -> Response | None:
        try:
            self._caller_of(handshake)
        except ValueError:
            return socket.respond(403, "Only the server may connect here.\n")
        return None

    async def _serve(self, socket: ServerConnection) -> None:
        page = Page(socket)
        self._pages[page] = None
        try:
            with suppress(ConnectionClosed):
                await self._converse(page, socket)
        except Exception:
            log.exception("A page's connection failed")
        finally:
            del self._pages[page]
            page.forget()

    async def _converse(self, page: Page, socket: ServerConnection) -> None:
        try:
            async with asyncio.timeout(_HELLO_SECONDS):
                hello = _decoded(await socket.recv(decode=True))
        except TimeoutError:
            return
        caller = self._caller_of(socket.request)
        is_too_soon = caller.client_network and not self._hellos.take(caller.client_network)
        if is_too_soon or not isinstance(hello, Hello):
            return
        del hello.languages[_MOST_LANGUAGES:]
        page.show({"language": speak(hello.languages), "words": page_words.labels()})
        self._pages[page] = page_words.room_closed()
        entrance = Entrance(self._start, self._places, caller, page, hello)
        pace = RateLimit(_MESSAGES_PER_SECOND, burst=2 * _MESSAGES_PER_SECOND)
        try:
            await entrance.begin()
            while pace.take():
                text = await socket.recv(decode=True)
                message = _decoded(text)
                if isinstance(message, Probe):
                    page.tell("alive")
                elif not page.has_ended:
                    await entrance.take(message or text)
        finally:
            entrance.close()


def _decoded(text: str) -> FromPage | None:
    """None for input to the game, and for rubbish."""
    try:
        return decode_from_page(text)
    except ValueError:
        return None
