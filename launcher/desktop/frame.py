"""The launcher's QML in its window, with or without the view models behind it yet."""

import shiboken6
from PySide6.QtCore import QObject
from PySide6.QtGui import QWindow
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtQuick import QQuickWindow

from launcher.desktop.first_screen import FirstScreen
from launcher.desktop.language import Language
from launcher.system.folders import RESOURCES

_QML = RESOURCES / "qml"
_USUAL_SIZE = (1180, 800)
_TITLE_BAR_HEIGHT = 40


class Frame(QObject):
    """Opens on `first`. The desktop places the window, so it never reopens off the screen."""

    def __init__(self, first: FirstScreen) -> None:
        super().__init__()
        self.first = first
        # Made first, so that it is deleted before what it reads.
        self.engine = QQmlApplicationEngine(self)
        self.language = Language(self)
        self.language.choose(first.language)
        self.language.changed.connect(self.engine.retranslate)
        self.stand_ins = first.stand_ins(self)
        self.engine.addImportPath(_QML)
        context = self.engine.rootContext()
        context.setContextProperty("viewModels", self.stand_ins)
        context.setContextProperty("viewModelsAreReal", False)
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

    def present(self, models: dict[str, QObject]) -> None:
        self.engine.rootContext().setContextProperty("viewModels", models)
        self.engine.rootContext().setContextProperty("viewModelsAreReal", True)

    def place(self, size: tuple[int, int] | None, maximized: bool) -> None:
        window, room = self.window, self.window.screen().availableSize()
        width, height = size or _USUAL_SIZE
        self.normal_size = (
            max(window.minimumWidth(), min(width, room.width())),
            max(window.minimumHeight(), min(height, room.height() - _TITLE_BAR_HEIGHT)),
        )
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
