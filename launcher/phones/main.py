"""The gateway's process. A server starts it, and it ends when that server hangs up or dies."""

import asyncio
import logging
from pathlib import Path
from typing import IO

from launcher.client.http.probing import in_background
from launcher.client.play.visit import request
from launcher.packages.bundled import is_bundled_client
from launcher.phones.gateway import Gateway
from launcher.protocol.gateway import Start, decode_to_gateway
from launcher.sandbox.environment import keep_private
from launcher.sandbox.pipes import take_pipes
from launcher.system.markup import to_html


def main(arguments: list[str]) -> int:
    logging.basicConfig(level=logging.WARNING, format="%(message)s")
    # Its complaints are about pages that vanish, which phones do all the time.
    logging.getLogger("websockets").setLevel(logging.CRITICAL)
    from_server, to_server = take_pipes()
    if line := from_server.readline():
        start = decode_to_gateway(line)
        assert isinstance(start, Start)
        keep_private(map(Path, start.private_paths))
        asyncio.run(_serve(start, from_server, to_server))
    return 0


async def _serve(start: Start, from_server: IO[bytes], to_server: IO[bytes]) -> None:
    gateway = Gateway(start)
    with to_server:
        to_server.write(b"%d\n" % await gateway.open())
    in_background(_prepare)
    last_words = await request(from_server.readline)
    await gateway.close(room_has_closed=bool(last_words))


def _prepare() -> None:
    """What the first player would otherwise wait for."""
    is_bundled_client("")
    to_html("")
