"""A friend's computer as a server. Call `require_iroh` before importing this."""

import asyncio
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import iroh

from launcher.client.address import Address, Endpoint, HostAddress
from launcher.client.errors import ClientError, Unreachable
from launcher.client.invites import dialing
from launcher.tunnel import streams

# QUIC itself would take half a minute to notice that the host has gone.
_BEAT_SECONDS = 0.5
_MOST_SILENT_BEATS = 7
_DOWNLOAD_BYTES = 8000
# A host that has turned us away, or has been gone for long, is not called all the time.
_EAGER_SECONDS = 300
_REST_SECONDS = 20


class JoinedHost(Endpoint):
    """Each connection that a request makes is a stream to whoever holds the host's key."""

    def __init__(
        self, host: HostAddress, secret: bytes, on_reached: Callable[[HostAddress, bool], object]
    ) -> None:
        """`on_reached` is told where the host was, and whether an invite led there."""
        super().__init__(Address("http", host.key, 80))
        self.host = host
        self.open_socket = self._open_stream
        self._secret = secret
        self._on_reached = on_reached
        self._room_pass = ""
        # None unless an invite has led here.
        self.invites_relay: str | None = None
        self._call: dialing.Call | None = None
        self._dialing: asyncio.Future[ClientError | None] | None = None
        self._failure: ClientError | None = None
        self._rest_until = 0.0
        self._last_reached = time.monotonic()
        self._tasks = streams.TaskSet()
        self._closed = False

    @property
    def label(self) -> str:
        return dialing.HOST

    def take_invite(self, host: HostAddress, room_pass: str) -> None:
        async def take() -> None:
            is_news = (host.relay, room_pass) != (self.host.relay, self._room_pass)
            self.host, self._room_pass = host, room_pass
            self.invites_relay = host.relay
            self._rest_until, self._last_reached = 0, time.monotonic()
            if is_news or self._call is None:
                await self._tasks.cancel()

        dialing.run(take())

    def use_relay(self, relay: str) -> None:
        """From now on, or none."""

        async def use() -> None:
            before, self.host = self.host.relay, replace(self.host, relay=relay)
            # A call that needed no relay can go on.
            if relay != before and (before or self._call is None):
                self._rest_until = 0
                await self._tasks.cancel()

        dialing.run(use())

    def locate(self) -> Address:
        if not self._is_connected():
            dialing.run(self._connect())
        return self.address

    def recover(self) -> bool:
        return not (self._closed or self._is_connected())

    def close(self) -> None:
        self._closed = True
        dialing.run(self._tasks.cancel())

    def _is_connected(self) -> bool:
        call = self._call
        return call is not None and call.connection.close_reason() is None

    async def _connect(self) -> None:
        """All who ask at once share one attempt."""
        while not self._is_connected():
            if self._closed:
                raise Unreachable("The launcher is closing.")
            if self._failure and time.monotonic() < self._rest_until:
                raise ClientError(self._failure.message, self._failure.reason)
            if self._dialing is None or self._dialing.done():
                attempt = self._dialing = asyncio.Future()
                staying = self._tasks.start(self._stay(attempt))
                # A new invite ends an attempt, and then there is another.
                staying.add_done_callback(lambda _, over=attempt: _settle(over, None))  # type: ignore[misc]
            if failure := await asyncio.shield(self._dialing):
                raise failure
            if self._call is not None:
                return

    async def _stay(self, attempt: asyncio.Future[ClientError | None]) -> None:
        try:
            async with dialing.calling(self.host) as call:
                await call.enter(self._secret, self._room_pass)
                self.host, self._call = call.host, call
                _settle(attempt, None)
                try:
                    is_invited = call.host.relay == self.invites_relay
                    await asyncio.to_thread(self._on_reached, call.host, is_invited)
                    await _until_silent(call.connection)
                finally:
                    self._last_reached = time.monotonic()
                    if self._call is call:
                        self._call = None
        except ClientError as error:
            now = time.monotonic()
            if not error.is_temporary or now - self._last_reached > _EAGER_SECONDS:
                self._failure, self._rest_until = error, now + _REST_SECONDS
            _settle(attempt, error)

    def _open_stream(self) -> socket.socket:
        ours, theirs = streams.socket_pair()
        call = self._call

        async def carry() -> None:
            with ours, suppress(iroh.IrohError):
                if call is not None:
                    await streams.carry(await call.connection.open_bi(), ours)

        dialing.event_loop().call_soon_threadsafe(lambda: self._tasks.start(carry()))
        return theirs


def _settle(attempt: asyncio.Future[ClientError | None], failure: ClientError | None) -> None:
    if not attempt.done():
        attempt.set_result(failure)


async def _until_silent(connection: iroh.Connection) -> None:
    """Only an echo shows that both ways work. Behind a download it may come late."""
    received, silent_beats = 0, 0
    with suppress(iroh.IrohError):
        while silent_beats < _MOST_SILENT_BEATS:
            connection.send_datagram(b".")
            before, received = received, connection.stats().udp_rx_bytes
            try:
                await asyncio.wait_for(connection.read_datagram(), _BEAT_SECONDS)
            except TimeoutError:
                silent_beats = 0 if received - before > _DOWNLOAD_BYTES else silent_beats + 1
            else:
                silent_beats = 0
                await asyncio.sleep(_BEAT_SECONDS)
