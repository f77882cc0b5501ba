"""A session before it starts: seats, bots and settings."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from launcher.protocol.errors import Reason
from launcher.protocol.sessions import SessionOptions, SessionPlan, Status, Validation
from launcher.server.lobby import seating
from launcher.server.model import access
from launcher.server.model.errors import Refused
from launcher.server.model.records import RoomRecord, Seat, SessionRecord, is_bot
from launcher.server.model.settings import ServerSettings
from launcher.server.play.alerts import AlertSender
from launcher.server.play.room import LiveRoom, LiveSession
from launcher.server.play.starter import Starter, player_counts
from launcher.server.store.changes import Change
from launcher.server.store.failures import Conflict
from launcher.server.store.rooms import RoomStore


@dataclass
class Quotas:
    store: RoomStore
    settings: ServerSettings

    async def allow_another_room(self, user_id: str) -> None:
        most = int(self.settings.max_rooms_per_user)
        if len(await self.store.rooms_of(user_id)) >= most:
            raise Refused(Reason.FULL, f"You are in {most} rooms already. Leave one first.")

    async def commit_another_game(self, live_room: LiveRoom, user_id: str, change: Change) -> None:
        """The store counts as it writes, which spares a read."""
        change.quota = user_id, int(self.settings.max_games_per_user)
        try:
            await live_room.commit(change)
        except Conflict:
            await self.allow_another_game(user_id)
            raise

    async def allow_another_game(self, user_id: str) -> None:
        most = int(self.settings.max_games_per_user)
        if len(await self.store.unfinished_sessions_of(user_id)) >= most:
            raise Refused(Reason.FULL, f"You have {most} unfinished games. Finish or leave one.")


@dataclass
class SessionSetup:
    starter: Starter
    quotas: Quotas
    alerts: AlertSender

    async def create(self, live_room: LiveRoom, user_id: str, game_id: str) -> LiveSession:
        session = await self.planned(user_id, game_id, SessionPlan())
        session.id = live_room.id
        session.obstacle = await self.starter.why_not_startable(session)
        await self.quotas.commit_another_game(live_room, user_id, Change(sessions=[session]))
        return live_room.sessions[session.id]

    async def start_new(
        self, live_room: LiveRoom, user_id: str, game_id: str, plan: SessionPlan, open_seats: int
    ) -> LiveSession:
        """With open seats it waits, and whoever takes the last of them starts it."""
        session = await self.planned(user_id, game_id, plan)
        session.id = live_room.id
        change = Change(sessions=[session])
        if open_seats:
            session.starts_with = count = len(session.seats) + open_seats
            if count not in player_counts(await self.starter.game_of(session)):
                raise Refused(Reason.INVALID, f"This game cannot be played by {count}.")
            session.obstacle = await self.starter.why_not_startable(session)
        else:
            change.step = await self.starter.begin(session, user_id)
        await self.quotas.commit_another_game(live_room, user_id, change)
        return live_room.sessions[session.id]

    async def planned(
        self, user_id: str, game_id: str, plan: SessionPlan, room_id: str = ""
    ) -> SessionRecord:
        """A waiting session, for the caller to commit."""
        package = await self.starter.catalog.find(game_id)
        session = seating.new_session(package, user_id, room_id)
        seating.seat_as_planned(session, package.info, plan)
        await self.starter.apply_options(session, plan)
        return session

    async def create_in_room(
        self, live_room: LiveRoom, user_id: str, game_id: str, replace: bool
    ) -> str:
        room = live_room.record
        access.require_room_host(room, user_id)
        package = await self.starter.catalog.find(game_id)
        current = live_room.current
        status = current.record.status if current else Status.FINISHED
        if status is Status.RUNNING or (status is Status.WAITING and not replace):
            raise Refused(Reason.FORBIDDEN, "This room's game has not finished.")
        session = seating.new_session(package, user_id, room.id)
        seating.sit(session, user_id, None)
        seating.seat_waiting(session, room.wanting_seats())
        draft = live_room.moved_on_to(session)
        draft.members[user_id].wants_seat = True
        replaced = room.session_id if status is Status.WAITING else ""
        await self.save(live_room, session, draft, replaced)
        return session.id

    async def join(self, live: LiveSession, user_id: str, position: int | None) -> None:
        async with self._editing(live, user_id, wants_seat=True) as session:
            seating.sit(session, user_id, position)

    async def change_role(self, live: LiveSession, user_id: str, position: int) -> None:
        async with self._editing(live, user_id) as session:
            if not session.seats_of(user_id):
                raise Refused(Reason.INVALID, "You have no seat in this game.")
            seating.sit(session, user_id, position)

    async def stand_up(self, live: LiveSession, user_id: str) -> None:
        async with self._editing(live, user_id, wants_seat=False) as session:
            seating.unseat(session, user_id)

    async def take_seat(self, live: LiveSession, user_id: str, position: int | None) -> None:
        async with self._editing(live, user_id, host_only=True) as session:
            session.seats[seating.free_seat(session, position)] = Seat(user_id=user_id)

    async def add_bot(
        self, live: LiveSession, user_id: str, position: int | None, level: str
    ) -> None:
        async with self._editing(live, user_id, host_only=True) as session:
            seating.add_bot(session, await self.starter.game_of(session), position, level)

    async def remove_bot(self, live: LiveSession, user_id: str, position: int) -> None:
        async with self._editing(live, user_id, host_only=True) as session:
            if position not in session.seats or not is_bot(session.seats[position].user_id):
                raise Refused(Reason.INVALID, "No bot is in that seat.")
            del session.seats[position]

    async def configure(self, live: LiveSession, user_id: str, options: SessionOptions) -> None:
        async with self._editing(live, user_id, host_only=True) as session:
            await self.starter.apply_options(session, options)

    async def validate(self, live: LiveSession, user_id: str) -> Validation:
        _require_may_start(live.record, live.room_record, user_id)
        obstacle = await self.starter.why_not_startable(live.record)
        return Validation(success=not obstacle, message=obstacle or None)

    async def start(self, live: LiveSession, user_id: str, options: SessionOptions) -> None:
        room = live.room_record
        _require_may_start(live.record, room, user_id)
        access.require_waiting(live.record)
        access.require_no_tournament(room)
        session = live.record.draft()
        if options != SessionOptions():
            access.require_session_host(session, room, user_id)
            await self.starter.apply_options(session, options)
        if room and room.among_strangers:
            _require_all_ready(session, room, user_id)
        await self._begin(live, session, user_id)

    async def leave(self, live: LiveSession, user_id: str) -> None:
        """As the original has it, the last one out ends the session."""
        if not live.record.seats_of(user_id):
            return
        session = live.record.draft()
        seating.unseat(session, user_id)
        room = live.room_record
        if room:
            room = room.draft()
            room.members[user_id].wants_seat = False
        if people := session.people():
            if session.host_id == user_id:
                session.host_id = people[0]
            await self.save(live.room, session, room)
            return
        if room:
            room.session_id = ""
        await live.room.commit(Change(room=room, deleted_session=session.id))

    async def save(
        self,
        live_room: LiveRoom,
        session: SessionRecord,
        room: RoomRecord | None,
        replaced_session: str = "",
    ) -> None:
        """Store a waiting session's draft with why it cannot start."""
        session.obstacle = await self.starter.why_not_startable(session)
        await live_room.commit(
            Change(room=room, sessions=[session], deleted_session=replaced_session)
        )

    async def _begin(self, live: LiveSession, draft: SessionRecord, user_id: str) -> None:
        step = await self.starter.begin(draft, user_id)
        await live.room.commit(Change(sessions=[draft], step=step))
        await self.alerts.started(draft, user_id)

    @asynccontextmanager
    async def _editing(
        self,
        live: LiveSession,
        user_id: str,
        host_only: bool = False,
        wants_seat: bool | None = None,
    ) -> AsyncIterator[SessionRecord]:
        room = live.room_record
        if live.record.room_id:
            access.require_may_watch(live.record, room, user_id)
        access.require_waiting(live.record)
        if host_only:
            access.require_session_host(live.record, room, user_id)
        session = live.record.draft()
        yield session
        if len(session.seats) == session.starts_with:
            try:
                await self._begin(live, session, user_id)
                return
            except Refused as refusal:
                # It then waits like any other session, and its obstacle says why.
                if refusal.reason is not Reason.INVALID_SETTINGS:
                    raise
        changed_room = None
        if room and wants_seat is not None:
            changed_room = room.draft()
            changed_room.members[user_id].wants_seat = wants_seat
        if session != live.record or changed_room not in (None, room):
            await self.save(live.room, session, changed_room)


def _require_may_start(session: SessionRecord, room: RoomRecord | None, user_id: str) -> None:
    """Any player may start, and so may a host who only watches."""
    if not access.is_host(session, room, user_id):
        access.require_player(session, user_id)


def _require_all_ready(session: SessionRecord, room: RoomRecord, user_id: str) -> None:
    if not all(one == user_id or room.members[one].ready for one in session.people()):
        raise Refused(Reason.INVALID, "The next game starts once everyone is ready.")
