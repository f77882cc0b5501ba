"""Which translation the launcher and its game windows speak."""

import os
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator, Signal

from launcher.protocol.translation import ENGLISH, Translation, best_match
from launcher.system.folders import translations

if TYPE_CHECKING:
    # The first screen cannot wait for pydantic.
    from launcher.protocol.listing import Listing

# Ours that no native speaker has checked say so, in the language itself.
_NAMES = {ENGLISH: "English", "es": "Español (traducción automática)", "zh": "简体中文（机器翻译）"}


def native_name(code: str) -> str:
    if code in _NAMES:
        return _NAMES[code]
    locale = QLocale(code)
    name = locale.nativeLanguageName() or code
    name = name[0].upper() + name[1:]
    return f"{name} ({locale.nativeTerritoryName()})" if "_" in code else name


class Language(QObject):
    """Installs translators for as long as it lives."""

    changed = Signal()
    wantedChanged = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        # The translation in use, or "" for English.
        self.path = ""
        # In order of preference. A game may have a language that the launcher lacks.
        self.wanted: list[str] = []
        self._chosen: str | None = None
        self._ours, self._qts = QTranslator(self), QTranslator(self)

    def of(self, game: "Listing | None") -> Translation:
        """For what the catalog says of a game. Its client has the rest."""
        return game.translation(self.wanted) if game else Translation()

    def name_of(self, game: "Listing") -> str:
        return self.of(game)(game.display_name)

    def choose(self, chosen: str) -> None:
        """A language's code, or none for the system's."""
        if chosen == self._chosen:
            return
        self._chosen = chosen
        offered = translations()
        # Qt reads this variable on Linux alone, and the terminal reads it everywhere.
        named = filter(None, os.environ.get("LANGUAGE", "").split(":"))
        self.wanted = [chosen, *named, *QLocale.system().uiLanguages()]
        code = best_match(self.wanted, offered)
        QLocale.setDefault(QLocale(code) if code == chosen else QLocale.system())
        path = str(offered.get(code, ""))
        if path != self.path:
            self._install(path, code)
        self.wantedChanged.emit()

    def _install(self, path: str, code: str) -> None:
        for translator in (self._ours, self._qts):
            QCoreApplication.removeTranslator(translator)
        self.path = path if path and self._ours.load(path) else ""
        if self.path:
            QCoreApplication.installTranslator(self._ours)
            # For Qt's own dialogs.
            folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
            if self._qts.load(QLocale(code), "qtbase", "_", folder):
                QCoreApplication.installTranslator(self._qts)
        self.changed.emit()
