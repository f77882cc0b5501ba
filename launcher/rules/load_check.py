"""Whether a package's rules can be loaded here, and confined."""

import re
import sys
from importlib.util import find_spec

from launcher.packages.errors import CannotConfine, PackageError
from launcher.packages.layout import LogicKind
from launcher.packages.reader import Package
from launcher.rules.api import InvalidSettings
from launcher.rules.loading import open_logic, runs_natively
from launcher.rules.logic import Failure, LogicFailed
from launcher.sandbox import webassembly

_MISSING = re.compile(r"^ModuleNotFoundError: No module named '(\w+)", re.MULTILINE)


async def require_loadable(package: Package, *, native: bool = False) -> None:
    """Raises `PackageError`, which is a `CannotConfine` if agreeing to `native` would help."""
    is_native = runs_natively(package, native)
    if package.logic_kind is LogicKind.PROGRAM and not is_native:
        raise CannotConfine("Its rules are an executable")
    if package.logic_kind is not LogicKind.PYTHON:
        return
    logic = open_logic(package, native=native)
    try:
        await logic.validate(package.info.default_settings, list(range(package.info.usual_players)))
    except InvalidSettings:
        pass
    except LogicFailed as failure:
        if not is_native and webassembly.must_be_made():
            # A fault of ours is no reason to offer running a stranger's rules unconfined.
            raise PackageError(" ".join(f"{failure} {failure.detail}".split())) from None
        if not is_native and (module := _native_module_in(failure.detail)):
            raise CannotConfine(f"Its rules need the module {module}") from None
        if failure.kind is Failure.LOAD:
            cause = "" if ":" in str(failure) else "".join(failure.detail.splitlines()[-1:])
            raise PackageError(f"{failure} {cause}".strip()) from None
    finally:
        await logic.close()


async def why_unconfined(package: Package) -> str:
    """Empty if the rules can be confined here, or would fail to load anyway."""
    try:
        if not runs_natively(package):
            await require_loadable(package)
    except CannotConfine as reason:
        return str(reason)
    except PackageError:
        pass
    return ""


def _native_module_in(trace: str) -> str:
    """The module that WebAssembly lacked, if this Python has it. Looking imports nothing."""
    name = "".join(_MISSING.findall(trace)[-1:])[:100]
    return name if name and (name in sys.modules or find_spec(name)) else ""
