"""What can be told about Python rules by reading them."""

import ast
import sys
from collections.abc import Iterator

from launcher.authoring.check.problem import CheckProblem, error, likely_meant, refusal, warning
from launcher.packages.errors import PackageError
from launcher.packages.features import REQUIRED_FUNCTIONS, parse_python, rule_names
from launcher.packages.files import Files
from launcher.packages.layout import CLIENT_FOLDER, PYTHON_RULES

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
_ON_EVERY_SERVER = {"launcher", "pydantic", "pydantic_core", "typing_extensions"}


def python_problems(files: Files) -> Iterator[CheckProblem]:
    modules, unreadable = read_modules(files)
    yield from unreadable
    for file, line, name in outside_imports(files, modules):
        if name not in _ON_EVERY_SERVER:
            fix = f"Use the standard library, or put {name} beside {PYTHON_RULES}."
            yield warning("python-import", file, line, f"A server may not have {name}.", fix)
    if not unreadable:
        yield from _function_problems(modules[PYTHON_RULES], rule_names(files))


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
        wanted += [name for name in files if _module_of(name) in imported and name not in wanted]
    return modules, unreadable


def outside_imports(files: Files, modules: dict[str, ast.Module]) -> Iterator[tuple[str, int, str]]:
    """The file, line and name of each import from beyond the package and the standard library."""
    at_hand = {*sys.stdlib_module_names, *map(_module_of, files)}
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


def _function_problems(module: ast.Module, defined: set[str]) -> Iterator[CheckProblem]:
    needed = list(REQUIRED_FUNCTIONS)
    if defined & {"tick", "wake_after"}:
        needed += ["tick", "wake_after"]
    missing = [name for name in needed if name not in defined]
    used = {node.id for node in ast.walk(module) if isinstance(node, ast.Name)}
    for function in (node for node in module.body if isinstance(node, ast.FunctionDef)):
        name, line = function.name, function.lineno
        if name in PARAMETERS and not _takes(function, len(PARAMETERS[name])):
            message = f"{name} cannot take the arguments that it is called with."
            yield error("signature", PYTHON_RULES, line, message, f"Write {_heading(name)}.")
        if name in PARAMETERS or name in used or name.startswith("_"):
            continue
        if meant := likely_meant(name, sorted(PARAMETERS.keys() - defined), 0.75):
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
    return f"def {name}({', '.join(PARAMETERS[name])})"
