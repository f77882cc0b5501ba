"""The places that this process holds, kept equal to the database. Watchers hear of each change.

Whoever calls a `take_…` method holds the place's lock.
"""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from launcher.protocol.sessions import Status
from launcher.rules.engine import Position
from launcher.server.errors import NoSuchRoom, NoSuchSession
from launcher.server.pushes import Pushes
from launcher.server.records import RoomRecord, SessionRecord, Step
from launcher.server.store.changes import Change
from launcher.server.store.places import StoredPlace
from launcher.server.table import Place, Table, is_due, plan_bots


@dataclass(slots=True)
class Plan:
    """What a table is about to become."""

    table: Table
    record: SessionRecord
    step: Step | None
    bots_due: dict[int, float]
    is_due: bool


class Memory:
    def __init__(self, pushes: Pushes, bot_pace_seconds: float, clock: Callable[[], float]) -> None:
        # Called once the new state is in place and before anyone is told.
        self.on_table_change: Callable[[Table], None] = lambda table: None
        self.on_room_change: Callable[[RoomRecord], None] = lambda room: None
        # A place that someone watches through this process is always here.
        self.places: dict[str, Place] = {}
        self.tables: dict[str, Table] = {}
        self._pushes = pushes
        self._bot_pace = bot_pace_seconds
        self._clock = clock

    def place(self, place_id: str) -> Place:
        if place_id not in self.places:
            self.places[place_id] = Place(place_id)
        return self.places[place_id]

    def room(self, room_id: str) -> RoomRecord | None:
        place = self.places.get(room_id)
        return place.room if place else None

    def plan(self, place: Place, change: Change) -> list[Plan]:
        """Also notes in the change which of its tables become due, or stop being so."""
        step, records = change.step, change.sessions
        if step and not (records and any(record.id == step.session_id for record in records)):
            records = [*records, place.tables[step.session_id].record]
        plans = []
        for record in records:
            session_id = record.id
            table = place.tables.get(session_id) or self._new_table(record)
            last_step = step if step and step.session_id == session_id else table.last_step
            plans.append(self.plan_table(table, record, last_step, change))
        return plans

    def plan_table(
        self, table: Table, record: SessionRecord, step: Step | None, change: Change
    ) -> Plan:
        bots_due = plan_bots(record, step, table, self._bot_pace, self._clock)
        due = is_due(record, step, bots_due)
        if due != table.is_stored_as_due:
            change.due[record.id] = self._clock() if due else None
        return Plan(table, record, step, bots_due, due)

    def take_step(self, plan: Plan, position: Position, revision: int) -> None:
        """`take_change` for a step in mid-game, which leaves the records as they are."""
        plan.table.place.revision = revision
        self._carry_out(plan)
        self._pushes.send_update(plan.table, position)

    async def take_change(self, place: Place, change: Change, plans: list[Plan]) -> None:
        place.revision = change.revision
        if change.room or change.deleted_room:
            self._set_room(place, change.room)
        if change.deleted_session:
            self._remove(place, change.deleted_session)
        retimed = [plan.table for plan in plans if _is_retimed(plan.table.record, plan.record)]
        for plan in plans:
            self._carry_out(plan)
        if change.room:
            self.on_room_change(change.room)
        if change.room or change.sessions:
            await self.announce(place, [self.tables[record.id] for record in change.sessions])
        if step := change.step:
            await self._pushes.update(self.tables[step.session_id], step.position)
        else:
            self.show_clocks(retimed)

    async def take_news(self, place: Place) -> None:
        """Follow the steps that came in notices. Any other news calls for a read."""
        news, place.news = place.news, []
        for revision, step_text in news:
            if revision <= place.revision or place.is_stale:
                continue
            step = Step.from_json(step_text) if step_text else None
            table = place.tables.get(step.session_id) if step else None
            if not (step and table and revision == place.revision + 1):
                place.is_stale = True
                return
            place.revision, place.is_ours = revision, False
            self._follow(table, table.record, step, table.is_stored_as_due)
            await self._pushes.update(table, step.position)

    async def take_stored(self, place: Place, stored: StoredPlace) -> None:
        place.is_ours &= stored.revision == place.revision
        place.revision = stored.revision
        if room_has_changed := _version(stored.room) != _version(place.room):
            self._set_room(place, stored.room)
        for session_id in place.tables.keys() - {each.record.id for each in stored.sessions}:
            self._remove(place, session_id)
        changed, retimed = [], []
        for session in stored.sessions:
            record = session.record
            table = place.tables.get(record.id) or Table(place, record)
            if is_changed := record.version != table.record.version:
                changed.append(table)
                if not session.new_steps and _is_retimed(table.record, record):
                    retimed.append(table)
            table.move_ids.update(session.new_move_ids)
            steps: Sequence[Step | None] = session.new_steps or [table.last_step]
            for step in steps:
                self._follow(table, record if is_changed else table.record, step, session.is_due)
        if room_has_changed and place.room:
            self.on_room_change(place.room)
        if room_has_changed or changed:
            await self.announce(place, changed)
        for session in stored.sessions:
            for step in session.new_steps:
                await self._pushes.update(place.tables[step.session_id], step.position)
        self.show_clocks(retimed)

    def show_clocks(self, tables: Iterable[Table]) -> None:
        """Push these positions again, for the time that is left in them."""
        for table in tables:
            if table.last_step and table.record.status is Status.RUNNING:
                self._pushes.send_update(table, table.position)

    async def announce(self, place: Place, tables: list[Table]) -> None:
        """Push these sessions, their room and its current session. The caller holds the lock."""
        room = place.room
        current = place.tables.get(room.session_id) if room else None
        shown = {table.record.id: table for table in (*tables, current) if table}
        for table in shown.values():
            await self._pushes.session(table, room)
        if room:
            await self._pushes.room(room, current)

    def forget(self, place: Place) -> None:
        del self.places[place.id]
        for session_id in place.tables:
            del self.tables[session_id]

    def forget_idle(self, seconds: float, is_attended: Callable[[str], bool]) -> None:
        cutoff = time.monotonic() - seconds
        for place in [place for place in self.places.values() if not place.visitors]:
            room = place.room
            needed = (room.session_id, room.finished_id) if room else ()
            idle = [
                session_id
                for session_id, table in place.tables.items()
                if not (table.absent_since or is_attended(session_id))
            ]
            is_unused = place.used_at < cutoff and not is_attended(place.id)
            if is_unused and len(idle) == len(place.tables):
                self.forget(place)
            elif room:
                for session_id in set(idle).difference(needed):
                    del place.tables[session_id], self.tables[session_id]

    def _new_table(self, record: SessionRecord) -> Table:
        # A rematch without a room is stored with the game before it, but is a place of its own.
        return Table(self.places[record.room_id or record.id], record)

    def _follow(self, table: Table, record: SessionRecord, step: Step | None, due: bool) -> None:
        bots_due = plan_bots(record, step, table, self._bot_pace, self._clock)
        self._carry_out(Plan(table, record, step, bots_due, due))

    def _carry_out(self, plan: Plan) -> None:
        table = plan.table
        if plan.record is not table.record:
            table.set_record(plan.record)
        table.last_step = plan.step
        table.bots_due, table.is_stored_as_due = plan.bots_due, plan.is_due
        if plan.step and plan.step.move_id:
            table.move_ids.add(plan.step.move_id)
        self.tables[plan.record.id] = table.place.tables[plan.record.id] = table
        self.on_table_change(table)

    def _set_room(self, place: Place, room: RoomRecord | None) -> None:
        place.room = room
        if room is None:
            self._pushes.gone(place.id, NoSuchRoom())

    def _remove(self, place: Place, session_id: str) -> None:
        place.tables.pop(session_id, None)
        self.tables.pop(session_id, None)
        self._pushes.gone(session_id, NoSuchSession())


def _is_retimed(before: SessionRecord, after: SessionRecord) -> bool:
    """Whether a turn's clock has started or stopped without a step."""
    was, now = ([seat.sees_no_clock for seat in each.seats.values()] for each in (before, after))
    if after.turn_seconds and (before.paused_at, was) != (after.paused_at, now):
        return True
    is_clocked = after.nudge is not None and not after.nudge.then
    return is_clocked and (before.nudge, before.paused_at) != (after.nudge, after.paused_at)


def _version(room: RoomRecord | None) -> int:
    return room.version if room else 0
