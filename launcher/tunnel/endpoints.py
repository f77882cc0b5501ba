"""An iroh endpoint that talks to no discovery service, and to no relay but those it is given."""

import asyncio
import hashlib
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

import iroh

from launcher.protocol.greeting import ALPN, as_text, key_bytes

# An endpoint bound here is reached through its relay alone, and tells nobody where it is.
RELAY_ONLY = "127.0.0.1"
# Where the official relay tells a client its outer address, which hole punching needs.
_ADDRESS_DISCOVERY_PORT = 7842
_GOODBYE_SECONDS = 0.5


async def bind(
    relays: Sequence[str], interface: str = "", port: int = 0, secret: bytes | None = None
) -> iroh.Endpoint:
    """Without a `secret` it gets a key of its own, and accepts no connection."""

    async def bind_to(*addresses: str) -> iroh.Endpoint:
        builder = iroh.EndpointBuilder()  # type: ignore[no-untyped-call]
        builder.apply_minimal()
        relay_map = iroh.RelayMap.empty()
        for relay in relays:
            relay_map.insert(relay_config(relay, with_discovery=interface != RELAY_ONLY))
        # A host may be given a relay later.
        has_use = relays or secret
        builder.relay_mode(
            iroh.RelayMode.custom(relay_map) if has_use else iroh.RelayMode.disabled()
        )
        if secret:
            builder.secret_key(secret)
            builder.alpns([ALPN])
        for address in addresses:
            builder.bind_addr(address)
        return await builder.bind()

    if interface:
        # Left alone, iroh would listen on every IPv6 address. This fails only without IPv6.
        with suppress(iroh.IrohError):
            return await bind_to(f"{interface}:{port}", "[::1]:0")
    return await bind_to(f"{interface or '0.0.0.0'}:{port}")


def relay_config(relay: str, with_discovery: bool = True) -> iroh.RelayConfig:
    has_discovery = with_discovery and relay.startswith("https:")
    return iroh.RelayConfig(url=relay, quic_port=_ADDRESS_DISCOVERY_PORT if has_discovery else None)


async def close(endpoint: iroh.Endpoint) -> None:
    """Peers that are there hear of it at once, and the others are not waited for."""
    with suppress(TimeoutError, iroh.IrohError):
        await asyncio.wait_for(endpoint.close(), _GOODBYE_SECONDS)


@asynccontextmanager
async def bound(
    relays: Sequence[str], interface: str = "", secret: bytes | None = None
) -> AsyncIterator[iroh.Endpoint]:
    endpoint = await bind(relays, interface, secret=secret)
    try:
        yield endpoint
    finally:
        await close(endpoint)


async def is_online(endpoint: iroh.Endpoint, within_seconds: float = 0.1) -> bool:
    """Whether it is connected to a relay."""
    try:
        async with asyncio.timeout(within_seconds):
            await endpoint.online()
    except TimeoutError:
        return False
    return True


async def connect(
    endpoint: iroh.Endpoint, key: str, relay: str = "", addresses: Sequence[str] = ()
) -> iroh.Connection:
    peer = iroh.EndpointId.from_bytes(key_bytes(key))
    return await endpoint.connect(iroh.EndpointAddr(peer, relay or None, list(addresses)), ALPN)


def key_of(peer: iroh.EndpointId) -> str:
    return as_text(peer.to_bytes())


def public_key(secret: bytes) -> str:
    return key_of(iroh.SecretKey.from_bytes(secret).public())


def slot_secret(slot: int) -> bytes:
    """Anyone can work it out, so whoever answers at a slot has proved nothing yet."""
    return hashlib.sha256(f"cavoke slot {slot}".encode()).digest()
