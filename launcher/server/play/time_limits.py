"""Whom a running game waits for, and what limits them."""

from launcher.rules.engine import Position
from launcher.server.model.records import Seat, SessionRecord


def awaited_seats(record: SessionRecord, position: Position) -> list[int]:
    """People's seats only. Where the rules have no turns, it may be waiting for anyone."""
    turn = position.game.turn
    numbers = sorted(record.seats) if turn is None else turn
    return [n for n in numbers if n in record.seats and record.seats[n].played_by_person]


def has_clock(record: SessionRecord, seat: Seat) -> bool:
    return bool(record.turn_seconds) and not seat.sees_no_clock


def person_deadlines(record: SessionRecord, position: Position) -> dict[int, float]:
    """In the session's own time. Nobody has a deadline that their client cannot show."""
    deadlines = position.deadlines
    if record.nudge and not record.nudge.then:
        deadlines = {**deadlines, **dict.fromkeys(record.nudge.seats, record.nudge.until)}
    return {
        number: deadline
        for number, deadline in deadlines.items()
        if (seat := record.seats.get(number)) and seat.played_by_person and not seat.sees_no_clock
    }


def under_grace(record: SessionRecord, position: Position, absent: list[str]) -> list[str]:
    """Those of the absent who hold up the game, and whom no clock will move on."""
    # An empty table keeps for later.
    if record.paused_at is not None or len(absent) == len(record.people_playing()):
        return []
    clocked = person_deadlines(record, position)
    seats = (record.seats[n] for n in awaited_seats(record, position) if n not in clocked)
    return [seat.user_id for seat in seats if seat.user_id in absent]
