"""The pictures that a config lists as "screenshots"."""

import posixpath
import unicodedata

from launcher.packages.files import Files
from launcher.packages.layout import picture_suffix
from launcher.packages.limits import MAX_SCREENSHOT_BYTES, MEGABYTE


def screenshot_names(files: Files, listed: list[str]) -> tuple[list[str], list[str]]:
    """The usable ones among the files, and why each of the others is left out.

    An older game may mean something else by the key, so nothing here refuses a game.
    """
    by_spelling = {name.casefold(): name for name in files} if listed else {}
    names, problems = [], []
    for written in listed:
        path = posixpath.normpath(unicodedata.normalize("NFC", written).replace("\\", "/"))
        if (name := by_spelling.get(path.casefold())) is None:
            problems.append(f"The screenshot “{written}” is not in the package.")
        elif picture_suffix(files[name]) == ".svg":
            problems.append(f"The screenshot “{written}” is not a PNG or JPEG picture.")
        elif len(files[name]) > MAX_SCREENSHOT_BYTES:
            most = MAX_SCREENSHOT_BYTES // MEGABYTE
            problems.append(f"The screenshot “{written}” is larger than {most} MB.")
        elif name not in names:
            names.append(name)
    return names, problems
