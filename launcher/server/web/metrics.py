"""Figures for Prometheus. They are plain counts until someone asks for them."""

import logging
import math
import time
from bisect import bisect_left
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

import psutil
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from launcher import __version__
from launcher.server.model.errors import Refused
from launcher.server.services import Services
from launcher.server.web.limits import Limits

# Operators filter by this name, so it stays wherever the module goes.
log = logging.getLogger("launcher.server.web.metrics")

_BUCKET_SECONDS = (0.005, 0.025, 0.1, 0.5, 2.5, 10.0, math.inf)
FAMILIES = {
    "cavoke": ("info", "The version that is running."),
    "cavoke_ready": ("gauge", "1 while the database can be read and written."),
    "cavoke_players_online": ("gauge", "Players connected to any process."),
    "cavoke_games_in_progress": ("gauge", "Running games in the database."),
    "cavoke_processes": ("gauge", "Server processes that share the database."),
    "cavoke_live_connections": ("gauge", "Open WebSockets."),
    "cavoke_moves": ("counter", "Moves applied."),
    "cavoke_refused_moves": ("counter", "Moves that were not applied."),
    "cavoke_failed_writes": ("counter", "Writes that the database could not take."),
    "cavoke_limit_refusals": ("counter", "Times that a client met a limit."),
    "cavoke_http_requests": ("counter", "Requests answered by a route."),
    "cavoke_http_request_seconds": ("histogram", "Time to answer a request."),
    "process_cpu_seconds": ("counter", "Processor time, without that of games' rules."),
    "process_resident_memory_bytes": ("gauge", "Memory in use, without that of games' rules."),
    "process_start_time_seconds": ("gauge", "When the process started."),
}


class Sample(NamedTuple):
    family: str
    value: float
    suffix: str = ""
    labels: tuple[tuple[str, str], ...] = ()


class Metrics:
    def __init__(self, services: Services, limits: Limits, worker: int) -> None:
        # By worker, as the supervisor last told of them.
        self.of_workers: dict[int, list[Sample]] = {}
        self._services = services
        self._limits = limits
        self._worker = worker
        self._process = psutil.Process()
        self._requests: Counter[tuple[str, int]] = Counter()
        self._buckets = [0] * len(_BUCKET_SECONDS)
        self._seconds = 0.0

    def count_request(self, route: str, status: int, seconds: float) -> None:
        self._requests[route, status] += 1
        self._buckets[bisect_left(_BUCKET_SECONDS, seconds)] += 1
        self._seconds += seconds

    def of_this_process(self) -> list[Sample]:
        services, timing = self._services, "cavoke_http_request_seconds"
        samples = [
            Sample("cavoke_live_connections", services.hub.connection_count),
            Sample("cavoke_moves", services.referee.moves, "_total"),
            Sample("cavoke_refused_moves", services.referee.refused_moves, "_total"),
            Sample("cavoke_failed_writes", services.database.failed_writes, "_total"),
            Sample("process_cpu_seconds", time.process_time(), "_total"),
            Sample("process_resident_memory_bytes", self._process.memory_info().rss),
            Sample("process_start_time_seconds", self._process.create_time()),
        ]
        for limit, count in self._limits.refusals.items():
            samples.append(Sample("cavoke_limit_refusals", count, "_total", (("limit", limit),)))
        for (route, status), count in self._requests.items():
            labels = (("route", route), ("status", str(status)))
            samples.append(Sample("cavoke_http_requests", count, "_total", labels))
        for edge, count in zip(_BUCKET_SECONDS, accumulate(self._buckets), strict=True):
            at_most = "+Inf" if edge == math.inf else str(edge)
            samples.append(Sample(timing, count, "_bucket", (("le", at_most),)))
        samples.append(Sample(timing, sum(self._buckets), "_count"))
        samples.append(Sample(timing, self._seconds, "_sum"))
        return samples

    async def exposition(self) -> bytes:
        from prometheus_client import CollectorRegistry, Metric, generate_latest

        families = {name: Metric(name, about, kind) for name, (kind, about) in FAMILIES.items()}
        groups: list[tuple[dict[str, str], list[Sample]]] = [({}, await self._of_the_server())]
        for worker, samples in (self.of_workers | {self._worker: self.of_this_process()}).items():
            groups.append(({"worker": str(worker)}, samples))
        for common, samples in groups:
            for name, value, suffix, labels in samples:
                families[name].add_sample(name + suffix, common | dict(labels), value)

        class Gathered(CollectorRegistry):
            def collect(self) -> list[Metric]:
                return list(families.values())

        return generate_latest(Gathered())

    async def _of_the_server(self) -> list[Sample]:
        ready = await self._services.is_ready()
        samples = [
            Sample("cavoke", 1, "_info", (("version", __version__),)),
            Sample("cavoke_ready", int(ready)),
            Sample("cavoke_players_online", self._services.presence.count_people()),
            Sample("cavoke_processes", self._services.peers.count + 1),
        ]
        # The rest matters most when the database is away.
        if ready:
            with suppress(Refused):
                running = await self._services.rooms.store.running_count()
                samples.append(Sample("cavoke_games_in_progress", running))
        return samples


@dataclass(frozen=True)
class CountRequests:
    app: ASGIApp
    metrics: Metrics
    logged: bool

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        began, status = time.perf_counter(), 500

        async def watch(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self.app(scope, receive, watch)
        finally:
            seconds = time.perf_counter() - began
            # Never the URL, which holds invite codes and whatever a client likes.
            route = getattr(scope.get("endpoint"), "__name__", "unknown")
            self.metrics.count_request(route, status, seconds)
            if self.logged:
                facts = {"address": scope["state"]["origin"].address, "route": route}
                facts |= {"status": status, "ms": round(seconds * 1000, 1)}
                log.info("%(address)s %(route)s %(status)d %(ms).1f ms", facts)
