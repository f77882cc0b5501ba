"""What follows when someone arrives at a room or a session, or drops away from it."""

from functools import partial

from launcher.protocol.errors import Reason
from launcher.protocol.sessions import Status
from launcher.server.cluster.presence import Presence
from launcher.server.lobby.membership import Members
from launcher.server.model.errors import Refused
from launcher.server.model.timers import Timers
from launcher.server.play.publisher import Publisher
from launcher.server.play.room import LiveRoom, LiveSession, RoomEvent
from launcher.server.play.timekeeper import Timekeeper

# Players leave a finished game at about the same time, and then nobody is left to tell.
_LEAVING_SECONDS = 0.25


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
        presence.on_change.append(self.announce_soon)
        # The rooms and sessions whose watchers have yet to hear who has come, gone or been renamed.
        self._unannounced: set[str] = set()
        # Ahead of the timekeeper, which adds sessions whose absences it has not noted again.
        self._rooms.on_event.insert(0, self._after_change)

    async def renamed(self, user_id: str) -> None:
        store = self._rooms.store
        for key in await store.rooms_of(user_id) + await store.unfinished_sessions_of(user_id):
            if self._views.hub.is_attended(key):
                self.announce_soon(key)

    async def welcome(self, live: LiveSession, user_id: str) -> None:
        """For someone who has begun to watch, or has polled."""
        sees_no_clock = self._views.users.is_trusted(user_id)
        await self.members.referee.note_arrival(live, user_id, sees_no_clock)
        await self._timekeeper.resume_if_attended(live)

    def announce_soon(self, watched_id: str) -> None:
        # What only other processes hold is theirs to announce.
        live, room = self._rooms.sessions.get(watched_id), self._rooms.rooms.get(watched_id)
        if not (live or (room and room.record_if_any)):
            return
        is_over = live and live.record.status is Status.FINISHED and not live.record.room_id
        if is_over and not self._views.hub.is_attended(watched_id):
            self._settle(watched_id)
        elif not (is_over and self._timers.is_set(("presence", watched_id))):
            self._unannounced.add(watched_id)
            seconds = _LEAVING_SECONDS if is_over else 0
            self._timers.set(("presence", watched_id), seconds, partial(self._announce, watched_id))

    async def announce_now(self, room: LiveRoom, live: LiveSession | None = None) -> bool:
        """For the session, or else the room, under its lock. False if there was no news."""
        if not self._settle(live.record.id if live else room.id):
            return False
        if live:
            self._timekeeper.review(live, presence_changed=True)
        await self._publisher.push_records(room, [live] if live else [])
        self._watch_host(room)
        return True

    def leave_to_commit(self, live: LiveSession) -> None:
        """The caller is about to store a new record, whose push will tell who is there."""
        self._timers.clear(("presence", live.record.id))

    def _settle(self, watched_id: str) -> bool:
        """Whether an announcement was due. It no longer is."""
        if watched_id not in self._unannounced:
            return False
        self._unannounced.remove(watched_id)
        self._timers.clear(("presence", watched_id))
        return True

    async def _announce(self, watched_id: str) -> None:
        async def announce(room: LiveRoom, live: LiveSession | None = None) -> None:
            room.rely_on_notices()
            await self.announce_now(room, live)

        try:
            if watched_id in self._rooms.sessions:
                await self._rooms.change_session(watched_id, lambda live: announce(live.room, live))
            else:
                await self._rooms.change_room(watched_id, announce)
        except Refused as refusal:
            # If the database is away, the timer tries again.
            if refusal.reason is Reason.UNAVAILABLE:
                self._unannounced.add(watched_id)
            else:
                self._unannounced.discard(watched_id)
            raise

    def _after_change(self, event: RoomEvent) -> None:
        for live in event.sessions:
            self._settle(live.record.id)
        if event.has_new_record or (event.sessions and event.room.record_if_any):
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
