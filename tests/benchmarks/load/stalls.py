"""How long a server leaves a client waiting: python -m tests.benchmarks.load.stalls PORT TOKEN

It is a process of its own, so that the load generator's pauses are not taken for the server's.
"""

import asyncio
import gc
import sys
import time
from contextlib import asynccontextmanager, closing
from subprocess import PIPE

import uvloop

from tests.benchmarks.load.players import CavokePlayer
from tests.benchmarks.load.sides import BUILD, Http

_SECONDS_BETWEEN_PINGS = 0.005


@asynccontextmanager
async def watching_for_stalls(side):
    """Yields a function that gives the longest wait, in ms, since it was last called."""
    with closing(Http(side.ports[0])) as http:
        side.sign_up(http, idle := CavokePlayer(0))
    command = [sys.executable, "-m", __name__, str(side.ports[0]), idle.token]
    process = await asyncio.create_subprocess_exec(
        *command, stdin=PIPE, stdout=PIPE, cwd=BUILD.parent
    )

    async def longest_ms():
        process.stdin.write(b"\n")
        return round(1e3 * float(await process.stdout.readline()), 1)

    try:
        await longest_ms()
        yield longest_ms
    finally:
        process.stdin.close()
        await process.wait()


async def _ping(port, token):
    idle = CavokePlayer(0)
    idle.token = token
    await idle.connect(port)
    gc.disable()
    while True:
        asked, longest = asyncio.create_task(asyncio.to_thread(sys.stdin.readline)), 0
        while not asked.done():
            began = time.perf_counter()
            await idle.ping()
            longest = max(longest, time.perf_counter() - began)
            await asyncio.sleep(_SECONDS_BETWEEN_PINGS)
        if not asked.result():
            return
        print(longest, flush=True)


if __name__ == "__main__":
    uvloop.run(_ping(int(sys.argv[1]), sys.argv[2]))
