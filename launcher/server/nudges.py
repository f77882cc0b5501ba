"""Getting a game without a clock moving again: a nudge, and then a clock or calling it off."""

import math
from dataclasses import dataclass

from launcher.protocol.errors import Reason
from launcher.protocol.sessions import Status
from launcher.server import access
from launcher.server.alerts import Alerts
from launcher.server.errors import Refused
from launcher.server.game_clock import GameClock
from launcher.server.options import Tuning
from launcher.server.places import Places, retried
from launcher.server.records import NudgeRecord
from launcher.server.referee import Referee
from launcher.server.store.changes import Change
from launcher.server.table import Table
from launcher.server.waiting import awaited_seats, has_clock


@dataclass
class Nudges:
    places: Places
    referee: Referee
    alerts: Alerts
    clock: GameClock
    tuning: Tuning

    @retried
    async def nudge(self, user_id: str, session_id: str) -> None:
        async with self.places.table(session_id) as table:
            record, position = table.record, table.position
            _require_playing(table, user_id)
            if record.nudge:
                return
            awaited = awaited_seats(record, position)
            others = [n for n in awaited if record.seats[n].user_id != user_id]
            if not (seats := [n for n in others if not has_clock(record, record.seats[n])]):
                why = "Their clock is running." if others else "Nobody else is to move."
                raise Refused(Reason.INVALID, why)
            begins = record.time_at(self.clock.now())
            if position.game.turn is None:
                # Until its next tick, the game may be waiting for nobody.
                begins = max(begins, position.wake_at or begins)
            can_clock = position.game.turn and not any(record.seats[n].sees_no_clock for n in seats)
            nudge = NudgeRecord(
                by=user_id,
                seats=seats,
                then="start_clock" if can_clock else "call_off",
                until=begins + self.tuning.nudge_seconds,
            )
            await self._store(table, nudge)

    @retried
    async def start_clock(self, user_id: str, session_id: str) -> None:
        async with self.places.table(session_id) as table:
            if table.record.nudge and not table.record.nudge.then:
                return
            nudge = self._unanswered(table, user_id, "start_clock")
            until = table.record.time_at(self.clock.now()) + self.tuning.grace_seconds
            await self._store(
                table, NudgeRecord(by=user_id, seats=nudge.seats, then="", until=until)
            )

    @retried
    async def call_off(self, user_id: str, session_id: str) -> None:
        async with self.places.table(session_id) as table:
            self._unanswered(table, user_id, "call_off")
            await self.referee.call_off(table, "The game stood still and was called off.")

    def _unanswered(self, table: Table, user_id: str, wish: str) -> NudgeRecord:
        _require_playing(table, user_id)
        record = table.record
        if (nudge := record.nudge) is None:
            raise Refused(Reason.INVALID, "Nudge them first, and give them time to move.")
        if set(nudge.seats) & set(record.seats_of(user_id)):
            raise Refused(Reason.FORBIDDEN, "The game is waiting for you.")
        if nudge.then != wish:
            instead = "have a clock" if wish == "start_clock" else "be called off"
            raise Refused(Reason.INVALID, f"This game cannot {instead}.")
        if (left := nudge.until - record.time_at(self.clock.now())) > 0:
            raise Refused(
                Reason.INVALID, f"They have {math.ceil(left)} s left to answer the nudge."
            )
        return nudge

    async def _store(self, table: Table, nudge: NudgeRecord) -> None:
        draft = table.record.draft()
        draft.nudge = nudge
        await self.places.commit(Change(sessions=[draft]))
        await self.alerts.nudged(draft, nudge.by, nudge.seats)


def _require_playing(table: Table, user_id: str) -> None:
    record = table.record
    access.require_player(record, user_id)
    if record.status is not Status.RUNNING:
        raise Refused(Reason.INVALID, "This game is not running.")
    if not record.seats_played_by(user_id):
        raise Refused(Reason.FORBIDDEN, "You have left this game.")
