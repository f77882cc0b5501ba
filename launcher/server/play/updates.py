"""A position as each watcher may know it."""

from dataclasses import dataclass

from launcher.protocol.live import UpdatePush
from launcher.protocol.sessions import (
    Bank,
    Result,
    Status,
)
from launcher.rules.engine import Position
from launcher.server.model.records import SessionRecord, Step, is_bot
from launcher.server.play.clock import GameClock
from launcher.server.play.history import log_line
from launcher.server.play.room import LiveSession
from launcher.server.play.subscribers import Hub
from launcher.server.play.time_limits import has_time_limit, person_deadlines


@dataclass
class Updates:
    hub: Hub
    clock: GameClock

    def push(self, live: LiveSession, step: Step, result: Result | None) -> None:
        for watcher in self.hub.watchers(live.record.id):
            seats = live.record.visible_seats(watcher.user_id)
            watcher.send(self.update(live, step, seats, result))

    def update(
        self, live: LiveSession, step: Step, seats: list[int], result: Result | None
    ) -> UpdatePush:
        """With the views of these seats, or without any as a spectator gets it."""
        record, position, seconds_left = live.record, step.position, {}
        game, is_running = position.game, record.status is Status.RUNNING
        if is_running and has_time_limit(record, position):
            deadlines = person_deadlines(record, position).items()
            seconds_left = {seat: _time_left(record, at, self.clock) for seat, at in deadlines}
        listed = game.legal_moves
        return UpdatePush(
            session_id=record.id,
            version=position.version,
            views={seat: position.view(seat) for seat in seats},
            public_view=None if seats else game.public_view,
            turn=game.turn,
            seconds_left=seconds_left,
            result=result,
            scores=game.scores,
            clocks=self._clocks(record, position) if position.banks else None,
            legal_moves=listed and {seat: listed.get(seat, []) for seat in seats},
            log=log_line(position, step.seat, seats),
            back_to=position.back_to,
            roles=game.roles,
            can_take_back=any(seat in position.moved for seat in seats)
            if "takeback" in record.offers and position.moved is not None
            else None,
        )

    def _clocks(self, record: SessionRecord, position: Position) -> dict[int, Bank]:
        """In a replay, they stand as they did at the step."""
        is_live = record.status is Status.RUNNING
        running = position.flags_at if is_live and position.flags_at else {}
        return {
            number: Bank(
                seconds=_time_left(record, running[number], self.clock),
                running=record.paused_at is None,
            )
            if number in running
            else Bank(seconds=rounded_left(seconds))
            for number, seconds in (position.banks or {}).items()
            if not is_bot((seat := record.seats[number]).user_id) and not seat.sees_no_clock
            if not (is_live and seat.departure)
        }


def _time_left(record: SessionRecord, deadline: float, clock: GameClock) -> float:
    now = clock.now()
    return rounded_left(clock.with_allowance(now + deadline - record.time_at(now)) - now)


def rounded_left(seconds: float) -> float:
    return round(max(seconds, 0), 2)
