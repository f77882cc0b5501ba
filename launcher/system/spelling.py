"""Finding a file the way Windows and macOS would, since games written there rely on it."""

import os
import sys
import unicodedata
from functools import lru_cache
from pathlib import Path

# Where it does not, a file exists in any letter case, but Qt still refuses QML in the wrong one.
_CASE_MATTERS = sys.platform not in ("win32", "darwin")


def as_spelled_on_disk(folder: Path, path: Path) -> Path:
    """`path`, a file in `folder`, with letter case, accents and backslashes put right.

    It is left as it is if it is spelled so already, or if it means no one file.
    """
    if not path.is_relative_to(folder) or (_CASE_MATTERS and os.path.lexists(path)):
        return path
    found = folder
    for name in path.relative_to(folder).as_posix().replace("\\", "/").split("/"):
        try:
            alike = _spellings_in(found, found.stat().st_mtime_ns).get(folded(name), [])
        except OSError:
            return path
        if name not in alike and len(alike) != 1:
            return path
        found /= name if name in alike else alike[0]
    return found


def folded(name: str) -> str:
    """The same for all names that differ only in letter case or in how accents are stored."""
    return unicodedata.normalize("NFC", name).casefold()


@lru_cache(maxsize=256)
def _spellings_in(folder: Path, _changed_at: int) -> dict[str, list[str]]:
    spellings: dict[str, list[str]] = {}
    for entry in folder.iterdir():
        spellings.setdefault(folded(entry.name), []).append(entry.name)
    return spellings
