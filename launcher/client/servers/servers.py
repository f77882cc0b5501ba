"""Every server that one profile uses: what a launcher starts from."""

import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import as_completed
from contextlib import suppress
from dataclasses import replace
from functools import partial

from launcher.client.address import Address, Endpoint, parse_address, possible_addresses
from launcher.client.errors import ClientError, Unreachable
from launcher.client.http.probing import describe, first_server, in_background, is_host
from launcher.client.invites.codes import Invite
from launcher.client.servers.connection import Connection
from launcher.client.servers.hosting import Host
from launcher.client.servers.local_server import LocalServer
from launcher.client.storage.profile import LOCAL, Profile, SavedServer
from launcher.protocol.games import ServerInfo
from launcher.protocol.rooms import Activity, Room

_REMEMBERED_HOSTS = 8
_SEARCH_SECONDS = 2.0
_SECONDS_BETWEEN_SEARCHES = 3.0


class Servers:
    """Making one costs nothing. Connections are opened on first use and then shared."""

    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.local_server = LocalServer()
        self.host = Host(self.local_server)
        self._connections: dict[str, Connection] = {}
        # One for each key, so that a slow server holds up no other.
        self._opening: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)
        self._closed = False

    def local(self) -> Connection:
        """Starts this computer's server if it is not running."""
        return self._shared(LOCAL, lambda: Connection(self.local_server, self.profile, LOCAL))

    def connect(self, key: str) -> Connection:
        """`key` is `LOCAL`, a remembered server's URL, or any address as a person types it.

        A new server is remembered once it has answered.
        """
        if key == LOCAL:
            return self.local()
        if connection := self._connections.get(key):
            return connection
        for saved in self.profile.hosts:
            if saved.url == key:
                return self._shared(key, partial(self._return_to, saved))
        addresses = possible_addresses(key)
        # A server known by HTTPS is not tried over plain HTTP just because it is down.
        known = {saved.url for saved in self.profile.servers}
        return self.connect_at(*first_server([a for a in addresses if a.url in known] or addresses))

    def last_used(self) -> Connection | None:
        """The server that the launcher last showed, if it is another computer's and answers."""
        key = self.profile.preferences.last_server
        with suppress(ClientError):
            return None if key == LOCAL else self.connect(key)
        return None

    def connect_at(self, address: Address, info: ServerInfo) -> Connection:
        """For a server that has just described itself."""
        key = address.url
        if is_host(info):
            if self.local_server.folder.server_is_running():
                local = self.local()
                # Another profile on this computer is the host.
                if local.info.server_id == info.server_id:
                    return local
            key = self._key_of_host(address, info)
        known = self._connections.get(key)
        if known is not None and known.info.server_id != info.server_id:
            self._disconnect(key)
        place = JoinedHost(address, info.server_id) if is_host(info) else Endpoint(address)
        connection = self._shared(key, lambda: Connection(place, self.profile, key, info))
        self.profile.remember_server(
            SavedServer(url=key, name=info.name, server_id=info.server_id, is_host=is_host(info))
        )
        for old in self.profile.hosts[:-_REMEMBERED_HOSTS]:
            self.profile.forget_server(old.url)
        return connection

    def lacks_consent(self, address: Address) -> bool:
        """A link can name any address, so following one is no choice of plain HTTP."""
        chosen = {saved.url for saved in self.profile.servers + self.profile.hosts}
        return address.needs_consent and address.url not in chosen

    def forget(self, key: str) -> None:
        self._disconnect(key)
        self.profile.forget_server(key)

    def rename(self, typed_name: str) -> None:
        """A server that is away learns the new name at the next connection."""
        self.profile.set_display_name(typed_name)
        for sent in [in_background(each.identity.send_name) for each in self._open_connections()]:
            with suppress(ClientError):
                sent.result()

    def activity(self) -> Iterator[tuple[Connection, Activity]]:
        """What there is to go back to, as each server answers. Those that are away are left out."""

        def ask(key: str) -> tuple[Connection, Activity]:
            connection = self.connect(key)
            return connection, connection.api.my_activity()

        keys = [saved.url for saved in self.profile.servers + self.profile.hosts]
        # A server that has never run has nothing to continue, and is not worth starting to ask.
        if self.local_server.folder.root.exists():
            keys.insert(0, LOCAL)
        for answer in as_completed([in_background(partial(ask, key)) for key in keys]):
            with suppress(ClientError):
                yield answer.result()

    def invite_link(self, connection: Connection, room: Room) -> str:
        """Empty for a room on this computer that is not being hosted. Does not block."""
        if not connection.is_local:
            return Invite(room.invite_code, (connection.address,)).link
        hosted = self.host.hosted
        if hosted is None or hosted.room_id != room.room_id:
            return ""
        return Invite(room.invite_code, hosted.addresses).link

    def close(self) -> None:
        self._closed = True
        for connection in self._open_connections():
            connection.close()
        self.host.stop()
        self.local_server.close()

    def _open_connections(self) -> list[Connection]:
        return list(self._connections.values())

    def _shared(self, key: str, make: Callable[[], Connection]) -> Connection:
        with self._opening[key]:
            if self._closed:
                raise Unreachable("The launcher is closing.")
            if key not in self._connections:
                self._connections[key] = make()
            return self._connections[key]

    def _disconnect(self, key: str) -> None:
        if connection := self._connections.pop(key, None):
            connection.close()

    def _key_of_host(self, address: Address, info: ServerInfo) -> str:
        """A host keeps the key under which it was first joined, also on a new port."""
        for saved in self.profile.hosts:
            if (saved.server_id, parse_address(saved.url).host) == (info.server_id, address.host):
                return saved.url
        return address.url

    def _return_to(self, saved: SavedServer) -> Connection:
        place = JoinedHost(parse_address(saved.url), saved.server_id)
        info = describe(place)
        if info.server_id != saved.server_id:
            raise Unreachable(f"{saved.name} is not hosting any more.")
        return Connection(place, self.profile, saved.url, info)


class JoinedHost(Endpoint):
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
        from launcher.client.invites.discovery import SeenHost, browsing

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
