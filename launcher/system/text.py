"""Text that a stranger wrote, made fit for a terminal, a log, a message or a name."""

import unicodedata
from collections.abc import Callable

# These turn the text around them backwards, also beyond the name that holds them.
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def _gap(character: str) -> str:
    return " " if character == "\t" or unicodedata.category(character) == "Zs" else ""


def printable(text: str, instead: str | Callable[[str], str] = _gap, *, keep: str = "\n") -> str:
    """`text` without the characters that could steer a terminal or hide what is beside them.

    `instead` stands in for each of them, and those in `keep` stay. By default a tab or an unusual
    space becomes a plain space, and the rest is dropped.
    """
    if text.isprintable():
        return text
    stand_in = instead if callable(instead) else lambda _: instead
    return "".join(each if each.isprintable() or each in keep else stand_in(each) for each in text)


def escaped(character: str) -> str:
    """A stand-in that shows what was there, as `\\x1b`."""
    return ascii(character)[1:-1]


def tidy_line(text: str) -> str:
    """A name or a chat line as it is kept, or "" if nothing of it would show.

    Unlike `printable`, this spares the joiners that emoji and some scripts are written with.
    """
    letters = (
        each
        for each in unicodedata.normalize("NFC", " ".join(text.split()))
        if unicodedata.category(each) not in ("Cc", "Cs") and each not in _DIRECTION_CONTROLS
    )
    line = " ".join("".join(letters).split())
    return "" if all(unicodedata.category(each) in ("Cf", "Zs") for each in line) else line
