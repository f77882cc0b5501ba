"""The connection on which a process hears the others and tells them things, with its thread."""

import logging
import selectors
import socket
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress

import psycopg

from launcher.server.model.errors import CannotStart
from launcher.server.store.notifications import Outgoing, Survey
from launcher.server.store.postgres import connect
from launcher.server.store.routing import Router

log = logging.getLogger(__name__)

_RECONNECT_SECONDS = 0.25
_FAREWELL_SECONDS = 2


class Link:
    """Connects again for as long as it takes. The callbacks run on its thread.

    `on_link` is told when the link begins and ends. In between, nothing is lost or out of order.
    """

    def __init__(
        self,
        url: str,
        own_id: str,
        on_notices: Callable[[list[str]], object],
        on_sent: Callable[[Outgoing, dict[str, Survey]], object],
        on_link: Callable[[bool], object],
    ) -> None:
        self._url = url
        self._own_id = own_id
        self._on_notices = on_notices
        self._on_sent = on_sent
        self._on_link = on_link
        self._waiting: deque[Outgoing] = deque()
        self._bell, self._ringer = socket.socketpair()
        self._ringer.setblocking(False)
        self._line: socket.socket | None = None
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._run, name="store-link", daemon=True)
        self._thread.start()

    def send(self, outgoing: Outgoing) -> None:
        self._waiting.append(outgoing)
        self._ring()

    def cut(self) -> None:
        """A hung database or pooler still acknowledges packets, so no TCP timeout would end it."""
        if line := self._line:
            with suppress(OSError):
                line.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        """After what has been sent."""
        self._closed.set()
        self._ring()
        self._thread.join(_FAREWELL_SECONDS)
        self.cut()
        self._thread.join()
        self._bell.close()
        self._ringer.close()

    def _ring(self) -> None:
        with suppress(BlockingIOError):
            self._ringer.send(b"!")

    def _run(self) -> None:
        was_linked = False
        while not self._closed.is_set():
            try:
                with (
                    connect(self._url) as connection,
                    socket.fromfd(connection.fileno(), socket.AF_INET, socket.SOCK_STREAM) as line,
                ):
                    self._line, router = line, Router(connection, self._own_id)
                    self._waiting.clear()
                    was_linked = True
                    self._on_link(True)
                    self._serve(connection, router, line)
            except (psycopg.Error, CannotStart) as error:
                if was_linked:
                    log.warning("Lost the database's notices: %s", error)
                    self._on_link(False)
                was_linked = False
                self._closed.wait(_RECONNECT_SECONDS)

    def _serve(self, connection: psycopg.Connection, router: Router, line: socket.socket) -> None:
        with selectors.DefaultSelector() as selector:
            selector.register(line, selectors.EVENT_READ)
            selector.register(self._bell, selectors.EVENT_READ)
            while self._waiting or not self._closed.is_set():
                if any(key.fileobj is self._bell for key, _ in selector.select()):
                    self._bell.recv(4096)
                if self._waiting:
                    self._send(connection, router)
                self._hear(connection)

    def _send(self, connection: psycopg.Connection, router: Router) -> None:
        outgoing = self._waiting.popleft()
        while self._waiting:
            outgoing.extend(self._waiting.popleft())
        # What was told before a survey comes before it, and what was told during it comes after.
        if router.store(outgoing) and outgoing.surveyed:
            self._hear(connection)
        surveys = router.send(outgoing)
        if surveys or outgoing.on_sent:
            self._on_sent(outgoing, surveys)

    def _hear(self, connection: psycopg.Connection) -> None:
        if payloads := [notice.payload for notice in connection.notifies(timeout=0)]:
            self._on_notices(payloads)
