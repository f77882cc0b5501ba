"""The text of `config.json`, as people write it: with comments, trailing commas and slips."""

import json
import re
from typing import Any

from launcher.packages.errors import PackageError
from launcher.packages.layout import CONFIG
from launcher.packages.limits import MAX_CONFIG_DEPTH
from launcher.packages.text import decode_text


def read_object(content: bytes) -> dict[str, Any]:
    written = _parse(decode_text(CONFIG, content))
    if not isinstance(written, dict):
        raise PackageError(f"{CONFIG} must hold one object, in curly brackets.")
    _refuse_oddities(written)
    return written


def _parse(text: str) -> object:
    if not text.strip():
        raise PackageError(f"{CONFIG} is empty.")
    try:
        try:
            return json.loads(text, object_pairs_hook=_without_repeats)
        except ValueError:
            import json5

            return json5.loads(text, object_pairs_hook=_without_repeats)
    except RecursionError:
        raise PackageError(f"{CONFIG} is nested too deeply.") from None
    except ValueError as error:
        problem = re.sub(r"^<string>:(\d+) ", r"line \1: ", str(error))
        hint = (
            ' Use straight quotes (") around names and text.' if re.search("[“”]", problem) else ""
        )
        raise PackageError(f"{CONFIG} is not valid JSON: {problem}.{hint}") from None


def _without_repeats(pairs: Any) -> dict[str, object]:
    values: dict[str, object] = {}
    for key, value in pairs:
        if key in values and values[key] != value:
            raise PackageError(f'{CONFIG} gives "{key}" two different values. Keep one.')
        values[key] = value
    return values


def _refuse_oddities(value: object, depth: int = 0) -> None:
    if depth > MAX_CONFIG_DEPTH:
        raise PackageError(f"{CONFIG} is nested too deeply.")
    if isinstance(value, dict | list):
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            _refuse_oddities(item, depth + 1)
        return
    try:
        json.dumps(value, allow_nan=False, ensure_ascii=False).encode()
    except ValueError:
        raise PackageError(f"{CONFIG} holds {value!r:.60}, which JSON cannot carry.") from None
