"""Checking settings against a game's JSON Schema. Nothing is ever fetched."""

from collections.abc import Iterator

from pydantic import JsonValue

from launcher.packages.config import Config, Fault
from launcher.protocol.base import Settings


def settings_problem(schema: Settings, settings: Settings) -> str | None:
    """Why the schema refuses these settings, in words for a player; None if it accepts them."""
    if not schema:
        return None
    from jsonschema import Draft202012Validator, exceptions, validators
    from referencing import Registry
    from referencing.exceptions import Unresolvable

    # An empty registry takes the place of the default one, which downloads what it lacks.
    dialect = validators.validator_for(schema, default=Draft202012Validator)
    try:
        error = exceptions.best_match(dialect(schema, registry=Registry()).iter_errors(settings))
    except (Unresolvable, RecursionError):
        return 'The game\'s "settings_schema" has a "$ref" that leads nowhere'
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
    from jsonschema import Draft202012Validator, SchemaError, validators

    for target in _references(schema):
        if not target.startswith("#"):
            return f"may refer only to its own parts, not to {target}"
    try:
        if not isinstance(schema.get("$schema", ""), str):
            raise SchemaError('"$schema" must be text')
        validators.validator_for(schema, default=Draft202012Validator).check_schema(schema)
    except SchemaError as error:
        return f"is not valid: {error.message}"
    return None


def _references(value: JsonValue) -> Iterator[str]:
    if isinstance(value, dict):
        for key in ("$ref", "$dynamicRef"):
            if isinstance(target := value.get(key), str):
                yield target
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _references(item)
