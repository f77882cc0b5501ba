"""Each page is spoken to in its browser's language, from the launcher's own translations."""

from contextvars import ContextVar
from functools import cache
from typing import TYPE_CHECKING

from launcher.protocol.translation import ENGLISH, best_match
from launcher.protocol.words import translate_with
from launcher.system.folders import translations

if TYPE_CHECKING:
    from PySide6.QtCore import QTranslator

_file: ContextVar[str] = ContextVar("translation", default="")


def speak(wanted: list[str]) -> str:
    """From now on in this task, and in those that it starts. Returns the language's tag."""
    offered = translations()
    code = best_match(wanted, offered)
    if code not in offered:
        return ENGLISH
    _file.set(str(offered[code]))
    translate_with(_translate)
    return code.replace("_", "-")


def translation_file() -> str:
    """The one that this task speaks, or "" for English."""
    return _file.get()


def _translate(context: str, english: str) -> str:
    path = translation_file()
    return (path and _load(path).translate(context, english)) or english


@cache
def _load(path: str) -> "QTranslator":
    # Imported late, as English needs no Qt in this process.
    from PySide6.QtCore import QTranslator

    translator = QTranslator()
    translator.load(path)
    return translator
