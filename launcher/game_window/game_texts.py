"""Answers a game's `qsTr` from its own translation."""

from PySide6.QtCore import QCoreApplication, QObject, QTranslator


class _GameTranslator(QTranslator):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.texts: dict[str, str] = {}

    def isEmpty(self) -> bool:
        return False

    def translate(
        self, context: str, source: str, disambiguation: str | None = None, n: int = -1
    ) -> str | None:
        """None leaves the text as it is."""
        return self.texts.get(source)


def use_texts(texts: dict[str, str]) -> None:
    """For every game that this process loads from now on."""
    app = QCoreApplication.instance()
    assert app is not None
    translator = app.findChild(_GameTranslator)
    if translator is None and texts:
        launchers = app.findChildren(QTranslator)
        translator = _GameTranslator(app)
        # Qt asks the last one first, and the launcher's own words should win.
        for each in (translator, *launchers):
            app.removeTranslator(each)
            app.installTranslator(each)
    if translator is not None:
        translator.texts = texts
