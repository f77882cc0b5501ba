"""Playing in a browser on an operator's server.

The first worker runs the one gateway, and the others learn from a file where that listens. So a
page finds its seat again whichever worker it reaches, and the limit on seats is exact.
"""

import json
import logging
from contextlib import suppress
from dataclasses import asdict, replace

from fastapi import FastAPI

from launcher.protocol.gateway import Caller
from launcher.server.model.settings import ServerSettings
from launcher.server.web.gateway import Gateway, GatewayAddress
from launcher.server.web.join_page import Passage, not_ready
from launcher.server.web.origins import Origin, Origins
from launcher.server.web.transport.listener import Listener
from launcher.system.files import write_atomically

log = logging.getLogger(__name__)


class BrowserSeats:
    def __init__(self, settings: ServerSettings, started_at: float) -> None:
        self._settings = settings
        self._origins = Origins(settings)
        # Servers on PostgreSQL may share a data folder.
        self._file = settings.data.browsers / f"gateway-{started_at:.6f}.json"
        self._running: tuple[Gateway, Listener] | None = None

    async def open(self, app: FastAPI) -> None:
        """Raises `CannotStart`."""
        listener = Listener(app, None)
        gateway = Gateway(self._settings, listener, self._origin_of)
        gateway.on_change = lambda: self._announce(gateway.address)
        self._running = gateway, listener
        await gateway.start()

    def admit(self, code: str, origin: Origin) -> Passage:
        """The gateway tries the code, as the page's player and within their limits."""
        try:
            gateway = GatewayAddress(**json.loads(self._file.read_bytes()))
        except (OSError, ValueError):
            raise not_ready() from None
        network = "" if origin.is_unlimited else origin.client_network
        return Passage(gateway.port, Caller(gateway.key, origin.address, network, code))

    async def close(self) -> None:
        for part in self._running or ():
            await part.stop()

    def _origin_of(self, address: str) -> Origin:
        return replace(self._origins.of_peer(address), is_proxy=False)

    def _announce(self, address: GatewayAddress | None) -> None:
        if address is None:
            with suppress(OSError):
                self._file.unlink()
            return
        try:
            write_atomically(self._file, json.dumps(asdict(address)).encode())
        except OSError as error:
            log.error("Nobody can play in a browser: %s, %s.", self._file, error.strerror)
