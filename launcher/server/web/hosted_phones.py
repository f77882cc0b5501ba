"""The port at which phones join a hosted room. It speaks plain HTTP, and serves only their page."""

import hmac
import socket
from collections import deque
from dataclasses import replace

from launcher.protocol.errors import Reason
from launcher.protocol.gateway import Caller
from launcher.protocol.local import PhonesRequest
from launcher.server.model.errors import CannotStart, Refused
from launcher.server.model.records import RoomRecord
from launcher.server.services import Services
from launcher.server.web.app import build_page_app
from launcher.server.web.gateway import Gateway
from launcher.server.web.join_page import Passage, not_ready
from launcher.server.web.origins import Origin
from launcher.server.web.transport.listener import Listener
from launcher.server.web.transport.ports import bind

MOST_CONNECTIONS = 400
MOST_CONNECTIONS_PER_ADDRESS = 40
# People may have to type it, so no two of these look alike. Ten of them make 49 bits.
_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
_SECRET_LENGTH = 10
_EARLIER_SECRETS = 50
# A phone has no key, so a removed player is known by their address.
_KEY_PREFIX = "phone "


class HostedPhones:
    def __init__(
        self, services: Services, room: RoomRecord, request: PhonesRequest, guests_side: Listener
    ) -> None:
        self.seed = request.seed
        self.secret = ""
        self.port = request.port
        self._services = services
        self._code = ""
        self._earlier: deque[str] = deque(maxlen=_EARLIER_SECRETS)
        self._app = build_page_app(services, self._admit)
        self._gateway = Gateway(services.settings, guests_side, _as_guest, room.id)
        self._listener: Listener | None = None
        self.follow(room)

    async def open(self, interface: str) -> None:
        try:
            await self._gateway.start()
            bound = self._bind(interface or "0.0.0.0")
        except CannotStart as error:
            await self._gateway.stop()
            raise Refused(Reason.UNAVAILABLE, str(error)) from None
        settings = replace(
            self._services.settings,
            max_connections=MOST_CONNECTIONS,
            max_connections_per_address=MOST_CONNECTIONS_PER_ADDRESS,
        )
        self._listener = Listener(self._app, bound, settings=settings)
        self.port = self._listener.port

    def follow(self, room: RoomRecord) -> None:
        """A new code for the room is a new secret for phones too."""
        if room.invite_code != self._code:
            self._earlier.extend(filter(None, [self.secret]))
            self._code = room.invite_code
            made = hmac.digest(bytes.fromhex(self.seed), self._code.encode(), "sha256")
            number, base = int.from_bytes(made), len(_LETTERS)
            self.secret = "".join(_LETTERS[number // base**n % base] for n in range(_SECRET_LENGTH))

    async def close(self) -> None:
        # The gateway first, which tells the phones.
        await self._gateway.stop()
        if self._listener:
            await self._listener.stop()

    def _bind(self, interface: str) -> socket.socket:
        try:
            return bind(interface, self.port)
        except CannotStart:
            return bind(interface, 0)

    def _admit(self, typed: str, origin: Origin) -> Passage:
        with self._app.state.limits.guess(_as_guest(origin.address)):
            known, typed = (self.secret, *self._earlier), typed.lower()
            if not (fitting := [each for each in known if hmac.compare_digest(typed, each)]):
                raise Refused(Reason.NOT_FOUND, "No room has that code.")
        if (gateway := self._gateway.address) is None:
            raise not_ready()
        code = self._code if self.secret in fitting else ""
        return Passage(gateway.port, Caller(gateway.key, origin.address, origin.address, code))


def members_on_phones(room: RoomRecord) -> list[str]:
    return [user for user, member in room.members.items() if member.key.startswith(_KEY_PREFIX)]


def _as_guest(address: str) -> Origin:
    return Origin(address, address, guest_key=_KEY_PREFIX + address)
