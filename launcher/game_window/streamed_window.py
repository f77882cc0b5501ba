"""Shows one seat's game alone, on no screen, and sends the gateway what changes in its picture.

It draws only when the browser can take a frame. So a slow or absent phone costs no drawing.
"""

import math
import re
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtQuick import QQuickRenderControl, QQuickRenderTarget, QQuickWindow

from launcher.game_window import qt_internals
from launcher.game_window.game_seat import GameSeat
from launcher.game_window.guarded_engine import Guards, load_screen
from launcher.game_window.pictures import REST_SECONDS, Picture
from launcher.game_window.streamed_input import StreamedInput
from launcher.protocol import stream
from launcher.protocol.lines import Message
from launcher.protocol.window import MoveRefused, Ping, Pong, Show
from launcher.system.garbage import give_back_memory

# The least time between frames: soon after the player's own input, soon after a new view, and
# for an animation that goes on by itself.
_AFTER_INPUT_SECONDS = 1 / 20
_AFTER_VIEW_SECONDS = 1 / 12
_OTHERWISE_SECONDS = 1 / 6
_INPUT_COUNTS_SECONDS = 0.7
_VIEW_COUNTS_SECONDS = 3.0
# A move wakes every seat's process at once. The others wait this long for the mover's picture.
_GIVE_WAY_MS = 100
_FINEST_RATIO = 4
# Qt's Material style draws its shadows with effects.
_SIGNS_OF_LAYERS = re.compile(
    rb"(Multi|Shader)Effect|Controls\.Material|\blayer\s*(\.\s*enabled|\{)|grabToImage"
)


class StreamedWindow(QObject):
    received = Signal(object)
    # QML does these, because a call from Python would hold the GIL while the game's code runs.
    resized = Signal(int, int)
    effectsMet = Signal()

    def __init__(self, bundle: Path, send: Callable[[Message], None]) -> None:
        super().__init__()
        self._send = send
        self._guards = Guards(bundle)
        self._seat = GameSeat(self._guards, send)
        self._control = QQuickRenderControl(self)
        self.window = QQuickWindow(self._control)
        self._input = StreamedInput(self.window)
        self._engine = self._guards.create_engine(self)
        load_screen(
            self._engine,
            "game_window/StreamedGame.qml",
            parent=self.window.contentItem(),
            gameSeat=self._seat,
            streamer=self,
        )
        # It appears nowhere. But only an active window gives its items the keys.
        self.window.show()
        self.window.requestActivate()

        self._picture: Picture | None = None
        self._state = Show()
        self._view_number = self._sent_view_number = 0
        self._has_settled = False
        self._is_wanted = self._is_changed = self._is_urgent = False
        self._drawn_at = self._input_at = self._view_at = -math.inf
        self._editing = stream.Editing()
        self._problems: list[str] = []
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._draw)
        self._waiting: list[Show] = []
        self._giving_way = QTimer(self, singleShot=True, interval=_GIVE_WAY_MS)
        self._giving_way.timeout.connect(self._catch_up)
        self._control.sceneChanged.connect(self._note_change)
        self._control.renderRequested.connect(self._note_change)
        self._seat.refused.connect(lambda reason: send(stream.Refusal(reason)))
        self._seat.changed.connect(self._report_problems)
        self._seat.settled.connect(self._settle)
        self._seat.warm_up()
        self.received.connect(self._handle, Qt.ConnectionType.QueuedConnection)

    def _handle(self, message: stream.ToSeat) -> None:
        match message:
            case Show():
                self._waiting.append(message)
                is_mover = time.monotonic() - self._input_at < _INPUT_COUNTS_SECONDS
                if is_mover or self._state.game is None:
                    self._catch_up()
                elif not self._giving_way.isActive():
                    self._giving_way.start()
            case MoveRefused(reason):
                self._catch_up()
                self._seat.refuse(reason)
            case Ping():
                self._send(Pong())
            case stream.Screen():
                self._fit(message)
            case stream.WantFrame():
                self._is_wanted = True
            case stream.Pointer() | stream.Wheel() | stream.Key() | stream.Typed():
                self._input_at = time.monotonic()
                self._catch_up()
                self._input.deliver(message)
                self._report_editing()
        self._plan()

    def _catch_up(self) -> None:
        self._giving_way.stop()
        while self._waiting:
            self._show(self._waiting.pop(0))
        self._plan()

    def _show(self, state: Show) -> None:
        before, self._state = self._state, state
        if before.game is None or state.load_number != before.load_number:
            self._has_settled = False
        if state.game and (before.game is None or state.game.body != before.game.body):
            self._view_number += 1
            self._view_at = time.monotonic()
            self._is_urgent = self._is_changed = True
        self._seat.show(state)

    def _settle(self) -> None:
        self._has_settled = self._is_changed = True
        if self._picture:
            self._picture.forget_sent()
        self._send(stream.Loaded(*self._seat.own_size))
        self._plan()

    def _fit(self, screen: stream.Screen) -> None:
        width, height = (min(max(n, 1), stream.LONGEST_SIDE) for n in (screen.width, screen.height))
        ratio = picture_ratio(width, height, screen.ratio)
        size = max(1, int(width * ratio)), max(1, int(height * ratio))
        image = self._picture and self._picture.image
        if not image or (image.width(), image.height(), image.devicePixelRatio()) != (*size, ratio):
            picture = Picture(*size, ratio)
            target = QQuickRenderTarget.fromPaintDevice(picture.image)
            # In software, Qt leaves a layer empty at any other ratio. The picture stays as fine.
            target.setDevicePixelRatio(1 if _uses_layers(self._guards.bundle) else ratio)
            self.window.setRenderTarget(target)
            self._picture = picture
        assert self._picture is not None
        self._picture.forget_sent()
        self._input.let_go()
        self.resized.emit(width, height)
        self._is_changed = True
        # The browser may be a new one.
        self._editing = stream.Editing()
        if self._has_settled:
            self._send(stream.Loaded(*self._seat.own_size))

    def _note_change(self) -> None:
        if not self._is_changed:
            self._is_changed = True
            self._plan()

    def _plan(self) -> None:
        if not (self._is_wanted and self._picture and self._has_settled):
            return
        now = time.monotonic()
        if self._is_urgent:
            pause = 0.0
        elif self._is_changed and now - self._input_at < _INPUT_COUNTS_SECONDS:
            pause = _AFTER_INPUT_SECONDS
        elif self._is_changed and now - self._view_at < _VIEW_COUNTS_SECONDS:
            pause = _AFTER_VIEW_SECONDS
        elif self._is_changed:
            pause = _OTHERWISE_SECONDS
        elif not self._picture.is_sharp:
            pause = REST_SECONDS
        else:
            return
        self._timer.start(math.ceil(1000 * max(0, self._drawn_at + pause - now)))

    def _draw(self) -> None:
        picture = self._picture
        if not (self._is_wanted and picture and self._has_settled):
            return
        now = self._drawn_at = time.monotonic()
        tiles = []
        if self._is_changed:
            if _uses_layers(self._guards.bundle):
                self.effectsMet.emit()
            self._is_changed = self._is_urgent = False
            qt_internals.draw_without_gil(self._control)
            tiles = picture.changes(now)
            self._report_editing()
        tiles += picture.rested(now)
        if tiles or self._view_number != self._sent_view_number:
            self._is_wanted, self._sent_view_number = False, self._view_number
            size = picture.image.width(), picture.image.height()
            self._send(stream.Frame(*size, tiles, self._view_number, picture.is_sharp))
            if picture.is_sharp and not self._is_changed:
                give_back_memory()
        self._plan()

    def _report_editing(self) -> None:
        if (editing := self._input.editing()) != self._editing:
            self._editing = editing
            self._send(editing)

    def _report_problems(self) -> None:
        if self._seat.problem_texts != self._problems:
            self._problems = self._seat.problem_texts
            self._send(stream.Problems(self._problems))


def picture_ratio(width: int, height: int, wanted: float) -> float:
    """A whole number if one fits, since only then does Qt redraw no more than what has changed."""
    fits = min(
        math.sqrt(stream.MOST_PIXELS / width / height), stream.LONGEST_SIDE / max(width, height)
    )
    ratio = min(fits, math.ceil(min(max(wanted - 0.2, 1), _FINEST_RATIO)))
    return math.floor(ratio) or ratio


@cache
def _uses_layers(bundle: Path) -> bool:
    """Judged by its text, since looking through its items would take time from every frame."""
    sources = (path for path in bundle.rglob("*") if path.suffix in (".qml", ".js", ".mjs"))
    texts = (path.read_bytes() for path in sources if path.is_file())
    return any(map(_SIGNS_OF_LAYERS.search, texts))
