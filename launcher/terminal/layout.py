"""Text from games, servers and other players, made safe and legible, in lines of a given width."""

import io
import locale
import sys
import unicodedata
from functools import lru_cache

from rich.console import Console, RenderableType
from rich.style import Style
from rich.text import Text
from rich.theme import Theme

from launcher.system.text import printable

# Pieces of text, each after its style as prompt_toolkit names it.
Line = list[tuple[str, str]]

_THEME = Theme({f"markdown.h{level}": "bold cyan" for level in range(1, 7)})
_CONSOLE = Console(file=io.StringIO(), theme=_THEME, legacy_windows=False)
# Only these can be read on dark and light backgrounds alike.
_COLOURS = {1: "ansired", 2: "ansigreen", 3: "ansiyellow", 4: "ansibrightblue", 6: "ansicyan"}

# Whatever the terminal's own colours are.
QR_STYLE = Style(color="bright_white", bgcolor="black")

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


def lines_of(content: RenderableType, width: int) -> list[Line]:
    if isinstance(content, Text) and not content:
        return []
    options = _CONSOLE.options.update(width=max(width, 8), height=None)
    return [
        [(_style(piece.style), legible(printable(piece.text))) for piece in line]
        for line in _CONSOLE.render_lines(content, options, pad=False)
    ]


def unstyled(lines: list[Line]) -> str:
    return "\n".join("".join(text for _, text in line).rstrip() for line in lines)


def _style(style: Style | None) -> str:
    if style is None:
        return ""
    if style == QR_STYLE:
        return "fg:#ffffff bg:#000000"
    words = [word for word in ("bold", "dim", "italic", "reverse") if getattr(style, word)]
    return " ".join([*words, _COLOURS.get(style.color.number or 0, "") if style.color else ""])
