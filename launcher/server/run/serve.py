"""The server that an operator runs."""

import asyncio
import logging
import socket
import time
from functools import partial
from importlib.util import find_spec

from launcher.server.model.errors import CannotStart
from launcher.server.model.settings import ServerSettings
from launcher.server.run.logs import start_logging
from launcher.server.run.process import heavy_imports, run_until_stopped
from launcher.server.run.supervisor import supervise
from launcher.server.web.transport.ports import bind, most_open_files
from launcher.system.display import display_problem

log = logging.getLogger(__name__)


def serve(settings: ServerSettings) -> None:
    """Raises `CannotStart`."""
    start_logging(settings)
    for folder in settings.games:
        if not folder.exists():
            raise CannotStart(f"There is no games folder {folder}.")
    if settings.workers > 1 and not settings.database:
        raise CannotStart("Several workers need PostgreSQL. Add --database postgresql://…")
    if settings.browser_seats:
        _require_qt()
    most_open_files()
    with bind(settings.host, settings.port) as bound:
        if settings.workers > 1:
            run_until_stopped(
                partial(supervise, settings, bound, partial(_announce, settings, bound))
            )
        else:
            _serve_alone(settings, bound)
    log.info("Stopped.")


def _require_qt() -> None:
    if find_spec("PySide6") is None:
        raise CannotStart("browser_seats needs Qt. Install PySide6-Essentials and PySide6-Addons.")
    if problem := display_problem(offscreen=True):
        raise CannotStart(f"browser_seats draws games with Qt. {problem}")


def _serve_alone(settings: ServerSettings, bound: socket.socket) -> None:
    # A supervisor, or a start that fails early, is spared the slow imports.
    with heavy_imports():
        from launcher.server.web.site import open_site

    async def run(stop: asyncio.Event) -> None:
        async with open_site(settings, bound, worker=1, started_at=time.time()):
            _announce(settings, bound)
            await stop.wait()

    run_until_stopped(run)


def _announce(settings: ServerSettings, bound: socket.socket) -> None:
    if settings.open_auth:
        log.warning(
            "Authentication is open: anyone who knows a user_id can act as that user, "
            "unless the user holds a token."
        )
    kept = "PostgreSQL, with a cache" if settings.database else "SQLite"
    log.info(
        "Data: %(database)s in %(data_dir)s", {"database": kept, "data_dir": settings.data_dir}
    )
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    scheme = "https" if settings.tls_cert else "http"
    log.info("Listening on %(url)s", {"url": f"{scheme}://{host}:{bound.getsockname()[1]}"})
    if settings.browser_seats:
        log.info("Open that address in a browser to play.")
