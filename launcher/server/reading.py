"""Reading rooms and games, once or as they change."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from launcher.protocol.errors import Reason
from launcher.protocol.live import RoomPush, SessionPush
from launcher.protocol.rooms import Activity, Room, RoomSummary
from launcher.protocol.sessions import Replay, Session, Status, Update
from launcher.server import access
from launcher.server.errors import NoSuchSession, Refused
from launcher.server.gathering.attendance import Attendance
from launcher.server.hub import Hub, Subscriber
from launcher.server.places import Places, retried
from launcher.server.pushes import Pushes
from launcher.server.records import RoomRecord, SessionRecord
from launcher.server.store.places import PlaceStore
from launcher.server.table import Table
from launcher.server.views import Views

_MOST_LISTED = 100


@dataclass
class Reading:
    store: PlaceStore
    places: Places
    views: Views
    pushes: Pushes
    hub: Hub
    attendance: Attendance

    async def room(self, user_id: str, room_id: str, poll: bool = False) -> Room:
        async with self.places.room(room_id) as room:
            access.require_member(room, user_id)
            if poll:
                self.hub.polled(room_id, user_id)
            return await self._room_view(room)

    async def invited_room(self, user_id: str, room_id: str) -> Room:
        async with self.places.room(room_id) as room:
            access.require_welcome(room, user_id)
            return await self._room_view(room, with_chat=user_id in room.members)

    async def summary(self, room_id: str) -> RoomSummary:
        async with self.places.room(room_id) as room:
            table = self.places.held_table(room.session_id)
            return await self.views.summary(room, table.record if table else None)

    async def listed_rooms(self) -> list[RoomSummary]:
        # A room that nobody is looking at is no place to send a stranger.
        room_ids = await self.store.listed_among(self.hub.visited_places())
        alive: list[tuple[RoomRecord, SessionRecord | None]] = []
        while room_ids and len(alive) < _MOST_LISTED:
            found = await self.store.rooms(room_ids[:_MOST_LISTED])
            alive += [each for each in found if self.views.present_in(each[0])]
            del room_ids[:_MOST_LISTED]
        return [await self.views.summary(room, session) for room, session in alive[:_MOST_LISTED]]

    async def session(self, user_id: str, session_id: str) -> Session:
        async with self._visiting(user_id, session_id) as table:
            return await self.views.session(table)

    async def poll(self, user_id: str, session_id: str) -> None:
        """Count the user as present, if they belong there."""
        with suppress(Refused):
            await self._poll(user_id, session_id)

    @retried
    async def _poll(self, user_id: str, session_id: str) -> None:
        async with self._visiting(user_id, session_id) as table:
            self.hub.polled(session_id, user_id)
            await self.attendance.welcome(table, user_id)

    async def update(self, user_id: str, session_id: str) -> Update:
        async with self._visiting(user_id, session_id) as table:
            return await self.views.update(table, table.position, user_id)

    async def replay(self, user_id: str, session_id: str) -> Replay:
        async with self.places.table(session_id) as table:
            access.require_player(table.record, user_id)
            if table.record.status is not Status.FINISHED:
                raise Refused(Reason.INVALID, "A game can be replayed once it has finished.")
        return await self.views.replay(table, await self.store.steps(session_id), user_id)

    async def activity(self, user_id: str, only_room: str | None = None) -> Activity:
        rooms, running, your_turn = [], [], []
        for room_id in await self.store.rooms_of(user_id):
            if only_room in (None, room_id):
                with suppress(Refused):
                    rooms.append(await self.room(user_id, room_id))
        for session_id in await self.store.unfinished_sessions_of(user_id):
            with suppress(NoSuchSession):
                async with self.places.table(session_id) as table:
                    record = table.record
                    if only_room in (None, record.room_id) and record.can_be_resumed_by(user_id):
                        running.append(await self.views.session(table))
                        turn = table.position.game.turn if table.last_step else None
                        if set(record.seats_played_by(user_id)) & set(turn or ()):
                            your_turn.append(session_id)
        return Activity(rooms=rooms, running=running, your_turn=your_turn)

    # Subscribing and reading happen under one lock, so no change can fall between them.

    async def watch_room(self, subscriber: Subscriber, room_id: str) -> None:
        async with self.places.room(room_id) as room:
            access.require_member(room, subscriber.user_id)
            self.hub.watch(subscriber, room_id)
            subscriber.send(RoomPush(room=await self._room_view(room)))

    @retried
    async def watch_session(self, subscriber: Subscriber, session_id: str) -> None:
        async with self._visiting(subscriber.user_id, session_id) as table:
            self.hub.watch(subscriber, session_id)
            await self.attendance.welcome(table, subscriber.user_id)
            subscriber.send(SessionPush(session=await self.views.session(table)))
            if table.last_step:
                await self.pushes.update(table, table.position, only=subscriber)

    async def _room_view(self, room: RoomRecord, with_chat: bool = True) -> Room:
        table = self.places.held_table(room.session_id)
        return await self.views.room(room, table, with_chat)

    @asynccontextmanager
    async def _visiting(self, user_id: str, session_id: str) -> AsyncIterator[Table]:
        async with self.places.table(session_id) as table:
            access.require_onlooker(table.record, table.place.room, user_id)
            yield table
