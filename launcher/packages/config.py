"""What `config.json` may say, and checking it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any, Literal, NamedTuple
from urllib.parse import urlsplit

from pydantic import Field, StringConstraints, ValidationError, field_validator

from launcher.packages.declarations import declaration_problems
from launcher.packages.errors import NeedsNewerLauncher, PackageError
from launcher.packages.json_text import read_object
from launcher.packages.layout import CONFIG
from launcher.packages.limits import MAX_SEATS
from launcher.packages.versions import require_launcher
from launcher.protocol.base import Settings, WireModel
from launcher.protocol.games import Clock, Feature, Preset
from launcher.protocol.library import ID_PATTERN
from launcher.system.text import tidy_line

FORMAT = 1

_Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]


class Config(WireModel):
    """The config.json of a Cavoke game."""

    id: _Name = Field(description="Up to 64 letters, digits, spaces, dots, dashes and underscores.")
    display_name: _Name = Field(description="The name that players see. By default the id.")
    description: str = Field(default="", description="A sentence or two for the catalog.")
    players_num: int = Field(
        ge=1, le=MAX_SEATS, description=f"The number of seats, from 1 to {MAX_SEATS}."
    )
    role_names: list[str] = Field(default=[], description="A list with a name for each seat.")
    default_settings: Settings = Field(
        default={}, description="An object that is handed to the rules, under the host's choices."
    )
    app_type: Literal["LOCAL", "EXTERNAL"] = Field(
        default="LOCAL", description='"LOCAL" runs the rules here, and "EXTERNAL" calls "url".'
    )
    url: str = Field(default="", description="The http or https address of an EXTERNAL game.")

    format: int = Field(default=FORMAT, ge=1, description="The version of the package format.")
    min_players: int = Field(
        default=0, ge=0, description='The fewest players, up to "players_num".'
    )
    suggested_players: int = Field(
        default=0, ge=0, description='The usual players, from "min_players" to "players_num".'
    )
    settings_schema: Settings = Field(
        default={}, description="A JSON Schema that accepts the default settings and the presets."
    )
    presets: list[Preset] = Field(
        default=[], description='A list of objects, each with a "name" and "settings".'
    )
    bot_levels: list[_Name] = Field(
        default=[], description="A list of the levels of the game's own bot, the default first."
    )
    features: list[Feature] = Field(
        default=[],
        description="A list of the optional commands of an executable or a service, or of the "
        "functions of Python rules that count only when they are listed.",
    )
    teams: list[list[int]] = Field(
        default=[], description="The seats of each team, such as [[0, 2], [1, 3]]."
    )
    player_counts: list[int] = Field(
        default=[], description="The only numbers of players that can start, such as [4, 6]."
    )
    clock: Clock | None = Field(
        default=None, description="Each seat's time for the game, which the host can change."
    )
    offers: list[Literal["draw", "takeback"]] = Field(
        default=[], description="What players may offer each other."
    )
    hidden_information: bool = Field(
        default=True, description="False if every seat may see what any other sees."
    )
    open_replay: bool = Field(
        default=False, description="True if a finished game's replay may show every seat's view."
    )
    dependencies: list[str] = Field(
        default=[], description='Pure-Python packages for the rules, each as "name==version".'
    )
    preferences_schema: Settings = Field(
        default={}, description="A JSON Schema of what each player can choose for themselves."
    )

    version: str = Field(default="", description='The version of the game, such as "1.2.0".')
    author: str = Field(default="", description="Who made the game.")
    license: str = Field(default="", description='The name of its licence, such as "MIT".')
    homepage: str = Field(default="", description="The https or http address of its web page.")
    tags: list[str] = Field(default=[], description='Words to find it by, such as ["cards"].')
    play_minutes: int = Field(default=0, ge=0, description="How long a usual game takes.")
    screenshots: list[str] = Field(
        default=[], description="The paths of PNG or JPEG pictures in the package."
    )
    min_launcher: str = Field(default="", description="The oldest version of Cavoke that runs it.")
    share_rules: bool = Field(
        default=False,
        description="True if players may install it, rules included, from a server or a friend.",
    )

    @field_validator("id")
    @classmethod
    def _usable_in_a_url(cls, value: str) -> str:
        if not re.fullmatch(ID_PATTERN, value):
            raise ValueError("use up to 64 letters, digits, spaces, dots, dashes and underscores")
        return value


class ConfigFault(NamedTuple):
    """What is wrong with one top-level key."""

    key: str
    text: str


def parse_config(content: bytes) -> Config:
    values = written_values(content)
    try:
        config = Config.model_validate(values)
    except ValidationError as error:
        refuse_faults(faults_in(error))
        raise
    refuse_faults(contradictions(config))
    return config


def refuse_faults(faults: Iterable[ConfigFault]) -> None:
    for fault in faults:
        raise PackageError(f"{CONFIG}: {fault.text}.")


def written_values(content: bytes) -> dict[str, Any]:
    """The keys and their unchecked values, but for those that are `left_out`."""
    values = _all_values(content)
    for fault in left_out(values):
        del values[fault.key]
    return values


def left_out(written: Mapping[str, Any] | bytes) -> list[ConfigFault]:
    """The optional declarations that are ill-formed, from the file's content or its values."""
    problems = declaration_problems(_all_values(written) if isinstance(written, bytes) else written)
    return [ConfigFault(key, f'"{key}" must be {must_be}') for key, must_be in problems.items()]


def _all_values(content: bytes) -> dict[str, Any]:
    """With those that follow from others filled in."""
    written = read_object(CONFIG, content)
    values = {key: value for key, value in written.items() if value is not None}
    if isinstance(version := values.get("format"), int | float) and version > FORMAT:
        raise NeedsNewerLauncher(
            f"This game is in package format {version}, and this version of Cavoke reads "
            f"format {FORMAT}. Update Cavoke to use it."
        )
    if isinstance(name := values.get("display_name", ""), str):
        values["display_name"] = tidy_line(name) or values.get("id")
    if isinstance(oldest := values.get("min_launcher"), str):
        require_launcher(str(values["display_name"] or "This game"), oldest)
    if isinstance(roles := values.get("role_names"), list) and roles:
        values.setdefault("players_num", len(roles))
    if isinstance(app_type := values.get("app_type"), str):
        values["app_type"] = app_type.strip().upper() or "LOCAL"
    return values


def faults_in(error: ValidationError) -> Iterator[ConfigFault]:
    for problem in error.errors():
        key, place = str(problem["loc"][0]), ".".join(map(str, problem["loc"]))
        message = problem["msg"].removeprefix("Value error, ")
        if problem["type"] == "missing":
            yield ConfigFault(key, f'"{place}" is missing')
        else:
            yield ConfigFault(key, f'"{place}": {message[0].lower()}{message[1:]}')


def contradictions(config: Config) -> Iterator[ConfigFault]:
    seats = config.players_num
    if 0 < len(config.role_names) < seats:
        yield ConfigFault("role_names", f'"role_names" needs a name for each of the {seats} seats')
    for key in ("min_players", "suggested_players"):
        if getattr(config, key) > seats:
            yield ConfigFault(key, f'"{key}" is more than "players_num"')
    if 0 < config.suggested_players < config.min_players:
        yield ConfigFault("suggested_players", '"suggested_players" is less than "min_players"')
    if config.app_type == "EXTERNAL" and not _is_web_address(config.url):
        yield ConfigFault(
            "url", 'an EXTERNAL game needs a "url" that starts with http:// or https://'
        )


def config_schema() -> dict[str, Any]:
    """The JSON Schema that is published for editors, as resources/config.schema.json."""
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **Config.model_json_schema(),
        # The model also requires what `written_values` fills in.
        "required": ["id"],
        "anyOf": [{"required": ["players_num"]}, {"required": ["role_names"]}],
    }


def _is_web_address(url: str) -> bool:
    try:
        address = urlsplit(url)
        return address.scheme in ("http", "https") and bool(address.hostname) and address.port != 0
    except ValueError:
        return False
