"""A game's translations: `languages/es.json` and `languages/es.md` in its client."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from launcher.packages.errors import PackageError
from launcher.packages.files import Files
from launcher.packages.json_text import read_object
from launcher.packages.text import decode_text
from launcher.protocol.translation import HOW_TO_PLAY, Translation, as_key, best_match

FOLDER = "languages/"
_FILE = re.compile(rf"{FOLDER}([a-z]{{2,3}}(?:[_-][a-z0-9]{{2,4}}){{0,2}})\.(json|md)", re.I)
_MOST_BYTES = 256 * 1024
_MOST_FILES = 100

Texts = dict[str, str]


def read_translations(client: Files) -> tuple[dict[str, Texts], dict[str, str]]:
    """By language, and what is wrong with each file that is left out.

    An older game may keep something else in this folder, so nothing here refuses a game.
    """
    found: dict[str, Texts] = {}
    problems = {}
    for name in sorted(name for name in client if name.lower().startswith(FOLDER))[:_MOST_FILES]:
        try:
            language, texts = _read(name, client[name])
        except PackageError as error:
            problems[name] = str(error)
        else:
            found.setdefault(language, {}).update(texts)
    return found, problems


def translations_in_zip(client_zip: bytes) -> dict[str, Texts]:
    """For a zip that has been checked."""
    with zipfile.ZipFile(io.BytesIO(client_zip)) as client:
        tails = {"/".join(name.split("/")[-2:]): name for name in client.namelist()}
        wanted = sorted(filter(_FILE.fullmatch, tails))[:_MOST_FILES]
        return read_translations({tail: client.read(tails[tail]) for tail in wanted})[0]


def translation_in(client: Path, wanted: Iterable[str]) -> Translation:
    """From the folder of `app.qml`, in the first of the wanted languages that it has."""
    paths = {path.relative_to(client).as_posix(): path for path in client.glob("*/*")}
    named = {name: _code(match[1]) for name in paths if (match := _FILE.fullmatch(name))}
    language, files = best_match(wanted, set(named.values())), {}
    for name in (name for name, code in named.items() if code == language):
        with suppress(OSError), paths[name].open("rb") as file:
            files[name] = file.read(_MOST_BYTES + 1)
    return Translation(read_translations(files)[0].get(language))


def catalog_part(texts: Texts, shown: object) -> Texts:
    """What a catalog needs before the client is downloaded. `shown` is the config's values."""
    keys = {as_key(text) for text in _texts_in(shown)}
    return {
        each: text for each, text in texts.items() if as_key(each) in keys or each == HOW_TO_PLAY
    }


def _read(name: str, content: bytes) -> tuple[str, Texts]:
    if not (match := _FILE.fullmatch(name)):
        raise PackageError(f"{name} is not named for a language, as es.json and pt_BR.md are.")
    if len(content) > _MOST_BYTES:
        raise PackageError(f"{name} is larger than {_MOST_BYTES // 1024} KB.")
    if match[2].lower() == "md":
        return _code(match[1]), {HOW_TO_PLAY: decode_text(name, content).strip()}
    texts = read_object(name, content)
    for source, text in texts.items():
        if not isinstance(text, str):
            raise PackageError(f"{name}: the translation of “{source:.60}” must be text.")
    return _code(match[1]), {source: text for source, text in texts.items() if text}


def _code(written: str) -> str:
    """As systems spell it: pt_BR, zh_Hans."""
    first, *rest = re.split("[_-]", written)
    return "_".join([first.lower(), *(p.title() if len(p) == 4 else p.upper() for p in rest)])


def _texts_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from _texts_in(part)
