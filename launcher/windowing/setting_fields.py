"""Which input each of a game's settings gets, and what its text means.

A schema comes from a stranger, so any part of it that has the wrong shape is passed over.
"""

import json
import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from pydantic import JsonValue
from PySide6.QtCore import QCoreApplication

from launcher.protocol.base import Settings
from launcher.protocol.games import GameInfo
from launcher.windowing.view_model import Entry

_TYPE_NAMES = {bool: "boolean", int: "integer", float: "number", str: "string"}
_KINDS = {"boolean": "switch", "integer": "number", "number": "number"}


@dataclass(frozen=True)
class Field:
    key: str
    label: str
    help: str
    # JSON Schema's name for it. What is no scalar is edited as JSON.
    type: str
    default: JsonValue
    choices: list[tuple[str, JsonValue]]
    lowest: float
    highest: float
    step: float

    def translated(self, words: Callable[[str], str]) -> "Field":
        choices = [(words(label), value) for label, value in self.choices]
        return replace(self, label=words(self.label), help=words(self.help), choices=choices)

    def entry(self, settings: Settings) -> Entry:
        value = settings.get(self.key, self.default)
        chosen = next((i for i, (_, choice) in enumerate(self.choices) if choice == value), -1)
        return {
            "key": self.key,
            "label": self.label,
            "help": self.help,
            "kind": "choice" if self.choices else _KINDS.get(self.type, "text"),
            "text": self.choices[chosen][0] if chosen >= 0 else _as_text(value),
            "options": [label for label, _ in self.choices],
            "chosen": chosen,
            "lowest": self.lowest,
            "highest": self.highest,
            "step": self.step,
        }

    def parse(self, text: str) -> JsonValue:
        """Raises `ValueError`, with words for the player. A choice is given by its index."""
        if self.choices:
            return self.choices[int(text)][1]
        if self.type == "string":
            return text
        if self.type in ("integer", "number"):
            return self._parse_number(text)
        try:
            value: JsonValue = json.loads(text)
            json.dumps(value, allow_nan=False)
        except ValueError:
            problem = QCoreApplication.translate("Field", "{label} must be JSON, such as [1, 2].")
            raise ValueError(problem.format(label=self.label)) from None
        return value

    def _parse_number(self, text: str) -> float:
        try:
            number = float(text.replace(",", "."))
        except ValueError:
            number = math.nan
        if not math.isfinite(number):
            problem = QCoreApplication.translate("Field", "{label} must be a number.")
        elif self.type == "integer" and not number.is_integer():
            problem = QCoreApplication.translate("Field", "{label} must be a whole number.")
        elif number < self.lowest:
            problem = QCoreApplication.translate("Field", "{label} must be at least {lowest:g}.")
        elif number > self.highest:
            problem = QCoreApplication.translate("Field", "{label} must be at most {highest:g}.")
        else:
            return int(number) if self.type == "integer" else number
        raise ValueError(problem.format(label=self.label, lowest=self.lowest, highest=self.highest))


def fields_of(game: GameInfo) -> list[Field]:
    return fields_in(game.settings_schema, game.default_settings)


def fields_in(schema: Settings, defaults: Settings) -> list[Field]:
    described = _part(schema, "properties", dict, {})
    return [
        _field(key, _part(described, key, dict, {}), defaults) for key in {**described, **defaults}
    ]


def as_label(name: str) -> str:
    words = name.replace("_", " ").strip()
    return words[:1].upper() + words[1:]


def _field(key: str, schema: Settings, defaults: Settings) -> Field:
    default = defaults.get(key, schema.get("default"))
    type_name = _part(schema, "type", str, _TYPE_NAMES.get(type(default), "object"))
    lowest = float(_part(schema, "minimum", int | float, -math.inf))
    highest = float(_part(schema, "maximum", int | float, math.inf))
    return Field(
        key=key,
        label=_part(schema, "title", str, as_label(key)),
        help=_part(schema, "description", str, ""),
        type=type_name,
        default=default,
        choices=_choices(schema),
        lowest=lowest,
        highest=highest,
        step=float(_part(schema, "multipleOf", int | float, _step(type_name, highest - lowest))),
    )


def _step(type_name: str, span: float) -> float:
    """A wide range, such as milliseconds, is crossed in tens of steps rather than thousands."""
    if 200 < span < math.inf:
        return float(10 ** (math.floor(math.log10(span)) - 1))
    return 0.1 if type_name == "number" else 1


def _choices(schema: Settings) -> list[tuple[str, JsonValue]]:
    options = [{"const": value} for value in _part(schema, "enum", list, [])]
    options = options or _part(schema, "oneOf", list, []) or _part(schema, "anyOf", list, [])
    if not all(isinstance(option, dict) and "const" in option for option in options):
        return []
    return [
        (_part(option, "title", str, as_label(_as_text(option["const"]))), option["const"])
        for option in options
    ]


def _part(schema: Settings, name: str, shape: Any, otherwise: Any) -> Any:
    value = schema.get(name)
    return value if isinstance(value, shape) else otherwise


def _as_text(value: JsonValue) -> str:
    if value is None:
        return ""
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
