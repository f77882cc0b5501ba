"""A profile's endpoint and its place at a relay, for a room's guests, for friends or for both."""

import asyncio
import gc
from contextlib import suppress

import iroh
from pydantic import BaseModel, ValidationError

from launcher.protocol.errors import Reason
from launcher.protocol.local import FriendsRequest, HostingRequest, HostingStatus, PhonesRequest
from launcher.protocol.relays import no_relay
from launcher.server.model.errors import Refused
from launcher.server.services import Services
from launcher.server.web import slots
from launcher.server.web.app import build_app
from launcher.server.web.callers import NO_ROOM
from launcher.server.web.guests import Guests
from launcher.server.web.hosted_phones import HostedPhones, members_on_phones
from launcher.server.web.transport.listener import Listener
from launcher.tunnel import endpoints
from launcher.tunnel.streams import TaskSet

_RELAY_SECONDS = 7
_PROBE_SECONDS = 4
_REJOIN_SECONDS = 1.5
_PORT_TRIES = 10
_PORT_TRIES_FOR_FRIENDS = 80


class _Whereabouts(BaseModel):
    """Kept for each key, so that a host who comes back is where its guests left it."""

    format: int = 1
    port: int = 0
    room_id: str = ""
    relay: str = ""
    slot: int = 0
    code: str = ""


class HostedRoom:
    def __init__(self, services: Services, request: HostingRequest) -> None:
        self.request = request
        self._services = services
        self._secret = bytes.fromhex(request.secret)
        self._listener = Listener(build_app(services, request.room_id or NO_ROOM), None)
        self._guests = Guests(services, request.room_id, self._secret, self._listener)
        self._phones: HostedPhones | None = None
        self._friends: FriendsRequest | None = None
        self._bound_relay = ""
        self._where = _Whereabouts()
        self._endpoint: iroh.Endpoint | None = None
        self._holds_slot = False
        self._relay_is_down = False
        self._accepting = TaskSet()
        self._at_relay = TaskSet()
        self._rebinding = asyncio.Lock()

    async def open(self, friends: FriendsRequest | None, earlier: "HostedRoom | None") -> None:
        """In the place of `earlier`, which is closed."""
        with suppress(ValidationError):
            stored = await self._services.metadata.get(self._stored_as)
            self._where = _Whereabouts.model_validate_json(stored or "{}")
        where, room_id = self._where, self.request.room_id
        if room_id not in ("", where.room_id):
            self._where = _Whereabouts(port=where.port, room_id=room_id)
        self._friends = friends
        if earlier:
            await self._take_over(earlier)
        await self._listen_to(friends)
        self._guests.come_from_afar = bool(self._rooms_relay)
        try:
            if self._endpoint:
                self._accepting.start(self._guests.accept(self._endpoint))
                await self._move_to_relay()
            else:
                await self._bind()
        except Refused:
            await self._listen_to(None)
            await self._listener.stop()
            raise
        await self._settle_at_relay()

    async def use_relay(self, relays: list[str]) -> None:
        if self._where.relay in relays:
            return
        # Friends know only the relay at which they are listened to.
        relays = [self._bound_relay] if self._bound_relay in relays else relays
        relay = await _nearest(relays) if relays else ""
        await self._at_relay.cancel()
        before, self._where.relay, self._where.slot = self._where.relay, relay, 0
        if before:
            # Guests who came through it are cut off, also where friends go on using it.
            self._guests.come_from_afar = False
            await self._rebind()
        await self._move_to_relay()
        await self._settle_at_relay()

    async def let_friends(self, friends: FriendsRequest | None) -> None:
        if friends != self._friends:
            await self._listen_to(friends)
            await self._move_to_relay()
            await self._save()

    async def let_phones(self, request: PhonesRequest) -> None:
        if self._phones and self._phones.seed == request.seed:
            return
        before, self._phones = self._phones, None
        if before:
            await before.close()
        if request.seed:
            phones = HostedPhones(
                self._services, await self._guests.room(), request, self._listener
            )
            await phones.open(self.request.interface)
            self._phones = phones

    async def check(self) -> HostingStatus:
        """Follows what has changed in the room. Raises `NoSuchRoom` once that has ended."""
        where = self._where
        friends_port = where.port if self._friends else 0
        if not self.request.room_id:
            self._guests.drop_the_unwelcome(None)
            return HostingStatus(friends_port=friends_port)
        room = await self._guests.room()
        if not self._friends:
            at_this_computer = (user for user, member in room.members.items() if not member.key)
            keys = self._services.guest_keys
            await keys.listen_as(next(at_this_computer, keys.host_id), lets_friends_in=False)
        if room.invite_code != where.code:
            # A new slot too, which shakes off whoever was guessing at the old one.
            await self._at_relay.cancel()
            where.code, where.slot = room.invite_code, 0
            self._guests.guesses.start_afresh()
            await self._settle_at_relay()
        self._guests.drop_the_unwelcome(room)
        if phones := self._phones:
            phones.follow(room)
        return HostingStatus(
            room_id=room.id,
            code=room.invite_code,
            room_pass=self._guests.pass_to(room),
            key=self._guests.key,
            port=where.port,
            relay=where.relay,
            relay_is_down=self._relay_is_down,
            slot=where.slot if self._holds_slot else 0,
            refuses_codes=self._guests.guesses.are_used_up,
            routes=self._guests.routes(room),
            phones_port=phones.port if phones else 0,
            phones_secret=phones.secret if phones else "",
            on_phones=members_on_phones(room),
            friends_port=friends_port,
        )

    async def close(self) -> None:
        await self._send_all_away()
        await self._unbind()

    async def _send_all_away(self) -> None:
        await self.let_phones(PhonesRequest())
        await self._at_relay.cancel()
        async with self._rebinding:
            await self._accepting.cancel()
            await self._listener.stop()
            await self._guests.close()
        await self._listen_to(None)

    async def _take_over(self, earlier: "HostedRoom") -> None:
        """A closed endpoint holds its port for seconds, and friends know no other port."""
        await earlier._send_all_away()
        theirs, ours = earlier.request, self.request
        if (theirs.secret, theirs.interface) == (ours.secret, ours.interface):
            self._endpoint, earlier._endpoint = earlier._endpoint, None
            self._bound_relay = earlier._bound_relay
        await earlier._unbind()

    @property
    def _stored_as(self) -> str:
        return f"hosting {self._guests.key}"

    @property
    def _rooms_relay(self) -> str:
        return self._where.relay if self.request.room_id else ""

    @property
    def _wanted_relay(self) -> str:
        return self._rooms_relay or (self._friends.relay if self._friends else "")

    async def _listen_to(self, friends: FriendsRequest | None) -> None:
        self._friends, keys = friends, self._services.guest_keys
        await keys.listen_as(friends.user_id if friends else keys.host_id, friends is not None)

    async def _move_to_relay(self) -> None:
        if (relay := self._wanted_relay) == self._bound_relay:
            return
        if self._bound_relay:
            # Iroh stays connected to a relay that it is told to forget.
            await self._rebind()
        elif self._endpoint:
            self._bound_relay = relay
            await self._endpoint.insert_relay(endpoints.relay_config(relay))
            await endpoints.is_online(self._endpoint, _REJOIN_SECONDS)

    async def _save(self) -> None:
        await self._services.metadata.set(self._stored_as, self._where.model_dump_json())

    async def _bind(self) -> None:
        where, interface = self._where, self.request.interface
        self._bound_relay = self._wanted_relay
        relays = [self._bound_relay] if self._bound_relay else []
        tries = _PORT_TRIES_FOR_FRIENDS if self._friends else _PORT_TRIES
        # An endpoint that was just closed takes a moment to let go of its port.
        for port in [*[where.port] * tries, 0]:
            try:
                endpoint = self._endpoint = await endpoints.bind(
                    relays, interface, port, self._secret
                )
                break
            except iroh.IrohError as error:
                if not port:
                    message = f"Cannot listen on {interface or 'the network'}: {error.message()}."
                    raise Refused(Reason.UNAVAILABLE, message) from None
            await asyncio.sleep(0.05)
        sockets = (each.rpartition(":") for each in endpoint.bound_sockets())
        where.port = next(int(port) for address, _, port in sockets if "[" not in address)
        self._accepting.start(self._guests.accept(endpoint))

    async def _unbind(self) -> None:
        await self._accepting.cancel()
        await self._guests.close()
        endpoint, self._endpoint = self._endpoint, None
        if endpoint:
            await endpoints.close(endpoint)
            # Its port is held while any traceback refers to it, and a server seldom collects.
            del endpoint
            gc.collect()

    async def _rebind(self) -> None:
        async with self._rebinding:
            await self._unbind()
            await self._bind()

    async def _settle_at_relay(self) -> None:
        self._holds_slot = self._relay_is_down = False
        self._guests.come_from_afar = bool(self._rooms_relay)
        if self._rooms_relay:
            self._at_relay.start(self._stay_at_relay(self._rooms_relay))
        await self._save()

    async def _stay_at_relay(self, relay: str) -> None:
        while True:
            try:
                await self._hold_a_slot(relay)
            # The address to listen on may be gone for now.
            except (Refused, iroh.IrohError):
                self._relay_is_down = True
                await asyncio.sleep(_PROBE_SECONDS)
            self._holds_slot = False

    async def _hold_a_slot(self, relay: str) -> None:
        """Returns once the slot or the relay is lost."""

        def on_held() -> None:
            self._holds_slot = True
            self._at_relay.start(self._save())

        async with endpoints.bound([relay], endpoints.RELAY_ONLY) as probe:
            self._relay_is_down = not await endpoints.is_online(probe, _PROBE_SECONDS)
        if self._relay_is_down:
            return
        # Left to itself, iroh waits longer and longer between its tries.
        if not (self._endpoint and await endpoints.is_online(self._endpoint, _REJOIN_SECONDS)):
            await asyncio.shield(self._rebind())
        if slot := await slots.free_slot(relay, self._where.slot):
            self._where.slot = slot
            await slots.hold_slot(relay, slot, self._guests.accept, on_held)


async def _nearest(relays: list[str]) -> str:
    async with endpoints.bound(relays, endpoints.RELAY_ONLY) as endpoint:
        if not await endpoints.is_online(endpoint, _RELAY_SECONDS):
            raise Refused(Reason.NO_RELAY, no_relay(relays[0]))
        chosen = endpoint.addr().relay_url()
    return chosen if chosen in relays else relays[0]
