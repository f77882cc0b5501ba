"""Looking inside an author's values, whatever their classes."""

import json
from collections import deque
from contextlib import suppress
from enum import Enum
from functools import cached_property
from types import FunctionType, ModuleType
from typing import Any

from launcher.rules.json_text import as_name, plain

_DEEPEST = 100
_MOST_OUTLINED = 200_000


def attributes_of(value: object) -> dict[str, object]:
    if isinstance(value, type | Enum | FunctionType | ModuleType):
        return {}
    kind = type(value)
    own = dict(getattr(value, "__dict__", {}))
    for base in kind.__mro__:
        slots = vars(base).get("__slots__", ())
        for name in [slots] if isinstance(slots, str) else slots:
            # A library's own slots are its business, and equality covers them.
            if not name.startswith("_") and hasattr(value, name):
                own[name] = getattr(value, name)
    return {k: v for k, v in own.items() if not isinstance(getattr(kind, k, 0), cached_property)}


def parts_of(value: object) -> dict[str, object]:
    """By the text that leads to each, such as ".hand" or "[0]"."""
    parts = {f".{name}": part for name, part in attributes_of(value).items()}
    if isinstance(value, dict):
        parts |= {f"[{key!r}]": part for key, part in value.items()}
    elif isinstance(value, list | tuple | deque):
        parts |= {f"[{index}]": part for index, part in enumerate(value)}
    return parts


def outline(state: object) -> Any:
    """As a view of it would be in JSON, but with every attribute, and never failing."""
    left = _MOST_OUTLINED

    def of(value: Any, around: tuple[int, ...]) -> Any:
        nonlocal left
        left -= 1
        if id(value) in around or len(around) > _DEEPEST or left < 0:
            return f"<{type(value).__name__}>"
        around = (*around, id(value))
        if isinstance(value, list | tuple | deque | set | frozenset):
            return [of(item, around) for item in value]
        if isinstance(value, dict):
            return {_name(key): of(item, around) for key, item in value.items()}
        if attributes := attributes_of(value):
            return {name: of(part, around) for name, part in attributes.items()}
        with suppress(ValueError):
            # Reading an iterator would use it up.
            if not hasattr(value, "__next__"):
                return plain(value)
        return f"<{type(value).__name__}>"

    return of(state, ())


def outline_text(state: object) -> str:
    return json.dumps(outline(state), separators=(",", ":"))


def _name(key: object) -> str:
    try:
        return as_name(key)
    except ValueError:
        return repr(key)
