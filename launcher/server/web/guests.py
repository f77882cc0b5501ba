"""Who gets through: those who prove a room's code or hold its link, its members, and friends."""

import asyncio
import hmac
import time
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_address

import iroh
from pydantic import TypeAdapter, ValidationError

from launcher.protocol import greeting
from launcher.protocol.errors import Error, Reason
from launcher.protocol.greeting import BEFORE_PROOF, Answer, Invitation
from launcher.protocol.local import Route
from launcher.server.model.access import REMOVED
from launcher.server.model.errors import Refused
from launcher.server.model.records import RoomRecord
from launcher.server.play.room import LiveRoom
from launcher.server.services import Services
from launcher.server.web.guesses import Guesser, Guesses, Way
from launcher.server.web.origins import Origin
from launcher.server.web.transport.listener import Listener
from launcher.system.networks import adapters
from launcher.tunnel import proofs, streams
from launcher.tunnel.endpoints import key_of, public_key

# Past each of the first two the oldest is closed, so that nobody can hold all the places.
MOST_GREETINGS = 64
MOST_CONNECTIONS_PER_KEY = 4
MOST_CONNECTIONS = 128
MOST_STREAMS_PER_CONNECTION = 32
MOST_STREAMS = 512
_GREETING_SECONDS = 10
_PARTING_SECONDS = 1
_BETWEEN_ECHOES_SECONDS = 0.1
_WINDOW_BYTES = 2**20
_PASS_BYTES = 10
_REQUEST: TypeAdapter[greeting.Request] = TypeAdapter(greeting.Request)
_NONSENSE = "The host did not understand this launcher."


@dataclass(eq=False)
class _Guest:
    key: str
    room_pass: str
    connection: iroh.Connection
    unwelcome_since: float | None = None


class Guests:
    def __init__(self, services: Services, room_id: str, secret: bytes, listener: Listener) -> None:
        self.key = public_key(secret)
        self.guesses = Guesses(services.settings)
        # A router may open the port unasked, so until this is set no code is taken from afar.
        self.come_from_afar = False
        self._services = services
        self._room_id = room_id
        self._secret = secret
        self._listener = listener
        self._greetings: list[asyncio.Task[None]] = []
        self._guests: list[_Guest] = []
        self._visits = streams.TaskSet()
        self._streams = streams.TaskSet()

    async def accept(self, endpoint: iroh.Endpoint) -> None:
        """From the host's own endpoint or a slot's, until that is closed."""
        own_key = key_of(endpoint.id())
        while incoming := await endpoint.accept_next():
            self._greetings = [each for each in self._greetings if not each.done()]
            if len(self._greetings) >= MOST_GREETINGS:
                self._greetings.pop(0).cancel()
            self._greetings.append(self._visits.start(self._greet(incoming, own_key)))

    async def room(self) -> RoomRecord:
        async def read(live_room: LiveRoom) -> RoomRecord:
            return live_room.record

        return await self._services.rooms.change_room(self._room_id, read)

    def pass_to(self, room: RoomRecord) -> str:
        made = hmac.digest(self._secret, f"pass {room.id} {room.invite_code}".encode(), "sha256")
        return greeting.as_text(made[:_PASS_BYTES])

    def routes(self, room: RoomRecord) -> dict[str, Route]:
        by_key = {guest.key: _route(guest.connection) for guest in self._guests}
        return {user: by_key[m.key] for user, m in room.members.items() if m.key in by_key}

    def drop_the_unwelcome(self, room: RoomRecord | None) -> None:
        """After a moment, in which they are told why."""
        now = time.monotonic()
        for guest in self._guests:
            if self._refusal(room, guest.key, guest.room_pass) is None:
                guest.unwelcome_since = None
            elif guest.unwelcome_since is None:
                guest.unwelcome_since = now
            elif now - guest.unwelcome_since > _PARTING_SECONDS:
                guest.connection.close(0, b"")

    async def close(self) -> None:
        await self._visits.cancel()
        await self._streams.cancel()
        # A cancelled task still refers to its connection.
        self._greetings.clear()

    async def _greet(self, incoming: iroh.Incoming, own_key: str) -> None:
        with suppress(iroh.IrohError, TimeoutError):
            async with asyncio.timeout(_GREETING_SECONDS):
                source = await incoming.remote_addr()
                connection = await (await incoming.accept()).connect()
                connection.set_max_concurrent_uni_streams(0)
                connection.set_max_concurrent_bi_streams(MOST_STREAMS_PER_CONNECTION)
                connection.set_receive_window(_WINDOW_BYTES)
                address = _ip_of(source.addr) if isinstance(source, iroh.IncomingAddr.IP) else ""
                way = Way.NEARBY if address and _is_nearby(address) else Way.AFAR
                way = way if own_key == self.key else Way.SLOT
                guesser = Guesser(way, key_of(connection.remote_id()), address)
                # The endpoint may be at a relay for friends, while the room is for this network.
                is_relayed = isinstance(source, iroh.IncomingAddr.RELAY)
                if not self._room_id or (is_relayed and not self.come_from_afar):
                    await self._hear_a_friend(_Dialogue(connection), guesser.key)
                elif not await self._converse(_Dialogue(connection), guesser, own_key):
                    # Closing first would lose the answer.
                    await connection.closed()

    async def _hear_a_friend(self, dialogue: "_Dialogue", passing_key: str) -> None:
        """Anyone else is sent no answer at all."""
        with suppress(Refused):
            entry = await dialogue.hear()
            keys = self._services.guest_keys
            if isinstance(entry, greeting.Enter) and keys.is_friends_key(entry.key):
                await self._admit(dialogue.connection, entry, passing_key)
                await dialogue.say(Answer())
                return
        dialogue.connection.close(0, b"")

    async def _converse(self, dialogue: "_Dialogue", guesser: Guesser, own_key: str) -> bool:
        """Whether the other end has entered."""
        try:
            match await dialogue.hear():
                case greeting.Offer(half=half):
                    await self._check_code(dialogue, guesser, own_key, half)
                case greeting.Look(room_pass=room_pass) if guesser.way is not Way.SLOT:
                    room = await self.room()
                    if not proofs.is_same(room_pass, self.pass_to(room)):
                        raise _old_invite()
                    await dialogue.say(Answer(invitation=await self._invitation(room)))
                case greeting.Enter() as entry if guesser.way is not Way.SLOT:
                    await self._admit(dialogue.connection, entry, guesser.key)
                    await dialogue.say(Answer())
                    return True
                case _:
                    raise Refused(Reason.INVALID, _NONSENSE)
        except Refused as refusal:
            await dialogue.say(Answer(error=Error(message=str(refusal), reason=refusal.reason)))
        return False

    async def _check_code(
        self, dialogue: "_Dialogue", guesser: Guesser, own_key: str, half: str
    ) -> None:
        if guesser.way is not Way.NEARBY and not self.come_from_afar:
            raise Refused(Reason.FORBIDDEN, BEFORE_PROOF[Reason.FORBIDDEN])
        room = await self.room()
        # Counted first and forgiven later, so that guesses sent all at once are limited too.
        self.guesses.take(guesser)

        def exchange() -> proofs.CodeProof:
            proof = proofs.CodeProof("host", room.invite_code, guesser.key, own_key)
            proof.combine(half)
            return proof

        try:
            # It takes as long as dozens of moves do.
            proof = await asyncio.to_thread(exchange)
        except ValueError:
            raise Refused(Reason.INVALID, _NONSENSE) from None
        await dialogue.say(Answer(half=proof.half))
        heard = await dialogue.hear()
        if not (
            isinstance(heard, greeting.Confirm) and proofs.is_same(heard.proof, proof.of_guest())
        ):
            raise Refused(Reason.NOT_FOUND, "No room has that code.")
        self.guesses.forgive(guesser)
        invitation = await self._invitation(room)
        await dialogue.say(Answer(invitation=invitation, proof=proof.of_host(invitation)))

    async def _invitation(self, room: RoomRecord) -> str:
        services = self._services
        summary = await services.rooms.change_room(room.id, services.queries.summary)
        return Invitation(
            host_key=self.key,
            room_pass=self.pass_to(room),
            server_id=services.server_id,
            # The code may have been renewed since it was proved.
            room=summary.model_copy(update={"invite_code": room.invite_code}),
        ).model_dump_json()

    async def _admit(
        self, connection: iroh.Connection, entry: greeting.Enter, passing_key: str
    ) -> None:
        if not proofs.is_signed_entry(entry.key, entry.signature, passing_key, self.key):
            raise Refused(Reason.INVALID, _NONSENSE)
        room = await self.room() if self._room_id else None
        if refusal := self._refusal(room, entry.key, entry.room_pass):
            raise refusal
        same_key = [each for each in self._guests if each.key == entry.key]
        for oldest in same_key[: 1 - MOST_CONNECTIONS_PER_KEY]:
            oldest.connection.close(0, b"")
        if len(self._guests) >= MOST_CONNECTIONS and not (room and room.has_key(entry.key)):
            raise Refused(Reason.UNAVAILABLE, "The host has too many guests just now.")
        guest = _Guest(entry.key, entry.room_pass, connection)
        self._guests.append(guest)
        self._visits.start(self._serve(guest))

    def _refusal(self, room: RoomRecord | None, key: str, room_pass: str) -> Refused | None:
        if self._services.guest_keys.is_friends_key(key):
            return None
        if room is None:
            return _old_invite()
        if key in room.kicked_keys:
            return Refused(Reason.KICKED, REMOVED)
        if room.has_key(key) or proofs.is_same(room_pass, self.pass_to(room)):
            return None
        return _old_invite()

    async def _serve(self, guest: _Guest) -> None:
        origin = Origin(f"guest {guest.key[:8]}", guest.key, guest_key=guest.key)
        self._visits.start(_echo(guest.connection))
        try:
            with suppress(iroh.IrohError):
                while True:
                    stream = await guest.connection.accept_bi()
                    if len(self._streams) < MOST_STREAMS:
                        ours, theirs = streams.socket_pair()
                        self._listener.serve(theirs, origin)
                        self._streams.start(streams.carry(stream, ours))
                    # A stream is closed when the last reference to it goes.
                    del stream
        finally:
            self._guests.remove(guest)
            guest.connection.close(0, b"")


class _Dialogue:
    def __init__(self, connection: iroh.Connection) -> None:
        self.connection = connection

    async def hear(self) -> greeting.Request:
        self._stream = await self.connection.accept_bi()
        try:
            request = _REQUEST.validate_json(await streams.receive(self._stream))
        except ValidationError:
            request = None
        if request is None or request.version > greeting.VERSION:
            raise Refused(Reason.OLDER_LAUNCHER, BEFORE_PROOF[Reason.OLDER_LAUNCHER])
        return request

    async def say(self, answer: Answer) -> None:
        await streams.send(self._stream, answer)


async def _echo(connection: iroh.Connection) -> None:
    """By this a guest tells that the host is still there."""
    with suppress(iroh.IrohError):
        while True:
            await connection.read_datagram()
            connection.send_datagram(b".")
            await asyncio.sleep(_BETWEEN_ECHOES_SECONDS)


def _old_invite() -> Refused:
    return Refused(
        Reason.NOT_INVITED,
        "That invite has run out: the host has renewed the code or opened another room. "
        "Ask for the new one.",
    )


def _route(connection: iroh.Connection) -> Route:
    for path in connection.paths():
        if path.is_selected and path.is_ip:
            return Route.NETWORK if _is_nearby(_ip_of(path.remote_addr)) else Route.DIRECT
    return Route.RELAY


def _ip_of(socket_address: str) -> str:
    return socket_address.rpartition(":")[0].strip("[]").partition("%")[0]


def _is_nearby(address: str) -> bool:
    ip = ip_address(address)
    return not ip.is_global or any(ip in each.network for _, each in adapters())
