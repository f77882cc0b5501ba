"""What happens at a table when nobody acts: ticks, bots, clocks and the grace period."""

import asyncio
import math
import random
import time
from contextlib import suppress
from functools import partial

from launcher.protocol.errors import Reason
from launcher.protocol.games import supports_bots
from launcher.protocol.sessions import Departure, Status
from launcher.rules.api import IllegalMove
from launcher.rules.logic import LogicFailed
from launcher.server.alarms import RETRY_SECONDS, Alarms
from launcher.server.errors import Refused
from launcher.server.hub import Hub
from launcher.server.options import Tuning
from launcher.server.places import Places, retried
from launcher.server.referee import Referee
from launcher.server.sharing.peers import Peers
from launcher.server.starter import report_failure
from launcher.server.store.changes import Change
from launcher.server.store.failures import Conflict
from launcher.server.store.places import PlaceStore
from launcher.server.table import Table, is_timed, person_deadlines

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
        tuning: Tuning,
    ) -> None:
        self._store = store
        self._places = places
        self._referee = referee
        self._hub = hub
        self._peers = peers
        self._alarms = alarms
        self._tuning = tuning
        self._clocks_resume_at = 0.0
        self._could_not_store = False
        # The process that last changed a table acts on time. The others wait this much longer,
        # in case it has died; if two do act, only one of them can store it.
        self._deference = tuning.peer_silence_seconds / 6 * random.uniform(1, 1.5)
        peers.on_catch_up.append(self._start_afresh)
        peers.on_loss.append(lambda _peer: self._resume_soon())

    async def resume(self) -> None:
        """Take up the tables whose time no process may be keeping."""
        self._give_time_to_reconnect()
        for session_id, due_at in (await self._store.due_times()).items():
            if not self._places.held_table(session_id):
                self._set_alarm(session_id, due_at)

    def release(self, session_id: str) -> None:
        self._set_alarm(session_id, None)

    def _start_afresh(self) -> None:
        for table in self._places.memory.tables.values():
            table.absent_since, table.absences_noted_for = {}, None
        self._resume_soon()

    def _resume_soon(self) -> None:
        self._give_time_to_reconnect()
        self._alarms.soon("resume", self.resume)

    def _give_time_to_reconnect(self) -> None:
        # Nobody could move while their process, or the database, was down.
        self._clocks_resume_at = time.time() + self._tuning.restart_allowance_seconds

    def review(self, table: Table, presence_changed: bool = False) -> None:
        """Note who is missing, and set the table's alarm."""
        if presence_changed or table.absences_noted_for is not table.record:
            self._note_absences(table)
        duties = self._duties(table)
        if duties or table.has_alarm:
            self._set_alarm(table.record.id, min(duties)[0] if duties else None)
            table.has_alarm = bool(duties)

    def _set_alarm(self, session_id: str, at: float | None) -> None:
        if at is not None and at > time.time():
            # Tables that ring together share one trip to the rules and one commit.
            at = math.ceil(at / _BEAT_SECONDS) * _BEAT_SECONDS
        self._alarms.set(("table", session_id), at, partial(self._act, session_id))

    def _note_absences(self, table: Table) -> None:
        record = table.absences_noted_for = table.record
        playing = record.people_playing() if record.status is Status.RUNNING else []
        absent = [user_id for user_id in playing if not self._hub.is_present(record.id, user_id)]
        # Grace runs only while someone is kept waiting, so an empty table keeps for later.
        if len(absent) == len(playing):
            absent = []
        now = time.time()
        table.absent_since = {user_id: table.absent_since.get(user_id, now) for user_id in absent}

    def _duties(self, table: Table) -> list[tuple[float, str, int]]:
        """When, what, and for which seat."""
        record, step = table.record, table.last_step
        if not (step and (table.bots_due or table.absent_since or is_timed(step.position))):
            return []
        if record.status is not Status.RUNNING:
            return []
        duties = [(due, "bot", seat) for seat, due in table.bots_due.items()]
        if table.position.wake_at is not None:
            duties.append((table.position.wake_at, "tick", 0))
        # Out of touch, this process cannot tell who was able to move.
        if self._peers.is_in_touch:
            for seat, deadline in person_deadlines(record, table.position).items():
                duties.append((max(deadline, self._clocks_resume_at), "clock", seat))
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
            first = min(self._duties(table), default=None)
            if first and first[0] <= time.time():
                try:
                    await self._attempt(table, *first[1:])
                except Conflict:
                    raise
                except Refused as refusal:
                    self._could_not_store |= refusal.reason is Reason.UNAVAILABLE
                    table.retry_at = time.time() + RETRY_SECONDS
            self.review(table)

    async def _think_ahead(self, table: Table) -> None:
        """Without the lock, so that nobody at the table has to wait while a bot searches."""
        due, duty, seat = min(self._duties(table), default=(0, "", 0))
        if duty == "bot" and due <= time.time():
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
        if duty == "tick":
            await self._referee.tick(table)
        elif duty == "bot":
            await self._play_bot(table, seat, record.seats[seat].bot_level)
        elif duty == "grace":
            # They may be back, with the news of it still waiting for the lock.
            self._note_absences(table)
            if (user_id := record.seats[seat].user_id) in table.absent_since:
                seats = record.seats_played_by(user_id)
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
        table.retry_at = time.time() + self._tuning.bot_pace_seconds
        if table.failures >= _MOST_FAILURES:
            await self._referee.call_off(table, why)
