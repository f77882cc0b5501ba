"""`simulate`, as an author's tests call it."""

import asyncio
import os
import tempfile
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import get_args

from launcher.authoring.in_process import folder_to_import
from launcher.authoring.simulation.confined import simulate_confined
from launcher.authoring.simulation.faults import RulesSource
from launcher.authoring.simulation.plan import Checks, Plan, plan_bots, plan_configurations
from launcher.authoring.simulation.playout import Moment
from launcher.authoring.simulation.report import Report, saved_failure
from launcher.authoring.simulation.run import Run, python_subject
from launcher.authoring.simulation.watchdog import watchdog
from launcher.packages.dependencies import read_source
from launcher.packages.layout import LogicKind
from launcher.packages.reader import Package
from launcher.protocol.base import Settings
from launcher.rules.logic import LogicFailed


def simulate(
    path: str | os.PathLike[str],
    *,
    games: int = 10,
    seed: int | str = 0,
    players: int | Sequence[int] = (),
    seats: Sequence[int] | None = None,
    settings: Settings | None = None,
    bots: bool | str | Mapping[int, str] = False,
    checks: Checks = "full",
    max_steps: int = 10_000,
    on_step: Callable[[Moment], object] | None = None,
) -> Report:
    """Play `games` games at each table, and raise `AssertionError` at the first fault.

    Python rules run in this process, unconfined, so that coverage and debuggers see them.
    """
    __tracebackhide__ = True
    if games < 1 or checks not in get_args(Checks):
        raise ValueError(f"games must be 1 or more, and checks one of {get_args(Checks)}.")
    path = Path(path)
    package = read_source(path)
    plan = Plan(
        game=package.info,
        configurations=plan_configurations(
            package, [players] if isinstance(players, int) else players, settings, seats
        ),
        bots=plan_bots(package.info, bots),
        games=games,
        seed=str(seed),
        checks=checks,
        max_steps=max_steps,
    )
    raised: list[Exception] = []

    def watched(moment: Moment) -> None:
        assert on_step
        try:
            on_step(moment)
        except Exception as error:
            raised.append(error)
            raise

    report = simulate_here(package, path, plan, watched if on_step else None)
    if report.fault:
        raise AssertionError(saved_failure(report.fault, path)) from next(iter(raised), None)
    return report


def simulate_here(
    package: Package, path: Path, plan: Plan, on_step: Callable[[Moment], object] | None = None
) -> Report:
    """Python rules run in this process, unconfined."""
    if package.logic_kind is not LogicKind.PYTHON:
        return asyncio.run(simulate_confined(package, plan, on_step=on_step, native=True))
    with tempfile.TemporaryDirectory(
        prefix="cavoke-simulate-", ignore_cleanup_errors=True
    ) as scratch:
        folder = folder_to_import(package, path, Path(scratch))
        try:
            subject = python_subject(plan, folder, on_step)
        except LogicFailed as error:
            return Report(fault=RulesSource(folder, {}).fault_from(error, None))
        with watchdog(plan.call_seconds):
            return asyncio.run(Run(subject).play())
