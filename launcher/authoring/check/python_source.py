"""What can be told about Python rules by reading them."""

import ast
import sys
from collections.abc import Collection, Iterator

from launcher.authoring.check.problem import CheckProblem, error, likely_meant, refusal, warning
from launcher.packages.errors import PackageError
from launcher.packages.features import REQUIRED_FUNCTIONS, parse_python, rule_names
from launcher.packages.files import Files
from launcher.packages.layout import (
    CLIENT_FOLDER,
    CONFIG,
    DEPENDENCIES,
    PYTHON_RULES,
    is_dependency,
)

PARAMETERS = {
    "validate_settings": ("settings", "seats"),
    "init_state": ("settings", "seats", "rng"),
    "apply_move": ("state", "seat", "move", "rng"),
    "view": ("state", "seat"),
    "turn": ("state",),
    "legal_moves": ("state", "seat"),
    "bot_move": ("view", "legal_moves", "level", "rng"),
    "public_view": ("state",),
    "wake_after": ("state",),
    "tick": ("state", "rng"),
    "on_leave": ("state", "seat", "rng"),
    "view_text": ("view",),
    "redeal": ("state", "seat", "rng"),
}
# These count only when "features" lists them.
LISTED_PARAMETERS = {
    "scores": ("state",),
    "describe_move": ("before", "seat", "move", "after"),
    "export": ("state", "about"),
    "on_flag": ("state", "seat", "rng"),
    "roles": ("public",),
}
_ON_EVERY_SERVER = {"launcher", "pydantic", "pydantic_core", "typing_extensions"}


def python_problems(files: Files, listed: Collection[str] | None = ()) -> Iterator[CheckProblem]:
    """`listed` are the config's features, or None if it cannot be read."""
    modules, unreadable = read_modules(files)
    yield from unreadable
    for file, line, name in outside_imports(files, modules):
        if name not in _ON_EVERY_SERVER:
            fix = f'Pin it with == under "dependencies", or put {name} beside {PYTHON_RULES}.'
            yield warning("python-import", file, line, f"A server may not have {name}.", fix)
    for file, module in modules.items():
        yield from _breakpoint_problems(file, module)
    if not unreadable:
        defined = rule_names(files)
        yield from _function_problems(modules[PYTHON_RULES], defined, listed or ())
        if listed is not None:
            yield from _listing_problems(modules, defined, listed)


def read_modules(files: Files) -> tuple[dict[str, ast.Module], list[CheckProblem]]:
    """`logic.py` and the files of the package that it imports, directly or not."""
    modules: dict[str, ast.Module] = {}
    unreadable = []
    wanted = [PYTHON_RULES]
    for file in wanted:
        try:
            modules[file] = parse_python(file, files[file])
        except PackageError as cause:
            unreadable.append(refusal("python-syntax", file, cause, "Mend the Python here."))
            continue
        imported = {name for _, name in _imports(modules[file])}
        own = (name for name in files if not is_dependency(name, files))
        wanted += [name for name in own if _module_of(name) in imported and name not in wanted]
    return modules, unreadable


def outside_imports(files: Files, modules: dict[str, ast.Module]) -> Iterator[tuple[str, int, str]]:
    """The file, line and name of each import from beyond the package and the standard library."""
    in_dependencies = [
        name.removeprefix(DEPENDENCIES) for name in files if is_dependency(name, files)
    ]
    at_hand = {*sys.stdlib_module_names, *map(_module_of, [*files, *in_dependencies])}
    for file, module in modules.items():
        yield from ((file, line, name) for line, name in _imports(module) if name not in at_hand)


def _module_of(file: str) -> str | None:
    is_python = file.endswith(".py") and not file.startswith(CLIENT_FOLDER)
    return file.partition("/")[0].removesuffix(".py") if is_python else None


def _imports(module: ast.Module) -> Iterator[tuple[int, str]]:
    for node in ast.walk(module):
        if isinstance(node, ast.Import):
            yield from ((node.lineno, alias.name.partition(".")[0]) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.lineno, node.module.partition(".")[0]


def _breakpoint_problems(file: str, module: ast.Module) -> Iterator[CheckProblem]:
    for node in ast.walk(module):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "breakpoint":
            fix = "Remove it before you share the game. It works only with --debug."
            yield warning("breakpoint", file, node.lineno, "breakpoint() fails on a server.", fix)


def _listing_problems(
    modules: dict[str, ast.Module], defined: set[str], listed: Collection[str]
) -> Iterator[CheckProblem]:
    functions = (node for node in modules[PYTHON_RULES].body if isinstance(node, ast.FunctionDef))
    lines = {function.name: function.lineno for function in functions}
    for name in LISTED_PARAMETERS:
        if name in defined and name not in listed:
            message = f'Cavoke does not call {name}, since "features" does not list it.'
            fix = f'Add "{name}" to "features" in {CONFIG}. If it is your own helper, rename it.'
            yield warning("feature", PYTHON_RULES, lines.get(name), message, fix)
        elif name in listed and name not in defined:
            message = f'"features" lists "{name}", but the rules have no such function.'
            yield warning("feature", PYTHON_RULES, None, message, f"Add {_heading(name)}.")
    for file, module in modules.items() if "now" not in listed else ():
        for node in ast.walk(module):
            if not (isinstance(node, ast.ImportFrom) and node.module == "launcher.rules"):
                continue
            if any(alias.name == "now" for alias in node.names):
                message = 'now() fails, since "features" does not list it.'
                fix = f'Add "now" to "features" in {CONFIG}.'
                yield warning("feature", file, node.lineno, message, fix)


def _function_problems(
    module: ast.Module, defined: set[str], listed: Collection[str]
) -> Iterator[CheckProblem]:
    called = PARAMETERS | {name: each for name, each in LISTED_PARAMETERS.items() if name in listed}
    needed = list(REQUIRED_FUNCTIONS)
    if defined & {"tick", "wake_after"}:
        needed += ["tick", "wake_after"]
    missing = [name for name in needed if name not in defined]
    used = {node.id for node in ast.walk(module) if isinstance(node, ast.Name)}
    for function in (node for node in module.body if isinstance(node, ast.FunctionDef)):
        name, line = function.name, function.lineno
        if name in called and not _takes(function, len(called[name])):
            message = f"{name} cannot take the arguments that it is called with."
            yield error("signature", PYTHON_RULES, line, message, f"Write {_heading(name)}.")
        if name in called or name in used or name.startswith("_"):
            continue
        if meant := likely_meant(name, sorted(called.keys() - defined), 0.75):
            report = error if meant in missing else warning
            missing = [each for each in missing if each != meant]
            message = f"Nothing calls {name}, and there is no {meant}."
            yield report("typo", PYTHON_RULES, line, message, f"Did you mean {_heading(meant)}?")
    for name in missing:
        message = f"The function {name} is missing."
        yield error("missing-function", PYTHON_RULES, None, message, f"Add {_heading(name)}.")


def _takes(function: ast.FunctionDef, count: int) -> bool:
    given = function.args
    most = len(given.posonlyargs) + len(given.args)
    fits = most - len(given.defaults) <= count and (count <= most or given.vararg is not None)
    # A decorator may change what the function takes.
    return bool(function.decorator_list) or (fits and None not in given.kw_defaults)


def _heading(name: str) -> str:
    return f"def {name}({', '.join((PARAMETERS | LISTED_PARAMETERS)[name])})"
