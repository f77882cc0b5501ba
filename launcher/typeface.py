"""Lato, the typeface of every window. Its package carries the SIL Open Font License."""

from importlib.util import find_spec
from pathlib import Path

FAMILY = "Lato"
_STYLES = ("Regular", "Bold", "Italic", "Black")


def font_files() -> dict[str, Path]:
    """By style. Empty if the package is missing, as the system's typeface will do then."""
    # Its own module would list the folder, at each start of each window.
    package = find_spec("font_lato")
    folders = package.submodule_search_locations if package else None
    if not folders:
        return {}
    return {style: Path(folders[0], "files", f"{FAMILY}-{style}.ttf") for style in _STYLES}


def use_typeface() -> None:
    """Call it before any text is made. The system supplies the letters that Lato lacks."""
    from PySide6.QtGui import QFontDatabase, QGuiApplication

    font = QGuiApplication.font()
    if font.family() == FAMILY:
        return
    loaded = [QFontDatabase.addApplicationFont(str(file)) >= 0 for file in font_files().values()]
    if any(loaded):
        font.setFamilies([FAMILY, *font.families()])
        QGuiApplication.setFont(font)
