"""The server that a launcher starts for "This computer". It ends with the last launcher."""

import asyncio
import logging
import os
import secrets
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from filelock import Timeout

from launcher.packages.layout import LogicKind
from launcher.protocol.local import LocalAddress
from launcher.server.model.errors import CannotStart
from launcher.server.model.settings import LOOPBACK, ServerSettings
from launcher.server.run.logs import start_logging
from launcher.server.run.process import heavy_imports, run_until_stopped
from launcher.server.run.read_settings import times_and_limits_from_environment
from launcher.server.web.transport.ports import bind
from launcher.system.files import write_atomically
from launcher.system.local_server_folder import LocalServerFolder

with heavy_imports():
    from launcher.rules.loading import worker_environment
    from launcher.rules.workers.spare import keeping_a_spare
    from launcher.server.services import open_services
    from launcher.server.store.shrinking import is_mostly_free, shrink
    from launcher.server.web.app import build_app
    from launcher.server.web.hosting import Hosting, add_owner_routes
    from launcher.server.web.transport.listener import Listener

log = logging.getLogger(__name__)
_CHECK_SECONDS = 1
_MAX_LOG_BYTES = 4 * 2**20


def main(arguments: list[str]) -> int:
    folder = LocalServerFolder(Path(arguments[0]))
    settings = ServerSettings(
        data_dir=folder.root / "data",
        name="Cavoke launcher",
        is_local=True,
        trusted_proxies=(),
        unlimited_addresses=LOOPBACK,
        # Whoever reads this log owns the computer, and is often the game's author.
        verbose=True,
    )
    start_logging(settings)
    try:
        settings = replace(settings, **times_and_limits_from_environment())
        # The wait outlasts a predecessor that is on its way out.
        with folder.server_lock().acquire(timeout=3):
            _withdraw_address(folder)
            run_until_stopped(partial(_serve, folder, settings))
            # Only now, since it holds up every write. A launcher that starts meanwhile waits.
            if is_mostly_free(settings.data.database):
                shrink(settings.data.database)
    except Timeout:
        log.info("Another local server is running.")
    except CannotStart as error:
        log.error("%s", error)
        return 1
    return 0


async def _serve(folder: LocalServerFolder, settings: ServerSettings, stop: asyncio.Event) -> None:
    spare = keeping_a_spare(worker_environment(LogicKind.PYTHON))
    async with spare, open_services(settings) as services:
        owner_key = secrets.token_urlsafe(32)
        hosting = Hosting(services)
        app = build_app(services)
        add_owner_routes(app, hosting, owner_key)
        listener = Listener(app, bind("127.0.0.1", 0))
        address = LocalAddress(port=listener.port, pid=os.getpid(), owner_key=owner_key)
        write_atomically(folder.address_file, address.model_dump_json().encode())
        log.info("Listening on http://127.0.0.1:%d", listener.port)
        try:
            while not stop.is_set() and await asyncio.to_thread(folder.has_leases):
                await hosting.check()
                _empty_a_long_log()
                with suppress(TimeoutError):
                    await asyncio.wait_for(stop.wait(), _CHECK_SECONDS)
        finally:
            _withdraw_address(folder)
            await asyncio.gather(hosting.stop(), listener.stop())


def _empty_a_long_log() -> None:
    """The launcher made standard error a file, and this process may run for weeks."""
    with suppress(OSError):
        if os.fstat(2).st_size > _MAX_LOG_BYTES:
            os.ftruncate(2, 0)
            os.lseek(2, 0, os.SEEK_SET)


def _withdraw_address(folder: LocalServerFolder) -> None:
    # Windows refuses while a launcher is reading it.
    with suppress(OSError):
        folder.address_file.unlink()
