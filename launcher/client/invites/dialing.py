"""Reaching a host by its key, and greeting it. Call `require_iroh` before importing this."""

import asyncio
import threading
from collections.abc import AsyncIterator, Callable, Coroutine
from concurrent.futures import wait
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, TypeVar

import iroh
from pydantic import BaseModel, ValidationError

from launcher.client.address import HostAddress
from launcher.client.errors import Cancelled, ClientError, ClientReason, Unreachable
from launcher.client.http import failures
from launcher.client.invites.codes import wrong_code
from launcher.client.invites.interfaces import chosen_interface, denial
from launcher.protocol import greeting
from launcher.protocol.errors import Reason
from launcher.protocol.greeting import Answer, Invitation
from launcher.protocol.relays import no_relay
from launcher.tunnel import endpoints, proofs, streams

T = TypeVar("T")

HOST = "the host"
DIAL_SECONDS = 6.0
# QUIC waits twice as long before each further try, so a new attempt is quicker.
_ATTEMPT_SECONDS = 1.0
_ANSWER_SECONDS = 8
_OFFLINE = "The host is offline, or has stopped hosting."
_OR_ELSEWHERE = " If you are not on the same network, ask for an invite over the internet."
_EMPTY_SLOT = (
    "Nobody is hosting under that code. It may be mistyped or old, the host may be offline, "
    "or you may have different relays in Settings."
)
_starting = threading.Lock()


def run(work: Coroutine[Any, Any, T], cancel: threading.Event | None = None) -> T:
    """On the one thread that has all of this launcher's connections to hosts."""
    future = asyncio.run_coroutine_threadsafe(work, event_loop())
    while cancel and not wait([future], 0.05).done:
        if cancel.is_set():
            future.cancel()
            raise Cancelled
    return future.result()


def event_loop() -> asyncio.AbstractEventLoop:
    with _starting:
        return _running_loop()


@cache
def _running_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="tunnels", daemon=True).start()
    return loop


@dataclass(frozen=True)
class Call:
    """A connection to a host, from an endpoint of its own."""

    endpoint: iroh.Endpoint
    connection: iroh.Connection
    # With any addresses that a search has turned up.
    host: HostAddress

    @property
    def own_key(self) -> str:
        return endpoints.key_of(self.endpoint.id())

    async def ask(self, request: BaseModel) -> Answer:
        try:
            async with asyncio.timeout(_ANSWER_SECONDS):
                stream = await self.connection.open_bi()
                await streams.send(stream, request)
                answer = Answer.model_validate_json(await streams.receive(stream))
        except (iroh.IrohError, TimeoutError):
            raise Unreachable("The host stopped answering. Try again.") from None
        except ValidationError:
            raise failures.nonsense(HOST) from None
        if answer.error:
            raise ClientError(failures.fit_to_show(answer.error.message), answer.error.reason)
        return answer

    async def look(self, room_pass: str) -> Invitation:
        return _invitation(await self.ask(greeting.Look(room_pass=room_pass)))

    async def prove(self, code: str) -> Invitation:
        """Nothing that the other end says is believed, or shown, unless it has the code too."""
        proof = proofs.CodeProof("guest", code, self.own_key, self.host.key)
        try:
            proof.combine((await self.ask(greeting.Offer(half=proof.half))).half)
            answer = await self.ask(greeting.Confirm(proof=proof.of_guest()))
        except ValueError:
            raise wrong_code(code) from None
        except Unreachable:
            raise
        except ClientError as error:
            if words := greeting.BEFORE_PROOF.get(error.reason):
                raise ClientError(words, error.reason) from None
            raise wrong_code(code) from None
        if not proofs.is_same(answer.proof, proof.of_host(answer.invitation)):
            raise wrong_code(code)
        return _invitation(answer)

    async def enter(self, secret: bytes, room_pass: str) -> None:
        signature = proofs.sign_entry(secret, self.own_key, self.host.key)
        key = endpoints.public_key(secret)
        await self.ask(greeting.Enter(key=key, signature=signature, room_pass=room_pass))

    async def hang_up(self) -> None:
        self.connection.close(0, b"")
        await endpoints.close(self.endpoint)


async def dial(host: HostAddress, *, search: bool = True, interface: str = "") -> Call:
    """With `search`, a host that is not where it was is also looked for on this network."""
    try:
        relays = [host.relay] if host.relay else []
        endpoint = await endpoints.bind(relays, interface or chosen_interface())
    except iroh.IrohError as error:
        raise Unreachable(f"This computer's network cannot be used: {error.message()}.") from None
    try:
        call = await _Attempts(endpoint, host).first(search)
        if call is None:
            raise await _why_not(endpoint, host)
    except BaseException:
        await endpoints.close(endpoint)
        raise
    # A host opens no streams, and could otherwise fill our memory with some.
    call.connection.set_max_concurrent_uni_streams(0)
    call.connection.set_max_concurrent_bi_streams(0)
    return call


@asynccontextmanager
async def calling(host: HostAddress, **options: Any) -> AsyncIterator[Call]:
    call = await dial(host, **options)
    try:
        yield call
    finally:
        await call.hang_up()


async def follow_link(host: HostAddress, code: str, room_pass: str) -> Invitation:
    async with calling(host) as call:
        return await (call.look(room_pass) if room_pass else call.prove(code))


async def ask_nearby(
    host: HostAddress, code: str, may_ask: Callable[[HostAddress], bool]
) -> Invitation:
    """`may_ask` is called once the host has shown that it is at its address."""
    async with calling(host, search=False) as call:
        if not may_ask(host):
            raise wrong_code(code)
        return await call.prove(code)


async def ask_at_slot(relay: str, slot: int, code: str) -> Invitation:
    waiting = HostAddress(endpoints.public_key(endpoints.slot_secret(slot)), relay=relay)
    try:
        async with calling(waiting, search=False, interface=endpoints.RELAY_ONLY) as call:
            return await call.prove(code)
    except ClientError as error:
        if error.reason == ClientReason.HOST_OFFLINE:
            raise Unreachable(_EMPTY_SLOT, error.reason) from None
        if error.reason == ClientReason.WRONG_CODE:
            raise wrong_code(code, slot) from None
        raise


async def is_at(host: HostAddress) -> bool:
    with suppress(Unreachable):
        async with calling(host, search=False):
            return True
    return False


class _Attempts:
    def __init__(self, endpoint: iroh.Endpoint, host: HostAddress) -> None:
        self._endpoint = endpoint
        self._host = host
        self._tasks = streams.TaskSet()
        self._call: asyncio.Future[Call] = asyncio.Future()

    async def first(self, search: bool) -> Call | None:
        self._tasks.start(self._keep_trying())
        if search:
            self._tasks.start(self._search())
        try:
            await asyncio.wait([self._call], timeout=DIAL_SECONDS)
        finally:
            await self._tasks.cancel()
        return self._call.result() if self._call.done() else None

    async def _keep_trying(self) -> None:
        while True:
            self._tasks.start(self._try(self._host))
            await asyncio.sleep(_ATTEMPT_SECONDS)

    async def _try(self, host: HostAddress) -> None:
        with suppress(iroh.IrohError):
            made = await endpoints.connect(self._endpoint, host.key, host.relay, host.addresses)
            if not self._call.done():
                self._call.set_result(Call(self._endpoint, made, host))

    async def _search(self) -> None:
        await asyncio.sleep(_ATTEMPT_SECONDS / 2)
        from launcher.client.invites.discovery import browsing

        loop = asyncio.get_running_loop()
        seen: asyncio.Queue[HostAddress] = asyncio.Queue()
        over = threading.Event()

        def note(host: HostAddress) -> None:
            loop.call_soon_threadsafe(seen.put_nowait, host)

        def browse() -> None:
            with suppress(ClientError), browsing(note, with_friends=True):
                over.wait()

        threading.Thread(target=browse, name="search", daemon=True).start()
        try:
            while True:
                if (host := await seen.get()).key == self._host.key:
                    self._tasks.start(self._try(replace(host, relay=self._host.relay)))
        finally:
            over.set()


async def _why_not(endpoint: iroh.Endpoint, host: HostAddress) -> ClientError:
    if not host.relay:
        offline = Unreachable(_OFFLINE + _OR_ELSEWHERE, ClientReason.HOST_OFFLINE, maybe_sent=False)
        return denial() or offline
    if await endpoints.is_online(endpoint):
        return Unreachable(_OFFLINE, ClientReason.HOST_OFFLINE, maybe_sent=False)
    return Unreachable(no_relay(host.relay), Reason.NO_RELAY, maybe_sent=False)


def _invitation(answer: Answer) -> Invitation:
    try:
        return Invitation.model_validate_json(answer.invitation)
    except ValidationError:
        raise failures.nonsense(HOST) from None
