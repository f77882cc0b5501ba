"""One process of an operator's server: its services, their routes and a listener."""

import logging
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from launcher.server.operating.ports import tls_context
from launcher.server.options import Options
from launcher.server.services import open_services
from launcher.server.web.app import build_app
from launcher.server.web.listener import Listener
from launcher.server.web.metrics import CountRequests, Metrics
from launcher.server.web.overview import Overview
from launcher.server.web.routes import operating

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Site:
    listener: Listener
    metrics: Metrics


@asynccontextmanager
async def open_site(
    options: Options, bound: socket.socket | None, worker: int, started_at: float
) -> AsyncIterator[Site]:
    tls = tls_context(options)
    async with open_services(options) as services:
        app = build_app(services)
        app.include_router(operating.router)
        app.state.overview = Overview(services, started_at)
        app.state.metrics = metrics = Metrics(services, app.state.limits, worker)
        app.add_middleware(CountRequests, metrics=metrics, logged=options.log_requests)
        listener = Listener(app, bound, tls)
        if worker == 1:
            games = ", ".join(package.info.id for package in services.catalog.packages())
            log.info("Games: %(games)s", {"games": games or "none"})
        if worker == 1 and listener.visits.most < int(options.tuning.max_connections):
            log.info(
                "The limit on open files leaves room for %d connections.", listener.visits.most
            )
        try:
            yield Site(listener, metrics)
        finally:
            await listener.stop()
