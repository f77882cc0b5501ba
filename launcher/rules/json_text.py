"""An author's values as JSON. Only rare ones need pydantic, which a worker then imports."""

import json
import math
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from typing import Any


def to_json(value: object) -> bytes:
    """Raises ValueError."""
    try:
        text = _quickly(value)
        # The standard encoder would have spelled a None key otherwise.
        if '"null":' not in text:
            return text.encode()
    except (TypeError, ValueError, RecursionError):
        pass
    try:
        return _quickly(plain(value)).encode()
    except RecursionError:
        raise ValueError("It contains itself, or is nested too deeply.") from None


def plain(value: Any) -> Any:
    """The value as JSON would bring it back. Raises ValueError."""
    if isinstance(value, Enum):
        return plain(value.value)
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, dict):
        return {as_name(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple | set | frozenset | Iterator):
        return [plain(item) for item in value]
    if (names := _field_names(value.__class__)) is not None:
        return {name: plain(getattr(value, name)) for name in names}
    from pydantic_core import to_jsonable_python

    return plain(to_jsonable_python(value))


def as_name(key: Any) -> str:
    """A dict's key, as the name that it has in JSON."""
    if isinstance(key, Enum):
        return as_name(key.value)
    if isinstance(key, tuple):
        return ",".join(map(as_name, key))
    if isinstance(key, bool):
        return json.dumps(key)
    if key is None or isinstance(key, str | int | float):
        return str(key)
    name = plain(key)
    return name if isinstance(name, str) else str(key)


def _one_level(value: Any) -> object:
    if (names := _field_names(value.__class__)) is not None:
        return {name: getattr(value, name) for name in names}
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, set | frozenset):
        return list(value)
    raise TypeError


@cache
def _field_names(kind: type) -> list[str] | None:
    if is_dataclass(kind) and not hasattr(kind, "__pydantic_serializer__"):
        return [field.name for field in fields(kind)]
    return None


_quickly = json.JSONEncoder(
    ensure_ascii=False,
    check_circular=False,
    allow_nan=False,
    separators=(",", ":"),
    default=_one_level,
).encode
