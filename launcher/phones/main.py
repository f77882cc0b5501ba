"""The gateway's process. A server starts it, and it ends when that server hangs up or dies."""

import asyncio
import logging
import sys
from pathlib import Path

from launcher.client.play.visit import request
from launcher.phones.gateway import Gateway
from launcher.protocol.gateway import Start, decode_to_gateway
from launcher.sandbox.environment import keep_private


def main(arguments: list[str]) -> int:
    logging.basicConfig(level=logging.WARNING, format="Browsers: %(message)s")
    # Its complaints are about pages that vanish, which phones do all the time.
    logging.getLogger("websockets").setLevel(logging.CRITICAL)
    if not (line := sys.stdin.buffer.readline()):
        return 0
    start = decode_to_gateway(line)
    assert isinstance(start, Start)
    keep_private(map(Path, start.private_paths))
    asyncio.run(_serve(start))
    return 0


async def _serve(start: Start) -> None:
    gateway = Gateway(start)
    print(await gateway.open(), flush=True)
    last_words = await request(sys.stdin.buffer.readline)
    await gateway.close(room_has_closed=bool(last_words))
