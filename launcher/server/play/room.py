"""Rooms and their sessions in memory. Each change is stored first, then applied, then published.

A room and its sessions share one lock, so whatever happens in it has one order. On a shared
database any process may change any room: a write takes the room's next revision or fails, and
`LiveRooms` then catches up and runs the action again. Actions need not know any of this, but
they must be safe to run again from the start.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from launcher.protocol.errors import Reason
from launcher.rules.engine import Engine, Position
from launcher.server.cluster.peers import Peers
from launcher.server.cluster.presence import Presence
from launcher.server.model.errors import NoSuchRoom, NoSuchSession, Refused
from launcher.server.model.ids import new_id
from launcher.server.model.records import RoomRecord, SessionRecord
from launcher.server.model.steps import Step
from launcher.server.model.tally import tally_with
from launcher.server.model.timers import Timers
from launcher.server.play.clock import GameClock
from launcher.server.play.schedule import is_due, plan_bots
from launcher.server.store.changes import Change
from launcher.server.store.failures import Conflict
from launcher.server.store.rooms import RoomStore, StoredRoom
from launcher.server.store.step_forms import read_step

P = ParamSpec("P")
T = TypeVar("T")
_MOST_ATTEMPTS = 200
# A new room can only meet a used invite code or quick match ticket.
_MOST_ATTEMPTS_TO_CREATE = 3
# More notifications than this, while a room is locked, are cheaper to read than to keep.
_MOST_NOTIFICATIONS = 50


class Seating(NamedTuple):
    """What every move asks of a record, worked out once."""

    record: SessionRecord
    # By user, for those who have a seat.
    visible_seats: dict[str, list[int]]
    has_bots: bool


@dataclass(slots=True, eq=False)
class LiveSession:
    room: "LiveRoom"
    record: SessionRecord
    last_step: Step | None = None
    move_ids: set[str] = field(default_factory=set)
    is_stored_as_due: bool = False

    # None of the rest is stored: a restart works it out again.
    engine: Engine | None = None
    # When each bot that has something to do will do it, by the game clock.
    bots_due: dict[int, float] = field(default_factory=dict)
    # A bot's move, for the version, seat and attempt that it was asked about.
    bot_search: tuple[tuple[int, int, int], asyncio.Task[str | None]] | None = None
    absences_noted_for: SessionRecord | None = None
    absent: list[str] = field(default_factory=list)
    # Those of them whose grace period is running.
    absent_since: dict[str, float] = field(default_factory=dict)
    has_timer: bool = False
    # Ticks and bot moves that the rules have failed in a row, and when to try again.
    failures: int = 0
    retry_at: float = 0
    _seating: Seating | None = None

    @property
    def seating(self) -> Seating:
        record = self.record
        if self._seating is None or self._seating.record is not record:
            visible = {user_id: record.visible_seats(user_id) for user_id in record.people()}
            self._seating = Seating(record, visible, bool(record.bot_seats))
        return self._seating

    @property
    def version(self) -> int:
        return self.last_step.position.version if self.last_step else -1

    @property
    def step(self) -> Step:
        if self.last_step is None:
            raise Refused(Reason.NOT_FOUND, "This game has not started yet.")
        return self.last_step

    @property
    def position(self) -> Position:
        return self.step.position

    def now(self) -> float:
        """In the session's own time, which leaves out its pauses."""
        return self.record.time_at(self.room._rooms.clock.now())

    @property
    def room_record(self) -> RoomRecord | None:
        return self.room.record_if_any


class _Plan(NamedTuple):
    """What a session will be once its change is stored."""

    session: LiveSession
    record: SessionRecord
    last_step: Step | None
    bots_due: dict[int, float]
    is_due: bool


@dataclass(slots=True)
class RoomEvent:
    """What has just changed in a room. Its lock is still held."""

    room: "LiveRoom"
    has_new_record: bool = False
    # The record that the new one has replaced.
    record_before: RoomRecord | None = None
    # Each session that has a new record, with the one that it had.
    sessions: dict[LiveSession, SessionRecord] = field(default_factory=dict)
    steps: list[tuple[LiveSession, Step]] = field(default_factory=list)
    deleted_sessions: list[str] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class LiveRoom:
    """A room with its sessions. A session without a room has one of these to itself."""

    id: str
    _rooms: "LiveRooms"
    record_if_any: RoomRecord | None = None
    sessions: dict[str, LiveSession] = field(default_factory=dict)
    # It must be read before it is used.
    is_stale: bool = True
    # This process made the last change, and so is the one to act on time.
    is_ours: bool = False
    revision: int = 0
    # The running action has read or written the latest revision.
    _is_confirmed: bool = False
    # Revisions that other processes have told of, some with their step as JSON.
    _notifications: list[tuple[int, str]] = field(default_factory=list)
    _lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    # Those who hold the lock or wait for it.
    _users: int = 0
    _used_at: float = 0

    @property
    def is_in_use(self) -> bool:
        return bool(self._users)

    @property
    def record(self) -> RoomRecord:
        if self.record_if_any is None:
            raise NoSuchRoom
        return self.record_if_any

    @property
    def current(self) -> LiveSession | None:
        return self.sessions.get(self.record.session_id) if self.record_if_any else None

    def moved_on_to(self, session: SessionRecord) -> RoomRecord:
        """A draft that has this as its current session, and the one before it in its tally."""
        draft = self.record.draft()
        if live := self.current:
            draft.tally = tally_with(draft, live.record, live.last_step)
        draft.move_on_to(session)
        return draft

    def table_of(self, user_id: str) -> LiveSession | None:
        """The user's game in a tournament, or else the current session."""
        tables = filter(None, map(self.sessions.get, self.record.table_ids[1:]))
        return next((live for live in tables if live.record.seats_of(user_id)), self.current)

    async def commit(self, change: Change) -> None:
        """Store the change, apply it in memory, and publish it."""
        rooms, step = self._rooms, change.step
        for complete in rooms.before_commit:
            complete(self, change)
        for record in filter(None, (change.room, *change.sessions)):
            record.version += 1
            record.changed_at = time.time()
        change.room_id = self.id
        change.revision = self.revision + 1 if rooms.store.is_shared else 0
        plans = [self._plan(record, change) for record in change.sessions]
        if step and step.session_id not in [record.id for record in change.sessions]:
            plans.append(self._plan(self.sessions[step.session_id].record, change))

        try:
            await rooms.store.apply(change)
        except Refused as refusal:
            # It may have been stored all the same, or another process's change has.
            rooms.mark_stale(self)
            if refusal.reason is Reason.UNAVAILABLE and not isinstance(refusal, Conflict):
                rooms.peers.report_untold_change()
            raise

        self.revision, self.is_ours = change.revision, True
        self._is_confirmed = True
        for tell in rooms.after_commit:
            tell(self, change)
        event = RoomEvent(self, has_new_record=bool(change.room or change.deleted_room))
        if event.has_new_record:
            event.record_before, self.record_if_any = self.record_if_any, change.room
        if change.deleted_session:
            self._delete(change.deleted_session, event)
        for session, record, last_step, bots_due, due in plans:
            if (record.room_id or record.id) != self.id:
                # A rematch without a room is stored with the game before it, but lives apart.
                rooms.load_soon(record.id)
                continue
            session.bots_due, session.is_stored_as_due = bots_due, due
            self._update(session, record, last_step, event)
        for notice in change.notices:
            rooms.peers.tell_all(*notice)
        await rooms.publish(event)

    async def require_current(self) -> None:
        """Have the action run again if another process has changed the room.

        This follows any action that commits nothing. Call it sooner to precede an effect.
        """
        store = self._rooms.store
        if store.is_shared and not self._is_confirmed:
            if await store.revision(self.id) != self.revision:
                self.is_stale = True
                raise Conflict
            self._is_confirmed = True

    def _plan(self, record: SessionRecord, change: Change) -> _Plan:
        session, step = self.sessions.get(record.id) or LiveSession(self, record), change.step
        last_step = step if step and step.session_id == record.id else session.last_step
        bots_due = self._plan_bots(session, record, last_step)
        if (due := is_due(record, last_step, bots_due)) != session.is_stored_as_due:
            change.due[record.id] = self._rooms.clock.now() if due else None
        return _Plan(session, record, last_step, bots_due, due)

    def _plan_bots(
        self, session: LiveSession, record: SessionRecord, step: Step | None
    ) -> dict[int, float]:
        if record is session.record and not session.seating.has_bots:
            return {}
        mover = step.seat if step and step is not session.last_step else None
        rooms = self._rooms
        return plan_bots(record, step, session.bots_due, mover, rooms.clock, rooms.bot_pace_seconds)

    def _update(
        self, session: LiveSession, record: SessionRecord, step: Step | None, event: RoomEvent
    ) -> None:
        if record is not session.record or record.id not in self.sessions:
            event.sessions.setdefault(session, session.record)
        if step and step is not session.last_step:
            event.steps.append((session, step))
            if step.move_id:
                session.move_ids.add(step.move_id)
        session.record, session.last_step = record, step
        self.sessions[record.id] = self._rooms.sessions[record.id] = session

    def _delete(self, session_id: str, event: RoomEvent) -> None:
        self._drop(session_id)
        event.deleted_sessions.append(session_id)

    def _drop(self, session_id: str) -> None:
        self._rooms.sessions.pop(session_id, None)
        if session := self.sessions.pop(session_id, None):
            # These refer back to it, and a large server seldom looks for cycles.
            session.engine = session.bot_search = None

    async def _follow_notifications(self) -> None:
        """Steps travel in their notifications. Any other change calls for a read."""
        notifications, self._notifications, event = self._notifications, [], RoomEvent(self)
        for revision, step_text in notifications:
            if revision <= self.revision or self.is_stale:
                continue
            step = read_step(step_text) if step_text else None
            session = self.sessions.get(step.session_id) if step else None
            if session and revision == self.revision + 1:
                self.revision, self.is_ours = revision, False
                session.bots_due = self._plan_bots(session, session.record, step)
                self._update(session, session.record, step, event)
            else:
                self.is_stale = True
        await self._rooms.publish(event)

    async def _read(self, session_id: str) -> None:
        known = {key: session.version for key, session in self.sessions.items()}
        # Cleared first, since this read may miss what marks it stale meanwhile.
        self.is_stale = False
        try:
            if not self.revision:
                # From then on, the other processes tell this one what the read may miss.
                await self._rooms.peers.flush()
            stored = await self._rooms.store.room(self.id, {session_id: None, **known})
        except BaseException:
            self.is_stale = True
            raise
        await self._rooms.publish(self._take(stored))

    def _take(self, stored: StoredRoom) -> RoomEvent:
        self.is_ours &= stored.revision == self.revision
        self.revision = stored.revision
        versions = {each.version if each else 0 for each in (stored.room, self.record_if_any)}
        event = RoomEvent(self, has_new_record=len(versions) > 1)
        if event.has_new_record:
            event.record_before, self.record_if_any = self.record_if_any, stored.room
        for session_id in self.sessions.keys() - {each.record.id for each in stored.sessions}:
            self._delete(session_id, event)
        for each in stored.sessions:
            session = self.sessions.get(each.record.id) or LiveSession(self, each.record)
            is_same = each.record.version == session.record.version
            record = session.record if is_same else each.record
            session.move_ids.update(each.new_move_ids)
            session.is_stored_as_due = each.is_due
            steps: Sequence[Step | None] = each.new_steps or [session.last_step]
            for step in steps:
                session.bots_due = self._plan_bots(session, record, step)
                self._update(session, record, step, event)
        return event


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
        # Each adds to a change what follows from it. They run for every move, and must not wait.
        self.before_commit: list[Callable[[LiveRoom, Change], None]] = []
        # For this process's own changes, as soon as they are stored.
        self.after_commit: list[Callable[[LiveRoom, Change], None]] = []
        # Awaited in order, after each change.
        self.on_event: list[Callable[[RoomEvent], Awaitable[None]]] = []
        # Given the id of a session whose time another process now keeps.
        self.on_release: list[Callable[[str], None]] = []
        self._presence = presence
        self._timers = timers
        presence.room_id_of = self._room_holding

    def change_room(
        self,
        room_id: str,
        action: Callable[Concatenate[LiveRoom, P], Awaitable[T]],
        *arguments: P.args,
        **options: P.kwargs,
    ) -> Awaitable[T]:
        return self._run(room_id, "", lambda room: action(_existing(room), *arguments, **options))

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

        known = self.sessions.get(session_id)
        if (room_id := known.room.id if known else await self.room_id_of(session_id)) is None:
            raise NoSuchSession
        return await self._run(room_id or session_id, session_id, act)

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
                return await self._attempt(room, "", lambda new: action(new, *arguments, **options))
            except Conflict:
                continue
        raise Conflict

    async def room_id_of(self, session_id: str) -> str | None:
        """Empty for a session without a room, and None if there is no such session."""
        known = self.sessions.get(session_id)
        return known.record.room_id if known else await self.store.room_id_of_session(session_id)

    async def publish(self, event: RoomEvent) -> None:
        for listener in self.on_event:
            await listener(event)

    def mark_stale(self, room: LiveRoom) -> None:
        room.is_stale = True
        self._catch_up_soon(room.id)

    def follow_soon(self, room: LiveRoom, revision: int, step_text: str) -> None:
        room._notifications.append((revision, step_text))
        del room._notifications[:-_MOST_NOTIFICATIONS]
        self._catch_up_soon(room.id)

    def leave_to_another(self, room: LiveRoom) -> None:
        session_ids = list(room.sessions)
        self._forget(room)
        for session_id in session_ids:
            for release in self.on_release:
                release(session_id)

    def load_soon(self, session_id: str) -> None:
        self._room(session_id).is_ours = True
        self._catch_up_soon(session_id, session_id)

    def forget_idle(self, seconds: float) -> None:
        cutoff, watched = time.monotonic() - seconds, self._presence.here
        for room in [room for room in self.rooms.values() if not room._users]:
            idle = [
                key
                for key, session in room.sessions.items()
                if not (session.absent_since or key in watched)
            ]
            if (
                room._used_at < cutoff
                and room.id not in watched
                and len(idle) == len(room.sessions)
            ):
                self._forget(room)
            elif record := room.record_if_any:
                for session_id in set(idle) - {*record.table_ids, record.finished_id}:
                    room._drop(session_id)

    async def _run(
        self, room_id: str, session_id: str, action: Callable[[LiveRoom], Awaitable[T]]
    ) -> T:
        for _ in range(_MOST_ATTEMPTS):
            try:
                return await self._attempt(self._room(room_id), session_id, action)
            except Conflict:
                continue
        raise Conflict

    async def _attempt(
        self, room: LiveRoom, session_id: str, action: Callable[[LiveRoom], Awaitable[T]]
    ) -> T:
        room._users += 1
        try:
            async with room._lock:
                if room._notifications:
                    await room._follow_notifications()
                was_read = room.is_stale or bool(session_id and session_id not in room.sessions)
                if was_read:
                    await room._read(session_id)
                room._is_confirmed = was_read
                try:
                    result = await action(room)
                except Refused as refusal:
                    if refusal.reason is not Reason.UNAVAILABLE:
                        await room.require_current()
                    raise
                if not room._is_confirmed:
                    await room.require_current()
                return result
        finally:
            room._users -= 1
            room._used_at = time.monotonic()
            if not (room._users or room.sessions or room.record_if_any):
                self._forget(room)

    def _room(self, room_id: str) -> LiveRoom:
        if room_id not in self.rooms:
            self.rooms[room_id] = LiveRoom(room_id, self)
            self._presence.holders.hold(room_id)
        return self.rooms[room_id]

    def _room_holding(self, place_id: str) -> str:
        return self.sessions[place_id].room.id if place_id in self.sessions else place_id

    def _forget(self, room: LiveRoom) -> None:
        del self.rooms[room.id]
        self._presence.holders.release(room.id)
        for session_id in list(room.sessions):
            room._drop(session_id)

    def _catch_up_soon(self, room_id: str, session_id: str = "") -> None:
        self._timers.soon(("catch up", room_id), partial(self._catch_up, room_id, session_id))

    async def _catch_up(self, room_id: str, session_id: str) -> None:
        async def count_as_checked(room: LiveRoom) -> None:
            # Notifications keep coming, so asking the database as well would be wasted.
            room._is_confirmed = True

        if room := self.rooms.get(room_id):
            await self._attempt(room, session_id, count_as_checked)


def _existing(room: LiveRoom) -> LiveRoom:
    if room.record_if_any is None:
        raise NoSuchRoom
    return room
