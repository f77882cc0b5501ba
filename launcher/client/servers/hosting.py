"""Opening one room of this computer's server to friends."""

import logging
import os
import secrets
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from launcher.client.address import HostAddress
from launcher.client.errors import ClientError
from launcher.client.http.transport import HttpRequest
from launcher.client.invites.codes import Invite
from launcher.client.invites.interfaces import chosen_interface, denial, own_addresses, require_iroh
from launcher.client.invites.relays import Relays
from launcher.client.servers.announcing import Announcer
from launcher.client.servers.local_server import ASK_HOSTING, LocalServer
from launcher.client.storage.profile import Profile
from launcher.protocol.errors import Reason
from launcher.protocol.local import (
    HostingRequest,
    HostingStatus,
    LocalAddress,
    PhonesRequest,
    RelayRequest,
)

_log = logging.getLogger(__name__)
_CHECK_SECONDS = 1.0


@dataclass(frozen=True)
class Hosted:
    status: HostingStatus
    # This computer's, without a port.
    addresses: tuple[str, ...]
    # False where the network refuses zeroconf, so that only the link works there.
    discoverable: bool
    # Why the system keeps us off the local network, if it does.
    denial: str = ""

    @property
    def on_a_network(self) -> bool:
        return not self.addresses[0].startswith("127.")

    @property
    def link(self) -> str:
        status = self.status
        addresses = tuple(f"{ip}:{status.port}" for ip in self.addresses)
        host = HostAddress(status.key, addresses, status.relay)
        return Invite(status.code, host=host, room_pass=status.room_pass).text

    @property
    def internet_code(self) -> str:
        """Empty while there is none."""
        return Invite(self.status.code, slot=self.status.slot).text if self.status.slot else ""

    @property
    def phone_link(self) -> str:
        """What the QR code holds. Empty unless phones may join."""
        port, secret = self.status.phones_port, self.status.phones_secret
        return f"http://{self.addresses[0]}:{port}/join/{secret}" if port else ""


def hosting_request(profile: Profile, room_id: str) -> HostingRequest:
    return HostingRequest(
        room_id=room_id,
        launcher_pid=os.getpid(),
        secret=profile.secret.hex(),
        interface=chosen_interface(),
    )


class Host:
    """Hosts until stopped, or until the room ends. Resumes if the server dies."""

    def __init__(self, server: LocalServer, profile: Profile) -> None:
        self.hosted: Hosted | None = None
        # Called, on any thread, whenever `hosted` has changed.
        self.on_change: Callable[[Hosted | None], object] = lambda hosted: None
        self._server = server
        self._profile = profile
        self._run: LocalAddress | None = None
        self._announcer = Announcer()
        # Kept so that the phones find their page again if the server dies.
        self._phones: PhonesRequest | None = None
        self._stopped = threading.Event()
        self._lock = threading.RLock()

    def start(self, room_id: str) -> Hosted:
        """Takes the place of any room that was hosted before.

        A room that was open to the internet when it was last hosted is so again.
        """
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

    def open_to_internet(self) -> None:
        """Through the profile's relay, which the player must have agreed to."""
        relays = Relays(self._profile)
        relays.require_usable(relays.own()[0])
        self._use_relays(list(relays.own()))

    def close_to_internet(self) -> None:
        self._use_relays([])

    def open_to_phones(self) -> str:
        """Returns the link for the QR code, which is new unless phones could join already."""
        with self._lock:
            self._let_phones(self._phones or PhonesRequest(seed=secrets.token_hex(16)))
            self.refresh()
            return self.hosted.phone_link if self.hosted else ""

    def close_to_phones(self) -> None:
        with self._lock:
            self._let_phones(PhonesRequest())
            self.refresh()

    def refresh(self) -> None:
        """For a change that should not wait for the next check, such as a new code."""
        with self._lock:
            if self.hosted is not None:
                self._check(self.hosted)

    def is_here(self, key: str) -> bool:
        """Whether any launcher on this computer is hosting under that key."""
        folder = self._server.folder
        return folder.root.exists() and folder.server_is_running() and self._ask().key == key

    def stop(self) -> None:
        with self._lock:
            if self.hosted is None:
                return
            room_id = self.hosted.status.room_id
            self._end()
            # A dead server hosts nothing, and another launcher's room is not ours to close.
            with suppress(ClientError):
                if self._server.folder.server_is_running() and self._ask().room_id == room_id:
                    self._server.ask_as_owner(
                        HostingStatus, HttpRequest("POST", "/local/stop_hosting")
                    )

    def _use_relays(self, relays: list[str]) -> None:
        call = HttpRequest("POST", "/local/use_relay", body=RelayRequest(relays=relays))
        self._server.ask_as_owner(HostingStatus, call)
        self.refresh()

    def _let_phones(self, request: PhonesRequest) -> HostingStatus:
        call = HttpRequest("POST", "/local/let_phones", body=request, timeout_seconds=60)
        status = self._server.ask_as_owner(HostingStatus, call)
        again = request.model_copy(update={"port": status.phones_port})
        self._phones = again if status.phones_port else None
        return status

    def _open(self, room_id: str) -> Hosted:
        require_iroh()
        run = self._server.current_run()
        if run.format < LocalAddress.model_fields["format"].default:
            raise ClientError(
                "An older Cavoke Launcher is running here. Quit both, and start this one again.",
                Reason.OLDER_LAUNCHER,
            )
        request = hosting_request(self._profile, room_id)
        call = HttpRequest("POST", "/local/start_hosting", body=request)
        status = self._server.ask_as_owner(HostingStatus, call)
        self._run = run
        if self._phones and self.hosted and self.hosted.status.room_id == room_id:
            status = self._let_phones(self._phones)
        else:
            self._phones = None
        return self._follow(status)

    def _follow(self, status: HostingStatus) -> Hosted:
        # This computer may have moved to another network, or been allowed onto its own.
        addresses, denied = tuple(own_addresses()), str(denial() or "")
        self._announcer.follow(status.key, status.port, addresses, denied)
        hosted = Hosted(status, addresses, self._announcer.is_announced, denied)
        if hosted != self.hosted:
            self.hosted = hosted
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
        status = self._ask()
        if status.room_id == hosted.status.room_id:
            self._follow(status)
        elif self._server.current_run() != self._run:
            self._open(hosted.status.room_id)
        else:
            self._end()

    def _ask(self) -> HostingStatus:
        return self._server.ask_as_owner(HostingStatus, ASK_HOSTING)

    def _end(self) -> None:
        self._stopped.set()
        self._announcer.stop()
        self.hosted = self._phones = None
        self.on_change(None)
