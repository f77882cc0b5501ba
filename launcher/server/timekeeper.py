"""What happens at a table when nobody acts: ticks, bots, clocks and the grace period."""

import time
from functools import partial

from launcher.protocol.games import supports_bots
from launcher.protocol.sessions import Departure, Status
from launcher.rules.api import IllegalMove
from launcher.rules.logic import LogicFailed
from launcher.server.alarms import RETRY_SECONDS, Alarms
from launcher.server.errors import Refused
from launcher.server.hub import Hub
from launcher.server.options import Tuning
from launcher.server.places import Places
from launcher.server.referee import Referee
from launcher.server.starter import report_failure
from launcher.server.table import Table, person_deadlines

_MOST_FAILURES = 3


class Timekeeper:
    def __init__(
        self, places: Places, referee: Referee, hub: Hub, alarms: Alarms, tuning: Tuning
    ) -> None:
        self._places = places
        self._referee = referee
        self._hub = hub
        self._alarms = alarms
        self._tuning = tuning
        # Nobody could move while the server was down, so they get time to reconnect.
        self._clocks_resume_at = time.time() + tuning.restart_allowance_seconds

    def resume(self, due_times: dict[str, float]) -> None:
        for session_id, due_at in due_times.items():
            self._set_alarm(session_id, due_at)

    def review(self, table: Table) -> None:
        """Note who is missing, and set the table's alarm."""
        self._note_absences(table)
        due = min(self._duties(table), default=None)
        self._set_alarm(table.record.id, due[0] if due else None)

    def _set_alarm(self, session_id: str, at: float | None) -> None:
        self._alarms.set(("table", session_id), at, partial(self._act, session_id))

    def _note_absences(self, table: Table) -> None:
        record = table.record
        playing = record.people_playing() if record.status is Status.RUNNING else []
        absent = [user_id for user_id in playing if not self._hub.is_present(record.id, user_id)]
        # Grace runs only while someone is kept waiting, so an empty table keeps for later.
        if len(absent) == len(playing):
            absent = []
        now = time.time()
        table.absent_since = {user_id: table.absent_since.get(user_id, now) for user_id in absent}

    def _duties(self, table: Table) -> list[tuple[float, str, int]]:
        """When, what, and for which seat."""
        record = table.record
        if record.status is not Status.RUNNING:
            return []
        duties = [(due, "bot", seat) for seat, due in table.bots_due.items()]
        if table.position.wake_at is not None:
            duties.append((table.position.wake_at, "tick", 0))
        for seat, deadline in person_deadlines(record, table.position).items():
            duties.append((max(deadline, self._clocks_resume_at), "clock", seat))
        for user_id, since in table.absent_since.items():
            seat = record.seats_played_by(user_id)[0]
            duties.append((since + self._tuning.grace_seconds, "grace", seat))
        return [(max(due, table.retry_at), duty, seat) for due, duty, seat in duties]

    async def _act(self, session_id: str) -> None:
        # One duty a call, so that people's moves get their turn at the lock in between.
        async with self._places.table(session_id) as table:
            first = min(self._duties(table), default=None)
            if first and first[0] <= time.time():
                try:
                    await self._attempt(table, *first[1:])
                except Refused:
                    # A failed write drops the table, and read again it would be due at once.
                    table = await self._places.held_table(session_id) or table
                    table.retry_at = time.time() + RETRY_SECONDS
            self.review(table)

    async def _attempt(self, table: Table, duty: str, seat: int) -> None:
        try:
            await self._do(table, duty, seat)
            table.failures = 0
        except LogicFailed as failure:
            await self._after_failure(table, failure)

    async def _do(self, table: Table, duty: str, seat: int) -> None:
        record = table.record
        if duty == "tick":
            await self._referee.tick(table)
        elif duty == "bot":
            await self._play_bot(table, seat, record.seats[seat].bot_level)
        elif duty == "grace":
            seats = record.seats_played_by(record.seats[seat].user_id)
            await self._referee.withdraw(table, seats, Departure.DROPPED)
        elif len(record.seats) > 2 and supports_bots(record.features):
            # One slow turn should not cost a seat at a large table.
            await self._play_bot(table, seat, await self._referee.starter.stand_in_level(record))
        else:
            await self._referee.withdraw(table, [seat], Departure.TIMED_OUT)

    async def _play_bot(self, table: Table, seat: int, level: str) -> None:
        engine = await self._referee.engine(table)
        move = await engine.bot_move(table.position, seat, level, table.failures)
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
