"""What any server process needs: a log, an event loop and a clean stop."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Callable, Coroutine
from typing import Any


class _PlainFormatter(logging.Formatter):
    """Games and players write some of what is logged, and it must not steer a terminal."""

    def format(self, record: logging.LogRecord) -> str:
        return "".join(
            letter if letter.isprintable() or letter == "\n" else ascii(letter)[1:-1]
            for letter in super().format(record)
        )


def start_logging(verbose: bool) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_PlainFormatter("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("launcher").setLevel(logging.DEBUG if verbose else logging.INFO)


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
    gc.freeze()
    gc.set_threshold(20_000)
    if sys.platform == "win32":
        asyncio.run(main())
    else:
        import uvloop

        uvloop.run(main())
