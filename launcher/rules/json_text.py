"""An author's values as the JSON that pydantic would make. WebAssembly has no pydantic."""

import json
import math
import re
import sys
from collections import deque
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from typing import Any

_SHOWN_AS_TEXT = {
    "decimal.Decimal",
    "fractions.Fraction",
    "ipaddress._IPAddressBase",
    "pathlib.Path",
    "uuid.UUID",
}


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
    if isinstance(value, list | tuple | set | frozenset | deque | Iterator):
        return [plain(item) for item in value]
    if (names := _field_names(value.__class__)) is not None:
        return {name: plain(getattr(value, name)) for name in names}
    if (text := _standard_text(value)) is not None:
        return text
    # Only rules that have imported pydantic can have values of its own.
    if pydantic := sys.modules.get("pydantic_core"):
        return plain(pydantic.to_jsonable_python(value))
    raise ValueError(f"JSON cannot carry a {type(value).__name__}.")


def _standard_text(value: Any) -> str | None:
    """By the names of its classes, which spares every worker the import of their modules."""
    kinds = {f"{kind.__module__.partition('.')[0]}.{kind.__name__}" for kind in type(value).__mro__}
    if isinstance(value, bytes | bytearray):
        return value.decode()
    if isinstance(value, re.Pattern):
        return str(value.pattern)
    if isinstance(value, complex):
        return str(value).strip("()")
    if kinds & {"datetime.date", "datetime.time"}:
        return re.sub(r"\+00:00$", "Z", value.isoformat())
    if "datetime.timedelta" in kinds:
        return _duration(value)
    return str(value) if kinds & _SHOWN_AS_TEXT else None


def _duration(span: Any) -> str:
    """As ISO 8601 writes it."""
    if span.days < 0:
        return "-" + _duration(-span)
    seconds = f"{span.seconds % 60}.{span.microseconds:06}".rstrip("0").rstrip(".")
    days = zip(divmod(span.days, 365), "YD", strict=True)
    clock = zip((*divmod(span.seconds // 60, 60), seconds), "HMS", strict=True)
    first, second = (
        "".join(f"{n}{unit}" for n, unit in each if float(n)) for each in (days, clock)
    )
    return f"P{first}T{second}".removesuffix("T") if span else "PT0S"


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
        attributes = getattr(value, "__dict__", ())
        if list(attributes) == names:
            return attributes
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
