"""A game's process has a clipboard of its own. Text crosses only as the player pastes or copies."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QClipboard, QGuiApplication, QKeyEvent, QKeySequence, QWindow

from launcher.game_window import qt_internals

_Key = QKeySequence.StandardKey


def guard_clipboard(app: QGuiApplication) -> None:
    _Keys(app, qt_internals.clipboard_switch())


def is_clipboard_guarded(app: QGuiApplication) -> bool:
    return app.findChild(_Keys) is not None


class _Keys(QObject):
    def __init__(self, app: QGuiApplication, use_systems: Callable[[bool], None]) -> None:
        super().__init__(app)
        self._use_systems = use_systems
        use_systems(False)
        # A filter on the application would bring every event of every object through Python.
        app.focusWindowChanged.connect(self._watch)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.KeyPress and event.spontaneous():
            assert isinstance(event, QKeyEvent)
            own = QGuiApplication.clipboard()
            if event.matches(_Key.Paste):
                with self._system_clipboard() as system:
                    text = system.text()
                # A change would let a hidden field paste ahead of the one that has the keyboard.
                own.blockSignals(True)
                own.setText(text)
                own.blockSignals(False)
                QTimer.singleShot(0, own.clear)
            elif event.matches(_Key.Copy) or event.matches(_Key.Cut):
                own.clear()
                QTimer.singleShot(0, self._give_to_system)
        return False

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def _give_to_system(self) -> None:
        if text := QGuiApplication.clipboard().text():
            with self._system_clipboard() as system:
                system.setText(text)

    @contextmanager
    def _system_clipboard(self) -> Iterator[QClipboard]:
        clipboard = QGuiApplication.clipboard()
        # None of the game's code may run meanwhile.
        clipboard.blockSignals(True)
        self._use_systems(True)
        try:
            yield clipboard
        finally:
            self._use_systems(False)
            clipboard.blockSignals(False)
