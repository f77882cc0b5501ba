"""A place and its sessions in memory: what is stored, and what the server is about to do."""

import asyncio
import random
import time
from dataclasses import dataclass, field

from launcher.protocol.errors import Reason
from launcher.rules.engine import Engine, Position
from launcher.server.access import visible_seats
from launcher.server.errors import Refused
from launcher.server.records import RoomRecord, SessionRecord, Step

_DUE_SLACK_SECONDS = 10


@dataclass(slots=True, eq=False)
class Place:
    """A room with its sessions, or a session that has no room."""

    id: str
    room: RoomRecord | None = None
    tables: dict[str, "Table"] = field(default_factory=dict)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    # Those who hold the lock or wait for it.
    visitors: int = 0
    used_at: float = 0
    # It must be read before it is used.
    is_stale: bool = True

    # These matter only on a shared database.
    revision: int = 0
    # This process made the last change, and so is the one to act on time.
    is_ours: bool = False
    # Revisions that other processes have told of, some with their step as JSON.
    news: list[tuple[int, str]] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Table:
    place: Place
    record: SessionRecord
    last_step: Step | None = None
    move_ids: set[str] = field(default_factory=set)
    stored_due_at: float | None = None

    # None of these is stored: a restart works them out again.
    visible_seats: dict[str, list[int]] = field(init=False)
    bot_seats: frozenset[int] = field(init=False)
    engine: Engine | None = None
    bots_due: dict[int, float] = field(default_factory=dict)
    # A bot's move, for the version, seat and attempt that it was asked about.
    thought: tuple[tuple[int, int, int], asyncio.Task[str | None]] | None = None
    has_alarm: bool = False
    absences_noted_for: SessionRecord | None = None
    absent_since: dict[str, float] = field(default_factory=dict)
    # Ticks and bot moves that the logic has failed in a row, and when to try again.
    failures: int = 0
    retry_at: float = 0

    def __post_init__(self) -> None:
        self.set_record(self.record)

    def set_record(self, record: SessionRecord) -> None:
        self.record = record
        self.visible_seats = visible_seats(record)
        self.bot_seats = bot_seats(record)

    @property
    def version(self) -> int:
        return self.last_step.position.version if self.last_step else -1

    @property
    def position(self) -> Position:
        if self.last_step is None:
            raise Refused(Reason.NOT_FOUND, "This game has not started yet.")
        return self.last_step.position


def bot_seats(record: SessionRecord) -> frozenset[int]:
    return frozenset(number for number, seat in record.seats.items() if seat.played_by_bot)


def plan_bots(
    record: SessionRecord, step: Step | None, before: Table, pace: float
) -> dict[int, float]:
    """When each bot that has something to do will do it. A pending move is never put off."""
    bots = before.bot_seats if record is before.record else bot_seats(record)
    if step is None or not bots:
        return {}
    game = step.position.game
    pending = dict(before.bots_due)
    if step is not before.last_step and step.seat is not None:
        pending.pop(step.seat, None)
    plan = {}
    for number in (*(game.turn or ()), *game.may_act):
        if number in bots:
            # Out of turn a bot is slower, and unevenly so, to give people a chance to be first.
            on_turn = number in (game.turn or ())
            due = time.time() + pace * (1 if on_turn else random.uniform(1.2, 2.4))
            plan[number] = min(due, pending.get(number, due))
    return plan


def is_timed(position: Position) -> bool:
    return position.wake_at is not None or bool(position.deadlines)


def person_deadlines(record: SessionRecord, position: Position) -> dict[int, float]:
    return {
        number: deadline
        for number, deadline in position.deadlines.items()
        if number in record.seats and record.seats[number].played_by_person
    }


def next_due(record: SessionRecord, step: Step | None, bots_due: dict[int, float]) -> float | None:
    """The first tick, clock or bot move."""
    if step is None or not (bots_due or is_timed(step.position)):
        return None
    times = [*bots_due.values(), *person_deadlines(record, step.position).values()]
    if step.position.wake_at is not None:
        times.append(step.position.wake_at)
    return min(times, default=None)


def due_to_store(stored: float | None, due: float | None) -> float | None:
    """Waking a table a little early is harmless, and spares a fast game a write at every tick."""
    if stored is not None and due is not None and stored <= due < stored + _DUE_SLACK_SECONDS:
        return stored
    return due
