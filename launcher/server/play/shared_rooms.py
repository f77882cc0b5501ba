"""Keeping a room the same in all the processes that hold it.

A change is told after its commit, so that no commit waits for another's notice. If the notice is
lost, a holder finds out by comparing revisions.
"""

from collections.abc import Collection

from launcher.server.cluster.presence import Presence
from launcher.server.play.live_rooms import LiveRooms
from launcher.server.play.room import LiveRoom
from launcher.server.play.told_changes import ToldChange, as_told
from launcher.server.store import notifications
from launcher.server.store.changes import Change
from launcher.server.store.shared_changes import read_revisions

_CHANGED = "changed"


class SharedRooms:
    def __init__(self, rooms: LiveRooms, presence: Presence) -> None:
        self._rooms = rooms
        self._peers = peers = rooms.peers
        self._holders = holders = presence.holders
        self._presence = presence
        self._doubted: set[str] = set()
        if peers.is_shared:
            rooms.after_commit.append(self._tell_of_change)
        peers.listen(_CHANGED, self._hear_of_change)
        peers.on_catch_up.append(self._mark_all_stale)
        holders.on_newcomer.append(self._tell_again)
        holders.on_doubt.append(self._check_soon)

    def _tell_of_change(self, room: LiveRoom, change: Change) -> None:
        if self._holders.others[room.id]:
            told = as_told(change)
            fits = notifications.fits(notifications.notice(_CHANGED, room.id, *told))
            self._holders.tell(_CHANGED, room.id, *(told if fits else [told.revision]))

    def _tell_again(self, room_id: str) -> None:
        if (room := self._rooms.rooms[room_id]).is_ours:
            self._holders.tell(_CHANGED, room_id, str(room.revision))

    def _hear_of_change(self, _peer: str, room_id: str, *fields: str) -> None:
        room, told = self._rooms.rooms.get(room_id), ToldChange(*fields)
        if room is None or int(told.revision) <= room.revision:
            return
        if room.is_in_use or any(key in self._presence.here for key in (room.id, *room.sessions)):
            self._rooms.follow_soon(room, told)
        else:
            self._rooms.leave_to_another(room)

    def _mark_all_stale(self) -> None:
        for room in self._rooms.rooms.values():
            self._rooms.mark_stale(room)

    def _check_soon(self, room_ids: Collection[str]) -> None:
        self._doubted.update(room_ids)
        self._peers.timers.soon("revisions", self._check)

    async def _check(self) -> None:
        room_ids, self._doubted = list(self._doubted), set()
        try:
            stored = await read_revisions(self._peers.database, room_ids) if room_ids else {}
        except BaseException:
            self._doubted.update(room_ids)
            raise
        for room_id, revision in stored.items():
            # Even if nobody watches it here, since the process that changed it may be dead.
            if (room := self._rooms.rooms.get(room_id)) and revision > room.revision:
                self._rooms.mark_stale(room)
