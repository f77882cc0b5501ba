"""Lists that a connection can watch, which are read again and pushed whole when they change."""

from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from launcher.protocol.live import ListName, ServerMessage, encode_as_bytes
from launcher.server.cluster.peers import Peers
from launcher.server.model.locks import Locks
from launcher.server.model.timers import Timers
from launcher.server.play.subscribers import Subscriber
from launcher.server.store.notifications import Audience

# The owner of a list that is the same for all.
EVERYONE = ""


class Reading(NamedTuple):
    push: ServerMessage
    # The other users on whom it depends.
    about: Collection[str] = ()


@dataclass
class _Watch:
    # Each with what it was last sent.
    subscribers: dict[Subscriber, bytes] = field(default_factory=dict)
    about: Collection[str] = ()


class WatchedList:
    """Each user owns one. It is read only while they watch it through this process.

    To have it pushed again wherever they are connected, tell the peers its name and its owner.
    """

    def __init__(
        self,
        name: ListName,
        read: Callable[[str], Awaitable[Reading]],
        peers: Peers,
        timers: Timers,
        is_shared: bool = False,
    ) -> None:
        self.name = name
        self._read = read
        self._peers = peers
        self._timers = timers
        self._is_shared = is_shared
        self._watches: dict[str, _Watch] = {}
        self._owners_by_subject: dict[str, set[str]] = {}
        self._locks = Locks()
        peers.listen(name, lambda _sender, owner: self.refresh(owner), Audience.USER)
        peers.on_asked.append(self._refresh_all)

    async def watch(self, subscriber: Subscriber) -> None:
        owner = self._owner_for(subscriber)
        self._watches.setdefault(owner, _Watch()).subscribers[subscriber] = b""
        # The others find the owner by their connection, so that must be stored before the read.
        await self._peers.flush()
        await self._push(owner)

    def unwatch(self, subscriber: Subscriber) -> None:
        if watch := self._watches.get(owner := self._owner_for(subscriber)):
            watch.subscribers.pop(subscriber, None)
            if not watch.subscribers:
                self._index(owner, watch, ())
                del self._watches[owner]

    def refresh(self, owner: str, delay: float = 0) -> None:
        """In this process. Further changes within the delay share one reading."""
        if owner in self._watches and not self._timers.is_set(key := (self.name, owner, delay)):
            self._timers.set(key, delay, partial(self._push, owner))

    def refresh_about(self, user_id: str, delay: float = 0) -> None:
        for owner in self._owners_by_subject.get(user_id, ()):
            self.refresh(owner, delay)

    def _refresh_all(self) -> None:
        for owner in self._watches:
            self.refresh(owner)

    def _owner_for(self, subscriber: Subscriber) -> str:
        return EVERYONE if self._is_shared else subscriber.user_id

    async def _push(self, owner: str) -> None:
        # One at a time, so that an older reading cannot follow a newer one.
        async with self._locks[owner]:
            if owner not in self._watches:
                return
            reading = await self._read(owner)
            if (watch := self._watches.get(owner)) is None:
                return
            if set(reading.about).difference(watch.about):
                # A change of theirs during this reading went unnoticed.
                self.refresh(owner)
            self._index(owner, watch, reading.about)
            encoded = encode_as_bytes(reading.push)
            for subscriber in [key for key, sent in watch.subscribers.items() if sent != encoded]:
                watch.subscribers[subscriber] = encoded
                subscriber.send_encoded(encoded)

    def _index(self, owner: str, watch: _Watch, about: Collection[str]) -> None:
        for user_id in set(watch.about).difference(about):
            self._owners_by_subject[user_id].discard(owner)
            if not self._owners_by_subject[user_id]:
                del self._owners_by_subject[user_id]
        for user_id in about:
            self._owners_by_subject.setdefault(user_id, set()).add(owner)
        watch.about = about
