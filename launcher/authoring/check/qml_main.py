"""The confined process that compiles every QML file of a client, then shows it real views."""

import re
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import (
    QMessageLogContext,
    QObject,
    Qt,
    QTimer,
    QtMsgType,
    QUrl,
    Signal,
    Slot,
    qInstallMessageHandler,
)
from PySide6.QtQml import QQmlApplicationEngine, QQmlError

from launcher.authoring.check.qml_messages import (
    CheckCommand,
    Complaint,
    Finished,
    Rehearse,
    decode_command,
)
from launcher.game_window import problems
from launcher.game_window.application import start_confined
from launcher.game_window.game_seat import GameSeat
from launcher.game_window.guarded_engine import Guards, load_screen
from launcher.game_window.pipe import LauncherPipe
from launcher.protocol.lines import Message
from launcher.protocol.table import GameFrame
from launcher.protocol.window import Ping, Pong, Show
from launcher.sandbox.lifetime import end_at_once

# Long enough for a frame to be drawn and for handlers that wait their turn to run.
_FRAME_MS = 40
_MOST_COMPLAINTS = 200
_MAX_LENGTH = 1000
# What the game prints on purpose.
_CONSOLE = ("qml", "js")
# The rest of the log is about this computer, or about drawing without a display.
_ABOUT_QML = ("qt.qml", "qt.quick", "qt.svg")
_ABOUT_ITEMS = re.compile(r"Qt Quick Layouts|QQml|QQuick|QFont::|QColor::|ListModel")


def main(arguments: list[str]) -> int:
    pipe = LauncherPipe(decode_command)
    if command := pipe.wait_for_open():
        bundle = Path(command.bundle).resolve()
        app = start_confined(bundle)
        examiner = _QmlChecker(bundle, pipe.send)
        pipe.listen(examiner.received.emit)
        app.exec()
    # An orderly teardown would run the game's code again.
    end_at_once()


class _ListeningGuards(Guards):
    """A seat keeps only the errors that a player should see. An author wants every one."""

    def __init__(self, bundle: Path, complain: Callable[[Complaint], None]) -> None:
        super().__init__(bundle)
        self._complain = complain
        self._newest: QQmlApplicationEngine | None = None

    def create_engine(self, parent: QObject) -> QQmlApplicationEngine:
        # What a game says while it is taken down is no fault of its own.
        if self._newest:
            self._newest.warnings.disconnect(self._pass_on)
        self._newest = super().create_engine(parent)
        self._newest.warnings.connect(self._pass_on)
        self._newest.setOutputWarningsToStandardError(False)
        return self._newest

    def _pass_on(self, errors: list[QQmlError]) -> None:
        for each in errors:
            text = problems.describe(each, self.bundle)
            self._complain(Complaint(text, is_error=problems.is_worth_a_notice(each)))


class _QmlChecker(QObject):
    received = Signal(object)
    logged = Signal(object)

    def __init__(self, bundle: Path, send: Callable[[Message], None]) -> None:
        super().__init__()
        self._bundle = bundle
        self._send = send
        self._told: set[str] = set()
        self._guards = _ListeningGuards(bundle, self._complain)
        self._seat = GameSeat(self._guards, lambda message: None)
        self._steps: Iterator[bool] = iter(())
        self._seat.settled.connect(self._pause, Qt.ConnectionType.QueuedConnection)
        self.received.connect(self._handle, Qt.ConnectionType.QueuedConnection)
        self.logged.connect(self._complain, Qt.ConnectionType.QueuedConnection)
        qInstallMessageHandler(self._overhear)

    @Slot(str, str)
    def reportErrors(self, url: str, errors: str) -> None:
        if QUrl(url) == QUrl.fromLocalFile(self._bundle / "app.qml"):
            self._steps = iter(())
        folder = QUrl.fromLocalFile(f"{self._bundle}/").toString()
        for line in errors.replace(folder, "").splitlines():
            self._complain(Complaint(line[:_MAX_LENGTH], while_loading=True))

    @Slot()
    def proceed(self) -> None:
        if not next(self._steps, False):
            self._send(Finished())

    def _handle(self, command: CheckCommand) -> None:
        if isinstance(command, Ping):
            self._send(Pong())
        elif isinstance(command, Rehearse):
            self._steps = self._show_each(command.frames)
            files = sorted(each for each in self._bundle.rglob("*.qml") if each.is_file())
            encoded = QUrl.ComponentFormattingOption.FullyEncoded
            urls = [QUrl.fromLocalFile(file).toString(encoded) for file in files]
            engine = self._guards.create_engine(self)
            load_screen(
                engine, "check/CheckWindow.qml", examiner=self, gameSeat=self._seat, files=urls
            )

    def _overhear(self, kind: QtMsgType, context: QMessageLogContext, text: str) -> None:
        """On any thread. Many warnings go to Qt's log and never through an engine."""
        print(text, file=sys.stderr, flush=True)
        if kind in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg) or context.category in _CONSOLE:
            return
        folder = QUrl.fromLocalFile(f"{self._bundle}/").toString()
        if folder not in text and (context.file or "").startswith(folder):
            text = f"{context.file}:{context.line}: {text}"
        if (
            folder in text
            or (context.category or "").startswith(_ABOUT_QML)
            or _ABOUT_ITEMS.match(text)
        ):
            self.logged.emit(Complaint(text.replace(folder, "")[:_MAX_LENGTH], is_error=False))

    def _complain(self, complaint: Complaint) -> None:
        # Qt writes the same error with and without a colon after its line.
        words = complaint.text.replace(": ", " ")
        if words not in self._told and len(self._told) < _MOST_COMPLAINTS:
            self._told.add(words)
            self._send(complaint)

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
                    self._complain(Complaint(text, while_loading=True))
                return
            for frame in later:
                self._seat.show(replace(state, game=frame))
                self._pause()
                yield True
