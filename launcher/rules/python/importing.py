"""Importing a package's `logic.py`, with its sibling modules."""

import importlib
import sys
from pathlib import Path
from types import ModuleType

# Where `pack` puts what the config lists under "dependencies".
DEPENDENCIES = "dependencies"

_imported_from: list[str] = []
# By folder: the text of a game's modules when they were imported, and those modules.
_earlier: dict[str, tuple[dict[str, bytes], dict[str, ModuleType]]] = {}


def import_rules(folder: Path) -> ModuleType:
    """Run `logic.py` in this process, unconfined.

    Unchanged rules are imported only once, so that a test's `from logic import State` names the
    class that they use.
    """
    home = str(folder.resolve())
    if _imported_from:
        _set_aside(_imported_from.pop())
    # A test may have imported these rules, or another game's, by itself.
    if known := getattr(sys.modules.get("logic"), "__file__", None):
        _set_aside(str(Path(known).parent))
    _imported_from.append(home)
    sys.path[:0] = [home, str(Path(home, DEPENDENCIES))]
    sources, modules = _earlier.pop(home, ({}, {}))
    if "logic" in modules and sources == _sources_of(modules):
        sys.modules.update(modules)
    importlib.invalidate_caches()
    # A package's folder is not ours to write in.
    before, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        rules = importlib.import_module("logic")
    finally:
        sys.dont_write_bytecode = before
    modules = modules_from(home)
    _earlier[home] = _sources_of(modules), modules
    return rules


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


def _set_aside(folder: str) -> None:
    """Games reuse module names. The previous one lives on through its own references."""
    modules = modules_from(folder)
    _earlier.setdefault(str(Path(folder).resolve()), (_sources_of(modules), {}))[1].update(modules)
    for name in modules:
        del sys.modules[name]
    for entry in {folder, str(Path(folder, DEPENDENCIES))}.intersection(sys.path):
        sys.path.remove(entry)


def _sources_of(modules: dict[str, ModuleType]) -> dict[str, bytes]:
    files = (
        Path(vars(each)["__file__"]) for each in modules.values() if vars(each).get("__file__")
    )
    return {str(file): file.read_bytes() for file in files if file.is_file()}
