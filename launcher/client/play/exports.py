"""Saving the file that a game's rules make of a finished game."""

import re
from pathlib import Path, PureWindowsPath

from launcher.packages.names import is_storable
from launcher.protocol.sessions import Export

# No system runs these, and no program that opens them runs what is in them.
_TEXT_ENDINGS = {
    ".txt",
    ".json",
    ".pgn",
    ".fen",
    ".epd",
    ".sgf",
    ".pdn",
    ".pbn",
    ".ptn",
    ".kif",
    ".gcg",
}
_LONGEST_STEM = 50


def harmless_name(suggested: str) -> str:
    """A stranger's file name without its path, and with the ending of a text file."""
    path = PureWindowsPath(suggested)
    ending = path.suffix.lower() if path.suffix.lower() in _TEXT_ENDINGS else ".txt"
    stem = re.sub(r"[^\w ()-]+", "-", path.stem)[:_LONGEST_STEM].strip(" -")
    return stem + ending if stem and is_storable(stem) else f"game{ending}"


def save_export(export: Export, path: Path, *, overwrite: bool) -> None:
    """Raises `OSError`."""
    with path.open("wb" if overwrite else "xb") as file:
        file.write(export.text.encode(errors="replace"))
