"""`cavoke simulate`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from launcher.cli.consent import allow
from launcher.cli.output import fail, say
from launcher.cli.parameters import Debug, Native, PackagePath, Trust, read_settings

if TYPE_CHECKING:
    from launcher.authoring.simulation.plan import Plan
    from launcher.authoring.simulation.report import Report
    from launcher.packages.reader import Package

_USUAL_GAMES = 200
_USUAL_SECONDS = 15


def simulate(
    path: PackagePath,
    games: Annotated[
        int | None,
        typer.Option(
            min=1,
            metavar="N",
            help=f"Games for each player count and preset. Without it, up to {_USUAL_GAMES}, "
            f"as many as start within {_USUAL_SECONDS} seconds.",
        ),
    ] = None,
    seed: Annotated[
        str, typer.Option(metavar="TEXT", help="The same seed plays the same games.")
    ] = "0",
    players: Annotated[
        list[int] | None, typer.Option(metavar="N", help="Only this many players. May be repeated.")
    ] = None,
    settings: Annotated[
        str | None,
        typer.Option(metavar="JSON", help="Lay these over the defaults, and skip the presets."),
    ] = None,
    bots: Annotated[bool, typer.Option("--bots", help="Seat bots, not random players.")] = False,
    level: Annotated[
        str | None, typer.Option(metavar="NAME", help="Seat bots of this level.")
    ] = None,
    checks: Annotated[
        Literal["full", "sampled", "basic"],
        typer.Option(help="Deep checks at every position, at a sample, or at none."),
    ] = "sampled",
    max_steps: Annotated[
        int, typer.Option(min=1, metavar="N", help="A game longer than this never ends.")
    ] = 10_000,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where to save a failure's replay.")
    ] = None,
    debug: Debug = False,
    trust: Trust = False,
    native: Native = False,
) -> None:
    """Play a game many times to find faults in its rules, and see who wins.

    Exits with 1 if it finds a fault, and with 2 if the game cannot be simulated.
    """
    from launcher.authoring.simulation.plan import (
        CannotSimulate,
        Plan,
        plan_bots,
        plan_configurations,
    )
    from launcher.authoring.simulation.report import saved_failure, summary
    from launcher.authoring.tracebacks import is_at_breakpoint
    from launcher.packages.dependencies import read_source
    from launcher.packages.errors import PackageError

    try:
        package = read_source(path)
        plan = Plan(
            game=package.info,
            configurations=plan_configurations(package, players or (), read_settings(settings)),
            bots=plan_bots(package.info, level or bots),
            games=games or _USUAL_GAMES,
            seconds=None if games or debug else _USUAL_SECONDS,
            seed=seed,
            checks=checks,
            max_steps=max_steps,
            shortens=not debug,
        )
        if debug:
            report = _debugged(package, path, plan)
        else:
            report = _confined(package, plan, allow(path, trust, native, window=False))
    except PackageError as error:
        fail(str(error))
    except CannotSimulate as error:
        fail(str(error), exit_code=2)
    if report.fault:
        say(saved_failure(report.fault, path, save))
        if is_at_breakpoint(report.fault.detail) and not debug:
            say("\nTo stop at breakpoint(), add --debug.")
        raise typer.Exit(1)
    say(summary(plan, report))


def _confined(package: "Package", plan: "Plan", native: bool) -> "Report":
    import asyncio

    from rich.console import Console
    from rich.progress import Progress

    from launcher.authoring.simulation.confined import simulate_confined

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not sys.stderr.isatty()) as bar:
        task = bar.add_task("Playing", total=None)

        def show(done: int, total: int) -> None:
            bar.update(task, completed=done, total=total, description=f"{done:,} games")

        return asyncio.run(simulate_confined(package, plan, show, native=native))


def _debugged(package: "Package", path: Path, plan: "Plan") -> "Report":
    from launcher.authoring.debugging import debugger_on_breakpoints
    from launcher.authoring.simulation.harness import simulate_here
    from launcher.authoring.tracebacks import is_at_breakpoint
    from launcher.packages.layout import LogicKind

    if package.logic_kind is not LogicKind.PYTHON:
        fail("--debug is for rules written in Python.", exit_code=2)
    with debugger_on_breakpoints():
        report = simulate_here(package, path, plan)
    if report.fault and is_at_breakpoint(report.fault.detail):
        fail("Stopped in the debugger.")
    return report
