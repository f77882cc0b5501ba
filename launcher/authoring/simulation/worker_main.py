"""The confined process in which Python rules are simulated, with no pipe between the moves."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from pathlib import Path

from pydantic_core import to_json

from launcher.authoring.simulation.faults import RulesSource
from launcher.authoring.simulation.plan import CannotSimulate, Plan
from launcher.authoring.simulation.report import Report
from launcher.authoring.simulation.run import Run, python_subject
from launcher.authoring.simulation.unrun_lines import noting_unrun_lines
from launcher.authoring.simulation.watchdog import watchdog
from launcher.rules.logic import LogicFailed
from launcher.rules.python.free_bot import silence
from launcher.rules.worker import begin_under, confine_to
from launcher.sandbox.pipes import take_pipes


def main(arguments: list[str]) -> int:
    folder, plan_file, parent_pid = Path(arguments[0]), Path(arguments[1]), int(arguments[2])
    begin_under(parent_pid, allow_programs=False)
    plan = Plan.model_validate_json(plan_file.read_bytes())
    _, answers = take_pipes()
    unrun: dict[str, str] = {}

    def send(**message: object) -> None:
        answers.write(to_json(message) + b"\n")
        answers.flush()

    def play(run: Run) -> Report:
        with watchdog(plan.call_seconds, lambda: send(progress=run.progress)):
            send(progress=run.progress)
            return runner.run(run.play())

    # The loop needs a pair of sockets, which cannot be had once confined.
    with asyncio.Runner() as runner, silence():
        confine_to(folder, (), allow_programs=False)
        try:
            with nullcontext() if plan.checks == "basic" else noting_unrun_lines(folder, unrun):
                run = Run(python_subject(plan, folder))
                # Finding the limit on tasks leaves Python with dead threads that have this one's
                # id, and the watchdog would stop one of those.
                with ThreadPoolExecutor(1) as thread:
                    report = thread.submit(play, run).result()
            report.unrun_lines = unrun
        except LogicFailed as error:
            report = Report(fault=RulesSource(folder, {}).fault_from(error, None))
        except CannotSimulate as error:
            send(refusal=str(error))
            return 0
        send(report=report)
    return 0
