"""Opening one room of this computer's server to the local network."""

import logging
import os
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from launcher.client.address import Address
from launcher.client.errors import ClientError
from launcher.client.http.transport import HttpRequest, ask_once
from launcher.client.invites.interfaces import chosen_interface, own_addresses
from launcher.client.servers.local_server import ASK_HOSTING, LocalServer
from launcher.protocol.games import ServerInfo
from launcher.protocol.local import HostingRequest, HostingStatus, LocalAddress

_log = logging.getLogger(__name__)
_CHECK_SECONDS = 1.0


@dataclass(frozen=True)
class Hosted:
    room_id: str
    addresses: tuple[Address, ...]
    # False where the network refuses zeroconf, so that only the link works.
    discoverable: bool

    @property
    def on_a_network(self) -> bool:
        return not self.addresses[0].is_loopback


class Host:
    """Hosts until stopped, or until the room ends. Resumes if the server dies."""

    def __init__(self, server: LocalServer) -> None:
        self.hosted: Hosted | None = None
        # Called, on any thread, whenever `hosted` has changed.
        self.on_change: Callable[[Hosted | None], object] = lambda hosted: None
        self._server = server
        self._run: LocalAddress | None = None
        self._withdraw: Callable[[], None] | None = None
        self._stopped = threading.Event()
        self._lock = threading.RLock()

    def start(self, room_id: str) -> Hosted:
        """Takes the place of any room that was hosted before."""
        with self._lock:
            hosted = self._open(room_id)
            self._stopped.set()
            self._stopped = threading.Event()
            threading.Thread(
                target=self._keep_up, args=[self._stopped], name="hosting", daemon=True
            ).start()
            return hosted

    def resume(self, room_id: str) -> None:
        """Unless a launcher on this computer is hosting already."""
        with self._lock:
            if not self._ask().room_id:
                self.start(room_id)

    def stop(self) -> None:
        with self._lock:
            if self.hosted is None:
                return
            room_id = self.hosted.room_id
            self._end()
            # A dead server hosts nothing, and another launcher's room is not ours to close.
            with suppress(ClientError):
                if self._server.folder.server_is_running() and self._ask().room_id == room_id:
                    self._server.ask_as_owner(
                        HostingStatus, HttpRequest("POST", "/local/stop_hosting")
                    )

    def _open(self, room_id: str) -> Hosted:
        request = HostingRequest(room_id=room_id, launcher_pid=os.getpid())
        if interface := chosen_interface():
            request = request.model_copy(update={"interface": interface})
        run = self._server.current_run()
        call = HttpRequest("POST", "/local/start_hosting", body=request)
        hosting = self._server.ask_as_owner(HostingStatus, call)
        self._run = run
        return self._announce(hosting)

    def _announce(self, hosting: HostingStatus) -> Hosted:
        # Importing zeroconf takes time that only hosting and joining should pay.
        from launcher.client.invites.discovery import Advertisement

        addresses = _addresses(hosting)
        info = ask_once(self._server.locate(), ServerInfo, HttpRequest("GET", "/server/info"))
        self._stop_announcing()
        try:
            ips = [address.host for address in addresses]
            self._withdraw = Advertisement(info.server_id, ips, hosting.port).close
        except ClientError as error:
            _log.warning("%s", error)
        hosted = self.hosted = Hosted(hosting.room_id, addresses, self._withdraw is not None)
        self.on_change(hosted)
        return hosted

    def _keep_up(self, stopped: threading.Event) -> None:
        while not stopped.wait(_CHECK_SECONDS):
            with self._lock:
                try:
                    if not stopped.is_set() and self.hosted is not None:
                        self._check(self.hosted)
                except ClientError as error:
                    if not error.is_temporary:
                        _log.warning("Hosting ended: %s", error)
                        self._end()

    def _check(self, hosted: Hosted) -> None:
        hosting = self._ask()
        if hosting.room_id == hosted.room_id:
            # This computer may have moved to another network.
            if _addresses(hosting) != hosted.addresses:
                self._announce(hosting)
        elif self._server.current_run() != self._run:
            self._open(hosted.room_id)
        else:
            self._end()

    def _ask(self) -> HostingStatus:
        return self._server.ask_as_owner(HostingStatus, ASK_HOSTING)

    def _end(self) -> None:
        self._stopped.set()
        self._stop_announcing()
        self.hosted = None
        self.on_change(None)

    def _stop_announcing(self) -> None:
        if self._withdraw is not None:
            self._withdraw()
            self._withdraw = None


def _addresses(hosting: HostingStatus) -> tuple[Address, ...]:
    return tuple(Address("http", ip, hosting.port) for ip in own_addresses())
