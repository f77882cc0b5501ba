"""Who is at which room or session, through this process or any other.

For the rooms that this process holds, that is known in memory. Anything wider asks the database.
"""

from collections import Counter
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass
from typing import TypeVar

from launcher.server.cluster.holders import Holders
from launcher.server.cluster.peers import Peers
from launcher.server.store.notifications import ANYWHERE as ANYWHERE
from launcher.server.store.notifications import Audience, Survey, Visit
from launcher.server.store.visits import VisitStore

_ByPlace = dict[str, set[str]]
_Key = TypeVar("_Key")


@dataclass(frozen=True)
class Seen:
    """Everyone who is present through this process, and those asked for through the others."""

    _here: _ByPlace
    _elsewhere: _ByPlace

    def has(self, place_id: str, user_id: str) -> bool:
        return any(user_id in each.get(place_id, ()) for each in (self._here, self._elsewhere))

    def place_ids(self) -> set[str]:
        return {*self._here, *self._elsewhere}


class Presence:
    def __init__(self, peers: Peers) -> None:
        # Given the id of a room or session that this process holds.
        self.on_change: list[Callable[[str], None]] = []
        # Given the id of a user who has come or gone, and who is here or has a friend here.
        self.on_user_change: list[Callable[[str], None]] = []
        # The room to which an attended place belongs.
        self.room_id_of: Callable[[str], str] = str
        self.holders = Holders(peers)
        self.here: _ByPlace = {}
        self._peers = peers
        self._store = VisitStore(peers.database)
        self._room_ids: dict[str, str] = {}
        self._places_per_user = Counter[str]()
        # Through other processes: by room, and how many of them have each place and user.
        self._visits: dict[str, set[Visit]] = {}
        self._elsewhere = Counter[tuple[str, str]]()
        # Each process counts its users, but for those whom one with a lower id has too.
        self._head_counts: dict[str, int] = {}
        peers.listen("present", self._heard)
        peers.listen("people", self._heard_of_count)
        peers.on_link.append(self._store_all)
        peers.on_survey.append(self._take_survey)
        peers.on_loss.append(self._lost)
        peers.on_heartbeat.append(lambda: peers.timers.soon("people", self._tell_count))
        self.holders.on_release.append(self._forget)

    def has(self, place_id: str, user_id: str) -> bool:
        """Only for a room that this process holds, and for its sessions."""
        return user_id in self.here.get(place_id, ()) or (place_id, user_id) in self._elsewhere

    async def of_users(self, user_ids: Collection[str]) -> Seen:
        return await self._seen(lambda: self._store.of_users(user_ids))

    async def in_rooms(self, room_ids: Collection[str]) -> Seen:
        """A session without a room counts as one."""
        return await self._seen(lambda: self._store.in_rooms(room_ids))

    async def in_listed_rooms(self) -> Seen:
        return await self._seen(self._store.in_listed_rooms)

    def count_people(self) -> int:
        """With other processes, it is as of their last heartbeats."""
        counted = sum(self._head_counts.values()) if self._peers.count else 0
        return max(counted, len(self._places_per_user))

    def set_here(self, place_id: str, user_id: str, is_present: bool) -> None:
        if is_present == (user_id in self.here.get(place_id, ())):
            return
        if place_id not in self.here:
            self.here[place_id] = set()
            self._room_ids[place_id] = "" if place_id == ANYWHERE else self.room_id_of(place_id)
        if self._peers.is_shared:
            self._tell(self._own_visit(place_id, user_id), is_present)
        _count(self._places_per_user, user_id, is_present)
        self.here[place_id] ^= {user_id}
        if not self.here[place_id]:
            del self.here[place_id], self._room_ids[place_id]
        if (place_id, user_id) not in self._elsewhere:
            self._place_changed(place_id)
        self._user_changed(user_id)

    async def _seen(self, read: Callable[[], Awaitable[list[Visit]]]) -> Seen:
        elsewhere: _ByPlace = {}
        for visit in await read() if self._peers.count else ():
            if visit.process_id in self._peers.ids:
                elsewhere.setdefault(visit.place_id, set()).add(visit.user_id)
        return Seen(self.here, elsewhere)

    def _own_visit(self, place_id: str, user_id: str) -> Visit:
        return Visit(user_id, place_id, self._peers.own_id, self._room_ids[place_id])

    def _tell(self, visit: Visit, is_present: bool) -> None:
        self._peers.outgoing.visits[visit] = is_present
        addresses = [(Audience.USER, visit.user_id), (Audience.FRIENDS, visit.user_id)]
        addresses += [(Audience.ROOM, visit.room_id)] if visit.room_id else []
        fields = (visit.user_id, visit.place_id, visit.room_id, "yes" if is_present else "")
        self._peers.tell_these(addresses, "present", *fields)

    def _store_all(self) -> None:
        for place_id, user_ids in self.here.items():
            for user_id in user_ids:
                self._peers.outgoing.visits[self._own_visit(place_id, user_id)] = True

    def _heard(self, peer: str, user_id: str, place_id: str, room_id: str, is_present: str) -> None:
        if room_id in self.holders.others:
            self._set(Visit(user_id, place_id, peer, room_id), bool(is_present))
        self._user_changed(user_id)

    def _take_survey(self, room_id: str, survey: Survey) -> None:
        if room_id in self.holders.others:
            now = {visit for visit in survey.visits if visit.process_id in self._peers.ids}
            for visit in now ^ self._visits.get(room_id, set()):
                self._set(visit, visit in now)

    def _set(self, visit: Visit, is_present: bool) -> None:
        visits = self._visits.setdefault(visit.room_id, set())
        if is_present != (visit in visits):
            was_present = self.has(visit.place_id, visit.user_id)
            visits ^= {visit}
            _count(self._elsewhere, (visit.place_id, visit.user_id), is_present)
            if was_present != self.has(visit.place_id, visit.user_id):
                self._place_changed(visit.place_id)

    def _forget(self, room_id: str) -> None:
        for visit in self._visits.pop(room_id, ()):
            _count(self._elsewhere, (visit.place_id, visit.user_id), False)

    def _lost(self, peer: str) -> None:
        self._head_counts.pop(peer, None)
        for visit in [v for each in self._visits.values() for v in each if v.process_id == peer]:
            self._set(visit, False)

    def _place_changed(self, place_id: str) -> None:
        for listener in self.on_change:
            listener(place_id)

    def _user_changed(self, user_id: str) -> None:
        for listener in self.on_user_change:
            listener(user_id)

    async def _tell_count(self) -> None:
        lower = [peer for peer in self._peers.ids if peer < self._peers.own_id]
        user_ids = list(self._places_per_user)
        counted = await self._store.count_among(user_ids, lower) if user_ids and lower else 0
        self._peers.tell_all("people", str(len(user_ids) - counted))

    def _heard_of_count(self, process_id: str, count: str) -> None:
        self._head_counts[process_id] = int(count)


def _count(counts: Counter[_Key], key: _Key, is_added: bool) -> None:
    counts[key] += 1 if is_added else -1
    if not counts[key]:
        del counts[key]
