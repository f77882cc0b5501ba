"""From a package to its `Logic`."""

import asyncio
import os
import shutil
import tempfile
import weakref
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, NoReturn, cast

from launcher.packages.bundled import is_bundled
from launcher.packages.files import write_folder
from launcher.packages.layout import LogicKind
from launcher.packages.reader import Package
from launcher.rules.external.channels import ProgramChannel, ServiceChannel
from launcher.rules.external.commands import CommandLogic
from launcher.rules.external.program import SEARCH_VARIABLES
from launcher.rules.logic import Failure, Logic, LogicFailed
from launcher.rules.python.logics import WorkerLogic
from launcher.rules.state_forms import StateForm
from launcher.rules.workers import wire
from launcher.rules.workers.pool import Pool, PoolPlan
from launcher.sandbox import webassembly
from launcher.sandbox.environment import clean_environment, keep_private
from launcher.system.children import child_command

_WORKER_SETTINGS = {
    # Sets of text then iterate alike in every worker, so a game can be replayed exactly.
    "PYTHONHASHSEED": "0",
    # Looking for plugins reads every installed package's metadata.
    "PYDANTIC_DISABLE_PLUGINS": "__all__",
}
_PYTHON_CALLS_PER_WORKER = 256
_MOST_BOT_WORKERS = 4


class _FailingLogic:
    def __init__(self, message: str, kind: Failure) -> None:
        self._message, self._kind = message, kind

    def __getattr__(self, call: str) -> NoReturn:
        raise LogicFailed(self._message, kind=self._kind)

    async def close(self) -> None:
        """Nothing was started."""


def failing_logic(message: str, kind: Failure = Failure.OTHER) -> Logic:
    """Fails every call as broken rules do, so that a table can still be left or called off."""
    return cast(Logic, _FailingLogic(message, kind))


def runs_natively(package: Package, native: bool = False) -> bool:
    """`native` says that someone has agreed to it, which a system with a sandbox does not need."""
    return native or not webassembly.is_used() or is_bundled(package)


def open_logic(
    package: Package,
    timeout_seconds: float = 5,
    on_print: Callable[[bytes], None] | None = None,
    state_form: StateForm = StateForm.EXACT,
    *,
    native: bool = False,
    **pool_limits: Any,
) -> Logic:
    """Cheap: processes start on first use, and end when idle. See `PoolPlan` for its limits.

    Unless the package `runs_natively`, Python rules run in WebAssembly, and no executable runs.
    """
    features, kind = package.info.features, package.logic_kind
    if kind is LogicKind.SERVICE:
        return CommandLogic(ServiceChannel(package.config.url, timeout_seconds), features)
    is_python, native = kind is LogicKind.PYTHON, runs_natively(package, native)
    if not (is_python or native):
        return failing_logic(
            "The game's rules are an executable, which this system cannot confine. Whoever added "
            "the game must add it again, and agree to run it.",
            Failure.UNCONFINED,
        )
    folder = package.folder or _scratch_copy(package)
    plan = replace(_plan(kind, kind.value, folder, timeout_seconds, native), **pool_limits)
    moves = Pool(plan, on_print)
    most_bot_workers = min(plan.most_workers, _MOST_BOT_WORKERS)
    bots = Pool(replace(plan, calls_per_worker=1, most_workers=most_bot_workers), on_print)
    logic: Logic = (
        WorkerLogic(moves, bots, features, state_form)
        if is_python
        else CommandLogic(ProgramChannel(moves, bots), features)
    )
    if package.folder is None:
        weakref.finalize(logic, shutil.rmtree, folder.parent, ignore_errors=True)
    return logic


def open_inspected(package: Package, timeout_seconds: float) -> WorkerLogic:
    """A `Logic` and an `Inspector` in WebAssembly. One worker gets every call, and remembers."""
    assert package.folder
    plan = _plan(LogicKind.PYTHON, wire.INSPECTED, package.folder, timeout_seconds, native=False)
    pool = Pool(replace(plan, most_workers=1))
    return WorkerLogic(pool, pool, package.info.features)


def lacks_runtime(package: Package) -> bool:
    is_python = package.logic_kind is LogicKind.PYTHON
    return is_python and webassembly.must_be_made() and not runs_natively(package)


async def make_runtime() -> None:
    """Unless it is there, or not used here. Raises `LogicFailed`."""
    try:
        if webassembly.must_be_made():
            await asyncio.wrap_future(webassembly.start_making())
    except webassembly.CannotMake as error:
        raise LogicFailed("The sandbox for games' rules could not be made.", error.cause) from None


def keep_from_rules(*paths: Path) -> None:
    """Workers that start from now on cannot read these, even among the system's files."""
    keep_private(paths)


def worker_environment(kind: LogicKind) -> dict[str, str]:
    kept = () if kind is LogicKind.PYTHON else SEARCH_VARIABLES
    return clean_environment(kept) | _WORKER_SETTINGS


def _plan(kind: LogicKind, worker: str, folder: Path, seconds: float, native: bool) -> PoolPlan:
    is_python = kind is LogicKind.PYTHON
    runtime = [] if native else [str(webassembly.runtime_file())]
    return PoolPlan(
        child_command("rules", worker, str(folder), str(os.getpid()), *runtime),
        worker_environment(kind),
        seconds,
        _PYTHON_CALLS_PER_WORKER if is_python else 1,
        suspends=is_python,
        prepare=None if native else make_runtime,
    )


def _scratch_copy(package: Package) -> Path:
    folder = Path(tempfile.mkdtemp(prefix="cavoke-rules-"), "package")
    write_folder(folder, package.files, programs=True)
    return folder
