"""One of several server processes. It ends when its supervisor hangs up or dies."""

import asyncio
import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from launcher.server.model.errors import CannotStart
from launcher.server.run.channel import Hangup, Start, WorkerChannel, channel_to_supervisor
from launcher.server.run.logs import start_logging
from launcher.server.run.process import heavy_imports, run_until_stopped
from launcher.server.web.transport.ports import STOP_SECONDS

with heavy_imports():
    from launcher.server.web.site import Site, open_site

T = TypeVar("T")


def main(arguments: list[str]) -> int:
    channel = channel_to_supervisor(arguments)
    with suppress(Hangup):
        channel.send(os.getpid())
        start: Start = channel.receive()
        start_logging(start.settings, start.number)
        try:
            run_until_stopped(partial(_serve, start, channel))
        except CannotStart as error:
            channel.send(str(error))
            return 1
    return 0


async def _serve(start: Start, channel: WorkerChannel, stop: asyncio.Event) -> None:
    async with open_site(start.settings, None, start.number, start.started_at) as site:
        channel.send(None)
        loop = asyncio.get_running_loop()
        threading.Thread(target=_obey, args=(channel, site, loop, stop), daemon=True).start()
        await stop.wait()


def _obey(
    channel: WorkerChannel, site: Site, loop: asyncio.AbstractEventLoop, stop: asyncio.Event
) -> None:
    def in_loop(work: Callable[[], T]) -> T:
        """Waiting for the loop is what makes a busy worker take fewer connections."""

        async def run() -> T:
            return work()

        return asyncio.run_coroutine_threadsafe(run(), loop).result(6 * STOP_SECONDS)

    # A RuntimeError means that the loop has closed, and a TimeoutError that it hangs.
    with suppress(Hangup, RuntimeError, TimeoutError):
        while not stop.is_set():
            message = channel.receive()
            if stop.is_set():
                break
            if isinstance(message, bytes):
                connection = channel.take_connection(message)
                channel.send(None)
                if connection:
                    in_loop(partial(site.listener.adopt, connection))
            else:
                site.metrics.of_workers = message
                channel.send(in_loop(site.metrics.of_this_process))
    channel.hang_up()
    with suppress(RuntimeError):
        loop.call_soon_threadsafe(stop.set)
    # With the supervisor gone, nobody else would end a worker that cannot stop.
    time.sleep(2 * STOP_SECONDS)
    os._exit(1)
