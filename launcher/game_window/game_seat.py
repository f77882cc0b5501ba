"""One seat's running copy of a game, shown by GameView.qml. A process may hold several.

Each copy has an engine of its own, so that singletons and JavaScript libraries are neither shared
between seats nor carried over into a rematch.
"""

from PySide6.QtCore import Property, QObject, QUrl, Signal, Slot
from PySide6.QtQml import QQmlApplicationEngine, QQmlError
from PySide6.QtQuick import QQuickItem

from launcher.game_window import problems
from launcher.game_window.allowed_urls import OUR_QML
from launcher.game_window.cavoke_object import CavokeObject
from launcher.game_window.game_texts import use_texts
from launcher.game_window.guarded_engine import Guards, load_screen
from launcher.game_window.pipe import Send
from launcher.protocol.table import GameFrame
from launcher.protocol.window import Show

_MAX_PROBLEMS = 20
_NO_REASON = "app.qml: It did not load. The launcher's log says why."
_ROOT_IS_NO_ITEM = "app.qml: The root must be an Item or a Rectangle, not a Window or a QtObject."


def _look(state: Show) -> tuple[bool, bool, bool]:
    return state.dark, state.reduced_motion, state.touch


class GameSeat(QObject):
    changed = Signal()
    # A refusal that the game does not show itself.
    refused = Signal(str)
    # The game has loaded, or failed to.
    settled = Signal()

    def __init__(self, guards: Guards, send: Send) -> None:
        super().__init__()
        # May be replaced between loads, to load another bundle.
        self.guards = guards
        self._send = send
        self._state = Show()
        self._host: QQuickItem | None = None
        self._running: tuple[QQmlApplicationEngine, CavokeObject] | None = None
        self._warm_engine: QQmlApplicationEngine | None = None
        self.has_failed = False
        self.problem_texts: list[str] = []
        # Zero for a game that takes whatever size it is given.
        self.own_size = (0, 0)

    failed = Property(bool, lambda self: self.has_failed, notify=changed)
    problems = Property(list, lambda self: self.problem_texts, notify=changed)
    waiting = Property(bool, lambda self: self._warm_engine is not None, notify=changed)
    dark = Property(bool, lambda self: self._state.dark, notify=changed)
    reducedMotion = Property(bool, lambda self: self._state.reduced_motion, notify=changed)
    touch = Property(bool, lambda self: self._state.touch, notify=changed)

    def warm_up(self) -> None:
        """Use the time until the first game arrives to compile our own part of it."""
        self._warm_engine = self.guards.create_engine(self)
        files = [OUR_QML / "game_window" / "GameStage.qml", *sorted(OUR_QML.glob("Cavoke/*.qml"))]
        urls = [QUrl.fromLocalFile(file) for file in files]
        load_screen(self._warm_engine, "game_window/WarmUp.qml", gameSeat=self, files=urls)

    def show(self, state: Show) -> None:
        before, self._state = self._state, state
        if state.texts is not None:
            use_texts(state.texts)
        if state.game is None or state.load_number != before.load_number:
            self._unload()
        if _look(state) != _look(before):
            self.changed.emit()
        if state.game is not None and self._running:
            self._running[1].show(state.game)
        elif state.game is not None:
            self._load(state.game)

    def refuse(self, reason: str) -> None:
        if not (self._running and self._running[1].refuse(reason)):
            self.refused.emit(reason)

    @Slot(QQuickItem)
    def showIn(self, host: QQuickItem) -> None:
        """Called by GameView as it is created, which must be before the first `show`."""
        self._host = host

    @Slot(int, int)
    def reportLoaded(self, width: int, height: int) -> None:
        self.own_size = (width, height)
        self.settled.emit()

    @Slot(bool)
    def reportFailed(self, root_is_no_item: bool) -> None:
        self.has_failed = True
        if root_is_no_item or not self.problem_texts:
            self._add_problems([_ROOT_IS_NO_ITEM if root_is_no_item else _NO_REASON])
        self.changed.emit()
        self.settled.emit()

    def _load(self, frame: GameFrame) -> None:
        engine, self._warm_engine = self._warm_engine or self.guards.create_engine(self), None
        self.changed.emit()
        cavoke = CavokeObject(engine, self._send, frame)
        self._running = engine, cavoke
        engine.rootContext().setContextProperty("cavoke", cavoke)
        engine.warnings.connect(self._note_warnings)
        source = QUrl.fromLocalFile(self.guards.bundle / "app.qml")
        load_screen(
            engine, "game_window/GameStage.qml", parent=self._host, gameSeat=self, gameSource=source
        )

    def _unload(self) -> None:
        if self._running is None:
            return
        engine, cavoke = self._running
        self._running = None
        cavoke.blockSignals(True)
        engine.warnings.disconnect(self._note_warnings)
        # From the event loop, where the GIL is free. It takes the game's items with it.
        engine.deleteLater()
        self.has_failed, self.problem_texts = False, []
        self.changed.emit()

    def _note_warnings(self, errors: list[QQmlError]) -> None:
        worthy = filter(problems.is_worth_a_notice, errors)
        self._add_problems([problems.describe(error, self.guards.bundle) for error in worthy])

    def _add_problems(self, texts: list[str]) -> None:
        merged = list(dict.fromkeys(self.problem_texts + texts))[:_MAX_PROBLEMS]
        if merged != self.problem_texts:
            self.problem_texts = merged
            self.changed.emit()
