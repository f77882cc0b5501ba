"""When a game's bots will move, and whether anything is coming that needs no person."""

import random

from launcher.protocol.sessions import Status
from launcher.server.model.records import SessionRecord
from launcher.server.model.steps import Step
from launcher.server.play.clock import GameClock
from launcher.server.play.time_limits import has_time_limit


def plan_bots(
    record: SessionRecord,
    step: Step | None,
    planned: dict[int, float],
    mover: int | None,
    clock: GameClock,
    pace_seconds: float,
) -> dict[int, float]:
    """By seat. A move that is already planned is never put off, unless that seat just moved."""
    if step is None or not (bots := record.bot_seats):
        return {}
    game, plan = step.position.game, {}
    for seat in bots.intersection((*(game.turn or ()), *game.may_act)):
        # Out of turn a bot is slower, and unevenly so, to give people a chance to be first.
        slowness = 1 if seat in (game.turn or ()) else random.uniform(1.2, 2.4)
        due = clock.now() + pace_seconds * slowness
        plan[seat] = due if seat == mover else min(due, planned.get(seat, due))
    return plan


def is_due(record: SessionRecord, step: Step | None, bots_due: dict[int, float]) -> bool:
    """Whether a tick, a clock or a bot is coming, so that a server that starts must load it."""
    if step is None or record.status is not Status.RUNNING:
        return False
    if record.paused_at is not None:
        return record.agreed_pause_ends_at is not None
    position = step.position
    return bool(bots_due or position.wake_at is not None or has_time_limit(record, position))
