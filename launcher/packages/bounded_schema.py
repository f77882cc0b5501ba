"""A JSON Schema validator that a stranger's schema cannot keep busy."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import count
from typing import Any

from jsonschema import Draft202012Validator, ValidationError, validators
from pydantic import JsonValue
from pydantic_core import SchemaError, SchemaValidator, core_schema
from referencing import Registry

from launcher.packages.limits import MAX_SCHEMA_STEPS
from launcher.protocol.base import Settings


class TooInvolved(Exception):
    """A few `$ref`s that each lead to the next twice make billions of steps."""


def dialect_of(schema: Settings) -> Any:
    return validators.validator_for(schema, default=Draft202012Validator)


def errors_in(settings: Settings, schema: Settings) -> Iterator[ValidationError]:
    steps = count()

    def counted(check: Callable[..., Any]) -> Callable[..., Any]:
        def step(*arguments: Any) -> Any:
            if next(steps) > MAX_SCHEMA_STEPS:
                raise TooInvolved
            return check(*arguments)

        return step

    dialect = dialect_of(schema)
    checks = dialect.VALIDATORS | {"pattern": _check_pattern}
    bounded = validators.extend(  # type: ignore[no-untyped-call]
        dialect, {word: counted(check) for word, check in checks.items()}
    )
    # An empty registry takes the place of the default one, which downloads what it lacks.
    yield from bounded(_in_one_dialect(schema), registry=Registry()).iter_errors(settings)


@lru_cache(maxsize=64)
def matcher(pattern: str) -> Callable[[str], bool] | None:
    """Python's `re` can take years over a short text. None if this engine cannot read it."""
    try:
        return SchemaValidator(core_schema.str_schema(pattern=pattern)).isinstance_python
    except SchemaError:
        return None


def _check_pattern(_: Any, pattern: str, value: Any, __: Any) -> Iterator[ValidationError]:
    if isinstance(value, str) and (matches := matcher(pattern)) and not matches(value):
        yield ValidationError(f"{value!r} does not match {pattern!r}")


def _in_one_dialect(part: JsonValue) -> JsonValue:
    """At a `$schema` the library would go over to its own validator, which has no bounds."""
    if isinstance(part, dict):
        return {key: _in_one_dialect(value) for key, value in part.items() if key != "$schema"}
    return list(map(_in_one_dialect, part)) if isinstance(part, list) else part
