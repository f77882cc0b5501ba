"""Rooms: who is in them, who hosts, and their chat."""

import secrets
import unicodedata
from contextlib import suppress
from dataclasses import dataclass

from msgspec.structs import replace

from launcher.protocol.errors import Reason
from launcher.protocol.rooms import CHAT_LINES_KEPT, Room
from launcher.protocol.sessions import Departure, SessionPlan, Status
from launcher.server.lobby import seating
from launcher.server.lobby.next_game import NextGame
from launcher.server.lobby.setup import Quotas, SessionSetup
from launcher.server.model import access
from launcher.server.model.errors import NoSuchRoom, NoSuchSession, Refused, one_line
from launcher.server.model.records import ChatRecord, Membership, RoomRecord
from launcher.server.model.settings import ServerSettings
from launcher.server.play.live_rooms import LiveRooms
from launcher.server.play.referee import Referee
from launcher.server.play.room import LiveRoom, LiveSession
from launcher.server.play.views import Views
from launcher.server.store.changes import Change

_MAX_ROOM_NAME_LENGTH = 80


@dataclass
class Members:
    rooms: LiveRooms
    setup: SessionSetup
    referee: Referee
    next_game: NextGame
    views: Views
    quotas: Quotas
    settings: ServerSettings

    async def create(
        self,
        live_room: LiveRoom,
        user_id: str,
        name: str,
        listed: bool,
        first_game: tuple[str, SessionPlan] | None = None,
    ) -> Room:
        await self.quotas.allow_another_room(user_id)
        room = await self.new_room(live_room, _room_name(name), [user_id])
        room.listed = room.was_listed = listed
        if first_game:
            session = await self.setup.planned(user_id, *first_game, room.id)
            room.move_on_to(session)
            room.members[user_id].wants_seat = True
            await self.setup.save(live_room, session, room)
            # Its host has seen it as after a poll, so others can find it at once.
            self.views.hub.polled(room.id, user_id)
        else:
            await live_room.commit(Change(room=room))
        return await self.views.room(room, live_room.current)

    async def new_room(self, live_room: LiveRoom, name: str, user_ids: list[str]) -> RoomRecord:
        """A record with an unused invite code, for the caller to commit."""
        members = {user_id: Membership() for user_id in user_ids}
        code = await self._unused_code()
        return RoomRecord(
            id=live_room.id, invite_code=code, name=name, host_id=user_ids[0], members=members
        )

    async def renew_code(self, live_room: LiveRoom, user_id: str) -> None:
        room = _draft_for(live_room, user_id)
        access.require_room_host(room, user_id)
        room.invite_code = await self._unused_code()
        await live_room.commit(Change(room=room))

    async def set_locked(self, live_room: LiveRoom, user_id: str, locked: bool) -> None:
        room = _draft_for(live_room, user_id)
        access.require_room_host(room, user_id)
        room.locked = locked
        await live_room.commit(Change(room=room))

    async def find(self, typed_code: str, only: str | None = None) -> str:
        """The id of the room with this code. With `only`, other rooms are not found."""
        code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed_code)))
        if not code:
            raise Refused(Reason.INVALID, "An invite code has six digits.")
        room_id = await self.rooms.store.room_id_of_code(code)
        if room_id is None or only not in (None, room_id):
            raise Refused(Reason.NOT_FOUND, "No room has that code.")
        return room_id

    async def join(self, live_room: LiveRoom, user_id: str, sit: bool, key: str = "") -> None:
        room = live_room.record
        access.require_may_enter(room, user_id, key)
        if user_id in room.members:
            if key and key != room.members[user_id].key:
                draft = room.draft()
                draft.members[user_id].key = key
                await live_room.commit(Change(room=draft))
            return
        await self.quotas.allow_another_room(user_id)
        live = live_room.current
        seats = len(live.record.role_names) if live else 0
        if len(room.members) >= max(self.settings.max_room_members, seats):
            raise Refused(Reason.FULL, "That room is full.")
        draft = room.draft()
        draft.members[user_id] = Membership(wants_seat=sit, key=key)
        if sit and live and live.record.status is Status.WAITING:
            session = live.record.draft()
            seating.seat_waiting(session, [user_id])
            await self.setup.save(live_room, session, draft)
        else:
            await live_room.commit(Change(room=draft))

    async def leave(self, live_room: LiveRoom, user_id: str) -> None:
        if user_id in live_room.record.members:
            await self._remove(live_room, user_id, Departure.RESIGNED)
        await self.next_game.someone_left(live_room)

    async def leave_session(self, live: LiveSession, user_id: str) -> None:
        if live.record.status is Status.WAITING:
            await self.setup.leave(live, user_id)
        else:
            await self.referee.resign(live, user_id, Departure.RESIGNED)

    async def leave_everything(self, user_id: str) -> None:
        for room_id in await self.rooms.store.rooms_of(user_id):
            with suppress(NoSuchRoom):
                await self.rooms.change_room(room_id, self.leave, user_id)
        for session_id in await self.rooms.store.unfinished_sessions_of(user_id):
            with suppress(NoSuchSession):
                await self.rooms.change_session(session_id, self.leave_session, user_id)

    async def kick(self, live_room: LiveRoom, user_id: str, member_id: str) -> None:
        access.require_room_host(live_room.record, user_id)
        if member_id not in live_room.record.kicked:
            await self.require_removable(live_room, user_id, member_id)
            await self._remove(live_room, member_id, Departure.KICKED)
        await self.next_game.someone_left(live_room)

    async def require_removable(self, live_room: LiveRoom, user_id: str, member_id: str) -> None:
        room, live = live_room.record, live_room.table_of(member_id)
        access.require_room_host(room, user_id)
        _require_other_member(room, user_id, member_id)
        is_playing = live and live.record.can_be_resumed_by(member_id)
        if is_playing and (room.listed or room.was_listed):
            message = "In a public room, a player can be removed only between games."
            raise Refused(Reason.FORBIDDEN, message)
        # Otherwise a host who is losing could end the game.
        host_is_playing = live and live.record.can_be_resumed_by(user_id)
        if live and host_is_playing and await self.referee.ends_if_kicked(live, member_id):
            message = "This game cannot go on without them. Finish it or resign first."
            raise Refused(Reason.FORBIDDEN, message)

    async def hand_over(self, live_room: LiveRoom, user_id: str, member_id: str) -> None:
        access.require_room_host(live_room.record, user_id)
        _require_other_member(live_room.record, user_id, member_id)
        await self.make_host(live_room, member_id)

    async def make_host(self, live_room: LiveRoom, member_id: str) -> None:
        change = Change(room=replace(live_room.record, host_id=member_id))
        live = live_room.current
        if live and live.record.status is Status.WAITING:
            change.sessions = [replace(live.record, host_id=member_id)]
        await live_room.commit(change)

    async def set_ready(self, live_room: LiveRoom, user_id: str, ready: bool) -> None:
        room = _draft_for(live_room, user_id)
        room.members[user_id].ready = ready
        await live_room.commit(Change(room=room))

    async def configure(
        self, live_room: LiveRoom, user_id: str, listed: bool | None, name: str | None
    ) -> None:
        room = _draft_for(live_room, user_id)
        access.require_room_host(room, user_id)
        room.was_listed |= room.listed
        room.listed = room.listed if listed is None else listed
        room.name = room.name if name is None else _room_name(name)
        await live_room.commit(Change(room=room))

    async def say(self, live_room: LiveRoom, user_id: str, text: str) -> None:
        room = _draft_for(live_room, user_id)
        text = one_line(text, "A message", int(self.settings.max_chat_length))
        room.chat_lines_sent += 1
        line = ChatRecord(number=room.chat_lines_sent, user_id=user_id, text=text)
        room.chat = [*room.chat, line][-CHAT_LINES_KEPT:]
        await live_room.commit(Change(room=room))

    async def clear_tally(self, live_room: LiveRoom, user_id: str) -> None:
        room, live = _draft_for(live_room, user_id), live_room.current
        access.require_room_host(room, user_id)
        is_counted = live and live.record.status is Status.FINISHED
        room.tally, room.untallied_id = {}, room.session_id if is_counted else ""
        await live_room.commit(Change(room=room))

    async def close(self, live_room: LiveRoom) -> None:
        change = Change(deleted_room=live_room.id)
        live = live_room.current
        if live and live.record.status is Status.RUNNING:
            await self.referee.call_off(live, "Everyone left the room.")
        elif live and live.record.status is Status.WAITING:
            change.deleted_session = live.record.id
        await live_room.commit(change)

    async def _unused_code(self) -> str:
        for _ in range(100):
            code = f"{secrets.randbelow(1_000_000):06}"
            if not await self.rooms.store.room_id_of_code(code):
                return code
        raise Refused(Reason.UNAVAILABLE, "This server has run out of invite codes.")

    async def _remove(self, live_room: LiveRoom, user_id: str, departure: Departure) -> None:
        live = live_room.current
        if table := live_room.table_of(user_id):
            await self.referee.resign(table, user_id, departure)
        draft = live_room.record.draft()
        key = draft.members.pop(user_id).key
        if not draft.members:
            await self.close(live_room)
            return
        if departure is Departure.KICKED:
            draft.kicked.append(user_id)
            draft.kicked_keys += [key] if key else []
        if draft.host_id == user_id:
            draft.host_id = next(iter(self.views.present_in(draft) or draft.members))
        if live and live.record.status is Status.WAITING:
            session = live.record.draft()
            seating.unseat(session, user_id)
            if session.host_id == user_id:
                session.host_id = draft.host_id
            await self.setup.save(live_room, session, draft)
        else:
            await live_room.commit(Change(room=draft))


def _draft_for(live_room: LiveRoom, user_id: str) -> RoomRecord:
    access.require_member(live_room.record, user_id)
    return live_room.record.draft()


def _room_name(name: str) -> str:
    return one_line(name, "A room's name", _MAX_ROOM_NAME_LENGTH)


def _require_other_member(room: RoomRecord, host_id: str, member_id: str) -> None:
    if member_id == host_id:
        raise Refused(Reason.INVALID, "Choose someone other than yourself.")
    if member_id not in room.members:
        raise Refused(Reason.NOT_FOUND, "That player is no longer in the room.")
