"""The server that an operator runs."""

import asyncio
import logging
import socket
import time
from functools import partial

from launcher.rules.limits import can_be_confined
from launcher.server.operating.logs import start_logging
from launcher.server.operating.ports import bind
from launcher.server.operating.process import heavy_imports, most_open_files, run_until_stopped
from launcher.server.options import CannotStart, Options
from launcher.server.workers.supervisor import supervise

log = logging.getLogger(__name__)


def serve(options: Options) -> None:
    """Raises `CannotStart`."""
    start_logging(options)
    for folder in options.game_folders:
        if not folder.exists():
            raise CannotStart(f"There is no games folder {folder}.")
    if options.workers > 1 and not options.database_url:
        raise CannotStart("Several workers need PostgreSQL. Add --database postgresql://…")
    most_open_files()
    with bind(options.host, options.port) as bound:
        if options.workers > 1:
            run_until_stopped(
                partial(supervise, options, bound, partial(_announce, options, bound))
            )
        else:
            _serve_alone(options, bound)
    log.info("Stopped.")


def _serve_alone(options: Options, bound: socket.socket) -> None:
    # A supervisor, or a start that fails early, is spared the slow imports.
    with heavy_imports():
        from launcher.server.web.site import open_site

    async def run(stop: asyncio.Event) -> None:
        async with open_site(options, bound, worker=1, started_at=time.time()):
            _announce(options, bound)
            await stop.wait()

    run_until_stopped(run)


def _announce(options: Options, bound: socket.socket) -> None:
    if options.open_auth:
        log.warning(
            "Authentication is open: anyone who knows a user_id can act as that user, "
            "unless the user holds a token."
        )
    if not can_be_confined():
        log.warning(
            "This system cannot confine a game's rules: they can read the database and use the "
            "network. Serve only games that you trust."
        )
    kept = "PostgreSQL, with a cache" if options.database_url else "SQLite"
    log.info(
        "Data: %(database)s in %(data_dir)s", {"database": kept, "data_dir": options.data.root}
    )
    host = f"[{options.host}]" if ":" in options.host else options.host
    scheme = "https" if options.tls_cert else "http"
    log.info("Listening on %(url)s", {"url": f"{scheme}://{host}:{bound.getsockname()[1]}"})
