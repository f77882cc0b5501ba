"""A session in memory: what is stored, and what the server is about to do at it."""

import asyncio
import random
import time
from dataclasses import dataclass, field

from launcher.protocol.errors import Reason
from launcher.rules.engine import Engine, Position
from launcher.server.errors import Refused
from launcher.server.records import SessionRecord, Step

_DUE_SLACK_SECONDS = 10


@dataclass
class Table:
    record: SessionRecord
    last_step: Step | None = None
    move_ids: set[str] = field(default_factory=set)
    stored_due_at: float | None = None

    # None of these is stored: a restart works them out again.
    engine: Engine | None = None
    bots_due: dict[int, float] = field(default_factory=dict)
    # A bot's move, for the version, seat and attempt that it was asked about.
    thought: tuple[tuple[int, int, int], asyncio.Task[str | None]] | None = None
    absences_noted_for: SessionRecord | None = None
    absent_since: dict[str, float] = field(default_factory=dict)
    # Ticks and bot moves that the logic has failed in a row, and when to try again.
    failures: int = 0
    retry_at: float = 0
    used_at: float = field(default_factory=time.monotonic)

    @property
    def position(self) -> Position:
        if self.last_step is None:
            raise Refused(Reason.NOT_FOUND, "This game has not started yet.")
        return self.last_step.position


def plan_bots(
    record: SessionRecord, step: Step | None, before: Table | None, pace: float
) -> dict[int, float]:
    """When each bot that has something to do will do it. A pending move is never put off."""
    if step is None:
        return {}
    game = step.position.game
    pending = dict(before.bots_due) if before else {}
    if before and step is not before.last_step and step.seat is not None:
        pending.pop(step.seat, None)
    plan = {}
    for number in (*(game.turn or ()), *game.may_act):
        if number in record.seats and record.seats[number].played_by_bot:
            # Out of turn a bot is slower, and unevenly so, to give people a chance to be first.
            on_turn = number in (game.turn or ())
            due = time.time() + pace * (1 if on_turn else random.uniform(1.2, 2.4))
            plan[number] = min(due, pending.get(number, due))
    return plan


def person_deadlines(record: SessionRecord, position: Position) -> dict[int, float]:
    return {
        number: deadline
        for number, deadline in position.deadlines.items()
        if number in record.seats and record.seats[number].played_by_person
    }


def next_due(record: SessionRecord, step: Step | None, bots_due: dict[int, float]) -> float | None:
    """The first tick, clock or bot move."""
    if step is None:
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
