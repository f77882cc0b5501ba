"""What follows when someone arrives at, or drops away from, a room or a table."""

from dataclasses import dataclass
from functools import partial

from launcher.server.alarms import Alarms
from launcher.server.gathering.rooms import Rooms
from launcher.server.hub import Hub
from launcher.server.places import Places, retried
from launcher.server.records import RoomRecord
from launcher.server.referee import Referee
from launcher.server.table import Table
from launcher.server.timekeeper import Timekeeper
from launcher.server.views import Views


@dataclass
class Attendance:
    places: Places
    rooms: Rooms
    referee: Referee
    timekeeper: Timekeeper
    hub: Hub
    views: Views
    alarms: Alarms

    def changed(self, place_id: str) -> None:
        # A place that only other processes hold is theirs to announce.
        if self.places.held_room(place_id) or self.places.held_table(place_id):
            self.alarms.soon(("presence", place_id), partial(self.announce, place_id))

    async def renamed(self, user_id: str) -> None:
        store = self.rooms.store
        for place_id in await store.rooms_of(user_id) + await store.unfinished_sessions_of(user_id):
            if self.hub.is_attended(place_id):
                self.changed(place_id)

    @retried
    async def announce(self, place_id: str) -> None:
        memory = self.places.memory
        if self.places.held_room(place_id):
            async with self.places.room(place_id) as room:
                await memory.announce(memory.places[place_id], [])
                self.watch_host(room)
            return
        async with self.places.table(place_id) as table:
            self.timekeeper.review(table, presence_changed=True)
            await memory.announce(table.place, [table])
            if table.place.room:
                self.watch_host(table.place.room)

    async def welcome(self, table: Table, user_id: str) -> None:
        """For someone who has begun to watch, or has polled. The caller holds the lock."""
        await self.referee.note_arrival(table, user_id, self.views.users.is_trusted(user_id))
        await self.timekeeper.resume_if_attended(table)

    def watch_host(self, room: RoomRecord) -> None:
        key = ("host", room.id)
        work = partial(self._replace_host, room.id)
        if self._heir(room) is None:
            self.alarms.set(key, None, work)
        elif not self.alarms.is_set(key):
            self.alarms.set(key, self.views.grace_seconds, work)

    def _heir(self, room: RoomRecord) -> str | None:
        """Who would take over, if the host is away and others are waiting."""
        present = self.views.present_in(room)
        return present[0] if present and room.host_id not in present else None

    @retried
    async def _replace_host(self, room_id: str) -> None:
        async with self.places.room(room_id) as room:
            if heir := self._heir(room):
                await self.rooms.make_host(room, heir)
