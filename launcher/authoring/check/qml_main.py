"""The confined process that compiles every QML file of a client, then shows it real views."""

import json
import os
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from pydantic import TypeAdapter
from PySide6.QtCore import QObject, Qt, QTimer, QUrl, Slot
from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QQmlApplicationEngine, QQmlError

from launcher.protocol.table import GameFrame, Show
from launcher.sandbox.lifetime import die_with_parent
from launcher.system.folders import RESOURCES
from launcher.table import confinement, problems
from launcher.table.game_seat import GameSeat
from launcher.table.guarded_engine import Guards

# Long enough for a frame to be drawn and for handlers that wait their turn to run.
_FRAME_MS = 40
_MOST_REPORTS = 200

Report = Callable[[str, str], None]


def main(arguments: list[str]) -> int:
    bundle = Path(arguments[0])
    die_with_parent(int(arguments[1]))
    frames = TypeAdapter(list[list[GameFrame]]).validate_json(sys.stdin.buffer.read())
    pipe = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)
    told: set[str] = set()

    def report(stage: str, text: str) -> None:
        if stage == "done" or (text not in told and len(told) < _MOST_REPORTS):
            told.add(text)
            pipe.write(json.dumps([stage, text.encode(errors="replace").decode()]) + "\n")

    confinement.before_qt_starts(bundle)
    app = QGuiApplication(["cavoke"])
    confinement.once_display_is_connected()
    examiner = _Examiner(bundle, frames, report)
    examiner.start()
    app.exec()
    # An orderly teardown would run the game's code again.
    os._exit(0)


class _ListeningGuards(Guards):
    """A seat keeps only the errors that a player should see. An author wants every one."""

    def __init__(self, bundle: Path, report: Report) -> None:
        super().__init__(bundle)
        self._report = report
        self._newest: QQmlApplicationEngine | None = None

    def create_engine(self, parent: QObject) -> QQmlApplicationEngine:
        # What a game says while it is taken down is no fault of its own.
        if self._newest:
            self._newest.warnings.disconnect(self._pass_on)
        self._newest = super().create_engine(parent)
        self._newest.warnings.connect(self._pass_on)
        return self._newest

    def _pass_on(self, errors: list[QQmlError]) -> None:
        for each in errors:
            stage = "run" if problems.is_worth_a_notice(each) else "remark"
            self._report(stage, problems.describe(each, self.bundle))


class _Examiner(QObject):
    def __init__(self, bundle: Path, frames: list[list[GameFrame]], report: Report) -> None:
        super().__init__()
        self._bundle = bundle
        self._report = report
        self._guards = _ListeningGuards(bundle, report)
        self._seat = GameSeat(self._guards, lambda message: None)
        self._seat.settled.connect(self._pause, Qt.ConnectionType.QueuedConnection)
        self._steps = self._show_each(frames)

    def start(self) -> None:
        files = sorted(self._bundle.rglob("*.qml"))
        urls = [
            QUrl.fromLocalFile(file).toString(QUrl.ComponentFormattingOption.FullyEncoded)
            for file in files
        ]
        engine = self._guards.create_engine(self)
        engine.setInitialProperties({"examiner": self, "gameSeat": self._seat, "files": urls})
        engine.load(QUrl.fromLocalFile(RESOURCES / "qml" / "check" / "CheckWindow.qml"))

    @Slot(str, str)
    def reportErrors(self, url: str, errors: str) -> None:
        if QUrl(url) == QUrl.fromLocalFile(self._bundle / "app.qml"):
            self._steps = iter(())
        folder = QUrl.fromLocalFile(f"{self._bundle}/").toString()
        for line in errors.replace(folder, "").splitlines():
            self._report("load", line)

    @Slot()
    def proceed(self) -> None:
        if not next(self._steps, False):
            self._report("done", "")
            QGuiApplication.exit()

    def _pause(self) -> None:
        QTimer.singleShot(_FRAME_MS, self.proceed)

    def _show_each(self, frames: list[list[GameFrame]]) -> Iterator[bool]:
        for number, (first, *later) in enumerate(frames):
            # Without motion, the verdict does not depend on the machine's speed.
            state = Show(load_number=number, reduced_motion=True, game=first)
            self._seat.show(state)
            # The seat says when it has loaded.
            yield True
            if self._seat.has_failed:
                for text in self._seat.problem_texts:
                    self._report("load", text)
                return
            for frame in later:
                self._seat.show(replace(state, game=frame))
                self._pause()
                yield True
