"""What any server process needs: files to spare, an event loop and a clean stop."""

import asyncio
import gc
import math
import signal
import sys
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from typing import Any

# How long a stop waits for requests in progress.
STOP_SECONDS = 10


def most_open_files() -> float:
    """Each connection is one, and most systems allow far more than they start a process with."""
    if sys.platform == "win32":
        return math.inf
    import resource

    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS reports no ceiling, but has one.
    for wanted in (min(most, 2**20), 65_536, 10_240):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(wanted, allowed), most))
            return max(wanted, allowed)
    return allowed


@contextmanager
def heavy_imports() -> Iterator[None]:
    """Looking for garbage among the libraries as they load would take a third of the time."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def run_until_stopped(serve: Callable[[asyncio.Event], Coroutine[Any, Any, None]]) -> None:
    """Ctrl-C and SIGTERM set the event that `serve` is given."""

    async def main() -> None:
        loop, stop = asyncio.get_running_loop(), asyncio.Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        await serve(stop)

    # The store's thread gives up the interpreter at every row, and by default would wait
    # 5 ms each time to get it back from a busy event loop.
    sys.setswitchinterval(0.0005)
    # A move makes many short-lived objects and few cycles, so looking for cycles can be rare.
    # The middle generation is kept small, since every game waits while it is searched.
    gc.set_threshold(20_000, 0, 50)
    if sys.platform == "win32":
        asyncio.run(main())
    else:
        import uvloop

        uvloop.run(main())
