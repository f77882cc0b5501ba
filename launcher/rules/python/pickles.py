"""Pickling a state, also where it holds lambdas or the rules' own constants.

Both are stored as references into the package, which is the same for as long as a game lasts.
So no bytecode is stored, and a state outlives an upgrade of Python.
"""

import io
import pickle
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from pathlib import Path
from types import CellType, CodeType, FunctionType, ModuleType
from typing import Any, TypeVar

from launcher.rules.logic import state_lost
from launcher.rules.python.importing import modules_from
from launcher.rules.python.parts import parts_of

T = TypeVar("T")
_PROTOCOL = 5
_CONSTANTS_DEPTH = 3
_CONTAINERS = (list, tuple, dict)


class Pickles:
    def __init__(self, rules: ModuleType) -> None:
        self._rules = rules
        self._modules = modules_from(str(Path(rules.__file__ or "").parent))
        # These are equal only to themselves, so a copy would not be the same to the rules.
        self.constants = {
            f"{name}:{path}": value
            for name, module in sorted(self._modules.items())
            for path, value in _constants_among(_globals_of(module), self._modules)
        }
        self._paths = {id(value): path for path, value in self.constants.items()}
        self._unchanged = {
            key: dict(getattr(each, "__dict__", {})) for key, each in self.constants.items()
        }

    def dump(self, state: object) -> bytes:
        return self._among_own_modules(self._dump, state)

    def load(self, pickled: bytes) -> Any:
        return self._among_own_modules(self._load, pickled)

    def path_of(self, value: object) -> str | None:
        """Where the rules keep it, if it is one of their constants."""
        if (path := self._paths.get(id(value))) is None:
            return None
        if getattr(value, "__dict__", {}) != (before := self._unchanged[path]):
            # Or every other game in this worker would find it changed.
            value.__dict__ = dict(before)
            raise state_lost(
                "The game's state cannot be stored.",
                f"The rules changed {path}, which all games share. Put a copy in the state.",
            )
        return path

    def _dump(self, state: object) -> bytes:
        if not self.constants:
            # Several times as quick, and enough for most games.
            with suppress(pickle.PicklingError, AttributeError):
                if b"itertools" not in (pickled := pickle.dumps(state, _PROTOCOL)):
                    return pickled
        buffer = io.BytesIO()
        pickler = _Pickler(buffer, _PROTOCOL)
        pickler.pickles = self
        pickler.dump(state)
        return buffer.getvalue()

    def _load(self, pickled: bytes) -> Any:
        if not self.constants:
            return pickle.loads(pickled)
        unpickler = _Unpickler(io.BytesIO(pickled))
        unpickler.pickles = self
        return unpickler.load()

    def _among_own_modules(self, action: Callable[[Any], T], argument: object) -> T:
        """Tests and tools import several games, whose modules have the same names."""
        if sys.modules.get(self._rules.__name__) is self._rules:
            return action(argument)
        others = {name: sys.modules[name] for name in self._modules if name in sys.modules}
        sys.modules.update(self._modules)
        try:
            return action(argument)
        finally:
            for name in self._modules:
                del sys.modules[name]
            sys.modules.update(others)


class _Pickler(pickle.Pickler):
    pickles: Pickles

    def reducer_override(self, value: Any) -> Any:
        if path := self.pickles.path_of(value):
            return _constant, (path,)
        if isinstance(value, FunctionType) and "<" in value.__qualname__:
            code, cells = value.__code__, [cell.cell_contents for cell in value.__closure__ or ()]
            number = _written_as(value.__module__, _name_of(code)).index(code)
            place = (value.__module__, _name_of(code), number)
            return _function, (*place, cells, value.__defaults__, value.__kwdefaults__)
        if type(value).__module__ == "itertools":
            raise TypeError("from version 3.14 on, Python stores none of itertools' iterators")
        return NotImplemented


class _Unpickler(pickle.Unpickler):
    pickles: Pickles

    def find_class(self, module: str, name: str) -> Any:
        if (module, name) == (__name__, _constant.__name__):
            return self.pickles.constants.__getitem__
        return super().find_class(module, name)


# Stored states name this module and the next two functions.


def _constant(path: str) -> object:
    raise LookupError(f"The rules no longer have {path}.")


def _function(
    module: str, name: str, number: int, cells: list[object], defaults: Any, keywords: Any
) -> FunctionType:
    code, closure = _written_as(module, name)[number], tuple(map(CellType, cells))
    function = FunctionType(code, vars(sys.modules[module]), None, defaults, closure)
    function.__kwdefaults__ = keywords
    return function


def _written_as(module: str, name: str) -> list[CodeType]:
    """The module's functions of this name, such as "init_state.<locals>.<lambda>", in order."""
    return [code for code in _code_of(sys.modules[module]) if _name_of(code) == name]


def _name_of(code: CodeType) -> str:
    """Python 3.11 counts a comprehension as a function, and later versions do not."""
    return re.sub(r"<(list|set|dict)comp>\.", "", code.co_qualname)


def _place_of(code: CodeType) -> tuple[int, int]:
    """Where its body begins. Instructions that Python adds have no columns, or only zeros."""
    places = ((line, start) for line, _, start, end in code.co_positions() if end)
    return min(
        ((line or 0, start or 0) for line, start in places), default=(code.co_firstlineno, 0)
    )


@cache
def _code_of(module: ModuleType) -> list[CodeType]:
    found: list[CodeType] = [module.__loader__.get_code(module.__name__)]  # type: ignore[union-attr]
    for code in found:
        found += [each for each in code.co_consts if isinstance(each, CodeType)]
    return sorted(found, key=_place_of)


def _globals_of(module: ModuleType) -> dict[str, object]:
    return {name: value for name, value in vars(module).items() if not name.startswith("__")}


def _constants_among(
    values: dict[str, object], own: dict[str, ModuleType], depth: int = 0
) -> Iterator[tuple[str, object]]:
    for path, value in values.items():
        if _is_constant(value, own):
            yield path, value
        elif type(value) in _CONTAINERS and depth < _CONSTANTS_DEPTH:
            for inner, found in _constants_among(parts_of(value), own, depth + 1):
                # A key's text may hold an address, which differs in the next process.
                if " at 0x" not in inner:
                    yield path + inner, found


def _is_constant(value: object, own: dict[str, ModuleType]) -> bool:
    kind: Any = type(value)
    if kind is object:
        return True
    if kind.__module__ not in own or kind.__eq__ is not object.__eq__ or isinstance(value, Enum):
        return False
    if is_dataclass(kind) and not kind.__dataclass_params__.frozen:  # type: ignore[union-attr]
        return False
    try:
        hash(tuple(vars(value).values()))
    except TypeError:
        return False
    return True
