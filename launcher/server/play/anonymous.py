"""Taking people's names out of a game's moves and settings, where players or QML put them."""

import json
import re
import unicodedata
from collections.abc import Mapping

from pydantic import JsonValue
from pydantic_core import from_json

_SHORTEST_PART = 3


def words_of(name: str) -> list[str]:
    """The name, and the parts of it by which a person may be called."""
    name = unicodedata.normalize("NFC", name).strip()
    parts = [part for part in re.findall(r"[^\W\d_]+", name) if len(part) >= _SHORTEST_PART]
    # A lone letter or digit names nobody.
    return [name, *parts] if len(name) > 1 or not name.isascii() else []


class Names:
    """Replaces each of some words, in any letter case, with what stands for it."""

    def __init__(self, stand_ins: Mapping[str, str]) -> None:
        self._words = sorted(stand_ins, key=len, reverse=True)
        self._stand_ins = stand_ins
        choices = "|".join(f"({re.escape(word)})" for word in self._words) or "(?!)"
        # Only Latin letters and digits join a word, since some scripts are written without spaces.
        start, end = r"(?<![a-z0-9])|(?![a-z0-9])", r"(?![a-z0-9])|(?<![a-z0-9])"
        self._pattern = re.compile(f"(?:{start})(?:{choices})(?:{end})", re.IGNORECASE)

    def found_in(self, value: JsonValue) -> set[str]:
        self._removed(value, found := set[str]())
        return found

    def removed(self, value: JsonValue) -> JsonValue:
        """What holds no name stays exactly as it is."""
        return self._removed(value, set())

    def _removed(self, value: JsonValue, found: set[str]) -> JsonValue:
        if isinstance(value, list):
            return [self._removed(each, found) for each in value]
        if isinstance(value, dict):
            return {self._in_text(k, found): self._removed(v, found) for k, v in value.items()}
        if not isinstance(value, str):
            return value
        # In JSON, a name may be spelled with escapes.
        if (parsed := _parsed(value)) is None:
            return self._in_text(value, found)
        without = self._removed(parsed, found)
        return value if without == parsed else json.dumps(without, ensure_ascii=False)

    def _in_text(self, text: str, found: set[str]) -> str:
        def stand_in(match: re.Match[str]) -> str:
            found.add(word := self._words[(match.lastindex or 1) - 1])
            return self._stand_ins[word]

        without, count = self._pattern.subn(stand_in, unicodedata.normalize("NFC", text))
        return without if count else text


def _parsed(text: str) -> JsonValue:
    try:
        parsed: JsonValue = from_json(text, allow_inf_nan=False)
    except ValueError:
        return None
    return parsed if isinstance(parsed, dict | list | str) else None
