"""The first part of a code for the internet: a number under which the host waits at its relay."""

import asyncio
import secrets
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

import iroh

from launcher.protocol.greeting import SLOTS
from launcher.protocol.relays import PUBLIC_RELAYS
from launcher.tunnel import endpoints
from launcher.tunnel.endpoints import RELAY_ONLY

# A relay does not say that a key is absent, so silence for this long is taken for that.
_SILENCE_SECONDS = 1.5
_ONLINE_SECONDS = 4
CHECK_SECONDS = 30

Accept = Callable[[iroh.Endpoint], Coroutine[Any, Any, None]]


async def free_slot(relay: str, wished: int = 0) -> int:
    """0 if the relay cannot be reached, or a few in a row are taken."""
    for slot in (wished or _any_slot(relay), *(_any_slot(relay) for _ in range(4))):
        async with endpoints.bound([relay], RELAY_ONLY) as caller:
            if not await endpoints.is_online(caller, _ONLINE_SECONDS):
                break
            if not await _call(caller, relay, slot):
                return slot
    return 0


async def hold_slot(relay: str, slot: int, accept: Accept, on_held: Callable[[], None]) -> None:
    """Returns once the relay is lost, or someone else has taken the slot."""
    async with endpoints.bound([relay], RELAY_ONLY, endpoints.slot_secret(slot)) as endpoint:
        if not await endpoints.is_online(endpoint, _ONLINE_SECONDS):
            return
        accepting = asyncio.create_task(accept(endpoint))
        try:
            on_held()
            while True:
                for _ in range(CHECK_SECONDS):
                    await asyncio.sleep(1)
                    if not await endpoints.is_online(endpoint, 1):
                        return
                if await _is_taken_from(endpoint, relay, slot):
                    return
        finally:
            accepting.cancel()


async def _is_taken_from(holder: iroh.Endpoint, relay: str, slot: int) -> bool:
    """A relay gives a key's packets to whoever claimed it last."""
    async with endpoints.bound([relay], RELAY_ONLY) as caller:
        return await _call(caller, relay, slot) and not await holder.remote_addr(caller.id())


async def _call(caller: iroh.Endpoint, relay: str, slot: int) -> bool:
    with suppress(TimeoutError, iroh.IrohError):
        async with asyncio.timeout(_SILENCE_SECONDS):
            key = endpoints.public_key(endpoints.slot_secret(slot))
            connection = await endpoints.connect(caller, key, relay)
            # The other end has then taken the connection up.
            stream = await connection.open_bi()
            await stream.send().finish()
            with suppress(iroh.IrohError, TimeoutError):
                await asyncio.wait_for(stream.recv().read(1), _SILENCE_SECONDS / 3)
            return True
    return False


def _any_slot(relay: str) -> int:
    """A guest finds the public relay from the number alone."""
    if relay in PUBLIC_RELAYS:
        count, index = len(PUBLIC_RELAYS), PUBLIC_RELAYS.index(relay)
        return secrets.choice([slot for slot in SLOTS if slot % count == index])
    return secrets.choice(SLOTS)
