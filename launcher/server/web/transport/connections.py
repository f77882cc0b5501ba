"""The open connections of one port: how many there may be, and how slow."""

import asyncio
import math
import time
from collections.abc import Collection

from launcher.protocol.errors import Reason
from launcher.server.model.errors import Refused
from launcher.server.model.settings import ServerSettings
from launcher.server.web.limits import Limits
from launcher.server.web.origins import Origin
from launcher.server.web.transport.ports import most_open_files

# This many past a limit are let in to hear why they are refused. Any more are just closed.
SPARE = 32
_FILES_FOR_OTHER_USES = 200
_RETRY_SECONDS = 10
_CHECKED_AT_ONCE = 200


class OpenConnection:
    """One connection, from before its TLS handshake to after its upgrade to a WebSocket."""

    __slots__ = (
        "client_network",
        "deadline",
        "moved_at",
        "peer",
        "protocol",
        "transport",
        "unsent",
    )

    def __init__(self, peer: Origin) -> None:
        self.peer = peer
        self.client_network = ""
        self.transport: asyncio.Transport | None = None
        self.protocol: object = None
        # By when the client must have sent more.
        self.deadline = math.inf
        self.unsent = 0
        self.moved_at = 0.0


class OpenConnections:
    def __init__(
        self, settings: ServerSettings, limits: Limits, open_protocols: Collection[object]
    ) -> None:
        """A protocol is in `open_protocols` until it has lost its connection."""
        self._settings = settings
        self._limits = limits
        self._open_protocols = open_protocols
        self.most = int(min(settings.max_connections, most_open_files() - _FILES_FOR_OTHER_USES))
        self._opening: set[OpenConnection] = set()
        self._by_network: dict[str, set[OpenConnection]] = {}

    def __len__(self) -> int:
        return len(self._opening) + len(self._open_protocols)

    def admit(self, peer: Origin) -> OpenConnection | None:
        link = OpenConnection(peer)
        self._opening.add(link)
        # Whose connection a proxy has opened shows only in its request.
        self._file(link, "" if peer.is_proxy or peer.is_unlimited else peer.client_network)
        if limit := self._limit_passed(link, SPARE):
            self._limits.note(limit, peer)
            self.forget(link)
            return None
        return link

    def opened(self, link: OpenConnection, transport: asyncio.Transport, protocol: object) -> None:
        link.transport, link.protocol = transport, protocol
        self._opening.discard(link)

    def require_room(self, link: OpenConnection, origin: Origin) -> None:
        self._file(link, "" if origin.is_unlimited else origin.client_network)
        if limit := self._limit_passed(link, 0):
            self._limits.note(limit, origin)
            if limit == "max_connections":
                raise Refused(Reason.UNAVAILABLE, "The server is full just now.", _RETRY_SECONDS)
            crowded = "Too many connections from your network. Close some and try again."
            raise Refused(Reason.TOO_FAST, crowded, _RETRY_SECONDS)

    def forget(self, link: OpenConnection) -> None:
        self._opening.discard(link)
        if (neighbours := self._by_network.get(link.client_network)) is not None:
            neighbours.discard(link)
            if not neighbours:
                del self._by_network[link.client_network]

    async def cut_off_the_slow(self) -> None:
        for number, link in enumerate(self._all(), 1):
            if not self._is_open(link):
                self.forget(link)
            elif link.transport:
                self._cut_off_if_slow(link, link.transport)
            # Thousands in one go would hold up every game.
            if number % _CHECKED_AT_ONCE == 0:
                await asyncio.sleep(0)

    def cut_off_all(self) -> None:
        for link in self._all():
            if link.transport and self._is_open(link):
                link.transport.abort()

    def _cut_off_if_slow(self, link: OpenConnection, transport: asyncio.Transport) -> None:
        now, timeout = time.monotonic(), self._settings.client_timeout_seconds
        unsent = transport.get_write_buffer_size()
        if not unsent or unsent != link.unsent:
            link.unsent, link.moved_at = unsent, now
        # While the server has stopped reading, the wait is not the client's doing.
        if now > link.deadline and not (unsent or transport.is_reading()):
            link.deadline = now + timeout
        if now > link.deadline or link.moved_at < now - timeout:
            self._limits.note("client_timeout_seconds", link.peer)
            # Closing would wait for the client to read.
            transport.abort()

    def _all(self) -> list[OpenConnection]:
        return [link for neighbours in self._by_network.values() for link in neighbours]

    def _is_open(self, link: OpenConnection) -> bool:
        return link in self._opening or link.protocol in self._open_protocols

    def _file(self, link: OpenConnection, client_network: str) -> None:
        if link not in self._opening:
            self.forget(link)
        link.client_network = client_network
        self._by_network.setdefault(client_network, set()).add(link)

    def _limit_passed(self, link: OpenConnection, spare: int) -> str:
        if len(self) > self.most + spare:
            return "max_connections"
        most = self._settings.max_connections_per_address + spare
        neighbours = self._by_network[link.client_network]
        if link.client_network and len(neighbours) > most:
            neighbours -= {other for other in neighbours if not self._is_open(other)}
            if len(neighbours) > most:
                return "max_connections_per_address"
        return ""
