"""Rooms: who is in them, who hosts, and their chat."""

import secrets
import unicodedata
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from launcher.protocol.errors import Reason
from launcher.protocol.sessions import Departure, Status
from launcher.server import access
from launcher.server.errors import NoSuchRoom, NoSuchSession, Refused
from launcher.server.gathering import seating
from launcher.server.gathering.lobby import Lobby
from launcher.server.gathering.next_game import NextGame
from launcher.server.gathering.quotas import Quotas
from launcher.server.options import Tuning
from launcher.server.places import Places, retried
from launcher.server.records import ChatRecord, Membership, RoomRecord
from launcher.server.referee import Referee
from launcher.server.store.changes import Change
from launcher.server.store.places import PlaceStore
from launcher.server.text import one_line
from launcher.server.views import Views

_CHAT_LINES_KEPT = 50
_MAX_ROOM_NAME_LENGTH = 80


@dataclass
class Rooms:
    store: PlaceStore
    places: Places
    lobby: Lobby
    referee: Referee
    next_game: NextGame
    views: Views
    quotas: Quotas
    tuning: Tuning

    @retried
    async def create(self, user_id: str, name: str, listed: bool) -> str:
        await self.quotas.allow_another_room(user_id)
        async with self.opening(_room_name(name), [user_id]) as room:
            room.listed = room.was_listed = listed
            await self.places.commit(Change(room=room))
        return room.id

    @asynccontextmanager
    async def opening(self, name: str, user_ids: list[str]) -> AsyncIterator[RoomRecord]:
        """A new room, locked and with an unused code, for the caller to store."""
        for _ in range(100):
            code = f"{secrets.randbelow(1_000_000):06}"
            # Should another room take the code meanwhile, the commit is a `Conflict`.
            if await self.store.room_id_of_code(code):
                continue
            members = {user_id: Membership() for user_id in user_ids}
            room = RoomRecord(invite_code=code, name=name, host_id=user_ids[0], members=members)
            async with self.places.new(room.id):
                yield room
            return
        raise Refused(Reason.UNAVAILABLE, "This server has run out of invite codes.")

    async def find(self, typed_code: str, only: str | None = None) -> str:
        """The id of the room with this code. With `only`, other rooms are not found."""
        code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed_code)))
        if not code:
            raise Refused(Reason.INVALID, "An invite code has six digits.")
        room_id = await self.store.room_id_of_code(code)
        if room_id is None or only not in (None, room_id):
            raise Refused(Reason.NOT_FOUND, "No room has that code.")
        return room_id

    @retried
    async def join(self, user_id: str, room_id: str, sit: bool) -> None:
        async with self.places.room(room_id) as room:
            access.require_welcome(room, user_id)
            if user_id in room.members:
                return
            await self.quotas.allow_another_room(user_id)
            table = self.places.held_table(room.session_id)
            seats = len(table.record.role_names) if table else 0
            if len(room.members) >= max(self.tuning.max_room_members, seats):
                raise Refused(Reason.FULL, "That room is full.")
            draft = room.draft()
            draft.members[user_id] = Membership(wants_seat=sit)
            if sit and table and table.record.status is Status.WAITING:
                session = table.record.draft()
                seating.seat_waiting(session, [user_id])
                await self.lobby.save(session, draft)
            else:
                await self.places.commit(Change(room=draft))

    @retried
    async def leave(self, user_id: str, room_id: str) -> None:
        async with self.places.room(room_id) as room:
            if user_id in room.members:
                await self._remove(room, user_id, Departure.RESIGNED)
        await self.next_game.someone_left(room_id)

    @retried
    async def leave_session(self, user_id: str, session_id: str) -> None:
        async with self.places.table(session_id) as table:
            if table.record.status is Status.WAITING:
                await self.lobby.leave(user_id, table.record)
            else:
                await self.referee.resign(table, user_id, Departure.RESIGNED)

    async def leave_everything(self, user_id: str) -> None:
        for room_id in await self.store.rooms_of(user_id):
            with suppress(NoSuchRoom):
                await self.leave(user_id, room_id)
        for session_id in await self.store.unfinished_sessions_of(user_id):
            with suppress(NoSuchSession):
                await self.leave_session(user_id, session_id)

    @retried
    async def kick(self, user_id: str, room_id: str, member_id: str) -> None:
        async with self.places.room(room_id) as room:
            _require_other_member(room, user_id, member_id)
            table = self.places.held_table(room.session_id)
            if (
                table
                and table.record.can_be_resumed_by(member_id)
                and (room.listed or room.was_listed)
            ):
                message = "In a public room, a player can be removed only between games."
                raise Refused(Reason.FORBIDDEN, message)
            await self._remove(room, member_id, Departure.KICKED)
        await self.next_game.someone_left(room_id)

    @retried
    async def hand_over(self, user_id: str, room_id: str, member_id: str) -> None:
        async with self.places.room(room_id) as room:
            _require_other_member(room, user_id, member_id)
            await self.make_host(room, member_id)

    async def make_host(self, room: RoomRecord, member_id: str) -> None:
        """The caller holds the lock."""
        change = Change(room=room.model_copy(update={"host_id": member_id}))
        table = self.places.held_table(room.session_id)
        if table and table.record.status is Status.WAITING:
            change.sessions = [table.record.model_copy(update={"host_id": member_id})]
        await self.places.commit(change)

    @retried
    async def set_ready(self, user_id: str, room_id: str, ready: bool) -> None:
        async with self._editing(user_id, room_id) as room:
            room.members[user_id].ready = ready

    @retried
    async def configure(
        self, user_id: str, room_id: str, listed: bool | None, name: str | None
    ) -> None:
        async with self._editing(user_id, room_id) as room:
            access.require_room_host(room, user_id)
            room.was_listed |= room.listed
            room.listed = room.listed if listed is None else listed
            room.name = room.name if name is None else _room_name(name)

    @retried
    async def say(self, user_id: str, room_id: str, text: str) -> None:
        async with self._editing(user_id, room_id) as room:
            text = one_line(text, "A message", int(self.tuning.max_chat_length))
            room.chat_lines_sent += 1
            line = ChatRecord(number=room.chat_lines_sent, user_id=user_id, text=text)
            room.chat = [*room.chat, line][-_CHAT_LINES_KEPT:]

    async def close(self, room: RoomRecord) -> None:
        """The caller holds the lock."""
        change = Change(deleted_room=room.id)
        table = self.places.held_table(room.session_id)
        if table and table.record.status is Status.RUNNING:
            await self.referee.call_off(table, "Everyone left the room.")
        elif table and table.record.status is Status.WAITING:
            change.deleted_session = room.session_id
        await self.places.commit(change)

    @asynccontextmanager
    async def _editing(self, user_id: str, room_id: str) -> AsyncIterator[RoomRecord]:
        async with self.places.room(room_id) as room:
            access.require_member(room, user_id)
            draft = room.draft()
            yield draft
            await self.places.commit(Change(room=draft))

    async def _remove(self, room: RoomRecord, user_id: str, departure: Departure) -> None:
        table = self.places.held_table(room.session_id)
        if table:
            await self.referee.resign(table, user_id, departure)
        draft = room.draft()
        del draft.members[user_id]
        if not draft.members:
            await self.close(room)
            return
        if departure is Departure.KICKED:
            draft.kicked.append(user_id)
        if draft.host_id == user_id:
            draft.host_id = next(iter(self.views.present_in(draft) or draft.members))
        if table and table.record.status is Status.WAITING:
            session = table.record.draft()
            seating.unseat(session, user_id)
            if session.host_id == user_id:
                session.host_id = draft.host_id
            await self.lobby.save(session, draft)
        else:
            await self.places.commit(Change(room=draft))


def _room_name(name: str) -> str:
    return one_line(name, "A room's name", _MAX_ROOM_NAME_LENGTH)


def _require_other_member(room: RoomRecord, host_id: str, member_id: str) -> None:
    access.require_room_host(room, host_id)
    if member_id == host_id:
        raise Refused(Reason.INVALID, "Choose someone other than yourself.")
    if member_id not in room.members:
        raise Refused(Reason.NOT_FOUND, "That player is no longer in the room.")
