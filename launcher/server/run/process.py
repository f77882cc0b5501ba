"""What any server process needs: files to spare, an event loop and a clean stop."""

import asyncio
import gc
import signal
import sys
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import Any

from launcher.server.web.transport.ports import is_hangup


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
        if sys.platform == "win32":
            loop.set_exception_handler(_log_unless_hangup)
        await serve(stop)

    # The store's thread gives up the interpreter at every row, and by default would wait
    # 5 ms each time to get it back from a busy event loop.
    sys.setswitchinterval(0.0005)
    # A move makes many short-lived objects and few cycles, so looking for cycles can be rare.
    # The middle generation is kept small, since every game waits while it is searched.
    # A lower threshold would keep searching the moves that wait for their commit.
    gc.set_threshold(20_000, 0, 15)
    if sys.platform == "win32":
        asyncio.run(main())
    else:
        import uvloop

        uvloop.run(main())


def _log_unless_hangup(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Windows' event loop reports a client's reset as its own fault, with a traceback."""
    if not is_hangup(context.get("exception")):
        loop.default_exception_handler(context)
