"""Checking settings against a game's JSON Schema. Nothing is ever fetched."""

from collections.abc import Iterator

from pydantic import JsonValue

from launcher.packages.config import Config, Fault
from launcher.protocol.base import Settings


def settings_problem(schema: Settings, settings: Settings) -> str | None:
    """Why the schema refuses these settings, in words for a player; None if it accepts them."""
    if not schema:
        return None
    from jsonschema.exceptions import UnknownType, best_match
    from referencing.exceptions import Unresolvable

    from launcher.packages.bounded_schema import TooInvolved, errors_in

    try:
        error = best_match(errors_in(settings, schema))
    # A "$ref" may also lead to a part that is no schema, and so was never checked.
    except (Unresolvable, RecursionError, UnknownType, AttributeError, TypeError, ValueError):
        return 'The game\'s "settings_schema" has a "$ref" that leads nowhere'
    except TooInvolved:
        return 'The game\'s "settings_schema" takes too many steps to check'
    if error is None:
        return None
    title = error.schema.get("title") if isinstance(error.schema, dict) else None
    name = error.path and (title or ".".join(map(str, error.path)))
    return f"{name}: {error.message}" if name else str(error.message)


def schema_faults(config: Config) -> Iterator[Fault]:
    """The schema must be valid, and must accept the game's own defaults and presets."""
    if not (schema := config.settings_schema):
        return
    if flaw := _flaw_in(schema):
        yield Fault("settings_schema", f'"settings_schema" {flaw}')
        return
    in_defaults = settings_problem(schema, config.default_settings)
    if in_defaults:
        yield Fault("default_settings", f'the schema refuses "default_settings". {in_defaults}')
    for preset in config.presets:
        problem = settings_problem(schema, config.default_settings | preset.settings)
        if problem and problem != in_defaults:
            yield Fault("presets", f"the schema refuses the preset “{preset.name}”. {problem}")


def _flaw_in(schema: Settings) -> str | None:
    from jsonschema import SchemaError

    from launcher.packages.bounded_schema import dialect_of, matcher

    try:
        if not isinstance(schema.get("$schema", ""), str):
            raise SchemaError('"$schema" must be text')
        dialect_of(schema).check_schema(schema)
    except SchemaError as error:
        return f"is not valid: {error.message}"
    for key, value in _members(schema):
        if key in ("$ref", "$dynamicRef") and isinstance(value, str) and value[:1] != "#":
            return f"may refer only to its own parts, not to {value}"
        if key == "pattern" and isinstance(value, str) and not matcher(value):
            return f'has a "pattern" that looks around or back, or is too large: {value:.80}'
        if key == "patternProperties":
            return 'may not use "patternProperties". Use "propertyNames" with a "pattern"'
    return None


def _members(value: JsonValue) -> Iterator[tuple[str, JsonValue]]:
    if isinstance(value, dict):
        yield from value.items()
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _members(item)
