"""Whom a running game waits for, and what limits them."""

import math
from typing import NamedTuple

from launcher.rules.engine import Position
from launcher.server.model.records import Seat, SessionRecord
from launcher.server.model.steps import Step


class Turn(NamedTuple):
    """Sorted, the most urgent comes first."""

    # Infinite without a time limit.
    seconds_left: float
    # When the last step was taken.
    since: float
    session_id: str

    @property
    def limit(self) -> float | None:
        return None if math.isinf(self.seconds_left) else round(self.seconds_left, 2)


def turn_of(user_id: str, record: SessionRecord, step: Step, now: float) -> Turn | None:
    """None unless the rules say that this user is to move. `now` is by the game clock."""
    seats = set(record.seats_played_by(user_id)).intersection(step.position.game.turn or ())
    if not seats:
        return None
    deadlines = person_deadlines(record, step.position)
    deadline = min(deadlines.get(seat, math.inf) for seat in seats)
    return Turn(max(deadline - record.time_at(now), 0), step.at, record.id)


def awaited_seats(record: SessionRecord, position: Position) -> list[int]:
    """People's seats only. Where the rules have no turns, it may be waiting for anyone."""
    turn = position.game.turn
    numbers = sorted(record.seats) if turn is None else turn
    return [n for n in numbers if n in record.seats and record.seats[n].played_by_person]


def has_clock(record: SessionRecord, seat: Seat) -> bool:
    return bool(record.turn_seconds or record.clock) and not seat.sees_no_clock


def has_time_limit(record: SessionRecord, position: Position) -> bool:
    return bool(position.deadlines or position.flags_at or record.nudge)


def is_clocked(record: SessionRecord, number: int) -> bool:
    """Nobody has a limit that their client cannot show, and a bot needs none."""
    seat = record.seats.get(number)
    return seat is not None and seat.played_by_person and not seat.sees_no_clock


def person_deadlines(record: SessionRecord, position: Position) -> dict[int, float]:
    """In the session's own time: the end of the turn's time or of the bank, if that is sooner."""
    deadlines = dict(position.deadlines)
    if record.nudge and not record.nudge.then:
        deadlines |= dict.fromkeys(record.nudge.seats, record.nudge.until)
    for number, flag_at in (position.flags_at or {}).items():
        deadlines[number] = min(flag_at, deadlines.get(number, flag_at))
    return {number: at for number, at in deadlines.items() if is_clocked(record, number)}


def under_grace(record: SessionRecord, position: Position, absent: list[str]) -> list[str]:
    """Those of the absent who hold up the game, and whom no clock will move on."""
    # An empty table keeps for later.
    if record.paused_at is not None or len(absent) == len(record.people_playing()):
        return []
    if record.has_days_to_move:
        return []
    clocked = person_deadlines(record, position)
    seats = (record.seats[n] for n in awaited_seats(record, position) if n not in clocked)
    return [seat.user_id for seat in seats if seat.user_id in absent]
