"""Text from games, servers and other players, made safe and legible for this terminal."""

import locale
import sys
import unicodedata
from functools import lru_cache

from launcher.system.text import printable

_LOOKALIKES = dict(zip("×·•─━▌│–—‘’“”…", "x-*--||--''\"\".", strict=True))


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def legible(text: str) -> str:
    """What the terminal's encoding lacks is replaced by something just as wide."""
    if text.isascii():
        return text
    encodings: tuple[str, ...] = (sys.stdout.encoding or "ascii",)
    if sys.platform != "win32":
        # Python writes UTF-8 even where the locale says that the terminal cannot show it.
        encodings += (locale.getencoding(),)
    return "".join(_legible(letter, encodings) for letter in text)


@lru_cache(maxsize=4096)
def _legible(letter: str, encodings: tuple[str, ...]) -> str:
    if all(letter.encode(encoding, "ignore") for encoding in encodings):
        return letter
    if unicodedata.category(letter) in ("Mn", "Me"):
        return ""
    width = 2 if unicodedata.east_asian_width(letter) in "WF" else 1
    base = _LOOKALIKES.get(letter) or unicodedata.normalize("NFKD", letter)[0]
    return base.ljust(width) if base.isascii() else "?" * width
