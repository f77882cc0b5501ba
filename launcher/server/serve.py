"""The server that an operator runs."""

import asyncio
import logging
from functools import partial

from launcher.server.logs import start_logging
from launcher.server.options import CannotStart, Options
from launcher.server.ports import bind
from launcher.server.process import run_until_stopped
from launcher.server.services import open_services
from launcher.server.web.app import build_app
from launcher.server.web.listener import Listener

log = logging.getLogger(__name__)


def serve(options: Options) -> None:
    """Raises `CannotStart`."""
    start_logging(options)
    for folder in options.game_folders:
        if not folder.exists():
            raise CannotStart(f"There is no games folder {folder}.")
    run_until_stopped(partial(_serve, options))


async def _serve(options: Options, stop: asyncio.Event) -> None:
    host = options.host
    with bind(host, options.port) as bound:
        async with open_services(options) as services:
            if options.open_auth:
                log.warning(
                    "Authentication is open: anyone who knows a user_id can act as that user, "
                    "unless the user holds a token."
                )
            listener = Listener(build_app(services), bound)
            games = ", ".join(package.info.id for package in services.catalog.packages())
            log.info("Games: %s", games or "none")
            log.info("Data: %s", options.data.root)
            shown_host = f"[{host}]" if ":" in host else host
            log.info("Listening on http://%s:%d", shown_host, listener.port)
            await stop.wait()
            await listener.stop()
