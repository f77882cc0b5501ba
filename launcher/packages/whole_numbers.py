"""JSON Schema takes 4.0 for an integer, but `range` does not, so rules are given 4."""

from typing import Any, cast
from urllib.parse import unquote

from pydantic import JsonValue

from launcher.protocol.base import Settings

_APPLYING_TOO = ("allOf", "anyOf", "oneOf", "then", "else")


def with_whole_numbers(schema: Settings, settings: Settings, defaults: Settings) -> Settings:
    """A setting is an integer if the schema says so or, where that is silent, if its default is."""
    return cast(Settings, _converted(settings, [schema], defaults, schema))


def _converted(value: Any, schemas: list[Any], default: Any, root: Settings) -> JsonValue:
    if not _holds_whole_float(value):
        return cast(JsonValue, value)
    parts = _applying(schemas, root)
    if isinstance(value, float):
        return int(value) if _is_integer(parts, value, default) else value
    if isinstance(value, list):
        usual = default[0] if isinstance(default, list) and default else None
        return [_converted(v, _of_item(parts, i), usual, root) for i, v in enumerate(value)]
    usuals = default if isinstance(default, dict) else {}
    return {k: _converted(v, _of_key(parts, k), usuals.get(k), root) for k, v in value.items()}


def _holds_whole_float(value: Any) -> bool:
    if isinstance(value, dict | list):
        return any(map(_holds_whole_float, value.values() if isinstance(value, dict) else value))
    return isinstance(value, float) and value.is_integer()


def _is_integer(parts: list[dict[str, Any]], value: float, default: Any) -> bool:
    types = [kind for part in parts for kind in _listed(part.get("type"))]
    choices = [
        each for part in parts for key in ("enum", "const") for each in _listed(part.get(key))
    ]
    if "integer" in types or any(type(each) is int and each == value for each in choices):
        return True
    return "number" not in types and type(default) is int


def _applying(schemas: list[Any], root: Settings) -> list[dict[str, Any]]:
    """With all that they refer to or combine, each once."""
    found: dict[int, dict[str, Any]] = {}
    waiting = list(schemas)
    while waiting:
        if isinstance(part := waiting.pop(), dict) and id(part) not in found:
            found[id(part)] = part
            waiting += [each for key in _APPLYING_TOO for each in _listed(part.get(key))]
            waiting.append(_referred(part.get("$ref"), root))
    return list(found.values())


def _referred(reference: object, root: Settings) -> Any:
    if not isinstance(reference, str):
        return None
    part: Any = root
    for step in unquote(reference).split("/")[1:]:
        members = {str(i): v for i, v in enumerate(part)} if isinstance(part, list) else _map(part)
        part = members.get(step.replace("~1", "/").replace("~0", "~"))
    return part


def _of_key(parts: list[dict[str, Any]], key: str) -> list[Any]:
    schemas = []
    for part in parts:
        if key in (named := _map(part.get("properties"))):
            schemas.append(named[key])
        else:
            # A stranger's pattern could take years to match, so each is taken to apply.
            schemas += [part.get("additionalProperties")]
            schemas += _map(part.get("patternProperties")).values()
    return schemas


def _of_item(parts: list[dict[str, Any]], index: int) -> list[Any]:
    schemas = []
    for part in parts:
        items = part.get("items")
        first = items if isinstance(items, list) else _listed(part.get("prefixItems"))
        schemas.append(first[index] if index < len(first) else items)
    return schemas


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _map(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
