"""From a package to its `Logic`."""

import os
import shutil
import tempfile
import weakref
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from launcher.packages.errors import PackageError
from launcher.packages.files import write_folder
from launcher.packages.layout import LogicKind
from launcher.packages.reader import Package
from launcher.protocol.games import Feature
from launcher.rules.api import InvalidSettings
from launcher.rules.external.channels import ProgramChannel, ServiceChannel
from launcher.rules.external.commands import CommandLogic
from launcher.rules.external.program import SEARCH_VARIABLES
from launcher.rules.logic import Failure, Logic, LogicFailed
from launcher.rules.python.logics import WorkerLogic
from launcher.rules.state_forms import StateForm
from launcher.rules.workers.pool import Pool, PoolPlan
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


def open_logic(
    package: Package,
    timeout_seconds: float = 5,
    on_print: Callable[[bytes], None] | None = None,
    state_form: StateForm = StateForm.EXACT,
    **pool_limits: Any,
) -> Logic:
    """Cheap: processes start on first use, and end when idle. See `PoolPlan` for its limits."""
    features, kind = package.info.features, package.logic_kind
    if kind is LogicKind.SERVICE:
        return CommandLogic(ServiceChannel(package.config.url, timeout_seconds), features)

    folder = package.folder or _scratch_copy(package)
    is_python = kind is LogicKind.PYTHON
    command = child_command("rules", kind.value, str(folder), str(os.getpid()))
    environment = worker_environment(kind)
    batch = _PYTHON_CALLS_PER_WORKER if is_python else 1
    plan = PoolPlan(command, environment, timeout_seconds, batch, suspends=is_python, **pool_limits)
    moves = Pool(plan, on_print)
    most_bot_workers = min(plan.most_workers, _MOST_BOT_WORKERS)
    bots = Pool(replace(plan, calls_per_worker=1, most_workers=most_bot_workers), on_print)
    logic: Logic = (
        WorkerLogic(moves, bots, Feature.BOT in features, state_form)
        if is_python
        else CommandLogic(ProgramChannel(moves, bots), features)
    )
    if package.folder is None:
        weakref.finalize(logic, shutil.rmtree, folder.parent, ignore_errors=True)
    return logic


async def require_loadable(package: Package) -> None:
    """Raises `PackageError` unless Python rules can be imported here. They run confined."""
    if package.logic_kind is not LogicKind.PYTHON:
        return
    logic = open_logic(package)
    try:
        await logic.validate(package.info.default_settings, list(range(package.info.usual_players)))
    except InvalidSettings:
        pass
    except LogicFailed as failure:
        if failure.kind is Failure.LOAD:
            cause = "" if ":" in str(failure) else "".join(failure.detail.splitlines()[-1:])
            raise PackageError(f"{failure} {cause}".strip()) from None
    finally:
        await logic.close()


def keep_from_rules(*paths: Path) -> None:
    """Workers that start from now on cannot read these, even among the system's files."""
    keep_private(paths)


def worker_environment(kind: LogicKind) -> dict[str, str]:
    kept = () if kind is LogicKind.PYTHON else SEARCH_VARIABLES
    return clean_environment(kept) | _WORKER_SETTINGS


def _scratch_copy(package: Package) -> Path:
    folder = Path(tempfile.mkdtemp(prefix="cavoke-rules-"), "package")
    write_folder(folder, package.files, programs=True)
    return folder
