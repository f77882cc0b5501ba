"""Dataclasses on a pipe to a confined process: one JSON object a line, named by `type`.

This does without pydantic, whose import would delay every game's start.
"""

import json
import math
from dataclasses import fields, is_dataclass
from types import UnionType
from typing import Any, ClassVar, Protocol, get_args, get_origin

_LARGEST_NUMBER = 2**53


class Message(Protocol):
    """Any dataclass."""

    __dataclass_fields__: ClassVar[dict[str, Any]]


def encode(message: Message) -> bytes:
    # Not with `asdict`, which would first copy everything.
    named = {"type": type(message).__name__, **vars(message)}
    return json.dumps(named, default=vars).encode() + b"\n"


def decode(line: bytes, kinds: Any) -> Any:
    """`kinds` is a union of dataclasses."""
    try:
        value = json.loads(line, parse_float=_finite, parse_constant=_finite)
        if b"\\ud" in line.lower() or not line.isascii():
            # JavaScript can cut a character in half, and nothing else can encode the half.
            value = json.loads(json.dumps(value, ensure_ascii=False).encode(errors="replace"))
    except RecursionError:
        raise ValueError("The message is nested too deeply.") from None
    for kind in get_args(kinds):
        if isinstance(value, dict) and value.get("type") == kind.__name__:
            return _build(kind, value)
    raise ValueError("The message is of no known type.")


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError("The number is not finite.")
    return number


def _build(kind: Any, value: Any) -> Any:
    if isinstance(kind, UnionType):
        return None if value is None else _build(get_args(kind)[0], value)
    if is_dataclass(kind) and isinstance(kind, type) and isinstance(value, dict):
        return kind(**{part.name: _build(part.type, value.get(part.name)) for part in fields(kind)})
    if get_origin(kind) is list and isinstance(value, list):
        return [_build(get_args(kind)[0], item) for item in value]
    if type(value) is int and abs(value) > _LARGEST_NUMBER:
        raise ValueError("The number is too large.")
    if type(value) is (get_origin(kind) or kind) or (kind is float and type(value) is int):
        return value
    raise ValueError(f"Expected {kind}, not {type(value).__name__}.")
