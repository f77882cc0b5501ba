"""Importing a package's `logic.py`, with its sibling modules."""

import importlib
import sys
from pathlib import Path
from types import ModuleType

_imported_from: list[str] = []


def import_rules(folder: Path) -> ModuleType:
    """Run `logic.py` in this process, unconfined."""
    if _imported_from:
        _forget(_imported_from.pop())
    # Someone else may have imported another game's.
    if (known := getattr(sys.modules.get("logic"), "__file__", None)) and (
        Path(known).resolve().parent != folder.resolve()
    ):
        _forget(str(Path(known).parent))
    _imported_from.append(str(folder.resolve()))
    sys.path.insert(0, _imported_from[0])
    importlib.invalidate_caches()
    # A package's folder is not ours to write in.
    before, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        return importlib.import_module("logic")
    finally:
        sys.dont_write_bytecode = before


def modules_from(folder: str) -> dict[str, ModuleType]:
    found = {}
    for name, module in list(sys.modules.items()):
        own = getattr(module, "__dict__", {})
        places = [own.get("__file__"), *(own.get("__path__") or ())]
        inside = (
            Path(each) for each in places if isinstance(each, str) and each.startswith(folder)
        )
        # An author's virtual environment may sit inside the game's folder.
        if any(
            path.is_relative_to(folder) and "site-packages" not in path.relative_to(folder).parts
            for path in inside
        ):
            found[name] = module
    return found


def _forget(folder: str) -> None:
    """Games reuse module names. The previous one lives on through its own references."""
    for name in modules_from(folder):
        del sys.modules[name]
    if folder in sys.path:
        sys.path.remove(folder)
