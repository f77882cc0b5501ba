"""Beginning to watch. Subscribing and reading share one lock, so no change falls between them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from launcher.protocol.live import NewSession, SessionPush, StartNew
from launcher.server.lobby.attendance import Attendance
from launcher.server.lobby.setup import SessionSetup
from launcher.server.model import access
from launcher.server.model.errors import Refused
from launcher.server.play.room import LiveRoom, LiveSession
from launcher.server.play.room_pushes import send_room
from launcher.server.play.subscribers import Hub, Subscriber
from launcher.server.play.views import Views


@dataclass
class Watching:
    views: Views
    hub: Hub
    attendance: Attendance
    setup: SessionSetup

    async def room(self, live_room: LiveRoom, subscriber: Subscriber) -> None:
        await live_room.require_current()
        access.require_member(live_room.record, subscriber.user_id)
        self.hub.watch(subscriber, live_room.id)
        if subscriber.chat_sent:
            # A watch is always answered with the whole chat.
            subscriber.chat_sent.pop(live_room.id, None)
        if not await self.attendance.announce_now(live_room):
            send_room([subscriber], await self.views.room(live_room.record, live_room.current))

    async def session(self, live: LiveSession, subscriber: Subscriber, sit: bool = False) -> None:
        user_id, before = subscriber.user_id, live.record
        if sit and not before.seats_of(user_id):
            await self._sit(live, subscriber)
            return
        await live.room.require_current()
        access.require_may_watch(before, live.room_record, user_id)
        self.hub.watch(subscriber, before.id)
        await self.attendance.welcome(live, user_id)
        # Every watcher is sent a new record, and the news that someone has come.
        if not await self.attendance.announce_now(live.room, live) and live.record is before:
            subscriber.send(SessionPush(session=await self.views.session(live)))
        if live.last_step:
            subscriber.send(await self.views.latest(live, user_id))

    # In these two, watching comes first. So the player is present from the start, and the one
    # push that follows the commit serves everyone.

    async def start_new(self, live_room: LiveRoom, subscriber: Subscriber, new: StartNew) -> None:
        with self._watching(subscriber, live_room.id):
            await self.setup.start_new(
                live_room, subscriber.user_id, new.game_id, new, new.open_seats
            )
        subscriber.send(NewSession(request_id=new.request_id, session_id=live_room.id))

    async def _sit(self, live: LiveSession, subscriber: Subscriber) -> None:
        # Nobody is shown as present where they may not be.
        access.require_may_watch(live.record, live.room_record, subscriber.user_id)
        with self._watching(subscriber, live.record.id):
            self.attendance.leave_to_commit(live)
            await self.setup.join(live, subscriber.user_id, None)

    @contextmanager
    def _watching(self, subscriber: Subscriber, session_id: str) -> Iterator[None]:
        self.hub.watch(subscriber, session_id)
        try:
            yield
        except Refused:
            self.hub.unwatch(subscriber, session_id)
            self.attendance.announce_soon(session_id)
            raise
