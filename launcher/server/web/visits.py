"""The open connections of one port: how many there may be, and how slow."""

import asyncio
import math
import time
from collections.abc import Collection

from launcher.protocol.errors import Reason
from launcher.server.errors import Refused
from launcher.server.operating.process import most_open_files
from launcher.server.options import Tuning
from launcher.server.web.limits import Limits
from launcher.server.web.origins import Origin

# This many past a limit are let in to hear why they are refused. Any more are just closed.
SPARE = 32
_FILES_FOR_OTHER_USES = 200
_RETRY_SECONDS = 10
_CHECKED_AT_ONCE = 200


class Visit:
    """One connection, from before its TLS handshake to after its upgrade to a WebSocket."""

    __slots__ = ("deadline", "household", "moved_at", "peer", "protocol", "transport", "unsent")

    def __init__(self, peer: Origin) -> None:
        self.peer = peer
        self.household = ""
        self.transport: asyncio.Transport | None = None
        self.protocol: object = None
        # By when the client must have sent more.
        self.deadline = math.inf
        self.unsent = 0
        self.moved_at = 0.0


class Visits:
    def __init__(self, tuning: Tuning, limits: Limits, open_protocols: Collection[object]) -> None:
        """A protocol is in `open_protocols` until it has lost its connection."""
        self._tuning = tuning
        self._limits = limits
        self._open_protocols = open_protocols
        self.most = int(min(tuning.max_connections, most_open_files() - _FILES_FOR_OTHER_USES))
        self._opening: set[Visit] = set()
        self._by_household: dict[str, set[Visit]] = {}

    def __len__(self) -> int:
        return len(self._opening) + len(self._open_protocols)

    def admit(self, peer: Origin) -> Visit | None:
        visit = Visit(peer)
        self._opening.add(visit)
        # Whose connection a proxy has opened shows only in its request.
        self._file(visit, "" if peer.is_proxy or peer.is_unlimited else peer.household)
        if limit := self._limit_passed(visit, SPARE):
            self._limits.note(limit, peer)
            self.forget(visit)
            return None
        return visit

    def opened(self, visit: Visit, transport: asyncio.Transport, protocol: object) -> None:
        visit.transport, visit.protocol = transport, protocol
        self._opening.discard(visit)

    def require_room(self, visit: Visit, origin: Origin) -> None:
        self._file(visit, "" if origin.is_unlimited else origin.household)
        if limit := self._limit_passed(visit, 0):
            self._limits.note(limit, origin)
            if limit == "max_connections":
                raise Refused(Reason.UNAVAILABLE, "The server is full just now.", _RETRY_SECONDS)
            crowded = "Too many connections from your network. Close some and try again."
            raise Refused(Reason.TOO_FAST, crowded, _RETRY_SECONDS)

    def forget(self, visit: Visit) -> None:
        self._opening.discard(visit)
        if (neighbours := self._by_household.get(visit.household)) is not None:
            neighbours.discard(visit)
            if not neighbours:
                del self._by_household[visit.household]

    async def cut_off_the_slow(self) -> None:
        for number, visit in enumerate(self._all(), 1):
            if not self._is_open(visit):
                self.forget(visit)
            elif visit.transport:
                self._cut_off_if_slow(visit, visit.transport)
            # Thousands in one go would hold up every game.
            if number % _CHECKED_AT_ONCE == 0:
                await asyncio.sleep(0)

    def cut_off_all(self) -> None:
        for visit in self._all():
            if visit.transport and self._is_open(visit):
                visit.transport.abort()

    def _cut_off_if_slow(self, visit: Visit, transport: asyncio.Transport) -> None:
        now, patience = time.monotonic(), self._tuning.client_timeout_seconds
        unsent = transport.get_write_buffer_size()
        if not unsent or unsent != visit.unsent:
            visit.unsent, visit.moved_at = unsent, now
        # While the server has stopped reading, the wait is not the client's doing.
        if now > visit.deadline and not (unsent or transport.is_reading()):
            visit.deadline = now + patience
        if now > visit.deadline or visit.moved_at < now - patience:
            self._limits.note("client_timeout_seconds", visit.peer)
            # Closing would wait for the client to read.
            transport.abort()

    def _all(self) -> list[Visit]:
        return [visit for neighbours in self._by_household.values() for visit in neighbours]

    def _is_open(self, visit: Visit) -> bool:
        return visit in self._opening or visit.protocol in self._open_protocols

    def _file(self, visit: Visit, household: str) -> None:
        if visit not in self._opening:
            self.forget(visit)
        visit.household = household
        self._by_household.setdefault(household, set()).add(visit)

    def _limit_passed(self, visit: Visit, spare: int) -> str:
        if len(self) > self.most + spare:
            return "max_connections"
        most = self._tuning.max_connections_per_address + spare
        neighbours = self._by_household[visit.household]
        if visit.household and len(neighbours) > most:
            neighbours -= {other for other in neighbours if not self._is_open(other)}
            if len(neighbours) > most:
                return "max_connections_per_address"
        return ""
