"""QML errors, in the words and paths that the game's author knows."""

import re
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtQml import QQmlError

from launcher.game_window.allowed_urls import ALLOWED_MODULES
from launcher.game_window.guarded_engine import REFUSED_FOLDER

_MAX_LENGTH = 600
# Old games are full of these, and play well all the same.
_MERE_WARNING = re.compile(
    r"(?!.*Cannot open)QML \S+.*: |Unable to assign|(?!\w*Error).*(Binding loop|deprecated)"
)
_MISSING_MODULE = re.compile(r'module "[^"]+" .*is not installed')


def is_worth_a_notice(error: QQmlError) -> bool:
    return not _MERE_WARNING.match(error.description())


def describe(error: QQmlError, bundle: Path) -> str:
    """Such as `parts/Board.qml:12: ReferenceError: cell is not defined`."""
    place = error.url().toString() + (f":{error.line()}" if error.line() > 0 else "")
    text = f"{place}: {error.description()}" if place else error.description()
    text = text.replace(QUrl.fromLocalFile(f"{bundle}/").toString(), "")
    text = text.replace(REFUSED_FOLDER, "(outside the game) ")[:_MAX_LENGTH]
    if _MISSING_MODULE.match(error.description()):
        text += f". Games may import {', '.join(ALLOWED_MODULES)}."
        text += " A folder of the game's own is imported by its path, in quotes."
    return text
