"""Simulating a package that nobody has vouched for."""

import asyncio
import os
import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from pydantic import ValidationError

from launcher.authoring.simulation.audit import ValueChecks
from launcher.authoring.simulation.faults import RulesSource
from launcher.authoring.simulation.plan import CannotSimulate, Plan
from launcher.authoring.simulation.playout import Moment, Subject
from launcher.authoring.simulation.report import Report
from launcher.authoring.simulation.run import Run
from launcher.authoring.simulation.unrun_lines import unrun_lines
from launcher.authoring.simulation.watchdog import HEARTBEAT_SECONDS
from launcher.packages.files import write_folder
from launcher.packages.layout import LogicKind
from launcher.packages.reader import Package
from launcher.protocol.base import WireModel
from launcher.rules.limits import nonsense, too_slow
from launcher.rules.loading import open_inspected, open_logic, runs_natively, worker_environment
from launcher.rules.logic import LogicFailed
from launcher.rules.workers.process import Worker
from launcher.system.children import child_command

OnProgress = Callable[[int, int], None]

_START_SECONDS = 30
_SPARE_SECONDS = 2
_RETRACE_SECONDS = 10


class _Message(WireModel):
    progress: tuple[int, int] | None = None
    report: Report | None = None
    refusal: str | None = None


async def simulate_confined(
    package: Package,
    plan: Plan,
    on_progress: OnProgress = lambda done, total: None,
    on_step: Callable[[Moment], object] | None = None,
    *,
    native: bool = False,
) -> Report:
    """`on_step` is only for an executable or a service. `native` is as for `open_logic`."""
    with tempfile.TemporaryDirectory(
        prefix="cavoke-simulate-", ignore_cleanup_errors=True
    ) as scratch:
        folder = Path(scratch).resolve() / "package"
        write_folder(folder, package.files, programs=True)
        package = replace(package, folder=folder)
        if package.logic_kind is not LogicKind.PYTHON:
            return await _call_by_call(package, folder, plan, on_progress, native, on_step)
        if not runs_natively(package, native):
            return await _in_webassembly(package, folder, plan, on_progress)
        child = _Child(plan, on_progress)
        try:
            return await child.simulate(folder)
        except LogicFailed as error:
            fault = RulesSource(folder, {}).fault_from(error, None)
        if child.games_done is not None:
            # It took its steps with it, so go on from its last word, where each call is watched.
            slowly = plan.model_copy(update={"seconds": _RETRACE_SECONDS})
            report = await _call_by_call(
                package, folder, slowly, on_progress, native, None, child.games_done
            )
            fault = report.fault or fault
        return Report(fault=fault)


async def _call_by_call(
    package: Package,
    folder: Path,
    plan: Plan,
    on_progress: OnProgress,
    native: bool,
    on_step: Callable[[Moment], object] | None,
    first_game: int = 0,
) -> Report:
    logic = open_logic(package, plan.call_seconds, native=native)
    try:
        subject = Subject(plan, logic, RulesSource(folder, {}), on_step=on_step)
        return await _watch(Run(subject), on_progress, first_game)
    finally:
        await logic.close()


async def _in_webassembly(
    package: Package, folder: Path, plan: Plan, on_progress: OnProgress
) -> Report:
    """The simulator needs pydantic, so it stays outside, and asks a worker for each check."""
    logic = open_inspected(package, plan.call_seconds)
    try:
        source = RulesSource(folder, await logic.function_lines())
        subject = Subject(plan, logic, source, ValueChecks(logic, plan.game.features))
        report = await _watch(Run(subject), on_progress)
        if plan.checks != "basic" and not report.fault:
            report.unrun_lines = unrun_lines(folder, await logic.lines_run())
        return report
    except LogicFailed as error:
        return Report(fault=RulesSource(folder, {}).fault_from(error, None))
    finally:
        await logic.close()


async def _watch(run: Run, on_progress: OnProgress, first_game: int = 0) -> Report:
    playing = asyncio.create_task(run.play(first_game))
    try:
        while not playing.done():
            on_progress(*run.progress)
            await asyncio.wait([playing], timeout=HEARTBEAT_SECONDS)
        return playing.result()
    finally:
        playing.cancel()


class _Child:
    def __init__(self, plan: Plan, on_progress: OnProgress) -> None:
        self._plan, self._on_progress = plan, on_progress
        self._outcome: asyncio.Future[Report] = asyncio.get_running_loop().create_future()
        self._silent_heartbeats = 0
        # None until the rules have loaded.
        self.games_done: int | None = None

    async def simulate(self, folder: Path) -> Report:
        """Raises `LogicFailed` if the process dies or falls silent."""
        plan_file = folder.with_name("plan.json")
        plan_file.write_text(self._plan.model_dump_json(), encoding="utf-8")
        command = child_command("simulation", str(folder), str(plan_file), str(os.getpid()))
        worker = Worker()
        worker.on_line, worker.on_fault = self._on_line, lambda _, error: self._end(error)
        try:
            await worker.start(command, worker_environment(LogicKind.PYTHON))
            while not (await asyncio.wait([self._outcome], timeout=HEARTBEAT_SECONDS))[0]:
                self._silent_heartbeats += 1
                allowed = _START_SECONDS if self.games_done is None else self._plan.call_seconds
                if self._silent_heartbeats * HEARTBEAT_SECONDS > allowed + _SPARE_SECONDS:
                    self._end(too_slow(allowed))
            return self._outcome.result()
        finally:
            worker.stop()
            await worker.ended

    def _on_line(self, _: Worker, line: bytes) -> None:
        self._silent_heartbeats = 0
        try:
            message = _Message.model_validate_json(line)
        except ValidationError as error:
            self._end(nonsense(str(error)))
            return
        if message.progress:
            self.games_done = max(message.progress[0], 0)
            self._on_progress(*message.progress)
        elif message.report and not self._outcome.done():
            self._outcome.set_result(message.report)
        else:
            self._end(CannotSimulate(message.refusal))

    def _end(self, error: Exception) -> None:
        if not self._outcome.done():
            self._outcome.set_exception(error)
