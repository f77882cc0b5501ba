"""What a game can do, told from the names that its source has. Nothing is run."""

import ast
import io
import re
import threading
import warnings
import zipfile
from collections.abc import Collection, Iterator

from launcher.packages.errors import PackageError
from launcher.packages.files import Files
from launcher.packages.layout import PYTHON_RULES
from launcher.packages.limits import MAX_RULES_SOURCE_BYTES
from launcher.packages.zips import refuse_excess
from launcher.protocol.games import OPTED_FEATURES, Feature

REQUIRED_FUNCTIONS = ("init_state", "apply_move", "view")
_OPTIONAL = {
    "turn": Feature.TURN,
    "legal_moves": Feature.LEGAL_MOVES,
    "tick": Feature.TICK,
    "on_leave": Feature.LEAVE,
    "bot_move": Feature.BOT,
    "redeal": Feature.REDEAL,
    "view_text": Feature.TEXT,
    "public_view": Feature.PUBLIC_VIEW,
}
_SOURCES = (".qml", ".js", ".mjs")
_LEGAL_MOVES = re.compile(rb"cavoke\s*\??\.\s*legalMoves|onLegalMovesChanged")

# Two threads that parse at once can fail with a SystemError in Python 3.11.
_PARSING = threading.Lock()


def python_features(names: set[str], listed: Collection[Feature]) -> list[Feature]:
    """Given `rule_names`."""
    if missing := [name for name in REQUIRED_FUNCTIONS if name not in names]:
        raise PackageError(f"{PYTHON_RULES} must define {', '.join(missing)}.")
    if ("tick" in names) != ("wake_after" in names):
        raise PackageError(f"{PYTHON_RULES} must define both wake_after and tick, or neither.")
    names = names | {Feature.NOW, Feature.LISTED_MOVES}
    opted = [feature for feature in OPTED_FEATURES if feature in listed and feature in names]
    return [feature for name, feature in _OPTIONAL.items() if name in names] + opted


def reads_legal_moves(client_zip: bytes) -> bool:
    """Listing every seat's moves after each step costs time, so only such a game pays it."""
    with zipfile.ZipFile(io.BytesIO(client_zip)) as client:
        sources = [name for name in client.namelist() if name.lower().endswith(_SOURCES)]
        return any(_LEGAL_MOVES.search(client.read(name)) for name in sources)


def rule_names(files: Files) -> set[str]:
    """What `logic.py` defines or imports at its top level."""
    return _names_in(PYTHON_RULES, files, set())


def _names_in(file: str, files: Files, visited: set[str]) -> set[str]:
    if file not in files or file in visited:
        return set()
    visited.add(file)
    names = set()
    for node in _top_level(parse_python(file, files[file])):
        if isinstance(node, ast.FunctionDef):
            names.add(node.name)
        elif isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            if not isinstance(node.value, ast.Constant):
                parts = (part for target in targets for part in ast.walk(target))
                names |= {part.id for part in parts if isinstance(part, ast.Name)}
        elif isinstance(node, ast.ImportFrom):
            names |= {alias.asname or alias.name for alias in node.names}
            if node.names[0].name == "*" and node.module:
                path = node.module.replace(".", "/")
                for sibling in (f"{path}.py", f"{path}/__init__.py"):
                    names |= _names_in(sibling, files, visited)
    return names


def _top_level(node: ast.AST) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(node):
        yield child
        if isinstance(child, ast.If) and "__name__" in ast.unparse(child.test):
            continue
        if isinstance(child, ast.If | ast.Try | ast.ExceptHandler | ast.With):
            yield from _top_level(child)


def parse_python(file: str, source: bytes) -> ast.Module:
    refuse_excess(file, 1, len(source), MAX_RULES_SOURCE_BYTES)
    try:
        with _PARSING, warnings.catch_warnings(action="ignore"):
            return ast.parse(source, file)
    except SyntaxError as error:
        raise PackageError(f"{file}, line {error.lineno or 1}: {error.msg}.") from None
    except (ValueError, RecursionError, MemoryError):
        raise PackageError(f"{file} cannot be read as Python.") from None
