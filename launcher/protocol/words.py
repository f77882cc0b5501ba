"""Translation for code that knows no Qt. Qt's tools find these calls as they find Qt's own."""

from collections.abc import Callable

_translators: list[Callable[[str, str], str]] = []


def translate(context: str, english: str) -> str:
    return _translators[0](context, english) if _translators else english


def translate_with(translator: Callable[[str, str], str]) -> None:
    _translators[:] = [translator]
