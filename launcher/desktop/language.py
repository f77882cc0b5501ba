"""Which translation the launcher and its game windows speak."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator, Signal

from launcher.system.folders import RESOURCES, data_folder

ENGLISH = "en"
_PREFIX = "cavoke_"


def translations() -> dict[str, Path]:
    """By language code. One in the user's own folder wins over the one that we ship."""
    return {
        path.stem.removeprefix(_PREFIX): path
        for folder in (RESOURCES, data_folder())
        for path in sorted((folder / "translations").glob(f"{_PREFIX}*.qm"))
    }


def native_name(code: str) -> str:
    if code == ENGLISH:
        return "English"
    locale = QLocale(code)
    name = locale.nativeLanguageName() or code
    name = name[0].upper() + name[1:]
    return f"{name} ({locale.nativeTerritoryName()})" if "_" in code else name


def best_match(wanted: list[str], offered: list[str]) -> str:
    """`wanted` is in order of preference, as "pt-BR". English needs no translation."""
    for tag in wanted:
        parts = tag.replace("-", "_").split("_")
        for code in ("_".join(parts), f"{parts[0]}_{parts[-1]}", parts[0]):
            if code in offered or code == ENGLISH:
                return code
    return ENGLISH


class Language(QObject):
    """Installs translators for as long as it lives."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        # The translation in use, or "" for English.
        self.path = ""
        self._chosen: str | None = None
        self._ours, self._qts = QTranslator(self), QTranslator(self)

    def choose(self, chosen: str) -> None:
        """A language's code, or none for the system's."""
        if chosen == self._chosen:
            return
        self._chosen = chosen
        offered = translations()
        wanted = [chosen, *QLocale.system().uiLanguages()]
        code = best_match(wanted, list(offered))
        QLocale.setDefault(QLocale(code) if code == chosen else QLocale.system())
        path = str(offered.get(code, ""))
        if path != self.path:
            self._install(path, code)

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
