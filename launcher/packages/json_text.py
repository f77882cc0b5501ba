"""JSON as people write it: with comments, trailing commas and slips."""

import json
import re
from functools import partial
from typing import Any

from launcher.packages.errors import PackageError
from launcher.packages.limits import MAX_CONFIG_DEPTH
from launcher.packages.text import decode_text


def read_object(name: str, content: bytes) -> dict[str, Any]:
    """`name` is what a refusal calls it."""
    written = _parse(name, decode_text(name, content))
    if not isinstance(written, dict):
        raise PackageError(f"{name} must hold one object, in curly brackets.")
    _refuse_oddities(name, written)
    return written


def _parse(name: str, text: str) -> object:
    if not text.strip():
        raise PackageError(f"{name} is empty.")
    try:
        try:
            return json.loads(text, object_pairs_hook=partial(_without_repeats, name))
        except ValueError:
            import json5

            return json5.loads(text, object_pairs_hook=partial(_without_repeats, name))
    except RecursionError:
        raise PackageError(f"{name} is nested too deeply.") from None
    except ValueError as error:
        problem = re.sub(r"^<string>:(\d+) ", r"line \1: ", str(error))
        hint = (
            ' Use straight quotes (") around names and text.' if re.search("[“”]", problem) else ""
        )
        raise PackageError(f"{name} is not valid JSON: {problem}.{hint}") from None


def _without_repeats(name: str, pairs: Any) -> dict[str, object]:
    values: dict[str, object] = {}
    for key, value in pairs:
        if key in values and values[key] != value:
            raise PackageError(f'{name} gives "{key}" two different values. Keep one.')
        values[key] = value
    return values


def _refuse_oddities(name: str, value: object, depth: int = 0) -> None:
    if depth > MAX_CONFIG_DEPTH:
        raise PackageError(f"{name} is nested too deeply.")
    if isinstance(value, dict | list):
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            _refuse_oddities(name, item, depth + 1)
        return
    try:
        json.dumps(value, allow_nan=False, ensure_ascii=False).encode()
    except ValueError:
        raise PackageError(f"{name} holds {value!r:.60}, which JSON cannot carry.") from None
