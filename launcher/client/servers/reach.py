"""The switch "Let friends reach me", and listening to the friends whom this launcher has hosted."""

import threading
from collections.abc import Callable
from contextlib import suppress

from launcher.client.errors import ClientError
from launcher.client.http.transport import HttpRequest
from launcher.client.invites.interfaces import denial, own_addresses, require_iroh
from launcher.client.invites.relays import Relays
from launcher.client.servers.announcing import Announcer
from launcher.client.servers.connection import Connection
from launcher.client.servers.hosting import hosting_request
from launcher.client.servers.local_server import LocalServer
from launcher.client.storage.files import StoredFile
from launcher.client.storage.friends import StoredFriends
from launcher.client.storage.profile import Profile
from launcher.protocol.errors import Reason
from launcher.protocol.local import FriendsRequest, HostingStatus

_CHECK_SECONDS = 3.0
_OTHER_HOST = "Another profile on this computer is hosting, so friends cannot reach you for now."


class Reach:
    """Making one costs nothing."""

    def __init__(
        self,
        profile: Profile,
        file: StoredFile[StoredFriends],
        server: LocalServer,
        local: Callable[[], Connection],
    ) -> None:
        # Why friends cannot reach this launcher although they may.
        self.problem: ClientError | None = None
        # Each is called, on any thread, when that or a switch has changed.
        self.on_change: list[Callable[[], object]] = []
        self._profile = profile
        self._file = file
        self._server = server
        self._local = local
        self._announcer = Announcer(for_friends=True)
        self._stopped: threading.Event | None = None
        self._lock = threading.RLock()

    def start(self) -> None:
        """Does not block, and does nothing unless the player has turned it on."""
        if self._stopped is None and self._file.read().lets_friends_reach:
            self._stopped = threading.Event()
            threading.Thread(
                target=self._keep_up, args=[self._stopped], name="reach", daemon=True
            ).start()

    def turn_on(self) -> None:
        """With the relay too, if the player has agreed to it before."""
        require_iroh()
        relays = Relays(self._profile)
        uses_relay = relays.is_agreed(relays.own()[0])
        with self._lock:
            self._switch(lets_friends_reach=True, uses_relay=uses_relay)
            self.start()
            self._listen()

    def turn_off(self) -> None:
        self.stop()
        self._switch(lets_friends_reach=False)

    def use_relay(self, is_wanted: bool) -> None:
        """The player must have agreed to it."""
        if is_wanted:
            relays = Relays(self._profile)
            relays.require_usable(relays.own()[0])
        with self._lock:
            self._switch(uses_relay=is_wanted)
            if self._stopped is not None:
                self._listen()

    def stop(self) -> None:
        """Until the next `start`."""
        with self._lock:
            stopped, self._stopped, self.problem = self._stopped, None, None
            if stopped is None:
                return
            stopped.set()
            self._announcer.stop()
            # A dead server listens to nobody.
            with suppress(ClientError):
                if self._server.folder.server_is_running():
                    self._ask_to_listen("")

    def _switch(self, **switches: bool) -> None:
        def change(content: StoredFriends) -> None:
            for name, value in switches.items():
                setattr(content, name, value)

        self._file.change(change)
        self._tell()

    def _tell(self) -> None:
        for listener in self.on_change:
            listener()

    def _keep_up(self, stopped: threading.Event) -> None:
        """The server forgets when it dies, and this computer may move to another network."""
        while True:
            with self._lock:
                if stopped.is_set():
                    return
                # Another launcher with this profile may have turned it off.
                if not self._file.read().lets_friends_reach:
                    self.turn_off()
                    return
                self._listen()
            stopped.wait(_CHECK_SECONDS)

    def _listen(self) -> None:
        try:
            require_iroh()
            status = self._ask_to_listen(self._local().me.user_id)
            if not status.friends_port:
                raise ClientError(status.friends_problem or _OTHER_HOST, Reason.UNAVAILABLE)
            problem, addresses = denial(), tuple(own_addresses())
            self._announcer.follow(
                status.friends_key, status.friends_port, addresses, str(problem or "")
            )
        except ClientError as error:
            self._announcer.stop()
            problem = error
        if str(problem) != str(self.problem):
            self.problem = problem
            self._tell()

    def _ask_to_listen(self, user_id: str) -> HostingStatus:
        listening = hosting_request(self._profile, "")
        relay = ""
        if user_id and self._file.read().uses_relay:
            from launcher.tunnel.endpoints import public_key

            relay = Relays(self._profile).of_friend(public_key(self._profile.secret))
        request = FriendsRequest(user_id=user_id, listening=listening, relay=relay)
        call = HttpRequest("POST", "/local/let_friends", body=request)
        return self._server.ask_as_owner(HostingStatus, call)
