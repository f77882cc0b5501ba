"""Mends QML that spells a type or an import in another letter case than its file or folder.

A game window finds any other file however it is spelled, but Qt looks for these by itself.
Every line keeps its number, and a client that needs no mending stays as it is.
"""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable

from launcher.packages.files import Files
from launcher.packages.layout import APP
from launcher.system.spelling import folded

_CODE = (".qml", ".js", ".mjs")
_IMPORT = re.compile(r"""(\bimport[ \t]*)(["'])([^"'\n]{1,1000})\2""")
_NEW_OBJECT = re.compile(r"\b([^\W\d_a-z]\w*)\s*\{")
_QUOTED_FILE = re.compile(r"""["'/\\](\w+\.qml)["']""", re.IGNORECASE)


def with_spelling_mended(client: Files) -> Files:
    texts = {
        name: content.decode(errors="surrogateescape")
        for name, content in client.items()
        if name.lower().endswith(_CODE)
    }
    paths = _by_folded({path for name in client for path in _with_its_folders(name)})
    mended = dict(client)
    for name, text in texts.items():
        mended[name] = _with_imports_mended(name, text, paths).encode(errors="surrogateescape")
    for folder, lines in _missing_types(texts).items():
        listing = posixpath.join(folder, "qmldir")
        listing = paths.get(folded(listing), [listing])[0]
        known = mended.get(listing, b"")
        declared = set(known.decode(errors="replace").split())
        if lines := [line for line in lines if line.split()[0] not in declared]:
            mended[listing] = known + "".join(f"\n{line}" for line in lines).encode() + b"\n"
    return mended


def _with_imports_mended(name: str, text: str, paths: dict[str, list[str]]) -> str:
    folder = posixpath.dirname(name)

    def mend(found: re.Match[str]) -> str:
        written = re.sub(r"\\+", "/", found[3])
        path = posixpath.normpath(posixpath.join(folder, written))
        alike = paths.get(folded(path), [])
        if len(alike) != 1 or (alike == [path] and found[3] == written):
            return found[0]
        meant = posixpath.relpath(f"/{alike[0]}", f"/{folder}")
        start = "./" if written.startswith("./") and not meant.startswith("../") else ""
        return f"{found[1]}{found[2]}{start}{meant}{found[2]}"

    return _IMPORT.sub(mend, text)


def _missing_types(texts: dict[str, str]) -> dict[str, list[str]]:
    """For each folder, the `qmldir` lines that give its files the names by which they are used."""
    code = "\n".join(texts.values())
    used = _by_folded({name for name in _NEW_OBJECT.findall(code) if name[0].isupper()})
    # A page called timer.qml that is loaded by name must not take the place of Qt's Timer.
    loaded_by_name = {folded(name) for name in _QUOTED_FILE.findall(code)} | {APP}
    lines = defaultdict(list)
    for alike in _by_folded(texts).values():
        folder, file = posixpath.split(alike[0])
        stem, suffix = posixpath.splitext(file)
        if len(alike) == 1 and suffix.lower() == ".qml" and folded(file) not in loaded_by_name:
            for name in used.get(folded(stem), []):
                if f"{name}.qml" != file:
                    lines[folder].append(f"{name} 1.0 {file}")
    return lines


def _by_folded(names: Iterable[str]) -> dict[str, list[str]]:
    alike = defaultdict(list)
    for name in sorted(names):
        alike[folded(name)].append(name)
    return dict(alike)


def _with_its_folders(path: str) -> Iterable[str]:
    while path:
        yield path
        path = posixpath.dirname(path)
