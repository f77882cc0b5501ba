"""Readers for one setting's value, as a flag, a variable or a TOML file gives it.

Each raises `ValueError` with the end of a sentence that begins with the setting's name.
"""

import math
import os
from collections.abc import Callable
from ipaddress import ip_network
from pathlib import Path

from launcher.server.options import Networks
from launcher.system.folders import with_home

_YES, _NO = ("1", "true", "yes", "on"), ("0", "false", "no", "off")


def text(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | Path):
        raise ValueError("must be text")
    return str(value).strip()


def number(value: object) -> float:
    try:
        amount = float(str(value))
    except ValueError:
        amount = math.nan
    if not 0 <= amount < math.inf:
        raise ValueError("must be a number, 0 or more")
    return amount


def time_limit(value: object) -> float:
    if not (seconds := number(value)):
        raise ValueError("must be more than 0")
    return seconds


def whole_number(least: int, most: int) -> Callable[[object], int]:
    def read(value: object) -> int:
        digits = str(value).strip()
        if not (digits.isdecimal() and len(digits) < 20 and least <= int(digits) <= most):
            raise ValueError(f"must be a whole number from {least} to {most}")
        return int(digits)

    return read


def switch(value: object) -> bool:
    word = str(value).strip().lower()
    if word not in _YES + _NO:
        raise ValueError("must be true or false")
    return word in _YES


def one_of(*words: str) -> Callable[[object], str]:
    def read(value: object) -> str:
        word = str(value).strip().lower()
        if word not in words:
            raise ValueError(f"must be {' or '.join(words)}")
        return word

    return read


def path(value: object) -> Path:
    written = text(value)
    # In TOML's double quotes, "C:\new" holds a line break.
    if not written or any(letter < " " for letter in written):
        raise ValueError("must be a path, in single quotes if it has backslashes")
    return with_home(written)


def paths(value: object) -> tuple[Path, ...]:
    return tuple(map(path, _items(value, os.pathsep)))


def networks(value: object) -> Networks:
    written = [text(item) for item in _items(value, ",")]
    try:
        return tuple(ip_network(item, strict=False) for item in written if item.lower() != "none")
    except ValueError:
        raise ValueError("must list addresses or networks, as 10.0.0.0/8, or be none") from None


def database_url(value: object) -> str:
    url = text(value)
    if url and not url.startswith(("postgresql://", "postgres://")):
        raise ValueError("must begin with postgresql://, or be left out for SQLite")
    return url


def _items(value: object, separator: str) -> list[object]:
    if isinstance(value, list | tuple):
        return list(value)
    return [item for item in text(value).split(separator) if item.strip()]
