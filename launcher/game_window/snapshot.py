"""Draws the game alone, once, and sends the picture to the launcher, which then ends it."""

import base64
from pathlib import Path
from typing import cast

from PySide6.QtCore import QBuffer, QObject, Qt, QTimer, Signal
from PySide6.QtQuick import QQuickWindow

from launcher.game_window.game_seat import GameSeat
from launcher.game_window.guarded_engine import Guards, load_screen
from launcher.game_window.pipe import Send
from launcher.protocol.window import Picture, Ping, Pong, Show, ToWindow

_USUAL_SIZE = (800, 600)
_LARGEST_SIDE = 4096
# Time for entrance animations to end, and for a late handler to hear the update. It is counted in
# beats, so that a busy machine still gives the game its turns.
_SETTLING_HEARTBEATS = 12
_HEARTBEAT_MS = 100


class Snapshot(QObject):
    received = Signal(object)

    def __init__(self, bundle: Path, send: Send, size: list[int]) -> None:
        super().__init__()
        self._send = send
        self._size = size
        self._guards = Guards(bundle)
        self._seat = GameSeat(self._guards, send)
        self._seat.settled.connect(self._fit, Qt.ConnectionType.QueuedConnection)
        self._engine = self._guards.create_engine(self)
        width, height = size or _USUAL_SIZE
        load_screen(
            self._engine,
            "game_window/SnapshotWindow.qml",
            gameSeat=self._seat,
            width=width,
            height=height,
        )
        self._window = cast(QQuickWindow, self._engine.rootObjects()[0])
        self.received.connect(self._handle, Qt.ConnectionType.QueuedConnection)

    def _handle(self, message: ToWindow) -> None:
        if isinstance(message, Show):
            self._seat.show(message)
        elif isinstance(message, Ping):
            self._send(Pong())

    def _fit(self) -> None:
        if self._seat.has_failed:
            self._finish(b"")
            return
        if not self._size and all(self._seat.own_size):
            width, height = self._seat.own_size
            scale = min(1, _LARGEST_SIDE / max(width, height))
            self._window.resize(round(width * scale), round(height * scale))
        self._grab_after(_SETTLING_HEARTBEATS)

    def _grab_after(self, heartbeats: int) -> None:
        if heartbeats:
            QTimer.singleShot(_HEARTBEAT_MS, lambda: self._grab_after(heartbeats - 1))
            return
        self._window.aboutToDraw.emit()  # type: ignore[attr-defined]
        buffer = QBuffer()
        self._window.grabWindow().save(buffer, "PNG")  # type: ignore[call-overload]
        self._finish(bytes(buffer.data().data()))

    def _finish(self, png: bytes) -> None:
        problems = list(self._seat.problem_texts)
        if left_out := self._window.property("leftOut"):
            problems.append(f"Drawn without its {left_out}, which only a real window shows.")
        self._send(Picture(base64.b64encode(png).decode(), problems))
