"""The runtime: Python and the rules' worker, compiled to WebAssembly. Where it is, and making it.

Rules run in it wherever the system's own sandbox is not proven.
"""

import hashlib
import os
import subprocess
import sys
import sysconfig
import threading
from concurrent.futures import Future
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from launcher.sandbox import confine
from launcher.system.children import run_child
from launcher.system.folders import RESOURCES, cache_folder, with_home

# For authors and tests: act as a system with no sandbox does.
FORCED = "CAVOKE_WEBASSEMBLY"
FOLDER = "CAVOKE_RUNTIME_DIR"
SHIPPED_RUNTIME = RESOURCES / "webassembly" / "rules.cwasm"

_LAUNCHER = Path(__file__).resolve().parent.parent
# Our code that runs inside it.
_SOURCES = """
    rules/__init__.py rules/api.py rules/calls.py rules/json_text.py rules/limits.py rules/logic.py
    rules/endings.py rules/state_forms.py
    rules/python/*.py rules/webassembly/guest*.py rules/workers/wire.py
    protocol/lengths.py system/spelling.py
"""
_MOST_SECONDS = 900


class CannotMake(OSError):
    def __init__(self, cause: str) -> None:
        super().__init__(f"The sandbox for games' rules could not be made. {cause}".strip())
        self.cause = cause


def is_used() -> bool:
    return os.environ.get(FORCED, "0") not in ("", "0") or not confine.is_possible()


def runtime_file() -> Path:
    if getattr(sys, "frozen", False):
        return SHIPPED_RUNTIME
    named = os.environ.get(FOLDER)
    folder = with_home(named).resolve() if named else cache_folder() / "webassembly"
    return folder / f"{_version()}.cwasm"


def must_be_made() -> bool:
    return is_used() and not runtime_file().is_file()


def make_runtime(file: Path | None = None) -> None:
    """Unless it is there. Takes some twenty seconds, and raises `CannotMake`."""
    file = file or runtime_file()
    if file.is_file():
        return
    try:
        run = run_child("runtime", str(file), str(os.getpid()), timeout=_MOST_SECONDS)
        cause = run.stdout.decode(errors="replace").strip().rpartition("\n")[2]
    except (OSError, subprocess.TimeoutExpired) as error:
        cause = str(error)
    if not file.is_file():
        raise CannotMake(cause)


def start_making() -> Future[None]:
    """On a thread that, unlike an executor's, holds up no program's end."""
    made: Future[None] = Future()
    made.set_running_or_notify_cancel()

    def make() -> None:
        try:
            made.set_result(make_runtime())  # type: ignore[func-returns-value]
        except CannotMake as error:
            made.set_exception(error)

    threading.Thread(target=make, daemon=True).start()
    return made


def sources() -> dict[str, Path]:
    """By their paths inside `launcher`."""
    files = (file for pattern in _SOURCES.split() for file in sorted(_LAUNCHER.glob(pattern)))
    return {file.relative_to(_LAUNCHER).as_posix(): file for file in files}


@cache
def _version() -> str:
    """It changes with the system, our code, and the two libraries that compile it."""
    digest = hashlib.sha256(sysconfig.get_platform().encode())
    for file in sources().values():
        digest.update(file.read_bytes())
    for library in ("componentize_py", "wasmtime"):
        # Far quicker than asking the package's metadata.
        if (spec := find_spec(library)) and spec.origin:
            for found in Path(spec.origin).parent.parent.glob(f"{library}-*-info"):
                digest.update(found.name.encode())
    return digest.hexdigest()[:16]
