"""The game window: hands the launcher's state to its QML, and the player's requests back."""

import json
from pathlib import Path

from PySide6.QtCore import Property, QObject, Qt, Signal, Slot
from PySide6.QtQml import QJSValue

from launcher.game_window.cavoke_object import parse_json
from launcher.game_window.game_seat import GameSeat
from launcher.game_window.guarded_engine import Guards, load_screen
from launcher.game_window.pipe import Send
from launcher.protocol import window as messages
from launcher.system.foreground import let_children_come_forward


class PlayerWindow(QObject):
    """It is built at once, and stays hidden until the first `Show`."""

    received = Signal(object)
    # With its width and height, and its x and y if it is told where to be, and whether to maximize.
    opened = Signal(int, int, list, bool)
    # The size of a game that has one of its own, if the player has not chosen another.
    fitWanted = Signal(int, int)
    panelChanged = Signal()
    chatChanged = Signal()
    logChanged = Signal()
    preferencesChanged = Signal()
    displayChanged = Signal()
    askingChanged = Signal()
    # With the rich text, and what went wrong.
    howToPlayCame = Signal(str, str)
    noticed = Signal(str)
    calledForward = Signal()
    alerted = Signal()

    def __init__(self, bundle: Path, send: Send) -> None:
        super().__init__()
        self._send = send
        self._guards = Guards(bundle)
        self._engine = self._guards.create_engine(self)
        self._seat = GameSeat(self._guards, send)
        self._seat.refused.connect(self.noticed)
        self._state = messages.Show()
        self._is_open = False
        self._panel = self._as_javascript(self._state.panel)
        self._chat = self._log = self._preferences = self._display = self._as_javascript(None)
        self._place = messages.Placed(0, 0, 0, 0)
        load_screen(self._engine, "game_window/GameWindow.qml", table=self, gameSeat=self._seat)
        self._seat.warm_up()
        self.received.connect(self._handle, Qt.ConnectionType.QueuedConnection)

    panel = Property(QJSValue, lambda self: self._panel, notify=panelChanged)
    chat = Property(QJSValue, lambda self: self._chat, notify=chatChanged)
    log = Property(QJSValue, lambda self: self._log, notify=logChanged)
    preferences = Property(QJSValue, lambda self: self._preferences, notify=preferencesChanged)
    display = Property(QJSValue, lambda self: self._display, notify=displayChanged)
    asking = Property(bool, lambda self: self._state.asking, notify=askingChanged)

    @Slot(bool)
    def reportActive(self, active: bool) -> None:
        self._send(messages.InFront(active))

    @Slot(int, int)
    def reportSize(self, width: int, height: int) -> None:
        self._send(messages.Resized(width, height))

    @Slot(int, int, int, int)
    def notePlace(self, x: int, y: int, width: int, height: int) -> None:
        self._place = messages.Placed(x, y, width, height)

    @Slot()
    def cancelQuestion(self) -> None:
        self._send(messages.CancelQuestion())

    @Slot()
    def askHowToPlay(self) -> None:
        self._send(messages.AskHowToPlay())

    @Slot(str)
    def pressOnDisplay(self, action: str) -> None:
        self._ask(messages.PressOnDisplay(action))

    @Slot(str)
    def say(self, text: str) -> None:
        self._send(messages.Say(text))

    @Slot(bool)
    def askRematch(self, agree: bool) -> None:
        self._send(messages.AskRematch(agree))

    @Slot()
    def askResign(self) -> None:
        self._ask(messages.AskResign())

    @Slot(str)
    def askHurry(self, how: str) -> None:
        self._send(messages.AskHurry(how))

    @Slot(str)
    def askOffer(self, kind: str) -> None:
        self._ask(messages.AskOffer(kind))

    @Slot(int, bool)
    def askAnswer(self, number: int, accept: bool) -> None:
        self._ask(messages.AskAnswer(number, accept))

    @Slot(int)
    def askFriend(self, seat: int) -> None:
        self._ask(messages.AskFriend(seat))

    @Slot()
    def askKeep(self) -> None:
        self._ask(messages.AskKeep())

    @Slot()
    def goToNextGame(self) -> None:
        self._ask(messages.GoToNextGame())

    @Slot()
    def askSave(self) -> None:
        self._ask(messages.AskSave())

    @Slot(str, str)
    def editPreference(self, key: str, text: str) -> None:
        self._send(messages.EditPreference(key, text))

    @Slot()
    def goBack(self) -> None:
        self._send(messages.GoBack())

    @Slot(int)
    def switchSeat(self, seat: int) -> None:
        self._send(messages.SwitchSeat(seat))

    @Slot()
    def liftCurtain(self) -> None:
        self._send(messages.LiftCurtain())

    @Slot(int)
    def seek(self, step: int) -> None:
        self._send(messages.Seek(step))

    @Slot(bool)
    def showAllHands(self, on: bool) -> None:
        self._send(messages.ShowAllHands(on))

    def _ask(self, request: messages.FromWindow) -> None:
        """For what the launcher may answer with a window of its own, over this one."""
        let_children_come_forward()
        self._send(self._place)
        self._send(request)

    def _handle(self, message: messages.ToWindow) -> None:
        match message:
            case messages.Show():
                self._show(message)
            case messages.MoveRefused(reason):
                self._seat.refuse(reason)
            case messages.Notice(text):
                self.noticed.emit(text)
            case messages.HowToPlay(rich_text, problem):
                self.howToPlayCame.emit(rich_text, problem)
            case messages.ComeForward():
                self.calledForward.emit()
            case messages.AskAttention():
                self.alerted.emit()
            case messages.Ping():
                self._send(messages.Pong())

    def _show(self, state: messages.Show) -> None:
        before, self._state = self._state, state
        if state.panel != before.panel:
            self._panel = self._as_javascript(state.panel)
            self.panelChanged.emit()
        if state.chat != before.chat:
            self._chat = self._as_javascript(state.chat)
            self.chatChanged.emit()
        if state.log != before.log:
            self._log = self._as_javascript(state.log)
            self.logChanged.emit()
        if state.preferences != before.preferences:
            self._preferences = self._as_javascript(state.preferences)
            self.preferencesChanged.emit()
        if state.display != before.display:
            self._display = self._as_javascript(state.display)
            self.displayChanged.emit()
        if state.asking != before.asking:
            self.askingChanged.emit()
        self._seat.show(state)
        if not self._is_open:
            self._is_open = True
            place = state.window_place or []
            size = place[2:] or state.window_size or messages.USUAL_SIZE
            self.opened.emit(*size, place[:2], state.maximized)
            self._send(messages.Shown())
            if not state.window_size:
                self._seat.settled.connect(self._fit, Qt.ConnectionType.SingleShotConnection)

    def _fit(self) -> None:
        self.fitWanted.emit(*self._seat.own_size)

    def _as_javascript(self, value: object) -> QJSValue:
        return parse_json(self._engine, json.dumps(value, default=vars))
