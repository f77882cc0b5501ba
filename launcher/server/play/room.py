"""A room and its sessions in memory. Each change is stored first, then applied, then published.

A room and its sessions share one lock, so whatever happens in it has one order. On a shared
database any process may change any room: a write takes the room's next revision or fails, and
`LiveRoom.run` then catches up and runs the action again. Actions need not know any of this, but
they must be safe to run again from the start.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeVar

from msgspec import Struct

from launcher.protocol.errors import Reason
from launcher.rules.engine import Engine, Position
from launcher.server.model.errors import NoSuchRoom, Refused
from launcher.server.model.records import RoomRecord, SessionRecord
from launcher.server.model.steps import Step
from launcher.server.model.tally import tally_with
from launcher.server.play.schedule import is_due, plan_bots
from launcher.server.play.told_changes import ToldChange
from launcher.server.store.changes import Change
from launcher.server.store.failures import Conflict
from launcher.server.store.rooms import StoredRoom
from launcher.server.store.step_forms import read_step

if TYPE_CHECKING:
    from launcher.server.play.live_rooms import LiveRooms

T = TypeVar("T")
_MOST_ATTEMPTS = 200
# More notifications than this, while a room is locked, are cheaper to read than to keep.
_MOST_NOTIFICATIONS = 50


class Seating(Struct):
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
        return (self.last_step or self.step).position

    def now(self) -> float:
        """In the session's own time, which leaves out its pauses."""
        return self.record.time_at(self.room._rooms.clock.now())

    @property
    def room_record(self) -> RoomRecord | None:
        return self.room.record_if_any


class _Plan(Struct):
    """What a session will be once its change is stored."""

    session: LiveSession
    record: SessionRecord
    last_step: Step | None
    bots_due: dict[int, float]
    is_due: bool


class RoomEvent(Struct):
    """What has just changed in a room. Its lock is still held."""

    room: "LiveRoom"
    has_new_record: bool = False
    # The record that the new one has replaced.
    record_before: RoomRecord | None = None
    # Each session that has a new record, with the one that it had.
    sessions: dict[LiveSession, SessionRecord] = {}
    steps: list[tuple[LiveSession, Step]] = []
    deleted_sessions: list[str] = []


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
    _notifications: list[ToldChange] = field(default_factory=list)
    _lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    # Those who hold the lock or wait for it.
    _users: int = 0
    used_at: float = 0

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

    async def run(
        self,
        action: Callable[["LiveRoom"], Awaitable[T]],
        session_id: str = "",
        attempts: int = _MOST_ATTEMPTS,
    ) -> T:
        """Under the lock, once the room is up to date and has that session if it exists."""
        self._users += 1
        try:
            for _ in range(attempts):
                async with self._lock:
                    if self._notifications:
                        await self._follow_notifications()
                    self._is_confirmed = False
                    if self.is_stale or (session_id and session_id not in self.sessions):
                        await self._read(session_id)
                        self._is_confirmed = True
                    try:
                        result = await action(self)
                    except Conflict:
                        continue
                    except Refused as refusal:
                        if refusal.reason is Reason.UNAVAILABLE or await self._is_current():
                            raise
                        continue
                    if self._is_confirmed or await self._is_current():
                        return result
            raise Conflict
        finally:
            self._users -= 1
            self.used_at = time.monotonic()
            if not (self._users or self.sessions or self.record_if_any):
                self._rooms.forget(self)

    async def catch_up(self, session_id: str) -> None:
        async def count_as_checked(room: LiveRoom) -> None:
            room.rely_on_notices()

        await self.run(count_as_checked, session_id)

    def rely_on_notices(self) -> None:
        """For an action that only pushes. Whatever it has missed is pushed when it is told."""
        self._is_confirmed = True

    def note_change(self, told: ToldChange) -> None:
        """Of another process. It is followed before the next action."""
        self._notifications.append(told)
        del self._notifications[:-_MOST_NOTIFICATIONS]

    async def commit(self, change: Change) -> None:
        """Store the change, apply it in memory, and publish it."""
        rooms, step = self._rooms, change.step
        if step and not change.touches_records:
            session = self.sessions[step.session_id]
            for add_for_step in rooms.before_step:
                add_for_step(session, change)
            plans = [self._plan(session.record, change)]
        else:
            plans = self._plan_records(change)
        change.room_id = self.id
        change.revision = self.revision + 1 if rooms.store.is_shared else 0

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
        event = RoomEvent(self)
        if change.room or change.deleted_room:
            event.has_new_record = True
            event.record_before, self.record_if_any = self.record_if_any, change.room
        if change.deleted_session:
            self._delete(change.deleted_session, event)
        for plan in plans:
            session, record = plan.session, plan.record
            if (record.room_id or record.id) != self.id:
                # A rematch without a room is stored with the game before it, but lives apart.
                rooms.load_soon(record.id)
                continue
            session.bots_due, session.is_stored_as_due = plan.bots_due, plan.is_due
            self._update(session, record, plan.last_step, event)
        for notice in change.notices:
            rooms.peers.tell_all(*notice)
        await rooms.publish(event)

    async def require_current(self) -> None:
        """Have the action run again if another process has changed the room.

        This follows any action that commits nothing. Call it sooner to precede an effect.
        """
        if not await self._is_current():
            raise Conflict

    async def _is_current(self) -> bool:
        store = self._rooms.store
        if store.is_shared and not self._is_confirmed:
            if await store.revision(self.id) != self.revision:
                self.is_stale = True
                return False
            self._is_confirmed = True
        return True

    def _plan_records(self, change: Change) -> list[_Plan]:
        for complete in self._rooms.before_commit:
            complete(self, change)
        for record in filter(None, (change.room, *change.sessions)):
            record.version += 1
            record.changed_at = time.time()
        records = {record.id: record for record in change.sessions}
        if (step := change.step) and step.session_id not in records:
            records[step.session_id] = self.sessions[step.session_id].record
        return [self._plan(record, change) for record in records.values()]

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
            self.sessions[record.id] = self._rooms.sessions[record.id] = session
        if step and step is not session.last_step:
            event.steps.append((session, step))
            if step.move_id:
                session.move_ids.add(step.move_id)
        session.record, session.last_step = record, step

    def _delete(self, session_id: str, event: RoomEvent) -> None:
        self.drop(session_id)
        event.deleted_sessions.append(session_id)

    def drop(self, session_id: str) -> None:
        self._rooms.sessions.pop(session_id, None)
        if session := self.sessions.pop(session_id, None):
            # These refer back to it, and a large server seldom looks for cycles.
            session.engine = session.bot_search = None

    async def _follow_notifications(self) -> None:
        notifications, self._notifications, event = self._notifications, [], RoomEvent(self)
        for told in notifications:
            if (revision := int(told.revision)) <= self.revision or self.is_stale:
                continue
            if told.session_id in self.sessions and revision == self.revision + 1:
                self._follow(told, event)
                self.revision, self.is_ours = revision, False
            else:
                self.is_stale = True
        await self._rooms.publish(event)

    def _follow(self, told: ToldChange, event: RoomEvent) -> None:
        session = self.sessions[told.session_id]
        record = SessionRecord.from_json(told.record_text) if told.record_text else session.record
        step = read_step(told.step_text) if told.step_text else session.last_step
        if told.is_due:
            session.is_stored_as_due = told.is_due == "yes"
        session.bots_due = self._plan_bots(session, record, step)
        self._update(session, record, step, event)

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
