"""One process of an operator's server: its services, their routes and a listener."""

import logging
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from launcher.server.model.garbage import Collector
from launcher.server.model.settings import ServerSettings
from launcher.server.services import open_services
from launcher.server.web.app import add_join_page, build_app
from launcher.server.web.browser_seats import BrowserSeats
from launcher.server.web.metrics import CountRequests, Metrics
from launcher.server.web.overview import Overview
from launcher.server.web.routes import operating
from launcher.server.web.transport.listener import Listener
from launcher.server.web.transport.ports import tls_context

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Site:
    listener: Listener
    metrics: Metrics


@asynccontextmanager
async def open_site(
    settings: ServerSettings, bound: socket.socket | None, worker: int, started_at: float
) -> AsyncIterator[Site]:
    tls = tls_context(settings)
    async with open_services(settings) as services:
        app = build_app(services)
        app.include_router(operating.router)
        app.state.overview = Overview(services, started_at)
        app.state.metrics = metrics = Metrics(services, app.state.limits, worker)
        app.add_middleware(CountRequests, metrics=metrics, logged=settings.log_requests)
        browsers = BrowserSeats(settings, started_at)
        if settings.browser_seats:
            add_join_page(app, browsers.admit)
        listener = Listener(app, bound, tls)
        rooms, connections = services.rooms, listener.connections
        collector = Collector(lambda: len(connections) + len(rooms.rooms) + len(rooms.sessions))
        collector.take_over(services.timers)
        if worker == 1:
            games = ", ".join(package.info.id for package in services.catalog.packages())
            log.info("Games: %(games)s", {"games": games or "none"})
        if worker == 1 and listener.connections.most < int(settings.max_connections):
            log.info(
                "The limit on open files leaves room for %d connections.", listener.connections.most
            )
        try:
            if worker == 1 and settings.browser_seats:
                await browsers.open(app)
            yield Site(listener, metrics)
        finally:
            await browsers.close()
            await listener.stop()
