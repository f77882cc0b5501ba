"""Who is sent what when a room or a game changes."""

from collections.abc import Callable
from functools import partial

from launcher.protocol.live import SessionPush, encode_as_bytes
from launcher.protocol.sessions import Status
from launcher.server.model.access import require_may_watch, require_member
from launcher.server.model.errors import NoSuchRoom, NoSuchSession, Refused
from launcher.server.model.records import SessionRecord
from launcher.server.play.live_rooms import LiveRooms
from launcher.server.play.room import LiveRoom, LiveSession, RoomEvent
from launcher.server.play.room_pushes import is_only_chat, send_new_lines, send_room
from launcher.server.play.subscribers import Subscriber
from launcher.server.play.time_limits import is_clocked
from launcher.server.play.views import Views


class Publisher:
    """Pushes to each watcher what they may know, and dismisses those who may no longer watch."""

    def __init__(self, rooms: LiveRooms, views: Views) -> None:
        self._views = views
        self._hub = views.hub
        rooms.push = self._publish

    async def push_records(self, room: LiveRoom, sessions: list[LiveSession]) -> None:
        """Those of these sessions, of their room and of its tables."""
        record, current = room.record_if_any, room.current
        # Someone who is no longer welcome in the room is dismissed from each of its tables.
        tables = map(room.sessions.get, record.table_ids) if record else ()
        for live in dict.fromkeys(filter(None, (*sessions, *tables))):
            if watchers := self._allowed(
                live.record.id, partial(require_may_watch, live.record, record)
            ):
                encoded = encode_as_bytes(SessionPush(session=await self._views.session(live)))
                for watcher in watchers:
                    watcher.send_encoded(encoded)
        if record and (watchers := self._allowed(room.id, partial(require_member, record))):
            send_room(watchers, await self._views.room(record, current))

    def push_clocks(self, live: LiveSession) -> None:
        """The same position again, for the time that is left in it."""
        if live.last_step and live.record.status is Status.RUNNING:
            self._views.updates.push(live, live.last_step, None)

    async def _publish(self, event: RoomEvent) -> None:
        room = event.room
        if event.has_new_record and room.record_if_any is None:
            self._dismiss_all(room.id, NoSuchRoom())
        for session_id in event.deleted_sessions:
            self._dismiss_all(session_id, NoSuchSession())
        if event.has_new_record and is_only_chat(event):
            if others := send_new_lines(self._hub.watchers(room.id), room.record):
                send_room(others, await self._views.room(room.record, room.current))
        elif event.has_new_record or event.sessions:
            await self.push_records(room, list(event.sessions))
        for live, step in event.steps:
            result = await self._views.result(live.record, step.position)
            self._views.updates.push(live, step, result)
        for live, before in event.sessions.items():
            if not event.steps and _clocks_differ(before, live.record):
                self.push_clocks(live)

    def _dismiss_all(self, watched_id: str, refusal: Refused) -> None:
        for watcher in self._hub.watchers(watched_id):
            self._hub.dismiss(watcher, watched_id, refusal)

    def _allowed(self, watched_id: str, require: Callable[[str], None]) -> list[Subscriber]:
        for watcher in self._hub.watchers(watched_id):
            try:
                require(watcher.user_id)
            except Refused as refusal:
                self._hub.dismiss(watcher, watched_id, refusal)
        return self._hub.watchers(watched_id)


def _clocks_differ(before: SessionRecord, after: SessionRecord) -> bool:
    """Whether a turn's clock has started or stopped without a step."""
    was, now = ([is_clocked(each, number) for number in each.seats] for each in (before, after))
    if (after.turn_seconds or after.clock) and (before.paused_at, was) != (after.paused_at, now):
        return True
    is_hurried = after.nudge is not None and not after.nudge.then
    return is_hurried and (before.nudge, before.paused_at) != (after.nudge, after.paused_at)
