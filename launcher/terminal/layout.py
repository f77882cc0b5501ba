"""Styled text to lines of a given width. All that reaches the terminal passes through here."""

import io

from rich.console import Console, RenderableType
from rich.style import Style
from rich.text import Text
from rich.theme import Theme

from launcher.system.text import printable
from launcher.terminal.letters import legible

# Pieces of text, each after its style as prompt_toolkit names it.
Line = list[tuple[str, str]]

_THEME = Theme({f"markdown.h{level}": "bold cyan" for level in range(1, 7)})
_CONSOLE = Console(file=io.StringIO(), theme=_THEME, legacy_windows=False)
# Only these can be read on dark and light backgrounds alike.
_COLOURS = {1: "ansired", 2: "ansigreen", 3: "ansiyellow", 4: "ansibrightblue", 6: "ansicyan"}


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
    words = [word for word in ("bold", "dim", "italic", "reverse") if getattr(style, word)]
    return " ".join([*words, _COLOURS.get(style.color.number or 0, "") if style.color else ""])
