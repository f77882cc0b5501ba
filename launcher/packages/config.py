"""`config.json`: reading it as people write it, and checking what it says."""

import json
import re
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import Field, StringConstraints, ValidationError, field_validator, model_validator

from launcher.packages.errors import PackageError
from launcher.packages.layout import CONFIG
from launcher.packages.limits import MAX_CONFIG_DEPTH, MAX_SEATS
from launcher.packages.text import decode_text
from launcher.protocol.base import Settings, Shape
from launcher.protocol.games import Feature, Preset

FORMAT = 1

_Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]


class Config(Shape):
    id: _Name
    display_name: _Name
    description: str = ""
    players_num: int = Field(ge=1, le=MAX_SEATS)
    role_names: list[str] = Field(default_factory=list)
    default_settings: Settings = Field(default_factory=dict)
    app_type: Literal["LOCAL", "EXTERNAL"] = "LOCAL"
    url: str = ""

    format: int = Field(default=FORMAT, ge=1)
    min_players: int = Field(default=0, ge=0)
    suggested_players: int = Field(default=0, ge=0)
    settings_schema: Settings = Field(default_factory=dict)
    presets: list[Preset] = Field(default_factory=list)
    bot_levels: list[_Name] = Field(default_factory=list)
    features: list[Feature] = Field(default_factory=list)

    @field_validator("id")
    @classmethod
    def _usable_in_a_url(cls, value: str) -> str:
        if not re.fullmatch(r"\w[\w. -]{0,63}", value):
            raise ValueError("use up to 64 letters, digits, dots, dashes and underscores")
        return value

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.role_names and len(self.role_names) < self.players_num:
            raise ValueError(f'"role_names" needs a name for each of the {self.players_num} seats')
        for key in ("min_players", "suggested_players"):
            if getattr(self, key) > self.players_num:
                raise ValueError(f'"{key}" is more than "players_num"')
        if 0 < self.suggested_players < self.min_players:
            raise ValueError('"suggested_players" is less than "min_players"')
        if self.app_type == "EXTERNAL":
            address = urlsplit(self.url)
            if address.scheme not in ("http", "https") or not address.hostname or address.port == 0:
                raise ValueError(
                    'an EXTERNAL game needs a "url" that starts with http:// or https://'
                )
        return self


def parse_config(content: bytes) -> Config:
    written = _parse(decode_text(CONFIG, content))
    if not isinstance(written, dict):
        raise PackageError(f"{CONFIG} must hold one object, in curly brackets.")
    _refuse_oddities(written)
    values = {key: value for key, value in written.items() if value is not None}
    if isinstance(version := values.get("format"), int | float) and version > FORMAT:
        raise PackageError(
            f"This game is in package format {version}, and this version of Cavoke reads "
            f"format {FORMAT}. Update Cavoke to use it."
        )
    values.setdefault("display_name", values.get("id"))
    if isinstance(roles := values.get("role_names"), list) and roles:
        values.setdefault("players_num", len(roles))
    if isinstance(app_type := values.get("app_type"), str):
        values["app_type"] = app_type.strip().upper() or "LOCAL"
    try:
        return Config.model_validate(values)
    except ValidationError as error:
        raise PackageError(f"{CONFIG}: {_first_problem(error)}.") from None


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


def _first_problem(error: ValidationError) -> str:
    problem = error.errors()[0]
    key = ".".join(map(str, problem["loc"]))
    if problem["type"] == "missing":
        return f'"{key}" is missing'
    message = problem["msg"].removeprefix("Value error, ")
    return f'"{key}": {message[0].lower()}{message[1:]}' if key else message
