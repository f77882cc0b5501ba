"""Settings from flags, the environment and a TOML file. The first of these to give one wins."""

import difflib
import os
import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from launcher.packages.errors import PackageError
from launcher.packages.text import decode_text
from launcher.server.data_folder import DataFolder
from launcher.server.operating import setting_values as values
from launcher.server.options import CannotStart, Options, Tuning
from launcher.system.folders import data_folder, with_home

_TUNING = [field.name for field in fields(Tuning)]
# At 0 these would fail every call, client or peer.
_TIME_LIMITS = ("logic_timeout_seconds", "client_timeout_seconds", "peer_silence_seconds")
_READERS: dict[str, Callable[[object], Any]] = {
    "host": values.text,
    "port": values.whole_number(0, 65535),
    "data_dir": values.path,
    "database": values.database_url,
    "games": values.paths,
    "auth": values.one_of("tokens", "open"),
    "anonymous_uploads": values.switch,
    "name": values.text,
    "workers": values.whole_number(1, 64),
    "tls_cert": values.path,
    "tls_key": values.path,
    "trusted_proxies": values.networks,
    "unlimited_addresses": values.networks,
    "metrics_token": values.text,
    "log_format": values.one_of("text", "json"),
    "log_requests": values.switch,
    "verbose": values.switch,
    "oidc_issuer": values.text,
    "oidc_client_id": values.text,
    "oidc_client_secret": values.text,
    "oidc_audience": values.text,
    "oidc_name": values.text,
    "oidc_redirect_port": values.whole_number(0, 65535),
    **dict.fromkeys(_TUNING, values.number),
    **dict.fromkeys(_TIME_LIMITS, values.time_limit),
}
# Never repeated in a message. Each can also come from a file that `<name>_file` names.
_SECRETS = ("database", "metrics_token", "oidc_client_secret")
_KEYS = [*_READERS, *(f"{name}_file" for name in _SECRETS)]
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

    def read(self, name: str, reader: Callable[[object], Any]) -> Any:
        try:
            value = reader(self.given[name])
        except ValueError as error:
            shown = "" if name in _SECRETS else f", but it is {self.given[name]!r:.80}"
            raise CannotStart(f"{self.label(name)} {error}{shown}.") from None
        if reader is values.paths:
            return tuple((self.folder / path).resolve() for path in value)
        return (self.folder / value).resolve() if reader is values.path else value


def read_options(config: Path | None = None, **flags: object) -> Options:
    """A flag that is None was not given. Raises `CannotStart`."""
    given = {name: value for name, value in flags.items() if value is not None}
    sources = [_Source(given, lambda name: "--" + name.replace("_", "-")), _environment()]
    if named := config or os.environ.get("CAVOKE_CONFIG"):
        sources.append(_file(with_home(named)))
    found = _first_given(list(_READERS), sources)

    data = DataFolder(found.pop("data_dir", None) or (data_folder() / "server").resolve())
    open_auth = found.pop("auth", "") == "open"
    return Options(
        data=data,
        installed_games=data.installed,
        tuning=Tuning(**{name: found.pop(name) for name in _TUNING if name in found}),
        game_folders=found.pop("games", ()),
        open_auth=open_auth,
        anonymous_uploads=found.pop("anonymous_uploads", open_auth),
        database_url=found.pop("database", ""),
        private_files=(*_files_read(named, sources), *filter(None, [found.get("tls_key")])),
        **found,
    )


def _files_read(config: str | Path | None, sources: list[_Source]) -> list[Path]:
    names = [f"{name}_file" for name in _SECRETS]
    files = [
        each.read(name, values.path) for each in sources for name in names if name in each.given
    ]
    return [*files, with_home(config).resolve()] if config else files


def tuning_from_environment() -> Tuning:
    return Tuning(**_first_given(_TUNING, [_environment()]))


def _first_given(names: list[str], sources: list[_Source]) -> dict[str, Any]:
    found = {}
    for name in names:
        for source in sources:
            holder = source if name in source.given else _secret_file(source, name)
            if holder:
                found[name] = holder.read(name, _READERS[name])
                break
    return found


def _secret_file(source: _Source, name: str) -> _Source | None:
    if f"{name}_file" not in source.given:
        return None
    path = source.read(f"{name}_file", values.path)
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
        if value != "" or _READERS.get(name) is values.networks:
            given[name] = value
    return _Source(given, lambda name: f"In {path}, {name}", path.parent)


def _contents(path: Path) -> str:
    try:
        return decode_text(str(path), path.read_bytes())
    except PackageError as error:
        raise CannotStart(str(error)) from None
    except OSError as error:
        raise CannotStart(f"Cannot read {path}: {error.strerror}.") from None
