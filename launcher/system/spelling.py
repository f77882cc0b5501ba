"""Finding a file the way Windows and macOS would, since games written there rely on it."""

import os
import unicodedata
from pathlib import Path


def as_spelled_on_disk(folder: Path, path: Path) -> Path:
    """`path`, a file in `folder`, with letter case, accents and backslashes put right.

    It is left as it is if it exists, or if it means no one file.
    """
    if not path.is_relative_to(folder) or os.path.lexists(path):
        return path
    found = folder
    for name in path.relative_to(folder).as_posix().replace("\\", "/").split("/"):
        try:
            alike = [entry for entry in found.iterdir() if _plain(entry.name) == _plain(name)]
        except OSError:
            return path
        matches = [entry for entry in alike if entry.name == name] or alike
        if len(matches) != 1:
            return path
        found = matches[0]
    return found


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
