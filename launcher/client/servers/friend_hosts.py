"""The friends who have hosted this launcher, and the challenges that wait for them.

A friendship lives on the computer that hosted when it was made, with its challenges and games.
"""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from launcher.client.address import HostAddress
from launcher.client.api.feed import Event
from launcher.client.errors import ClientError
from launcher.client.http.probing import in_background
from launcher.client.invites.relays import Relays
from launcher.client.servers.connection import Connection
from launcher.client.storage.files import StoredFile
from launcher.client.storage.friends import FriendsHost, Parting, StoredFriends, WaitingChallenge
from launcher.protocol.errors import Reason
from launcher.protocol.friends import Friends
from launcher.protocol.live import FriendsPush, ListName
from launcher.protocol.users import User

_SEND_AGAIN_SECONDS = 10.0
# As long as a server keeps a challenge.
_KEPT_SECONDS = 30 * 24 * 3600


class FriendHosts:
    def __init__(self, file: StoredFile[StoredFriends], relays: Relays) -> None:
        # Each is called, on any thread, when what is stored has changed.
        self.on_change: list[Callable[[], object]] = []
        self._file = file
        self._relays = relays
        # By URL.
        self._connections: dict[str, Connection] = {}
        self._reached: dict[str, HostAddress] = {}
        self._sending: dict[str, threading.Lock] = {}
        self._retries: dict[str, threading.Timer] = {}

    def to_call(self) -> dict[str, HostAddress]:
        """By URL. Nobody while "Let friends reach me" is off."""
        stored = self._file.read()

        def address(host: FriendsHost) -> HostAddress:
            relay = self._relays.of_friend(host.key, host.relay) if stored.uses_relay else ""
            return replace(host.address, relay=relay)

        hosts = stored.hosts if stored.lets_friends_reach else {}
        return {url: address(host) for url, host in hosts.items()}

    def follow(self, connection: Connection) -> None:
        """For each connection to a host. What it says of the friendship is stored."""
        self._connections[connection.key] = connection
        connection.feed.subscribe(partial(self._hear, connection))
        connection.feed.watch_list(ListName.FRIENDS)

    def let_go(self, url: str) -> None:
        self._connections.pop(url, None)

    def note_address(self, address: HostAddress, is_invited: bool) -> None:
        """Where a host has just been reached. Only an invite says which relay is theirs."""
        known = self._file.read().hosts.get(address.url)
        if known and not (is_invited and address.relay):
            address = replace(address, relay=known.relay)
        self._reached[address.url] = address
        if known and known.address != address:
            self._change(partial(_move, address))

    def challenge(self, challenge: WaitingChallenge) -> None:
        """It waits here until the friend's launcher takes it, in place of one for the same game."""

        def add(content: StoredFriends) -> None:
            if challenge.url not in content.hosts:
                raise ClientError("You can challenge only a friend.", Reason.FORBIDDEN)
            same = (challenge.url, challenge.game_id)
            others = [each for each in content.waiting if (each.url, each.game_id) != same]
            content.waiting = [*others, challenge]

        self._change(add)
        self._send_soon(challenge.url)

    def withdraw(self, challenge_id: str) -> None:
        """One that still waits here."""

        def remove(content: StoredFriends) -> None:
            content.waiting = [one for one in content.waiting if one.challenge_id != challenge_id]

        self._change(remove)

    def part(self, url: str, user: User, is_block: bool) -> None:
        """A host that is away is not called to be told. It hears at the next visit, if any.

        Without `is_block`, this also ends a block.
        """
        parting, is_told = Parting(user=user, is_block=is_block), False
        connection = self._connections.get(url)
        if connection and _is_linked(connection):
            with suppress(ClientError):
                _tell_of(parting, connection)
                is_told = True

        def part(content: StoredFriends) -> None:
            _drop(url, content)
            content.partings[url] = parting
            if is_told and not is_block:
                del content.partings[url]

        self._change(part)

    def _change(self, edit: Callable[[StoredFriends], object]) -> None:
        self._file.change(edit)
        for listener in self.on_change:
            listener()

    def _hear(self, connection: Connection, event: Event) -> None:
        if not isinstance(event, FriendsPush):
            return
        url, stored = connection.key, self._file.read()
        known = stored.hosts.get(url)
        if url not in stored.partings:
            now = self._host_in(event, url, known)
            if now is None and known:
                self._change(partial(_drop, url))
            elif now and now != known:
                self._change(lambda content: content.hosts.update({url: now}))
        self._send_soon(url)

    def _host_in(self, now: Friends, url: str, known: FriendsHost | None) -> FriendsHost | None:
        address = self._reached[url]
        for is_friend, users in ((True, now.friends), (False, now.sent)):
            for each in users:
                if each.user_id == (known.user.user_id if known else now.host_id):
                    return FriendsHost(
                        key=address.key,
                        addresses=list(address.addresses),
                        relay=address.relay,
                        user=User(**each.model_dump(include=set(User.model_fields))),
                        is_friend=is_friend,
                    )
        return None

    def _send_soon(self, url: str) -> None:
        if url in self._connections:
            in_background(partial(self._send, url))

    def _send(self, url: str) -> None:
        with self._sending.setdefault(url, threading.Lock()):
            if (connection := self._connections.get(url)) is None:
                return
            try:
                self._send_parting(connection)
                self._send_challenges(connection)
            except ClientError:
                if earlier := self._retries.pop(url, None):
                    earlier.cancel()
                # A link that is down brings a push when it is back.
                if _is_linked(connection):
                    again = threading.Timer(_SEND_AGAIN_SECONDS, self._send, [url])
                    self._retries[url] = again
                    again.daemon = True
                    again.start()

    def _send_parting(self, connection: Connection) -> None:
        if parting := self._file.read().partings.get(connection.key):
            _tell_of(parting, connection)
            if not parting.is_block:
                self._change(lambda content: content.partings.pop(connection.key, None))

    def _send_challenges(self, connection: Connection) -> None:
        stored = self._file.read()
        if (host := stored.hosts.get(connection.key)) is None or not host.is_friend:
            return
        for each in stored.waiting:
            if each.url != connection.key or each.problem:
                continue
            if time.time() > each.sent_at + _KEPT_SECONDS:
                self.withdraw(each.challenge_id)
                continue
            try:
                connection.api.challenge(host.user.user_id, each.game_id, each.options)
            except ClientError as error:
                # Until its player lets friends reach it, a host takes only its room's requests.
                if error.is_temporary or error.reason == Reason.FORBIDDEN:
                    raise
                self._change(partial(_note_refusal, each.challenge_id, error.message))
            else:
                self.withdraw(each.challenge_id)


def _is_linked(connection: Connection) -> bool:
    return connection.feed.link is not None and connection.feed.link.connected


def _tell_of(parting: Parting, connection: Connection) -> None:
    if parting.is_block:
        connection.api.block(parting.user.user_id)
    else:
        connection.api.unblock(parting.user.user_id)
        connection.api.remove_friend(parting.user.user_id)


def _move(address: HostAddress, content: StoredFriends) -> None:
    if host := content.hosts.get(address.url):
        host.addresses, host.relay = list(address.addresses) or host.addresses, address.relay


def _drop(url: str, content: StoredFriends) -> None:
    content.hosts.pop(url, None)
    content.waiting = [each for each in content.waiting if each.url != url]


def _note_refusal(challenge_id: str, why: str, content: StoredFriends) -> None:
    for each in content.waiting:
        if each.challenge_id == challenge_id:
            each.problem = why
