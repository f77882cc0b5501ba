"""The config's keys that a game may have used for itself before they had a meaning.

So one that is ill-formed is left out, and does not refuse the game.
"""

import re
from collections.abc import Callable, Mapping
from typing import Any

from launcher.packages.limits import MAX_PATH_BYTES, MAX_SEATS
from launcher.packages.versions import is_version
from launcher.protocol.games import MAX_BANK_SECONDS, OFFER_KINDS
from launcher.protocol.listing import MAX_SCREENSHOTS, MAX_TAGS, is_homepage

_PIN = r"[A-Za-z0-9][A-Za-z0-9._-]*(\[[\w,.-]+\])? *== *[0-9][A-Za-z0-9.!+]*"


def declaration_problems(values: Mapping[str, Any]) -> dict[str, str]:
    """By key, what each ill-formed one must be."""
    written = str(values.get("players_num")).strip()
    seats = int(written) if written.isdecimal() and len(written) < 9 else MAX_SEATS
    return {
        key: must_be.format(last=seats - 1, seats=seats)
        for key, (is_sound, must_be) in _KEYS.items()
        if key in values and not is_sound(values[key], seats)
    }


def _is_whole(value: object, least: int, most: int) -> bool:
    return type(value) is int and least <= value <= most


def _is_list_of(value: object, is_sound: Callable[[Any], object]) -> bool:
    return isinstance(value, list) and all(map(is_sound, value))


def _are_teams(teams: Any, seats: int) -> bool:
    def is_team(team: Any) -> bool:
        return bool(team) and _is_list_of(team, lambda seat: _is_whole(seat, 0, seats - 1))

    if not _is_list_of(teams, is_team):
        return False
    named = [seat for team in teams for seat in team]
    return len(named) == len(set(named))


def _is_clock(clock: Any, _seats: int) -> bool:
    return (
        isinstance(clock, dict)
        and clock.keys() <= {"bank", "increment"}
        and _is_whole(clock.get("bank"), 1, MAX_BANK_SECONDS)
        and _is_whole(clock.get("increment", 0), 0, MAX_BANK_SECONDS)
    )


def _is_text(value: object, longest: int) -> bool:
    return isinstance(value, str) and len(value) <= longest


def _are_texts(values: Any, most: int, longest: int) -> bool:
    return _is_list_of(values, lambda value: _is_text(value, longest)) and len(values) <= most


def _is_version(version: object, _seats: int) -> bool:
    # As a number, 1.10 would be read as 1.1.
    return version == "" or (isinstance(version, str) and is_version(version))


_KEYS: dict[str, tuple[Callable[[Any, int], bool], str]] = {
    "teams": (
        _are_teams,
        "lists of seats from 0 to {last}, each seat at most once, such as [[0, 2], [1, 3]]",
    ),
    "player_counts": (
        lambda counts, seats: _is_list_of(counts, lambda count: _is_whole(count, 1, seats)),
        "a list of numbers from 1 to {seats}",
    ),
    "clock": (_is_clock, 'whole seconds, up to a week, such as {{"bank": 300, "increment": 3}}'),
    "offers": (
        lambda offers, _: _is_list_of(offers, lambda kind: kind in OFFER_KINDS),
        'a list with "draw", "takeback" or both',
    ),
    "hidden_information": (lambda hidden, _: isinstance(hidden, bool), "true or false"),
    "open_replay": (lambda is_open, _: isinstance(is_open, bool), "true or false"),
    "dependencies": (
        lambda pins, _: _is_list_of(pins, lambda p: isinstance(p, str) and re.fullmatch(_PIN, p)),
        'a list of libraries at fixed versions, such as ["sortedcontainers==2.4.0"]',
    ),
    "preferences_schema": (
        lambda schema, _: (
            schema == {} or (type(schema) is dict and type(schema.get("properties")) is dict)
        ),
        'a JSON Schema with "properties"',
    ),
    "version": (_is_version, 'numbers with dots, in quotes, such as "1.2.0"'),
    "author": (lambda name, _: _is_text(name, 200), "a name of up to 200 characters"),
    "license": (lambda name, _: _is_text(name, 200), 'the name of a licence, such as "MIT"'),
    "homepage": (
        lambda url, _: url == "" or (isinstance(url, str) and is_homepage(url)),
        "an address that starts with https:// or http://",
    ),
    "tags": (
        lambda tags, _: _are_texts(tags, MAX_TAGS, 40),
        f'a list of up to {MAX_TAGS} short words, such as ["cards", "party"]',
    ),
    "play_minutes": (
        lambda minutes, _: (
            type(minutes) in (int, float) and 0 <= minutes <= 1e6 and minutes % 1 == 0
        ),
        "a whole number of minutes, such as 20",
    ),
    "screenshots": (
        lambda paths, _: _are_texts(paths, MAX_SCREENSHOTS, MAX_PATH_BYTES),
        f'a list of up to {MAX_SCREENSHOTS} files, such as ["screenshots/table.png"]',
    ),
    "min_launcher": (_is_version, 'a version of Cavoke, in quotes, such as "0.1.0"'),
    "share_rules": (lambda is_shared, _: isinstance(is_shared, bool), "true or false"),
}
