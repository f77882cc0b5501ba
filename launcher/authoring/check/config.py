"""Every fault of `config.json`, where the reader stops at the first."""

import re
from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError

from launcher.authoring.check.problem import (
    CheckProblem,
    error,
    likely_meant,
    line_at,
    refusal,
    warning,
)
from launcher.packages.config import (
    Config,
    ConfigFault,
    contradictions,
    faults_in,
    left_out,
    written_values,
)
from launcher.packages.errors import NeedsNewerLauncher, PackageError
from launcher.packages.files import Files
from launcher.packages.json_text import read_object
from launcher.packages.layout import CONFIG
from launcher.packages.reader import read_part
from launcher.packages.settings import schema_faults
from launcher.packages.text import decode_text
from launcher.protocol.games import Feature

_STAND_INS = {"id": "game", "display_name": "Game"}
# With one of these left out, the rules would be blamed for the config's fault.
_NEEDED_TO_PLAY = {"players_num", "default_settings", "app_type", "url", "features"}
_LEFT_OUT = "As it is, it is ignored. If the key is the game's own, rename it."
_OTHER_WORDS = {
    "name": "display_name",
    "title": "display_name",
    "players": "players_num",
    "max_players": "players_num",
    "num_players": "players_num",
    "roles": "role_names",
    "settings": "default_settings",
    "schema": "settings_schema",
    "libraries": "dependencies",
    "requirements": "dependencies",
    "preferences": "preferences_schema",
    **dict.fromkeys(("creator", "designer", "developer", "credits"), "author"),
    **dict.fromkeys(("website", "repository", "link"), "homepage"),
    **dict.fromkeys(("keywords", "genre", "genres", "category", "categories"), "tags"),
    **dict.fromkeys(("play_time", "playtime", "playing_time", "duration"), "play_minutes"),
    **dict.fromkeys(("images", "pictures"), "screenshots"),
    **dict.fromkeys(("min_version", "launcher", "launcher_version", "min_cavoke"), "min_launcher"),
    **dict.fromkeys(("share", "shareable", "open_source"), "share_rules"),
}


def check_config(files: Files) -> tuple[Config | None, list[CheckProblem]]:
    """The config without its faulty keys, if the rules can be tried with that, and the faults."""
    if CONFIG not in files:
        fix = 'Add one, such as {"id": "my-game", "players_num": 2}.'
        return None, [error("missing-file", CONFIG, None, f"There is no {CONFIG}.", fix)]
    try:
        values = written_values(read_part(files, CONFIG))
    except NeedsNewerLauncher as cause:
        fix = 'If this version does run it, lower "min_launcher" or "format".'
        line = place_in_config(files, "min_launcher")[1] or place_in_config(files, "format")[1]
        return None, [error("launcher", CONFIG, line, str(cause), fix)]
    except PackageError as cause:
        return None, [refusal("config", CONFIG, cause, "Mend that, and the rest can be read.")]
    text = decode_text(CONFIG, files[CONFIG])
    faults: list[ConfigFault] = []
    try:
        config = Config.model_validate(values)
    except ValidationError as invalid:
        faults += faults_in(invalid)
        config = _without(values, faults)
    if not any(fault.key == "players_num" for fault in faults):
        faults += contradictions(config)
    faults += schema_faults(config)
    # A name that was left out is a copy of the id, and shares its fault.
    is_echo = values["display_name"] == values.get("id")
    problems = [
        error("config", CONFIG, _line_of(text, key), f"{fault}.", _meaning(key))
        for key, fault in faults
        if not (is_echo and key == "display_name")
    ]
    problems += [
        warning("declaration", CONFIG, _line_of(text, key), f"{fault}.", _LEFT_OUT)
        for key, fault in left_out(files[CONFIG])
    ]
    problems += _inner_typos(text, read_object(CONFIG, files[CONFIG]))
    problems += _typos(text, values, config)
    can_play = not any(fault.key in _NEEDED_TO_PLAY for fault in faults)
    return _without(values, faults) if can_play else None, problems


def place_in_config(files: Files, key: str) -> tuple[str, int | None]:
    return CONFIG, _line_of(decode_text(CONFIG, files[CONFIG]), key)


def _without(values: dict[str, Any], faults: list[ConfigFault]) -> Config:
    faulty = {fault.key for fault in faults}
    sound = {key: value for key, value in values.items() if key not in faulty}
    return Config.model_validate({**_STAND_INS, "players_num": 1, **sound})


def _meaning(key: str) -> str:
    return f'"{key}": {Config.model_fields[key].description}'


def _inner_typos(text: str, written: dict[str, Any]) -> Iterator[CheckProblem]:
    for key, known in (("features", [*map(str, Feature)]), ("clock", ["bank", "increment"])):
        given = written.get(key)
        for name in map(str, given) if isinstance(given, list | dict) else ():
            if name not in known and (meant := likely_meant(name, known)):
                message, fix = f'"{key}" has no "{name}".', f'Did you mean "{meant}"?'
                yield warning("typo", CONFIG, _line_of(text, key), message, fix)


def _typos(text: str, values: dict[str, Any], config: Config) -> Iterator[CheckProblem]:
    unused = [key for key in Config.model_fields if _line_of(text, key) is None]
    for key in [key for key in values if key not in Config.model_fields]:
        meant = _OTHER_WORDS.get(key) or likely_meant(key, unused)
        if meant in unused and not key.startswith("$"):
            message = f'"{key}" is no key of the config, and is ignored.'
            yield warning("typo", CONFIG, _line_of(text, key), message, f'Did you mean "{meant}"?')
    described = config.settings_schema.get("properties")
    known = list(described if isinstance(described, dict) else config.default_settings)
    for settings in (config.default_settings, *(preset.settings for preset in config.presets)):
        for key in [key for key in settings if key not in known]:
            if meant := likely_meant(key, [name for name in known if name not in settings], 0.75):
                message = f'"{key}" is not one of the game\'s settings.'
                fix = f'Did you mean "{meant}"?'
                yield warning("typo", CONFIG, _line_of(text, key), message, fix)


def _line_of(text: str, key: str) -> int | None:
    """Of the key nearest the top level, since a schema may have keys of the same name."""
    written = re.finditer(rf"""(?<![\w$])["']?{re.escape(key)}["']?\s*:""", text)
    starts = [match.start() for match in written]
    if not starts:
        return None
    return line_at(
        text, min(starts, key=lambda at: text.count("{", 0, at) - text.count("}", 0, at))
    )
