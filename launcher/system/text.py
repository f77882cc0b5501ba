"""Text that a stranger wrote, made fit for a terminal, a log, a message or a name."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator

# These turn the text around them backwards, also beyond the name that holds them.
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# Letters, symbols and marks by their category, but they draw nothing.
_BLANKS = frozenset("\u115f\u1160\u3164\uffa0\u2800\U0001d159")
_UNSEEN_MARKS = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# Enough for any ordinary spelling. More would be drawn over the rows above and below.
_MOST_MARKS_IN_A_ROW = 3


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
        " " if each in _BLANKS else each
        for each in unicodedata.normalize("NFC", " ".join(text.split()))
        if unicodedata.category(each) not in ("Cc", "Cs") and each not in _DIRECTION_CONTROLS
    )
    line = " ".join("".join(_with_few_marks(letters)).split())
    return line if any(not _is_mark(each) for each in visible(line)) else ""


def visible(text: str) -> str:
    """Only the characters that draw something."""
    kept = (each for each in text if unicodedata.category(each) not in ("Cf", "Zs"))
    return _UNSEEN_MARKS.sub("", "".join(each for each in kept if each not in _BLANKS))


def _is_mark(character: str) -> bool:
    return unicodedata.category(character) in ("Mn", "Me")


def _with_few_marks(characters: Iterable[str]) -> Iterator[str]:
    marks = 0
    for each in characters:
        if _is_mark(each):
            marks += 1
        elif unicodedata.category(each) != "Cf":
            marks = 0
        if marks <= _MOST_MARKS_IN_A_ROW:
            yield each
