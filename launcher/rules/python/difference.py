"""Where two of an author's values differ."""

from random import Random
from types import FunctionType
from typing import Any

from launcher.rules.python.parts import outline, parts_of


def difference(
    path: str, old: Any, new: Any, seen: set[tuple[int, int]] | None = None
) -> str | None:
    """The first part that is not the same, as in "state.hands[0] was (1, 2) and is now [1, 2]"."""
    seen = set() if seen is None else seen
    if old is new or (id(old), id(new)) in seen:
        return None
    old_parts, new_parts = parts_of(old), parts_of(new)
    if old_parts and new_parts:
        seen.add((id(old), id(new)))
        if type(old) is not type(new) and old != new:
            return f"{path} was a {type(old).__name__} and is now a {type(new).__name__}"
        if old_parts.keys() == new_parts.keys():
            found = (difference(path + k, old_parts[k], new_parts[k], seen) for k in old_parts)
            return next(filter(None, found), None)
        if lost := [key for key in old_parts if key not in new_parts and key.startswith(".")]:
            return f"{path}{lost[0]} is gone"
    if _look_alike(old, new):
        return None
    return f"{path} was {old!r:.200} and is now {new!r:.200}"


def _look_alike(old: Any, new: Any) -> bool:
    """Copies of many things are not equal, though nothing tells them apart."""
    if type(old) is not type(new):
        return bool(old == new)
    if isinstance(old, Random):
        return bool(old.getstate() == new.getstate())
    if isinstance(old, FunctionType):
        return bool(old.__code__ == new.__code__)
    if isinstance(old, set | frozenset | dict) and old != new:
        return _contents(old) == _contents(new)
    kind: Any = type(old)
    if kind.__eq__ is object.__eq__ or old != old:
        return bool(outline(old) == outline(new))
    is_equal = old == new
    # An array answers for each of its items.
    return bool(is_equal.all() if hasattr(is_equal, "all") else is_equal)


def _contents(values: Any) -> list[str]:
    return sorted(
        repr(outline(each)) for each in (values.items() if isinstance(values, dict) else values)
    )
