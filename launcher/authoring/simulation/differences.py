"""Where two of an author's values differ, in words."""

from dataclasses import fields, is_dataclass
from functools import cached_property
from typing import Any

from pydantic import BaseModel


def difference(path: str, old: Any, new: Any) -> str | None:
    """The first part that is not the same, as in "state.hands[0] was (1, 2) and is now [1, 2]"."""
    old_parts, new_parts = _parts(old), _parts(new)
    if old_parts is not None and new_parts is not None:
        if type(old) is not type(new) and old != new:
            return f"{path} was a {type(old).__name__} and is now a {type(new).__name__}"
        if old_parts.keys() == new_parts.keys():
            found = (difference(path + key, old_parts[key], new_parts[key]) for key in old_parts)
            return next(filter(None, found), None)
        if old == new and isinstance(old, dict):
            return None
        lost = [key for key in old_parts if key not in new_parts and key.startswith(".")]
        if lost:
            return f"{path}{lost[0]} is gone, since its class does not declare it"
    elif old == new:
        return None
    return f"{path} was {old!r:.200} and is now {new!r:.200}"


def _parts(value: object) -> dict[str, object] | None:
    if isinstance(value, dict):
        return {f"[{key!r}]": part for key, part in value.items()}
    if isinstance(value, list | tuple):
        return {f"[{index}]": part for index, part in enumerate(value)}
    if isinstance(value, BaseModel):
        names = list(vars(value))
    elif is_dataclass(value):
        names = [*(field.name for field in fields(value)), *getattr(value, "__dict__", ())]
    else:
        return None
    kept = (
        name for name in names if not isinstance(getattr(type(value), name, 0), cached_property)
    )
    return {f".{name}": getattr(value, name, None) for name in kept}
