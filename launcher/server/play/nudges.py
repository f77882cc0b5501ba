"""Getting a game without a clock moving again: a nudge, and then a clock or calling it off."""

import math
from dataclasses import dataclass

from launcher.protocol.errors import Reason
from launcher.server.model import access
from launcher.server.model.errors import Refused
from launcher.server.model.records import NudgeRecord
from launcher.server.model.settings import ServerSettings
from launcher.server.play.alerts import AlertSender
from launcher.server.play.referee import Referee
from launcher.server.play.room import LiveSession
from launcher.server.play.time_limits import awaited_seats, has_clock
from launcher.server.store.changes import Change


@dataclass
class Nudges:
    referee: Referee
    alerts: AlertSender
    settings: ServerSettings

    async def nudge(self, live: LiveSession, user_id: str) -> None:
        record, position = live.record, live.position
        access.require_playing(live.record, user_id)
        if record.nudge:
            return
        awaited = awaited_seats(record, position)
        others = [n for n in awaited if record.seats[n].user_id != user_id]
        if not (seats := [n for n in others if not has_clock(record, record.seats[n])]):
            why = "Their clock is running." if others else "Nobody else is to move."
            raise Refused(Reason.INVALID, why)
        begins = live.now()
        if position.game.turn is None:
            # Until its next tick, the game may be waiting for nobody.
            begins = max(begins, position.wake_at or begins)
        can_clock = position.game.turn and not any(record.seats[n].sees_no_clock for n in seats)
        nudge = NudgeRecord(
            by=user_id,
            seats=seats,
            then="start_clock" if can_clock else "call_off",
            until=begins + self.settings.nudge_seconds,
        )
        await self._store(live, nudge)

    async def start_clock(self, live: LiveSession, user_id: str) -> None:
        if live.record.nudge and not live.record.nudge.then:
            return
        nudge = self._unanswered(live, user_id, "start_clock")
        until = live.now() + self.settings.grace_seconds
        await self._store(live, NudgeRecord(by=user_id, seats=nudge.seats, then="", until=until))

    async def call_off(self, live: LiveSession, user_id: str) -> None:
        self._unanswered(live, user_id, "call_off")
        await self.referee.call_off(live, "The game stood still and was called off.")

    def _unanswered(self, live: LiveSession, user_id: str, request: str) -> NudgeRecord:
        access.require_playing(live.record, user_id)
        record = live.record
        if (nudge := record.nudge) is None:
            raise Refused(Reason.INVALID, "Nudge them first, and give them time to move.")
        if set(nudge.seats) & set(record.seats_of(user_id)):
            raise Refused(Reason.FORBIDDEN, "The game is waiting for you.")
        if nudge.then != request:
            instead = "have a clock" if request == "start_clock" else "be called off"
            raise Refused(Reason.INVALID, f"This game cannot {instead}.")
        if (left := nudge.until - live.now()) > 0:
            raise Refused(
                Reason.INVALID, f"They have {math.ceil(left)} s left to answer the nudge."
            )
        return nudge

    async def _store(self, live: LiveSession, nudge: NudgeRecord) -> None:
        draft = live.record.draft()
        draft.nudge = nudge
        await live.room.commit(Change(sessions=[draft]))
        await self.alerts.nudged(draft, nudge.by, nudge.seats)
