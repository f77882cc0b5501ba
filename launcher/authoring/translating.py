"""Collecting the texts of a game that players read, into a file for its translator."""

import ast
import json
import re
from collections.abc import Iterator
from pathlib import Path

from launcher.authoring.check.client import Client, client_of
from launcher.authoring.check.python_source import read_modules
from launcher.authoring.pack import own_files
from launcher.authoring.rules_texts import rules_texts
from launcher.packages import layout
from launcher.packages.clients import uses_client_zip
from launcher.packages.config import Config, parse_config
from launcher.packages.errors import PackageError
from launcher.packages.files import explained, read_files
from launcher.packages.json_text import read_object
from launcher.packages.languages import FOLDER, read_translations
from launcher.packages.limits import MAX_CLIENT_BYTES
from launcher.protocol.translation import ENGLISH, best_match
from launcher.system.files import write_atomically
from launcher.windowing.setting_fields import as_label, fields_in

_LITERAL = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
_MARKED = re.compile(rf"\b(?:qsTr|QT_TR_NOOP)\(\s*({_LITERAL})\s*[,)]")


def update_translation(path: Path, code: str) -> tuple[Path, int, int]:
    """Returns the file, how many texts were added, and how many still lack a translation."""
    name = f"{FOLDER}{code}.json"
    if read_translations({name: b"{}"})[1]:
        raise PackageError(f"“{code}” is not a language's code, as es and pt_BR are.")
    files = own_files(path)
    client = client_of(files)
    if uses_client_zip(files) or not (path / client.prefix / layout.APP).is_file():
        raise PackageError(f"Give the game's own folder, with its client unzipped, not {path}.")
    file = path / client.prefix / name
    texts = [*_config_texts(parse_config(files.get(layout.CONFIG, b""))), *_client_texts(client)]
    if layout.PYTHON_RULES in files:
        modules, unreadable = read_modules(files)
        if unreadable:
            raise PackageError(str(unreadable[0]))
        texts += rules_texts(modules.values())
    with explained(f"Cannot write {file}"):
        kept = read_object(name, file.read_bytes()) if file.exists() else {}
        worded = (text for text in texts if re.search(r"[^\W\d_]", text))
        added = {text: "" for text in worded if text not in kept}
        if added or not file.exists():
            written = json.dumps(kept | added, ensure_ascii=False, indent=2) + "\n"
            write_atomically(file, written.encode(errors="replace"))
            file.chmod(0o644)
    return file, len(added), sum(not text for text in (kept | added).values())


def language_problem(client: Path, code: str) -> str:
    """Why the client in this folder cannot be shown in that language, or ""."""
    languages = read_translations(read_files(client, MAX_CLIENT_BYTES))[0]
    if best_match([code], languages) != ENGLISH or re.split("[_-]", code)[0] == ENGLISH:
        return ""
    offered = ", ".join(sorted({ENGLISH, *languages}))
    return f"The game has no translation for “{code}”, only {offered}. See `cavoke translate`."


def _config_texts(config: Config) -> Iterator[str]:
    yield from (config.display_name, config.description, *config.tags, *config.role_names)
    yield from map(as_label, config.bot_levels)
    for preset in config.presets:
        yield from (preset.name, preset.description)
    settings = fields_in(config.settings_schema, config.default_settings)
    for field in (*settings, *fields_in(config.preferences_schema, {})):
        yield from (field.label, field.help, *(label for label, _ in field.choices))


def _client_texts(client: Client) -> Iterator[str]:
    for source in client.sources():
        for literal in _MARKED.findall(source.code):
            try:
                yield ast.literal_eval(literal)
            except (SyntaxError, ValueError):
                # An escape that only JavaScript has.
                yield literal[1:-1]
