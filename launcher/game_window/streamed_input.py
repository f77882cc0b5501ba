"""Turns a browser's input into the events that a mouse and a keyboard would give a window."""

from contextlib import suppress

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QInputMethodQueryEvent, QKeyEvent, QKeySequence, QMouseEvent, QWheelEvent
from PySide6.QtQuick import QQuickWindow

from launcher.game_window import qt_internals
from launcher.protocol import stream

_Type, _Button, _Modifier = QEvent.Type, Qt.MouseButton, Qt.KeyboardModifier
_Hint, _Query = Qt.InputMethodHint, Qt.InputMethodQuery

_BUTTONS = {0: _Button.LeftButton, 1: _Button.MiddleButton, 2: _Button.RightButton}
_DOUBLE_TAP_MS = 400
_DOUBLE_TAP_PIXELS = 24
_FARTHEST = 20_000
_OUTSIDE = QPointF(-_FARTHEST, -_FARTHEST)
# A notch of the wheel is 120 for Qt, and about 100 pixels for a browser.
_WHEEL_ANGLE_PER_PIXEL = 1.2
# Qt's name and the text, for the keys where the browser's name will not do.
_KEYS = {
    "Enter": ("Return", "\r"),
    "Escape": ("Esc", "\x1b"),
    "Backspace": ("Backspace", "\b"),
    "Delete": ("Del", "\x7f"),
    "Insert": ("Ins", ""),
    "PageUp": ("PgUp", ""),
    "PageDown": ("PgDown", ""),
}
_KEYBOARDS = {
    _Hint.ImhHiddenText: "password",
    _Hint.ImhDigitsOnly: "numeric",
    _Hint.ImhFormattedNumbersOnly: "decimal",
}


class StreamedInput:
    def __init__(self, window: QQuickWindow) -> None:
        self._window = window
        self._held: stream.Pointer | None = None
        self._last_press: stream.Pointer | None = None

    def deliver(self, message: stream.Input) -> None:
        match message:
            case stream.Pointer():
                self._point(message)
            case stream.Wheel(x, y, right, down):
                turn = _within_reach(-right, -down) * _WHEEL_ANGLE_PER_PIXEL
                at, plain = _within_reach(x, y), (_Button.NoButton, _Modifier.NoModifier)
                phase = Qt.ScrollPhase.NoScrollPhase
                self._send(QWheelEvent(at, at, QPoint(), turn.toPoint(), *plain, phase, False))
            case stream.Key():
                self._key(message)
            case stream.Typed(erased, text):
                names = ["Backspace"] * min(erased, stream.MOST_TYPED)
                for name in names + list(text[: stream.MOST_TYPED]):
                    for is_down in (True, False):
                        self._key(stream.Key(name, is_down, name.isupper(), False, False))

    def let_go(self) -> None:
        """End a press that is under way, without a click."""
        if held := self._held:
            if grabber := self._window.mouseGrabberItem():
                grabber.ungrabMouse()
            self._held = self._last_press = None
            self._mouse(_Type.MouseButtonRelease, held, _OUTSIDE)
        self._send(QEvent(_Type.Leave))

    def editing(self) -> stream.Editing:
        field = self._window.activeFocusItem()
        if field is None or not field.isVisible():
            return stream.Editing()
        query = QInputMethodQueryEvent(_Query.ImEnabled | _Query.ImHints)
        QCoreApplication.sendEvent(field, query)
        if not query.value(_Query.ImEnabled):
            return stream.Editing()
        hints = query.value(_Query.ImHints) or 0
        keyboard = next((name for hint, name in _KEYBOARDS.items() if hints & hint.value), "text")
        place = field.mapRectToScene(QRectF(QPointF(), field.size())).toRect()
        return stream.Editing(keyboard, place.x(), place.y(), place.width(), place.height())

    def _point(self, pointer: stream.Pointer) -> None:
        at = _within_reach(pointer.x, pointer.y)
        if pointer.action == "down" and pointer.button in _BUTTONS:
            if self._held:
                self.let_go()
            self._held, is_double = pointer, self._is_second_tap(pointer)
            self._last_press = None if is_double else pointer
            self._mouse(_Type.MouseButtonPress, pointer, at)
            if is_double:
                self._mouse(_Type.MouseButtonDblClick, pointer, at)
        elif pointer.action == "move":
            self._mouse(_Type.MouseMove, pointer, at)
        elif pointer.action == "up" and self._held:
            self._held = None
            self._mouse(_Type.MouseButtonRelease, pointer, at)
            if pointer.finger:
                self.let_go()
        elif pointer.action == "cancel":
            self.let_go()

    def _is_second_tap(self, press: stream.Pointer) -> bool:
        first = self._last_press
        return (
            first is not None
            and first.button == press.button
            and 0 <= press.milliseconds - first.milliseconds <= _DOUBLE_TAP_MS
            and abs(press.x - first.x) + abs(press.y - first.y) <= _DOUBLE_TAP_PIXELS
        )

    def _mouse(self, kind: QEvent.Type, pointer: stream.Pointer, at: QPointF) -> None:
        held = _BUTTONS[self._held.button] if self._held else _Button.NoButton
        changed = _BUTTONS.get(pointer.button, _Button.LeftButton)
        button = _Button.NoButton if kind == _Type.MouseMove else changed
        event = QMouseEvent(kind, at, at, at, button, held, _Modifier.NoModifier)
        event.setTimestamp(max(0, pointer.milliseconds))
        self._send(event)

    def _key(self, key: stream.Key) -> None:
        if len(key.name) == 1:
            code, text = ord(key.name.upper()[0]), "" if key.control else key.name
        else:
            name, text = _KEYS.get(key.name, (key.name.removeprefix("Arrow"), ""))
            code = _key_code(name)
        modifiers = _Modifier.NoModifier
        modifiers |= _Modifier.ShiftModifier if key.shift else modifiers
        modifiers |= _Modifier.ControlModifier if key.control else modifiers
        modifiers |= _Modifier.AltModifier if key.alt else modifiers
        event = QKeyEvent(
            _Type.KeyPress if key.is_down else _Type.KeyRelease, code, modifiers, text
        )
        with suppress(LookupError):
            if key.is_down and qt_internals.try_shortcut(self._window, event):
                return
        self._send(event)

    def _send(self, event: QEvent) -> None:
        QCoreApplication.sendEvent(self._window, event)


def _key_code(name: str) -> int:
    keys = QKeySequence(name)
    return Qt.Key.Key_unknown.value if keys.isEmpty() else keys[0].key().value  # type: ignore[index]


def _within_reach(x: float, y: float) -> QPointF:
    return QPointF(*(min(max(each, -_FARTHEST), _FARTHEST) for each in (x, y)))
