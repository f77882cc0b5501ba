"""The engines of the seats, for one version of the client."""

import re
from pathlib import Path
from typing import cast

from PySide6.QtCore import QObject, QTimer, QUrl, Signal, Slot
from PySide6.QtQml import QQmlApplicationEngine

from launcher.game_window.allowed_urls import OUR_QML
from launcher.game_window.guarded_engine import Guards, load_screen

# Between two engines, so that the window goes on answering.
_PREPARING_MS = 100


class SeatGuards(Guards):
    quitAsked = Signal()

    def __init__(self, bundle: Path) -> None:
        super().__init__(bundle)
        self._spares: list[QQmlApplicationEngine] = []
        self._wanted_spares = 0
        self._files: list[QUrl] = []
        self._preparing = QTimer(self, interval=_PREPARING_MS)
        self._preparing.timeout.connect(self._add_spare)

    def prepare(self, count: int, like: Path) -> None:
        """Start engines ahead of the client, with as much of the kit compiled as `like` uses."""
        sources = (file.read_bytes() for file in like.rglob("*.qml") if file.is_file())
        words = set(re.findall(rb"\w+", b" ".join(sources)))
        kit = [file for file in OUR_QML.glob("Cavoke/*.qml") if file.stem.encode() in words]
        files = [OUR_QML / "game_window" / "GameStage.qml", *kit]
        self._files, self._wanted_spares = [*map(QUrl.fromLocalFile, files)], count
        self._preparing.start()

    def stop_preparing(self) -> None:
        self._preparing.stop()

    def compile_client(self) -> None:
        """In every spare engine at once, each on its own thread."""
        app = QUrl.fromLocalFile(self.bundle / "app.qml")
        for engine in self._spares:
            load_screen(engine, "studio/Compiled.qml", files=[app])

    def drop_spares(self) -> None:
        while self._spares:
            self._spares.pop().deleteLater()

    def create_engine(self, parent: QObject) -> QQmlApplicationEngine:
        engine = self._spares.pop(0) if self._spares else self._new_engine()
        engine.setParent(parent)
        return engine

    def _new_engine(self) -> QQmlApplicationEngine:
        engine = super().create_engine(self)
        # Qt connects its own at the first load, which is of our QML and not yet of the game.
        engine.objectCreated.connect(self._keep_running)
        return engine

    def _add_spare(self) -> None:
        if len(self._spares) >= self._wanted_spares:
            self.stop_preparing()
            return
        self._spares.append(engine := self._new_engine())
        load_screen(engine, "studio/Compiled.qml", files=self._files)

    @Slot()
    def _keep_running(self) -> None:
        """`Qt.quit()` closes a player's window, but must not close the studio."""
        engine = cast(QQmlApplicationEngine, self.sender())
        for signal in (engine.quit, engine.exit):
            signal.disconnect()
            signal.connect(self.quitAsked)
