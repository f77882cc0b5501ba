"""Making a failing game shorter, by leaving out steps for as long as it fails in the same way."""

import time

from launcher.authoring.scenario import Scenario, Step
from launcher.authoring.simulation.faults import FAILURES
from launcher.authoring.simulation.playout import Playout, Subject
from launcher.authoring.simulation.report import Fault, Kind

# Not by the clock, so that a busy machine finds as short a game.
_CPU_SECONDS = 2
_STEPS_OF_AN_ENDLESS_GAME = 100
# These are slow to show again, or may not show again at all.
_LEFT_AS_THEY_ARE = (Kind.HANG, Kind.UNREPEATABLE, Kind.OWN_CHECK)


async def shrink(subject: Subject, fault: Fault) -> Fault:
    scenario = fault.scenario
    if scenario and fault.kind is Kind.ENDLESS:
        opening = scenario.steps[:_STEPS_OF_AN_ENDLESS_GAME]
        fault.scenario = scenario.model_copy(update={"steps": opening})
        return fault
    if not scenario or not subject.inspector or fault.kind in _LEFT_AS_THEY_ARE:
        return fault
    deadline, steps = time.thread_time() + _CPU_SECONDS, scenario.steps
    # Leaving out a whole round keeps the turns that follow in order.
    rounds = len(scenario.seats)
    halves = [len(steps) >> power for power in range(len(steps).bit_length())]
    for size in sorted({*halves, *(half - half % rounds for half in halves), rounds} - {0})[::-1]:
        start = len(steps) - size
        while start >= 0 and time.thread_time() < deadline:
            found = await _fault_in(subject, scenario, steps[:start] + steps[start + size :])
            is_same = found and (found.kind, found.place) == (fault.kind, fault.place)
            if is_same and found and found.scenario and len(found.scenario.steps) < len(steps):
                fault, steps = found, found.scenario.steps
                start = min(start, len(steps) - size)
            else:
                start -= 1 if size <= 2 * rounds else size
    return fault


async def _fault_in(subject: Subject, scenario: Scenario, steps: list[Step]) -> Fault | None:
    playout = Playout(subject, scenario.seed, scenario.seats, scenario.settings)
    try:
        await playout.follow(steps)
    except FAILURES as error:
        return playout.fault_from(error)
    return None
