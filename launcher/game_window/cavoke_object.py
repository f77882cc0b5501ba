"""The `cavoke` object: all that a game's QML knows of the world. See docs/authors/qml.md."""

import json
from dataclasses import asdict

from PySide6.QtCore import SIGNAL, Property, QMetaMethod, QObject, QTimer, QUrl, Signal, Slot
from PySide6.QtQml import QJSEngine, QJSValue

from launcher.game_window.pipe import Send
from launcher.protocol.table import GameFrame
from launcher.protocol.window import PlayMove, PlaySound

# The original repeats its update at this pace for ever. A handler that is switched on after the
# game has loaded cannot be noticed, so we repeat too, ever more slowly, and then fall silent.
_REPEAT_MS = 500
_LAST_REPEAT_MS = 8000


def parse_json(engine: QJSEngine, text: str) -> QJSValue:
    """Null if `text` is not JSON."""
    value = engine.globalObject().property("JSON").property("parse").call([QJSValue(text)])
    return QJSValue(QJSValue.SpecialValue.NullValue) if value.isError() else value


def move_in(text: str) -> str:
    """The move in a `{"move": …}` text; any other text is the move itself."""
    try:
        move = json.loads(text)["move"]
    except (ValueError, TypeError, KeyError, RecursionError):
        return text
    return move if isinstance(move, str) else json.dumps(move, separators=(",", ":"))


def _json_properties(frame: GameFrame) -> dict[str, str]:
    return {
        "state": json.dumps(frame.state),
        "view": frame.state,
        "seat": json.dumps(frame.seat),
        "players": json.dumps([asdict(player) for player in frame.players]),
        "turn": json.dumps(frame.turn),
        "myTurn": json.dumps(frame.my_turn),
        "result": json.dumps(frame.result and asdict(frame.result)),
        "settings": json.dumps(frame.settings),
        "legalMoves": json.dumps(frame.legal_moves),
        "scores": json.dumps(frame.scores),
        "clocks": json.dumps(frame.clocks),
        "teams": json.dumps(frame.teams),
        "preferences": json.dumps(frame.preferences),
        "log": json.dumps([vars(entry) for entry in frame.log]),
    }


def _bindable(name: str, changed: Signal) -> Property:
    return Property(QJSValue, lambda self: self._values[name], notify=changed)


class CavokeObject(QObject):
    receiveUpdate = Signal(str, arguments=["text"])
    moveRefused = Signal(str, arguments=["reason"])

    stateChanged = Signal()
    viewChanged = Signal()
    seatChanged = Signal()
    playersChanged = Signal()
    turnChanged = Signal()
    myTurnChanged = Signal()
    resultChanged = Signal()
    settingsChanged = Signal()
    legalMovesChanged = Signal()
    scoresChanged = Signal()
    clocksChanged = Signal()
    teamsChanged = Signal()
    preferencesChanged = Signal()
    logChanged = Signal()

    state = _bindable("state", stateChanged)
    view = _bindable("view", viewChanged)
    seat = _bindable("seat", seatChanged)
    players = _bindable("players", playersChanged)
    turn = _bindable("turn", turnChanged)
    myTurn = _bindable("myTurn", myTurnChanged)
    result = _bindable("result", resultChanged)
    settings = _bindable("settings", settingsChanged)
    legalMoves = _bindable("legalMoves", legalMovesChanged)
    scores = _bindable("scores", scoresChanged)
    clocks = _bindable("clocks", clocksChanged)
    teams = _bindable("teams", teamsChanged)
    preferences = _bindable("preferences", preferencesChanged)
    log = _bindable("log", logChanged)

    def __init__(self, engine: QJSEngine, send: Send, frame: GameFrame) -> None:
        super().__init__(engine)
        self._engine = engine
        self._send = send
        self._frame = frame
        self._texts: dict[str, str] = {}
        self._values: dict[str, QJSValue] = {}
        self._announcing = False
        self._catch_up = QTimer(self, singleShot=True)
        self._catch_up.timeout.connect(self._announce)
        self._repeat = QTimer(self, interval=_REPEAT_MS)
        self._repeat.timeout.connect(self._announce_again)
        self._repeat.start()
        self.show(frame)

    @Slot(str)
    def getMoveFromQml(self, text: str) -> None:
        self._send(PlayMove(move_in(text), self._frame.seat))

    @Slot(QJSValue)
    def sendMove(self, move: QJSValue) -> None:
        if move.isObject():
            move = self._engine.globalObject().property("JSON").property("stringify").call([move])
        self.getMoveFromQml(move.toString())

    @Slot(str)
    def playSound(self, source: str) -> None:
        url = QUrl(source)
        self._send(PlaySound(url.toLocalFile() if url.isLocalFile() else source))

    def show(self, frame: GameFrame) -> None:
        """Change every property before telling of any, so that no handler sees a mixture."""
        is_new = (frame.body, frame.seat) != (self._frame.body, self._frame.seat)
        texts = _json_properties(frame)
        changed = [name for name, text in texts.items() if text != self._texts.get(name)]
        self._frame, self._texts = frame, texts
        self._values.update({name: parse_json(self._engine, texts[name]) for name in changed})
        for name in changed:
            getattr(self, f"{name}Changed").emit()
        if is_new:
            self._announce()

    def refuse(self, reason: str) -> bool:
        """Whether the game shows the reason itself."""
        self.moveRefused.emit(reason)
        # A game that drew its move in advance counts on the next update to take it back.
        # Not at once, or one that answers each update with a move would spin.
        if not self._catch_up.isActive():
            self._catch_up.start(_REPEAT_MS)
        return self.receivers(SIGNAL("moveRefused(QString)")) > 0

    def connectNotify(self, signal: QMetaMethod) -> None:
        if signal.name() == b"receiveUpdate" and not self._catch_up.isActive():
            # A handler that makes new handlers each time it is called must not spin.
            self._catch_up.start(_REPEAT_MS if self._announcing else 0)

    def _announce(self) -> None:
        if self._frame.body:
            self._announcing = True
            self.receiveUpdate.emit(self._frame.body)
            self._announcing = False

    def _announce_again(self) -> None:
        self._announce()
        self._repeat.setInterval(2 * self._repeat.interval())
        if self._repeat.interval() > _LAST_REPEAT_MS:
            self._repeat.stop()
