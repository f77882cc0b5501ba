"""A place and its sessions in memory: what is stored, and what the server is about to do."""

import asyncio
import random
from collections.abc import Callable
from dataclasses import dataclass, field

from launcher.protocol.errors import Reason
from launcher.rules.engine import Engine, Position
from launcher.server.access import visible_seats
from launcher.server.errors import Refused
from launcher.server.records import RoomRecord, SessionRecord, Step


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
    is_stored_as_due: bool = False

    # None of these is stored: a restart works them out again.
    visible_seats: dict[str, list[int]] = field(init=False)
    bot_seats: frozenset[int] = field(init=False)
    engine: Engine | None = None
    bots_due: dict[int, float] = field(default_factory=dict)
    # A bot's move, for the version, seat and attempt that it was asked about.
    thought: tuple[tuple[int, int, int], asyncio.Task[str | None]] | None = None
    has_alarm: bool = False
    absences_noted_for: SessionRecord | None = None
    absent: list[str] = field(default_factory=list)
    # Those of them whose grace period is running.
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
    record: SessionRecord, step: Step | None, before: Table, pace: float, clock: Callable[[], float]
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
            due = clock() + pace * (1 if on_turn else random.uniform(1.2, 2.4))
            plan[number] = min(due, pending.get(number, due))
    return plan


def is_due(record: SessionRecord, step: Step | None, bots_due: dict[int, float]) -> bool:
    """Whether a tick, a clock or a bot is coming, so that a server that starts must take it up."""
    if step is None or record.paused_at is not None:
        return False
    position = step.position
    return bool(bots_due or position.wake_at is not None or position.deadlines or record.nudge)
