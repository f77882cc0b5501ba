"""Settings from flags, the environment and a TOML file. The first of these to give one wins."""

import difflib
import os
import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from ipaddress import ip_network
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from pydantic import TypeAdapter

from launcher.packages.errors import PackageError
from launcher.packages.text import decode_text
from launcher.server.model.errors import CannotStart
from launcher.server.model.settings import SETTINGS, MustBe, ServerSettings, TimesAndLimits, mark_of
from launcher.system.folders import with_home

# Never repeated in a message. Each can also come from a file that `<name>_file` names.
_SECRETS = [name for name, setting in SETTINGS.items() if not setting.repr]
_FILE_KEYS = [f"{name}_file" for name in _SECRETS]
_KEYS = [*SETTINGS, *_FILE_KEYS]
_ADDRESS_LISTS = ("trusted_proxies", "unlimited_addresses")
_TOML_HINTS = (
    ("\xa0", "It has no-break spaces, as text copied from a web page does. Retype them."),
    ("\\", "Write a path with backslashes in single quotes."),
    ("", 'Write one setting a line, with text in straight quotes: name = "Our club"'),
)


@dataclass(frozen=True)
class _Source:
    given: Mapping[str, object]
    # What a message calls a setting from here.
    label: Callable[[str], str]
    # Where its relative paths start.
    folder: Path = Path()

    def read(self, name: str) -> Any:
        declared = "data_dir" if name in _FILE_KEYS else name
        try:
            value = self._parsed(declared, self.given[name])
            annotation: Any = SETTINGS[declared].type
            return TypeAdapter(annotation).validate_python(value)
        except ValueError:
            must = (mark_of(declared, MustBe) or MustBe("be text")).text
            shown = "" if name in _SECRETS else f", but it is {self.given[name]!r:.80}"
            raise CannotStart(f"{self.label(name)} must {must}{shown}.") from None

    def _parsed(self, name: str, value: object) -> object:
        """Lists and paths. Any other value is checked as text, wherever it was written."""
        if name == "games":
            return [self._path(item) for item in _items(value, os.pathsep)]
        if name in _ADDRESS_LISTS:
            written = [item for item in _items(value, ",") if item.lower() != "none"]
            return [ip_network(item, strict=False) for item in written]
        if isinstance(value, list):
            raise ValueError
        text, kind = str(value).strip(), next(iter(get_args(SETTINGS[name].type)), str)
        if kind in (Path, Path | None):
            return self._path(text)
        return text.lower() if get_origin(kind) is Literal else text

    def _path(self, written: str) -> Path:
        if not written or any(letter < " " for letter in written):
            raise ValueError
        return (self.folder / with_home(written)).resolve()


def read_settings(config: Path | None = None, **flags: object) -> ServerSettings:
    """A flag that is None was not given. Raises `CannotStart`."""
    given = {name: value for name, value in flags.items() if value is not None}
    sources = [_Source(given, lambda name: "--" + name.replace("_", "-")), _environment()]
    private = []
    if named := config or os.environ.get("CAVOKE_CONFIG"):
        sources.append(_file(with_home(named)))
        private.append(with_home(named).resolve())
    found = _first_given(list(SETTINGS), sources)
    found.setdefault("anonymous_uploads", found.get("auth") == "open")
    private += [each.read(key) for each in sources for key in _FILE_KEYS if key in each.given]
    private += filter(None, [found.get("tls_key")])
    return ServerSettings(**found, private_files=tuple(private))


def times_and_limits_from_environment() -> dict[str, Any]:
    return _first_given([each.name for each in fields(TimesAndLimits)], [_environment()])


def _first_given(names: list[str], sources: list[_Source]) -> dict[str, Any]:
    found = {}
    for name in names:
        for source in sources:
            if holder := source if name in source.given else _secret_file(source, name):
                found[name] = holder.read(name)
                break
    return found


def _items(value: object, separator: str) -> list[str]:
    if isinstance(value, list):
        return [str(item).strip() for item in value]
    return [item.strip() for item in str(value).split(separator) if item.strip()]


def _secret_file(source: _Source, name: str) -> _Source | None:
    if f"{name}_file" not in source.given:
        return None
    path = source.read(f"{name}_file")
    if not (secret := _contents(path).strip()):
        raise CannotStart(f"{path} is empty, but {source.label(f'{name}_file')} names it.")
    return _Source({name: secret}, lambda _: f"The text of {path}")


def _environment() -> _Source:
    def variable(name: str) -> str:
        return f"CAVOKE_{name.upper()}"

    given = {name: text for name in _KEYS if (text := os.environ.get(variable(name)))}
    return _Source(given, variable)


def _file(path: Path) -> _Source:
    text = _contents(path)
    try:
        written = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        hint = next(hint for sign, hint in _TOML_HINTS if sign in text)
        raise CannotStart(f"{path} is not valid TOML: {error}. {hint}") from None
    given: dict[str, object] = {}
    for key, value in written.items():
        name = key.strip().lower().replace("-", "_").removeprefix("cavoke_")
        if isinstance(value, dict):
            raise CannotStart(f"{path} has a section [{key}], but settings have no sections.")
        if name not in _KEYS:
            near = difflib.get_close_matches(name, _KEYS, n=1)
            advice = f" Did you mean {near[0]}?" if near else ""
            raise CannotStart(f"{path} has an unknown setting, {key!r:.80}.{advice}")
        if name in given:
            raise CannotStart(f"{path} sets {name} twice.")
        # Left blank, as in the environment, it keeps its default.
        if value != "" or name in _ADDRESS_LISTS:
            given[name] = value
    return _Source(given, lambda name: f"In {path}, {name}", path.parent)


def _contents(path: Path) -> str:
    try:
        return decode_text(str(path), path.read_bytes())
    except PackageError as error:
        raise CannotStart(str(error)) from None
    except OSError as error:
        raise CannotStart(f"Cannot read {path}: {error.strerror}.") from None
