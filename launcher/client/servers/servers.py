"""Every server that one profile uses: what a launcher starts from."""

import threading
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import as_completed
from contextlib import suppress
from functools import partial

from launcher.client.account.identity import Identity
from launcher.client.address import Address, Endpoint, is_host_url, possible_addresses
from launcher.client.api.routes import route
from launcher.client.errors import ClientError, Unreachable
from launcher.client.http.probing import first_server, in_background
from launcher.client.invites.codes import Invite
from launcher.client.invites.finding import Found, FoundRoom
from launcher.client.invites.relays import Relays
from launcher.client.servers.connection import Connection
from launcher.client.servers.friend_hosts import FriendHosts
from launcher.client.servers.history_keeper import HistoryKeeper
from launcher.client.servers.hosting import Host
from launcher.client.servers.known_hosts import KnownHosts
from launcher.client.servers.local_server import LocalServer
from launcher.client.servers.older_hosts import file_under_key
from launcher.client.servers.reach import Reach
from launcher.client.servers.redialing import Redialer
from launcher.client.storage.friends import friends_file
from launcher.client.storage.profile import LOCAL, Profile, SavedHost, SavedServer
from launcher.protocol.errors import Reason
from launcher.protocol.games import Capability, ServerInfo
from launcher.protocol.rooms import Activity, Room


class Servers:
    """Making one costs nothing. Connections are opened on first use and then shared."""

    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.local_server = LocalServer()
        self.relays = Relays(profile)
        self.host = Host(self.local_server, profile)
        self.history_keeper = HistoryKeeper(profile)
        self.friends_file = friends_file(profile)
        self.reach = Reach(profile, self.friends_file, self.local_server, self.local)
        self.friend_hosts = FriendHosts(self.friends_file, self.relays)
        self.reach.on_change.append(self._call_friends)
        self.friend_hosts.on_change.append(self._call_friends)
        # Called, on any thread, when one has been opened or closed, or `redialer` has failed.
        self.on_connections_changed: list[Callable[[], object]] = []
        self.redialer = Redialer(
            self._keys_to_keep, self._reconnect, self._is_awaited, self._tell_of_connections
        )
        self._hosts = KnownHosts(profile, self.relays, self.friend_hosts)
        self._connections: dict[str, Connection] = {}
        # One for each key, so that a slow server holds up no other.
        self._opening: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)
        self._called: set[str] = set()
        self._stays_connected = self._closed = False

    def local(self) -> Connection:
        """Starts this computer's server if it is not running."""
        return self._shared(LOCAL, lambda: Connection(self.local_server, self.profile, LOCAL))

    def connect(self, key: str) -> Connection:
        """`key` is `LOCAL`, a remembered server's or host's URL, or an address as it is typed.

        A new server is remembered once it has answered.
        """
        if key == LOCAL:
            return self.local()
        if connection := self._connections.get(key):
            return connection
        if host := self._hosts.address_of(key):
            place = self._hosts.place_of(host)
            return self._shared(key, partial(Connection, place, self.profile, key))
        addresses = possible_addresses(key)
        # A server known by HTTPS is not tried over plain HTTP just because it is down.
        known = {saved.url for saved in self.profile.servers}
        return self.connect_at(*first_server([a for a in addresses if a.url in known] or addresses))

    def stay_connected(self) -> None:
        """To every server that may have news for the player, as it answers. Does not block."""
        if not self._stays_connected:
            self._stays_connected = True
            self._called = set(self.friend_hosts.to_call())
            self.redialer.start()
            self.reach.start()

    def open_connections(self) -> list[Connection]:
        return list(self._connections.values())

    def last_used(self) -> Connection | None:
        """The server that the launcher last showed, if it is another computer's and answers."""
        key = self.profile.preferences.last_server
        with suppress(ClientError):
            return None if key == LOCAL else self.connect(key)
        return None

    def connect_at(self, address: Address, info: ServerInfo) -> Connection:
        """For a server that has just described itself."""
        key = address.url
        self._disconnect_unless(key, info.server_id)
        connection = self._shared(
            key, lambda: Connection(Endpoint(address), self.profile, key, info)
        )
        self.profile.remember_server(SavedServer(url=key, name=info.name, server_id=info.server_id))
        return connection

    def connect_to(self, found: Found) -> Connection:
        if isinstance(found, FoundRoom):
            return self.connect_at(found.address, found.server)
        host, server_id = found.host, found.invitation.server_id
        # Another profile on this computer may be the host.
        if self.host.is_here(host.key):
            return self.local()
        file_under_key(self.profile, host, server_id)
        self._disconnect_unless(host.url, server_id)
        place = self._hosts.place_of(host)
        place.take_invite(host, found.invitation.room_pass)
        connection = self._shared(host.url, partial(Connection, place, self.profile, host.url))
        connection.feed.retry_now()
        return connection

    def expect_a_place(self, connection: Connection) -> None:
        """For a server where the player is in a room. If it is a host, Continue will ask it."""
        self._hosts.expect(connection.key)

    def leave_room(self, connection: Connection, room_id: str) -> None:
        """A host that is no friend, and its relay, are then left alone, told or not."""
        try:
            connection.api.leave_room(room_id)
            if connection.is_host:
                self.history_keeper.take_leave_of(connection, room_id)
        finally:
            if place := self._hosts.places.get(connection.key):
                self.profile.remember_host(place.host, 0)
                if connection.key not in self.friend_hosts.to_call():
                    self._hang_up(connection.key)
                self._call_friends()

    def lacks_consent(self, address: Address) -> bool:
        """A link can name any address, so following one is no choice of plain HTTP."""
        return address.needs_consent and all(s.url != address.url for s in self.profile.servers)

    def forget(self, key: str) -> None:
        self._disconnect(key)
        self.profile.forget_server(key)

    def rename(self, typed_name: str) -> None:
        """A server that is away learns the new name at the next connection."""
        self.profile.set_display_name(typed_name)
        self._tell_each(lambda identity: identity.send_name())

    def choose_avatar(self, avatar: str) -> None:
        """As `rename`."""
        self.profile.set_avatar(avatar)
        self._tell_each(lambda identity: identity.send_avatar())

    def _tell_each(self, send: Callable[[Identity], None]) -> None:
        identities = [each.identity for each in self.open_connections()]
        for sent in [in_background(partial(send, each)) for each in identities]:
            with suppress(ClientError):
                sent.result()

    def activity(self) -> Iterator[tuple[Connection, Activity]]:
        """What there is to go back to, as each server answers. Those that are away are left out."""

        def ask(key: str) -> tuple[Connection, Activity]:
            connection = self.connect(key)
            return connection, connection.api.my_activity()

        def ask_host(saved: SavedHost) -> tuple[Connection, Activity]:
            try:
                connection, activity = ask(saved.address.url)
            except ClientError as error:
                # A host that has another room open may yet go back to ours.
                if error.reason == Reason.KICKED:
                    self._hosts.stop_expecting(saved)
                raise
            if any(not room.from_challenge for room in activity.rooms):
                self.expect_a_place(connection)
            else:
                self._hosts.stop_expecting(saved)
            return connection, activity

        keys = self._own_keys()
        hosts = self._hosts.expected()
        asked = {saved.address.url for saved in hosts}
        keys += (self.friend_hosts.to_call().keys() - asked) & self._connections.keys()
        askers = [*(partial(ask, key) for key in keys), *(partial(ask_host, h) for h in hosts)]
        for answer in as_completed([in_background(each) for each in askers]):
            with suppress(ClientError):
                yield answer.result()

    def invite_link(self, connection: Connection, room: Room) -> str:
        """Empty for a room on this computer that is not being hosted. Does not block."""
        if room.from_challenge and connection.is_a_launcher:
            return ""
        if place := self._hosts.places.get(connection.key):
            return Invite(room.invite_code, host=place.host).text
        if not connection.is_local:
            return Invite(room.invite_code, (connection.address,)).text
        hosted = self.host.hosted
        return hosted.link if hosted and hosted.status.room_id == room.room_id else ""

    def phone_link(self, connection: Connection, room: Room) -> str:
        """What a phone opens to join this room, if one can. Does not block."""
        if connection.is_local:
            hosted = self.host.hosted
            return hosted.phone_link if hosted and hosted.status.room_id == room.room_id else ""
        if connection.info.browser_seats and not connection.is_host:
            return connection.address.url + route("join", room.invite_code)
        return ""

    def close(self) -> None:
        self._closed = True
        self.redialer.stop()
        self.history_keeper.finish()
        self.reach.stop()
        for connection in self.open_connections():
            self.friend_hosts.let_go(connection.key)
            connection.close()
        for closing in [in_background(place.close) for place in list(self._hosts.places.values())]:
            closing.result()
        self.host.stop()
        self.local_server.close()

    def _own_keys(self) -> list[str]:
        keys = [saved.url for saved in self.profile.servers]
        # A server that has never run has no news, and is not worth starting to ask.
        return [LOCAL, *keys] if self.local_server.folder.root.exists() else keys

    def _keys_to_keep(self) -> list[str]:
        keys = [*self._own_keys(), *self._hosts.to_call()]
        return [key for key in keys if key not in self._connections]

    def _is_awaited(self, key: str) -> bool:
        """Most hosts that were left without a word never open that room again."""
        return not is_host_url(key) or key in self._called

    def _call_friends(self) -> None:
        """And hang up on those who are friends no more, unless the player is in their room."""
        before, self._called = self._called, set(self.friend_hosts.to_call())
        hosts = self._hosts.to_call()
        for url in before | self._called:
            if url not in hosts:
                self._hang_up(url)
            elif place := self._hosts.places.get(url):
                place.use_relay(hosts[url].relay)
        self.redialer.try_now()

    def _reconnect(self, key: str) -> None:
        if key == LOCAL or key in self._hosts.to_call():
            self.connect(key)
            return
        address, info = first_server(possible_addresses(key))
        # Connecting would bring back a server that was removed while it took its time.
        if key in self._keys_to_keep():
            self.connect_at(address, info)

    def _tell_of_connections(self) -> None:
        for listener in self.on_connections_changed:
            listener()

    def _shared(self, key: str, make: Callable[[], Connection]) -> Connection:
        with self._opening[key]:
            if self._closed:
                raise Unreachable("The launcher is closing.")
            if key not in self._connections:
                made = make()
                if self._closed:
                    made.close()
                    raise Unreachable("The launcher is closing.")
                self._connections[key] = made
                self.history_keeper.follow(made)
                if made.is_host and made.can(Capability.FRIENDS):
                    self.friend_hosts.follow(made)
                self._tell_of_connections()
            return self._connections[key]

    def _disconnect(self, key: str) -> None:
        if connection := self._connections.pop(key, None):
            self.friend_hosts.let_go(key)
            connection.close()
            self._tell_of_connections()

    def _hang_up(self, key: str) -> None:
        self._disconnect(key)
        if place := self._hosts.places.pop(key, None):
            place.close()

    def _disconnect_unless(self, key: str, server_id: str) -> None:
        known = self._connections.get(key)
        if known is not None and known.info.server_id != server_id:
            self._disconnect(key)
