"""A session before it starts: seats, bots and settings."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from launcher.protocol.errors import Reason
from launcher.protocol.games import supports_bots
from launcher.protocol.sessions import SessionOptions, Status, Validation
from launcher.server import access
from launcher.server.alerts import Alerts
from launcher.server.errors import Refused
from launcher.server.gathering import seating
from launcher.server.gathering.quotas import Quotas
from launcher.server.places import Places, retried
from launcher.server.records import RoomRecord, Seat, SessionRecord, is_bot
from launcher.server.starter import Starter
from launcher.server.store.changes import Change


@dataclass
class Lobby:
    places: Places
    starter: Starter
    quotas: Quotas
    alerts: Alerts

    async def create(self, user_id: str, game_id: str) -> str:
        await self.quotas.allow_another_game(user_id)
        session = seating.new_session(await self.starter.catalog.find(game_id), user_id)
        seating.sit(session, user_id, None)
        async with self.places.new(session.id):
            await self.save(session, None)
        return session.id

    @retried
    async def create_in_room(self, user_id: str, room_id: str, game_id: str, replace: bool) -> str:
        async with self.places.room(room_id) as room:
            access.require_room_host(room, user_id)
            package = await self.starter.catalog.find(game_id)
            current = self.places.held_table(room.session_id)
            status = current.record.status if current else Status.FINISHED
            if status is Status.RUNNING or (status is Status.WAITING and not replace):
                raise Refused(Reason.FORBIDDEN, "This room's game has not finished.")
            session = seating.new_session(package, user_id, room_id)
            seating.sit(session, user_id, None)
            seating.seat_waiting(session, room.wanting_seats())
            draft = room.draft()
            draft.move_on_to(session)
            draft.members[user_id].wants_seat = True
            replaced = room.session_id if status is Status.WAITING else ""
            await self.save(session, draft, replaced)
        return session.id

    @retried
    async def join(self, user_id: str, session_id: str, position: int | None) -> None:
        async with self._editing(user_id, session_id, wants_seat=True) as session:
            seating.sit(session, user_id, position)

    @retried
    async def change_role(self, user_id: str, session_id: str, position: int) -> None:
        async with self._editing(user_id, session_id) as session:
            if not session.seats_of(user_id):
                raise Refused(Reason.INVALID, "You have no seat in this game.")
            seating.sit(session, user_id, position)

    @retried
    async def stand_up(self, user_id: str, session_id: str) -> None:
        async with self._editing(user_id, session_id, wants_seat=False) as session:
            seating.unseat(session, user_id)

    @retried
    async def take_seat(self, user_id: str, session_id: str, position: int | None) -> None:
        async with self._editing(user_id, session_id, host_only=True) as session:
            session.seats[seating.free_seat(session, position)] = Seat(user_id=user_id)

    @retried
    async def add_bot(
        self, user_id: str, session_id: str, position: int | None, level: str
    ) -> None:
        async with self._editing(user_id, session_id, host_only=True) as session:
            game = await self.starter.game_of(session)
            if not supports_bots(game.features):
                raise Refused(Reason.INVALID, "This game has no bot.")
            if level and level not in game.bot_levels:
                levels = ", ".join(game.bot_levels) or "it has none"
                raise Refused(Reason.INVALID, f"That is not one of this bot's levels ({levels}).")
            seating.seat_bot(session, game, seating.free_seat(session, position), level)

    @retried
    async def remove_bot(self, user_id: str, session_id: str, position: int) -> None:
        async with self._editing(user_id, session_id, host_only=True) as session:
            if position not in session.seats or not is_bot(session.seats[position].user_id):
                raise Refused(Reason.INVALID, "No bot is in that seat.")
            del session.seats[position]

    @retried
    async def configure(self, user_id: str, session_id: str, options: SessionOptions) -> None:
        async with self._editing(user_id, session_id, host_only=True) as session:
            await self.starter.apply_options(session, options)

    async def validate(self, user_id: str, session_id: str) -> Validation:
        async with self.places.table(session_id) as table:
            _require_say(table.record, table.place.room, user_id)
            obstacle = await self.starter.obstacle(table.record)
        return Validation(success=not obstacle, message=obstacle or None)

    @retried
    async def start(self, user_id: str, session_id: str, options: SessionOptions) -> None:
        async with self.places.table(session_id) as table:
            room = table.place.room
            _require_say(table.record, room, user_id)
            access.require_waiting(table.record)
            session = table.record.draft()
            if options != SessionOptions():
                access.require_session_host(session, room, user_id)
                await self.starter.apply_options(session, options)
            if room and room.among_strangers:
                _require_all_ready(session, room, user_id)
            step = await self.starter.begin(session, user_id)
            await self.places.commit(Change(sessions=[session], step=step))
        await self.alerts.started(session, user_id)

    async def leave(self, user_id: str, waiting: SessionRecord) -> None:
        """As the original has it, the last one out ends the session. The caller holds the lock."""
        if not waiting.seats_of(user_id):
            return
        session = waiting.draft()
        seating.unseat(session, user_id)
        room = self.places.held_room(session.room_id)
        if room:
            room = room.draft()
            room.members[user_id].wants_seat = False
        if people := session.people():
            if session.host_id == user_id:
                session.host_id = people[0]
            await self.save(session, room)
            return
        if room:
            room.session_id = ""
        await self.places.commit(Change(room=room, deleted_session=session.id))

    async def save(
        self, session: SessionRecord, room: RoomRecord | None, replaced_session: str = ""
    ) -> None:
        """Store a waiting session's draft with why it cannot start. The caller holds the lock."""
        session.obstacle = await self.starter.obstacle(session)
        await self.places.commit(
            Change(room=room, sessions=[session], deleted_session=replaced_session)
        )

    @asynccontextmanager
    async def _editing(
        self, user_id: str, session_id: str, host_only: bool = False, wants_seat: bool | None = None
    ) -> AsyncIterator[SessionRecord]:
        async with self.places.table(session_id) as table:
            room = table.place.room
            if table.record.room_id:
                access.require_onlooker(table.record, room, user_id)
            access.require_waiting(table.record)
            if host_only:
                access.require_session_host(table.record, room, user_id)
            session = table.record.draft()
            yield session
            changed_room = None
            if room and wants_seat is not None:
                changed_room = room.draft()
                changed_room.members[user_id].wants_seat = wants_seat
            if session != table.record or changed_room not in (None, room):
                await self.save(session, changed_room)


def _require_say(session: SessionRecord, room: RoomRecord | None, user_id: str) -> None:
    """Any player may start, and so may a host who only watches."""
    if not access.is_host(session, room, user_id):
        access.require_player(session, user_id)


def _require_all_ready(session: SessionRecord, room: RoomRecord, user_id: str) -> None:
    if not all(one == user_id or room.members[one].ready for one in session.people()):
        raise Refused(Reason.INVALID, "The next game starts once everyone is ready.")
