"""The process that owns the port, deals its connections to the workers, and replaces dead ones.

Workers that shared the port would not share the load, and on Windows could not share it at all.
"""

import asyncio
import logging
import math
import queue
import socket
import subprocess
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from launcher.server.model.errors import CannotStart
from launcher.server.model.settings import ServerSettings
from launcher.server.run.channel import Hangup, Start, WorkerChannel, start_worker
from launcher.server.web.transport.ports import STOP_SECONDS, accept_forever

log = logging.getLogger(__name__)

_HEARTBEAT_SECONDS = 1
_HUNG_SECONDS = 60
_LONGEST_PAUSE_SECONDS = 30
_MOST_WAITING = 2048


class _WorkerSlot(threading.Thread):
    """Keeps one worker running. It takes the next connection whenever its worker is free."""

    def __init__(
        self, start: Start, waiting: queue.Queue[socket.socket], metrics: dict[int, object]
    ) -> None:
        super().__init__(daemon=True)
        self.has_served = False
        # Why the first worker did not start. A later one is tried again instead.
        self.failure = ""
        self.stopping = threading.Event()
        self.process: subprocess.Popen[bytes] | None = None
        self.channel: WorkerChannel | None = None
        self.heard_at = math.inf
        self._start = start
        self._waiting = waiting
        self._metrics = metrics

    def run(self) -> None:
        pause = 0.0
        while not self.stopping.wait(pause):
            began = time.monotonic()
            try:
                cause = self._run_worker()
            except OSError as error:
                cause = f"It could not be started: {error.strerror}."
            if not self.has_served:
                self.failure = cause
                return
            if not self.stopping.is_set():
                facts = {"worker": self._start.number, "cause": cause}
                log.error("Worker %(worker)d is being replaced. %(cause)s", facts)
            lasted = time.monotonic() - began > _LONGEST_PAUSE_SECONDS
            pause = 0 if lasted else min(2 * pause + 0.5, _LONGEST_PAUSE_SECONDS)

    def _run_worker(self) -> str:
        self.process, self.channel = process, channel = start_worker()
        refusal = ""
        with suppress(Hangup):
            # On Windows, the process that was started may be only a shim around the worker.
            pid = channel.receive()
            channel.send(self._start)
            if not (refusal := channel.receive()):
                self.has_served = True
                self._deal(channel, pid)
        self.heard_at = math.inf
        self._metrics.pop(self._start.number, None)
        channel.close()
        status = process.wait()
        return refusal or f"A worker ended with status {status}."

    def _deal(self, channel: WorkerChannel, pid: int) -> None:
        next_heartbeat = 0.0
        while not self.stopping.is_set():
            self.heard_at = now = time.monotonic()
            if now >= next_heartbeat:
                next_heartbeat = now + _HEARTBEAT_SECONDS
                channel.send(dict(self._metrics))
                self._metrics[self._start.number] = channel.receive()
            try:
                self._hand_over(self._waiting.get(timeout=next_heartbeat - now), channel, pid)
            except (queue.Empty, OSError):
                # After an error, the beat shows whether the connection or the worker was at fault.
                next_heartbeat = 0

    def _hand_over(self, connection: socket.socket, channel: WorkerChannel, pid: int) -> None:
        try:
            channel.send_connection(connection, pid)
            channel.receive()
        except Hangup:
            # A worker reads nothing until it has answered, so another can have it.
            self._waiting.put(connection)
            raise
        except OSError:
            connection.close()
            raise
        connection.close()


async def supervise(
    settings: ServerSettings,
    bound: socket.socket,
    on_ready: Callable[[], None],
    stop: asyncio.Event,
) -> None:
    waiting: queue.Queue[socket.socket] = queue.Queue()
    metrics: dict[int, object] = {}
    numbers, started_at = range(1, settings.workers + 1), time.time()
    posts = [
        _WorkerSlot(Start(settings, number, started_at), waiting, metrics) for number in numbers
    ]

    def enqueue(connection: socket.socket) -> None:
        if waiting.qsize() < _MOST_WAITING:
            waiting.put(connection)
        else:
            connection.close()

    for post in posts:
        post.start()
    accepting = None
    try:
        while not stop.is_set():
            for post in posts:
                if post.failure:
                    raise CannotStart(post.failure)
                if post.process and time.monotonic() - post.heard_at > _HUNG_SECONDS:
                    log.error("A worker has not answered for %d seconds.", _HUNG_SECONDS)
                    post.process.kill()
            if not accepting and all(post.has_served for post in posts):
                accepting = asyncio.create_task(accept_forever(bound, enqueue))
                on_ready()
            with suppress(TimeoutError):
                await asyncio.wait_for(stop.wait(), _HEARTBEAT_SECONDS if accepting else 0.05)
    finally:
        if accepting:
            accepting.cancel()
            await asyncio.wait([accepting])
        bound.close()
        _dismiss(posts)


def _dismiss(posts: list[_WorkerSlot]) -> None:
    for post in posts:
        post.stopping.set()
        if post.channel:
            post.channel.hang_up()
    deadline = time.monotonic() + 2 * STOP_SECONDS
    for post in posts:
        post.join(max(deadline - time.monotonic(), 0))
        if post.process:
            post.process.kill()
