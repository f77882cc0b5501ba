"""Each page is spoken to in its browser's language, from the launcher's own translations."""

from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from launcher.protocol.translation import ENGLISH, best_match
from launcher.protocol.words import translate_with
from launcher.system.folders import translations

if TYPE_CHECKING:
    from PySide6.QtCore import QTranslator

_translator: ContextVar["QTranslator | None"] = ContextVar("translator", default=None)


def speak(wanted: list[str]) -> str:
    """From now on in this task, and in those that it starts. Returns the language's tag."""
    offered = translations()
    code = best_match(wanted, offered)
    if code not in offered:
        return ENGLISH
    _translator.set(_load(offered[code]))
    translate_with(_translate)
    return code.replace("_", "-")


def _translate(context: str, english: str) -> str:
    translator = _translator.get()
    return english if translator is None else translator.translate(context, english) or english


@cache
def _load(path: Path) -> "QTranslator":
    # Imported late, as English needs no Qt in this process.
    from PySide6.QtCore import QTranslator

    translator = QTranslator()
    translator.load(str(path))
    return translator
