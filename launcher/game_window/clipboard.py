"""A game's process has a clipboard of its own. Text crosses only when the player pastes or copies.

Qt asks its platform for the clipboard through one virtual function, whose base version gives one
that lives in memory and has no selection.
"""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QClipboard, QGuiApplication, QKeyEvent, QKeySequence, QWindow

from launcher.game_window.qt_internals import symbol, virtual_function

_PLATFORM = (
    "_ZN22QGuiApplicationPrivate20platform_integrationE",
    "?platform_integration@QGuiApplicationPrivate@@2PEAVQPlatformIntegration@@EA",
)
_IN_MEMORY = (
    "_ZNK20QPlatformIntegration9clipboardEv",
    "?clipboard@QPlatformIntegration@@UEBAPEAVQPlatformClipboard@@XZ",
)
_BASE_TABLE = "_ZTV20QPlatformIntegration", "??_7QPlatformIntegration@@6B@"
_MOST_FUNCTIONS = 96
_Key = QKeySequence.StandardKey


@cache
def guard_clipboard(app: QGuiApplication) -> bool:
    """Whether it worked. Call it before any QML runs."""
    try:
        platform = ctypes.c_void_p.from_address(symbol("Gui", *_PLATFORM)).value
        in_memory = symbol("Gui", *_IN_MEMORY)
        getter = virtual_function(platform, symbol("Gui", *_BASE_TABLE), in_memory, _MOST_FUNCTIONS)
    except LookupError:
        return False
    _Keys(app, getter, in_memory)
    return True


class _Keys(QObject):
    def __init__(self, app: QGuiApplication, getter: ctypes.c_void_p, in_memory: int) -> None:
        super().__init__(app)
        self._getter, self._systems, self._in_memory = getter, getter.value, in_memory
        getter.value = in_memory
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
        self._getter.value = self._systems
        try:
            yield clipboard
        finally:
            self._getter.value = self._in_memory
            clipboard.blockSignals(False)
