"""The rooms that this process holds in memory, and the way to each."""

import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from launcher.server.cluster.peers import Peers
from launcher.server.cluster.presence import Presence
from launcher.server.model.errors import NoSuchRoom, NoSuchSession
from launcher.server.model.ids import new_id
from launcher.server.model.timers import Timers
from launcher.server.play.clock import GameClock
from launcher.server.play.room import LiveRoom, LiveSession, RoomEvent
from launcher.server.play.told_changes import ToldChange
from launcher.server.store.changes import Change
from launcher.server.store.failures import Conflict
from launcher.server.store.rooms import RoomStore

P = ParamSpec("P")
T = TypeVar("T")
# A new room can only meet a used invite code or quick match ticket.
_MOST_ATTEMPTS_TO_CREATE = 3


class LiveRooms:
    """The one way to a room or a session: an action is run with it, under its lock."""

    def __init__(
        self,
        store: RoomStore,
        peers: Peers,
        presence: Presence,
        timers: Timers,
        clock: GameClock,
        bot_pace_seconds: float,
    ) -> None:
        self.store = store
        self.clock = clock
        self.peers = peers
        self.bot_pace_seconds = bot_pace_seconds
        # A room or session that someone watches through this process is always here.
        self.rooms: dict[str, LiveRoom] = {}
        self.sessions: dict[str, LiveSession] = {}
        # Each adds to a change of records what follows from it.
        self.before_commit: list[Callable[[LiveRoom, Change], None]] = []
        # The same for a step that changes no record, as most moves are.
        self.before_step: list[Callable[[LiveSession, Change], None]] = []
        # For this process's own changes, as soon as they are stored.
        self.after_commit: list[Callable[[LiveRoom, Change], None]] = []
        # After each change, by any process. These may add to the event.
        self.on_event: list[Callable[[RoomEvent], None]] = []
        # Then this tells the watchers.
        self.push: Callable[[RoomEvent], Awaitable[None]]
        # Given the id of a session whose time another process now keeps.
        self.on_release: list[Callable[[str], None]] = []
        self._presence = presence
        self._timers = timers
        presence.room_id_of = self._room_holding

    async def change_room(
        self,
        room_id: str,
        action: Callable[Concatenate[LiveRoom, P], Awaitable[T]],
        *arguments: P.args,
        **options: P.kwargs,
    ) -> T:
        room = self._room(room_id)
        return await room.run(lambda room: action(_existing(room), *arguments, **options))

    async def change_session(
        self,
        session_id: str,
        action: Callable[Concatenate[LiveSession, P], Awaitable[T]],
        *arguments: P.args,
        **options: P.kwargs,
    ) -> T:
        def act(room: LiveRoom) -> Awaitable[T]:
            if session_id not in room.sessions:
                raise NoSuchSession
            return action(room.sessions[session_id], *arguments, **options)

        if known := self.sessions.get(session_id):
            return await known.room.run(act, session_id)
        if (room_id := await self.room_id_of(session_id)) is None:
            raise NoSuchSession
        return await self._room(room_id or session_id).run(act, session_id)

    async def create(
        self,
        action: Callable[Concatenate[LiveRoom, P], Awaitable[T]],
        *arguments: P.args,
        **options: P.kwargs,
    ) -> T:
        """The action gets an empty room, and commits a room or a lone session with its id."""
        for _ in range(_MOST_ATTEMPTS_TO_CREATE):
            room = self._room(new_id())
            room.is_stale = False
            try:
                return await room.run(lambda new: action(new, *arguments, **options), attempts=1)
            except Conflict:
                continue
        raise Conflict

    async def room_id_of(self, session_id: str) -> str | None:
        """Empty for a session without a room, and None if there is no such session."""
        known = self.sessions.get(session_id)
        return known.record.room_id if known else await self.store.room_id_of_session(session_id)

    def publish(self, event: RoomEvent) -> Awaitable[None]:
        for listener in self.on_event:
            listener(event)
        return self.push(event)

    def mark_stale(self, room: LiveRoom) -> None:
        room.is_stale = True
        self._catch_up_soon(room.id)

    def follow_soon(self, room: LiveRoom, told: ToldChange) -> None:
        room.note_change(told)
        self._catch_up_soon(room.id)

    def leave_to_another(self, room: LiveRoom) -> None:
        session_ids = list(room.sessions)
        self.forget(room)
        for session_id in session_ids:
            for release in self.on_release:
                release(session_id)

    def load_soon(self, session_id: str) -> None:
        self._room(session_id).is_ours = True
        self._catch_up_soon(session_id, session_id)

    def forget(self, room: LiveRoom) -> None:
        del self.rooms[room.id]
        self._presence.holders.release(room.id)
        for session_id in list(room.sessions):
            room.drop(session_id)

    def forget_idle(self, seconds: float) -> None:
        cutoff, watched = time.monotonic() - seconds, self._presence.here
        for room in [room for room in self.rooms.values() if not room.is_in_use]:
            idle = [
                key
                for key, session in room.sessions.items()
                if not (session.absent_since or key in watched)
            ]
            if room.used_at < cutoff and room.id not in watched and len(idle) == len(room.sessions):
                self.forget(room)
            elif record := room.record_if_any:
                for session_id in set(idle) - {*record.table_ids, record.finished_id}:
                    room.drop(session_id)

    def _room(self, room_id: str) -> LiveRoom:
        if room_id not in self.rooms:
            self.rooms[room_id] = LiveRoom(room_id, self)
            self._presence.holders.hold(room_id)
        return self.rooms[room_id]

    def _room_holding(self, place_id: str) -> str:
        return self.sessions[place_id].room.id if place_id in self.sessions else place_id

    def _catch_up_soon(self, room_id: str, session_id: str = "") -> None:
        self._timers.soon(("catch up", room_id), partial(self._catch_up, room_id, session_id))

    async def _catch_up(self, room_id: str, session_id: str) -> None:
        if room := self.rooms.get(room_id):
            await room.catch_up(session_id)


def _existing(room: LiveRoom) -> LiveRoom:
    if room.record_if_any is None:
        raise NoSuchRoom
    return room
