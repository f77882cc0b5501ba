"""A position as each watcher may know it."""

from dataclasses import dataclass
from typing import Any

from msgspec.json import encode

from launcher.protocol.live import UpdatePush
from launcher.protocol.sessions import Result, Status
from launcher.rules.engine import Position
from launcher.server.model.records import SessionRecord, is_bot
from launcher.server.model.steps import Step
from launcher.server.play.clock import GameClock
from launcher.server.play.history import log_fields
from launcher.server.play.room import LiveSession
from launcher.server.play.subscribers import Hub
from launcher.server.play.time_limits import has_time_limit, person_deadlines

# Of an `UpdatePush`, without those that are None.
_Fields = dict[str, Any]


@dataclass
class Updates:
    hub: Hub
    clock: GameClock

    def push(self, live: LiveSession, step: Step, result: Result | None) -> None:
        """Encodes the fields as they are: a model for each watcher would double the cost."""
        record = live.record
        if not (watchers := self.hub.watchers(record.id)):
            return
        shared, for_spectators = self._shared_fields(record, step, result), b""
        visible_seats = live.seating.visible_seats
        for watcher in watchers:
            if seats := visible_seats.get(watcher.user_id):
                watcher.send_encoded(encode(_with_own_fields(shared, record, step, seats)))
            else:
                for_spectators = for_spectators or encode(
                    _with_own_fields(shared, record, step, [])
                )
                watcher.send_encoded(for_spectators)

    def update(
        self, live: LiveSession, step: Step, seats: list[int], result: Result | None
    ) -> UpdatePush:
        """With the views of these seats, or without any as a spectator gets it."""
        shared = self._shared_fields(live.record, step, result)
        return UpdatePush(**_with_own_fields(shared, live.record, step, seats))

    def _shared_fields(self, record: SessionRecord, step: Step, result: Result | None) -> _Fields:
        position, seconds_left = step.position, {}
        game = position.game
        if has_time_limit(record, position) and record.status is Status.RUNNING:
            deadlines = person_deadlines(record, position).items()
            seconds_left = {seat: _time_left(record, at, self.clock) for seat, at in deadlines}
        fields: _Fields = {
            "type": "update",
            "session_id": record.id,
            "version": position.version,
            "seconds_left": seconds_left,
        }
        if game.turn is not None:
            fields["turn"] = game.turn
        if result:
            fields["result"] = result.model_dump(exclude_none=True)
        if game.scores is not None:
            fields["scores"] = game.scores
        if position.banks:
            fields["clocks"] = self._clocks(record, position)
        if game.said:
            fields["log"] = log_fields(step, ())
        if position.back_to is not None:
            fields["back_to"] = position.back_to
        if game.roles is not None:
            fields["roles"] = game.roles
        return fields

    def _clocks(self, record: SessionRecord, position: Position) -> dict[int, _Fields]:
        """In a replay, they stand as they did at the step."""
        is_live = record.status is Status.RUNNING
        running = position.flags_at if is_live and position.flags_at else {}
        return {
            number: {
                "seconds": _time_left(record, running[number], self.clock),
                "running": record.paused_at is None,
            }
            if number in running
            else {"seconds": rounded_left(seconds), "running": False}
            for number, seconds in (position.banks or {}).items()
            if not is_bot((seat := record.seats[number]).user_id) and not seat.sees_no_clock
            if not (is_live and seat.departure)
        }


def _with_own_fields(
    shared: _Fields, record: SessionRecord, step: Step, seats: list[int]
) -> _Fields:
    position = step.position
    game = position.game
    fields = shared.copy()
    fields["views"] = views = {}
    for seat in seats:
        views[seat] = position.view(seat)
    if not seats and game.public_view is not None:
        fields["public_view"] = game.public_view
    if (listed := game.legal_moves) is not None:
        fields["legal_moves"] = listed and {seat: listed.get(seat, []) for seat in seats}
    if game.said_to and not game.said_to.keys().isdisjoint(seats):
        fields["log"] = log_fields(step, seats)
    if position.moved is not None and "takeback" in record.offers:
        fields["can_take_back"] = not set(seats).isdisjoint(position.moved)
    return fields


def _time_left(record: SessionRecord, deadline: float, clock: GameClock) -> float:
    now = clock.now()
    return rounded_left(clock.with_allowance(now + deadline - record.time_at(now)) - now)


def rounded_left(seconds: float) -> float:
    return round(max(seconds, 0), 2)
