"""The quick check of settings, which gives up rather than let a stranger's schema keep it busy."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import count
from typing import Any

from jsonschema import Draft202012Validator, ValidationError, validators
from jsonschema.exceptions import UnknownType, best_match
from pydantic import JsonValue
from pydantic_core import SchemaError, SchemaValidator, core_schema
from referencing import Registry
from referencing.exceptions import Unresolvable

from launcher.protocol.base import Settings

_MOST_STEPS = 10_000
_MOST_PATTERNS = 20
# For these the library matches patterns and follows references where no step is counted.
_UNCOUNTED = {"patternProperties", "unevaluatedProperties", "unevaluatedItems"}


class TooInvolved(Exception):
    """The check might take years, and only a process of its own could be stopped."""


def dialect_of(schema: Settings) -> Any:
    return validators.validator_for(schema, default=Draft202012Validator)


def problems_by(
    dialect: Any, schema: JsonValue, base: Settings, choices: list[Settings]
) -> list[str | None]:
    # An empty registry takes the place of the default one, which downloads what it lacks.
    validator = dialect(schema, registry=Registry())
    return [_problem(validator, base | choice) for choice in choices]


def quick_problems(schema: Settings, base: Settings, choices: list[Settings]) -> list[str | None]:
    """Raises `TooInvolved`."""
    members = list(members_of(schema))
    patterns = {value for key, value in members if key == "pattern" and isinstance(value, str)}
    if len(patterns) > _MOST_PATTERNS or any(key in _UNCOUNTED for key, _ in members):
        raise TooInvolved
    steps = count()

    def counted(check: Callable[..., Any]) -> Callable[..., Any]:
        def step(*arguments: Any) -> Any:
            if next(steps) > _MOST_STEPS:
                raise TooInvolved
            return check(*arguments)

        return step

    dialect = dialect_of(schema)
    checks = dialect.VALIDATORS | {"pattern": _check_pattern}
    bounded = validators.extend(  # type: ignore[no-untyped-call]
        dialect, {word: counted(check) for word, check in checks.items()}
    )
    return problems_by(bounded, _in_one_dialect(schema), base, choices)


def members_of(value: JsonValue) -> Iterator[tuple[str, JsonValue]]:
    """Every key and its value, at any depth."""
    if isinstance(value, dict):
        yield from value.items()
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from members_of(item)


def _problem(validator: Any, settings: Settings) -> str | None:
    try:
        error = best_match(validator.iter_errors(settings))
    # A "$ref" may also lead to a part that is no schema, and so was never checked.
    except (Unresolvable, RecursionError, UnknownType, AttributeError, TypeError, ValueError):
        return 'The game\'s "settings_schema" has a "$ref" that leads nowhere'
    if error is None:
        return None
    title = error.schema.get("title") if isinstance(error.schema, dict) else None
    name = error.path and (title or ".".join(map(str, error.path)))
    return f"{name}: {error.message}" if name else str(error.message)


def _check_pattern(_: Any, pattern: str, value: Any, __: Any) -> Iterator[ValidationError]:
    if isinstance(value, str) and not _matcher(pattern)(value):
        yield ValidationError(f"{value!r} does not match {pattern!r}")


@lru_cache(maxsize=64)
def _matcher(pattern: str) -> Callable[[str], bool]:
    """Unlike Python's `re` this engine never backtracks, and so cannot look around or back."""
    try:
        return SchemaValidator(core_schema.str_schema(pattern=pattern)).isinstance_python
    except SchemaError:
        raise TooInvolved from None


def _in_one_dialect(part: JsonValue) -> JsonValue:
    """At a `$schema` the library would go over to its own validator, which has no bounds."""
    if isinstance(part, dict):
        return {key: _in_one_dialect(value) for key, value in part.items() if key != "$schema"}
    return list(map(_in_one_dialect, part)) if isinstance(part, list) else part
