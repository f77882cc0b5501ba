"""The launcher's QML in its window, with or without the view models behind it yet."""

import shiboken6
from PySide6.QtCore import QObject, QUrl
from PySide6.QtGui import QFontMetrics, QGuiApplication, QScreen, QWindow
from PySide6.QtQml import QQmlApplicationEngine, QQmlComponent
from PySide6.QtQuick import QQuickWindow

from launcher.system.folders import RESOURCES
from launcher.typeface import use_typeface

_QML = RESOURCES / "qml"
_IN_BACKGROUND = QQmlComponent.CompilationMode.Asynchronous
_USUAL_SIZE = (1180, 800)
_TITLE_BAR_HEIGHT = 40


class Frame(QObject):
    """Opens as the profile left it. The desktop places it, so it never reopens off the screen."""

    def __init__(self, profile: str) -> None:
        super().__init__()
        # Made first, so that each is deleted before what it reads.
        self._components = QObject(self)
        self.engine = QQmlApplicationEngine(self)
        self.engine.addImportPath(_QML)
        self.read_ahead("Main.qml", "catalog/CatalogPage.qml")
        # Reading those takes longer than all the rest, so the imports and fonts come meanwhile.
        from launcher.desktop.first_screen import FirstScreen
        from launcher.desktop.language import Language
        from launcher.desktop.stand_ins import StandIns

        first = self.first = FirstScreen.recall(profile)
        use_typeface()
        QFontMetrics(QGuiApplication.font()).height()
        self.language = Language(self)
        self.language.choose(first.language)
        self.language.changed.connect(self.engine.retranslate)
        self.stand_ins = StandIns(self, first)
        context = self.engine.rootContext()
        context.setContextProperty("viewModels", self.stand_ins.for_qml)
        context.setContextProperty("viewModelsAreReal", False)
        # At any other size, the page would be laid out twice.
        width, height = _fitted(first.size, QGuiApplication.primaryScreen())
        self.engine.setInitialProperties({"width": width, "height": height})
        self.engine.load(_QML / "launcher" / "Main.qml")
        window = next(iter(self.engine.rootObjects()), None)
        if not isinstance(window, QQuickWindow):
            raise RuntimeError("The launcher's window did not load. Qt says why above.")
        self.window = window
        # Both outlast minimizing and closing. The size is the one to come back to.
        self.normal_size, self.maximized = _USUAL_SIZE, first.maximized
        self.place(first.size, first.maximized)
        for change in (window.widthChanged, window.heightChanged, window.visibilityChanged):
            change.connect(self._note_size)

    def read_ahead(self, *files: str) -> None:
        """Qt loads these QML files on a thread of its own, which needs no turn of Python's."""
        for name in files:
            url = QUrl.fromLocalFile(_QML / "launcher" / name)
            QQmlComponent(self.engine, url, _IN_BACKGROUND, self._components)

    def present(self, models: dict[str, QObject]) -> None:
        self.engine.rootContext().setContextProperty("viewModels", models)
        self.engine.rootContext().setContextProperty("viewModelsAreReal", True)

    def place(self, size: tuple[int, int] | None, maximized: bool) -> None:
        window = self.window
        width, height = _fitted(size, window.screen())
        self.normal_size = max(window.minimumWidth(), width), max(window.minimumHeight(), height)
        window.resize(*self.normal_size)
        if maximized:
            window.showMaximized()
        else:
            window.show()

    def discard(self) -> None:
        if shiboken6.isValid(self):
            shiboken6.delete(self)

    def _note_size(self) -> None:
        if self.window.visibility() == QWindow.Visibility.Windowed:
            self.normal_size, self.maximized = (self.window.width(), self.window.height()), False
        elif self.window.visibility() == QWindow.Visibility.Maximized:
            self.maximized = True


def _fitted(size: tuple[int, int] | None, screen: QScreen) -> tuple[int, int]:
    (width, height), room = size or _USUAL_SIZE, screen.availableSize()
    return min(width, room.width()), min(height, room.height() - _TITLE_BAR_HEIGHT)
