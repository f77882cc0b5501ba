"""What happens at a table when nobody acts: ticks, bots, clocks, pauses and the grace period."""

import asyncio
import math
import random
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from launcher.protocol.errors import Reason
from launcher.protocol.games import supports_bots
from launcher.protocol.sessions import Departure, Status
from launcher.rules.api import IllegalMove
from launcher.rules.logic import LogicFailed
from launcher.server.alarms import RETRY_SECONDS, Alarms
from launcher.server.errors import Refused
from launcher.server.game_clock import GameClock
from launcher.server.hub import Hub
from launcher.server.options import Tuning
from launcher.server.pauses import Pauses
from launcher.server.places import Places, retried
from launcher.server.referee import Referee
from launcher.server.sharing.peers import Peers
from launcher.server.starter import report_failure
from launcher.server.store.changes import Change
from launcher.server.store.failures import Conflict
from launcher.server.store.places import PlaceStore
from launcher.server.table import Table
from launcher.server.waiting import person_deadlines, under_grace

_MOST_FAILURES = 3
_BEAT_SECONDS = 0.01


class Timekeeper:
    def __init__(
        self,
        store: PlaceStore,
        places: Places,
        referee: Referee,
        hub: Hub,
        peers: Peers,
        alarms: Alarms,
        clock: GameClock,
        pauses: Pauses,
        tuning: Tuning,
    ) -> None:
        # Given a session in which a grace period has begun or ended.
        self.on_grace: Callable[[str], None] = lambda session_id: None
        self._clock = clock
        self._pauses = pauses
        self._store = store
        self._places = places
        self._referee = referee
        self._hub = hub
        self._peers = peers
        self._alarms = alarms
        self._tuning = tuning
        self._could_not_store = False
        # The process that last changed a table acts on time. The others wait this much longer,
        # in case it has died; if two do act, only one of them can store it.
        self._deference = tuning.peer_silence_seconds / 6 * random.uniform(1, 1.5)
        peers.on_catch_up.append(self._start_afresh)
        peers.on_loss.append(lambda _peer: self._resume_soon())
        clock.on_interruption = self._review_all

    async def resume(self) -> None:
        """Take up the tables whose time no process may be keeping."""
        for session_id in await self._store.due_sessions():
            if not self._places.held_table(session_id):
                self._set_alarm(session_id, 0)

    def release(self, session_id: str) -> None:
        self._set_alarm(session_id, None)

    def set_hosted_room(self, room_id: str) -> None:
        self._pauses.hosted_room = room_id
        self._give_time_to_reconnect()

    def _start_afresh(self) -> None:
        for table in self._places.memory.tables.values():
            table.absent_since, table.absences_noted_for = {}, None
        self._resume_soon()

    def _resume_soon(self) -> None:
        self._give_time_to_reconnect()
        self._alarms.soon("resume", self.resume)

    def _give_time_to_reconnect(self) -> None:
        # Nobody could move while their process, the database or the hosting was down.
        self._clock.give_time_to_reconnect()
        self._review_all()

    def _review_all(self) -> None:
        tables = [
            table for table in self._places.memory.tables.values() if not table.place.is_stale
        ]
        for table in tables:
            self.review(table)
        clocked = (t for t in tables if t.last_step and person_deadlines(t.record, t.position))
        self._places.memory.show_clocks(clocked)

    def review(self, table: Table, presence_changed: bool = False) -> None:
        """Note who is missing, and set the table's alarm."""
        if presence_changed or table.absences_noted_for is not table.record:
            self._note_absences(table)
        if table.absent or table.absent_since:
            self._note_grace(table, announce=not presence_changed)
        duties = self._duties(table)
        if duties or table.has_alarm:
            self._set_alarm(table.record.id, min(duties)[0] if duties else None)
            table.has_alarm = bool(duties)

    async def resume_if_attended(self, table: Table) -> None:
        """So that someone who is back never sees their game paused. The caller holds the lock."""
        if table.record.paused_at is not None:
            self._note_absences(table)
            if self._pauses.is_out_of_date(table):
                await self._pauses.switch(table)

    def _set_alarm(self, session_id: str, at: float | None) -> None:
        if at is not None and at > self._clock.now():
            # Tables that ring together share one trip to the rules and one commit.
            at = math.ceil(at / _BEAT_SECONDS) * _BEAT_SECONDS
        self._clock.set_alarm(("table", session_id), at, partial(self._act, session_id))

    def _note_absences(self, table: Table) -> None:
        record = table.absences_noted_for = table.record
        playing = record.people_playing() if record.status is Status.RUNNING else []
        table.absent = [one for one in playing if not self._hub.is_present(record.id, one)]

    def _note_grace(self, table: Table, announce: bool = True) -> None:
        before, now = table.absent_since, self._clock.now()
        late = under_grace(table.record, table.position, table.absent) if table.absent else []
        table.absent_since = {user_id: before.get(user_id, now) for user_id in late}
        if announce and before.keys() != table.absent_since.keys():
            self.on_grace(table.record.id)

    def _duties(self, table: Table) -> list[tuple[float, str, int]]:
        """When by the game clock, what, and for which seat."""
        record = table.record
        if record.status is not Status.RUNNING or table.last_step is None:
            return []
        # Out of touch, this process cannot tell who is there, or who was able to move.
        is_in_touch = self._peers.is_in_touch
        if is_in_touch and self._pauses.is_out_of_date(table):
            return [(table.retry_at, "pause", 0)]
        if record.paused_at is not None:
            return []
        position, paused = table.position, record.paused_seconds
        duties = [(due, "bot", seat) for seat, due in table.bots_due.items()]
        if position.wake_at is not None:
            duties.append((position.wake_at + paused, "tick", 0))
        if record.nudge and record.nudge.until + paused > self._clock.now():
            # There is nothing to do then, but the game clock has to run until it.
            duties.append((record.nudge.until + paused, "wait", 0))
        if is_in_touch and (position.deadlines or record.nudge or table.absent_since):
            allow = self._clock.with_allowance
            for seat, deadline in person_deadlines(record, position).items():
                duties.append((allow(deadline + paused), "clock", seat))
            for user_id, since in table.absent_since.items():
                seat = record.seats_played_by(user_id)[0]
                duties.append((since + self._tuning.grace_seconds, "grace", seat))
        delay = self._deference if self._peers.count and not table.place.is_ours else 0
        return [(max(due + delay, table.retry_at), duty, seat) for due, duty, seat in duties]

    @retried
    async def _act(self, session_id: str) -> None:
        known = self._places.held_table(session_id)
        if known and known.bots_due:
            await self._think_ahead(known)
        # One duty a call, so that people's moves get their turn at the lock in between.
        async with self._places.table(session_id, check=False) as table:
            if table.absent:
                # They may be back, with the news of it still waiting for the lock.
                self._note_absences(table)
                self._note_grace(table)
            first = min(self._duties(table), default=None)
            if first and first[0] <= self._clock.now():
                try:
                    await self._attempt(table, *first[1:])
                except Conflict:
                    raise
                except Refused as refusal:
                    self._could_not_store |= refusal.reason is Reason.UNAVAILABLE
                    table.retry_at = self._clock.now() + RETRY_SECONDS
            self.review(table)

    async def _think_ahead(self, table: Table) -> None:
        """Without the lock, so that nobody at the table has to wait while a bot searches."""
        due, duty, seat = min(self._duties(table), default=(0, "", 0))
        if duty == "bot" and due <= self._clock.now():
            with suppress(LogicFailed):
                await self._bot_move(table, seat, table.record.seats[seat].bot_level)

    async def _bot_move(self, table: Table, seat: int, level: str) -> str | None:
        engine = await self._referee.engine(table)
        question = (table.position.version, seat, table.failures)
        if table.thought is None or table.thought[0] != question:
            thinking = engine.bot_move(table.position, seat, level, table.failures)
            table.thought = (question, asyncio.create_task(thinking))
        return await table.thought[1]

    async def _attempt(self, table: Table, duty: str, seat: int) -> None:
        try:
            await self._do(table, duty, seat)
            table.failures = 0
        except LogicFailed as failure:
            await self._after_failure(table, failure)
        if self._could_not_store:
            self._could_not_store = False
            self._give_time_to_reconnect()

    async def _do(self, table: Table, duty: str, seat: int) -> None:
        record = table.record
        if duty == "wait":
            return
        if duty == "pause":
            await self._pauses.switch(table)
        elif duty == "tick":
            await self._referee.tick(table)
        elif duty == "bot":
            await self._play_bot(table, seat, record.seats[seat].bot_level)
        elif duty == "grace" or record.seats[seat].unseen:
            seats = record.seats_played_by(record.seats[seat].user_id)
            await self._referee.withdraw(table, seats, Departure.DROPPED)
        elif self._could_not_store:
            # Nor could a move be stored, so first only see whether the database is back.
            await self._places.commit(Change(sessions=[record.draft()]))
        elif len(record.seats) > 2 and supports_bots(record.features):
            # One slow turn should not cost a seat at a large table.
            await self._play_bot(table, seat, await self._referee.starter.stand_in_level(record))
        else:
            await self._referee.withdraw(table, [seat], Departure.TIMED_OUT)

    async def _play_bot(self, table: Table, seat: int, level: str) -> None:
        move = await self._bot_move(table, seat, level)
        must_move = seat in (table.position.game.turn or ())
        if move is None:
            if must_move:
                raise LogicFailed("The game's bot found no move on its turn.")
            del table.bots_due[seat]
            return
        try:
            await self._referee.play(table, seat, move)
        except IllegalMove as refusal:
            raise LogicFailed("The game refused its own bot's move.", str(refusal)) from None

    async def _after_failure(self, table: Table, failure: LogicFailed) -> None:
        why = report_failure(table.record, failure)
        table.failures += 1
        table.retry_at = self._clock.now() + self._tuning.bot_pace_seconds
        if table.failures >= _MOST_FAILURES:
            await self._referee.call_off(table, why)
