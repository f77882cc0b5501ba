"""Checking settings against a game's JSON Schema, in bounded time. Nothing is ever fetched."""

import json
import subprocess
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from launcher.packages import limits
from launcher.packages.config import Config, ConfigFault
from launcher.packages.whole_numbers import with_whole_numbers
from launcher.protocol.base import Settings
from launcher.protocol.games import GameInfo
from launcher.system.children import run_child

_START_SECONDS = 60
_TOO_SLOW = 'The game\'s "settings_schema" takes too long to check these settings'
# However many hosts ask, the slow checks of a server take one core.
_slow_checks = ThreadPoolExecutor(1, "schema")


def settings_for(game: GameInfo, chosen: Settings | None) -> Settings:
    """What the rules are given: `chosen` laid over the defaults, and with integers as such."""
    defaults = game.default_settings
    return defaults | with_whole_numbers(game.settings_schema, chosen or {}, defaults)


def settings_problem(schema: Settings, settings: Settings) -> str | None:
    """Why the schema refuses these settings, in words for a player; None if it accepts them."""
    return _problems(schema, settings, [{}])[0]


async def settings_problem_async(schema: Settings, settings: Settings) -> str | None:
    """The same, without holding up the event loop for a slow check."""
    import asyncio

    problems = _quickly(schema, settings, [{}])
    if problems is None:
        problems = await asyncio.wrap_future(_slow_checks.submit(_slowly, schema, settings, [{}]))
    return problems[0]


def schema_faults(config: Config) -> Iterator[ConfigFault]:
    """The schema must be valid, and must accept the game's own defaults and presets."""
    if not (schema := config.settings_schema):
        return
    if flaw := schema_flaw(schema):
        yield ConfigFault("settings_schema", f'"settings_schema" {flaw}')
        return
    defaults = config.default_settings
    in_defaults, *in_presets = _problems(
        schema, defaults, [{}, *(p.settings for p in config.presets)]
    )
    if in_defaults:
        yield ConfigFault(
            "default_settings", f'the schema refuses "default_settings". {in_defaults}'
        )
    for preset, problem in zip(config.presets, in_presets, strict=True):
        if problem and problem != in_defaults:
            yield ConfigFault(
                "presets", f"the schema refuses the preset “{preset.name}”. {problem}"
            )


def _problems(schema: Settings, base: Settings, choices: list[Settings]) -> list[str | None]:
    """One answer for each of the choices, laid over `base`."""
    return _quickly(schema, base, choices) or _slowly(schema, base, choices)


def _quickly(schema: Settings, base: Settings, choices: list[Settings]) -> list[str | None] | None:
    if not schema:
        return [None] * len(choices)
    from launcher.packages.bounded_schema import TooInvolved, quick_problems

    try:
        return quick_problems(schema, base, choices)
    except TooInvolved:
        return None


def _slowly(schema: Settings, base: Settings, choices: list[Settings]) -> list[str | None]:
    try:
        answer = run_child(
            "schema",
            str(limits.MAX_SCHEMA_SECONDS),
            input=json.dumps([schema, base, choices]).encode(),
            check=True,
            timeout=_START_SECONDS,
        )
    except subprocess.SubprocessError:
        return [_TOO_SLOW] * len(choices)
    except OSError as error:
        return [f"The settings could not be checked: {error.strerror}"] * len(choices)
    return list(json.loads(answer.stdout))


def schema_flaw(schema: Settings) -> str | None:
    from jsonschema import SchemaError

    from launcher.packages.bounded_schema import dialect_of, members_of

    try:
        if not isinstance(schema.get("$schema", ""), str):
            raise SchemaError('"$schema" must be text')
        dialect_of(schema).check_schema(schema)
    except SchemaError as error:
        return f"is not valid: {error.message}"
    except (OverflowError, RecursionError):
        return 'has a "pattern" that is too large'
    for key, value in members_of(schema):
        if key in ("$ref", "$dynamicRef") and isinstance(value, str) and value[:1] != "#":
            return f"may refer only to its own parts, not to {value}"
    return None
