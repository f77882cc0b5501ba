"""Text that a stranger wrote, made fit for a terminal, a log or a message."""

from collections.abc import Callable


def printable(text: str, instead: str | Callable[[str], str] = "", *, keep: str = "\n") -> str:
    """`text` without the characters that could steer a terminal or hide what is beside them.

    `instead` stands in for each of them, and those in `keep` stay.
    """
    if text.isprintable():
        return text
    stand_in = instead if callable(instead) else lambda _: instead
    return "".join(each if each.isprintable() or each in keep else stand_in(each) for each in text)


def escaped(character: str) -> str:
    """A stand-in that shows what was there, as `\\x1b`."""
    return ascii(character)[1:-1]
