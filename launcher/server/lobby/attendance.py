"""What follows when someone arrives at a room or a session, or drops away from it."""

from functools import partial

from launcher.server.cluster.presence import Presence
from launcher.server.lobby.membership import Members
from launcher.server.model.timers import Timers
from launcher.server.play.publisher import Publisher
from launcher.server.play.room import LiveRoom, LiveSession, RoomEvent
from launcher.server.play.timekeeper import Timekeeper


class Attendance:
    def __init__(
        self,
        members: Members,
        timekeeper: Timekeeper,
        publisher: Publisher,
        presence: Presence,
        timers: Timers,
    ) -> None:
        self.members = members
        self._rooms = members.rooms
        self._views = members.views
        self._timekeeper = timekeeper
        self._publisher = publisher
        self._timers = timers
        presence.on_change.append(self._announce_soon)
        self._rooms.on_event.append(self._after_change)

    async def renamed(self, user_id: str) -> None:
        store = self._rooms.store
        for key in await store.rooms_of(user_id) + await store.unfinished_sessions_of(user_id):
            if self._views.hub.is_attended(key):
                self._announce_soon(key)

    async def welcome(self, live: LiveSession, user_id: str) -> None:
        """For someone who has begun to watch, or has polled."""
        sees_no_clock = self._views.users.is_trusted(user_id)
        await self.members.referee.note_arrival(live, user_id, sees_no_clock)
        await self._timekeeper.resume_if_attended(live)

    def _announce_soon(self, watched_id: str) -> None:
        # What only other processes hold is theirs to announce.
        if watched_id in self._rooms.sessions or watched_id in self._rooms.rooms:
            self._timers.soon(("presence", watched_id), partial(self._announce, watched_id))

    async def _announce(self, watched_id: str) -> None:
        async def announce_room(room: LiveRoom, *sessions: LiveSession) -> None:
            await self._publisher.push_records(room, list(sessions))
            self._watch_host(room)

        async def announce_session(live: LiveSession) -> None:
            self._timekeeper.review(live, presence_changed=True)
            await announce_room(live.room, live)

        if watched_id in self._rooms.sessions:
            await self._rooms.change_session(watched_id, announce_session)
        else:
            await self._rooms.change_room(watched_id, announce_room)

    async def _after_change(self, event: RoomEvent) -> None:
        if event.has_new_record:
            self._watch_host(event.room)

    def _watch_host(self, room: LiveRoom) -> None:
        async def replace_host() -> None:
            await self._rooms.change_room(room.id, self._replace_host)

        key = ("host", room.id)
        if self._next_host(room) is None:
            self._timers.set(key, None, replace_host)
        elif not self._timers.is_set(key):
            self._timers.set(key, self._views.grace_seconds, replace_host)

    def _next_host(self, room: LiveRoom) -> str | None:
        """Who would take over, if the host is away and others are waiting."""
        present = self._views.present_in(room.record) if room.record_if_any else []
        return present[0] if present and room.record.host_id not in present else None

    async def _replace_host(self, room: LiveRoom) -> None:
        if user_id := self._next_host(room):
            await self.members.make_host(room, user_id)
