"""A friend's computer, which may come back on another port."""

import threading
import time
from contextlib import suppress
from dataclasses import replace

from launcher.client.address import Address
from launcher.client.errors import ClientError
from launcher.client.places import Place

_SEARCH_SECONDS = 2.0
_SECONDS_BETWEEN_SEARCHES = 3.0


class JoinedHost(Place):
    """Followed only within its IP address: any computer could claim its id to get the token."""

    def __init__(self, address: Address, server_id: str) -> None:
        super().__init__(address)
        self._server_id = server_id
        self._next_search = 0.0
        self._searching = threading.Lock()

    @property
    def label(self) -> str:
        return f"the host at {self.address.host}"

    def recover(self) -> bool:
        from launcher.client.discovery import SeenHost, browsing

        before = self.address
        found = threading.Event()

        def consider(host: SeenHost) -> None:
            for address in host.addresses:
                if host.server_id == self._server_id and address.host == before.host:
                    self.address = replace(before, port=address.port)
                    found.set()

        with self._searching:
            if time.monotonic() >= self._next_search:
                with suppress(ClientError), browsing(consider):
                    found.wait(_SEARCH_SECONDS)
                self._next_search = time.monotonic() + _SECONDS_BETWEEN_SEARCHES
        return self.address != before
