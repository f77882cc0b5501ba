"""Checking settings against a game's JSON Schema. Nothing is ever fetched."""

from pydantic import JsonValue

from launcher.packages.config import Config
from launcher.packages.errors import PackageError
from launcher.packages.layout import CONFIG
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


def check_schema(config: Config) -> None:
    """The schema must be valid, and must accept the game's own defaults and presets."""
    if not (schema := config.settings_schema):
        return
    from jsonschema import Draft202012Validator, SchemaError, validators

    _refuse_outside_references(schema)
    try:
        if not isinstance(schema.get("$schema", ""), str):
            raise SchemaError('"$schema" must be text')
        validators.validator_for(schema, default=Draft202012Validator).check_schema(schema)
    except SchemaError as error:
        raise PackageError(f'{CONFIG}: "settings_schema" is not valid: {error.message}.') from None
    choices = {'"default_settings"': config.default_settings}
    for preset in config.presets:
        choices[f"the preset “{preset.name}”"] = config.default_settings | preset.settings
    for label, settings in choices.items():
        if problem := settings_problem(schema, settings):
            raise PackageError(f"{CONFIG}: the schema refuses {label}. {problem}.")


def _refuse_outside_references(value: JsonValue) -> None:
    if isinstance(value, dict):
        for key in ("$ref", "$dynamicRef"):
            if isinstance(target := value.get(key), str) and not target.startswith("#"):
                raise PackageError(
                    f'{CONFIG}: "settings_schema" may refer only to its own parts, not to {target}.'
                )
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            _refuse_outside_references(item)
