"""Every seat's copy of the game. They load one at a time, so the window answers in between."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import cast

from PySide6.QtCore import Property, QObject, Qt, QTimer, Signal, Slot
from PySide6.QtQml import QQmlApplicationEngine

from launcher.game_window.game_seat import GameSeat
from launcher.game_window.guarded_engine import Guards
from launcher.protocol import window as messages
from launcher.protocol.lines import Message
from launcher.protocol.studio import Loaded, ShowSeats

# Long enough for the seat that has just loaded to be drawn.
_PAUSE_MS = 15
# With more copies than this, only the watched one animates.
_MOST_ANIMATED = 4


class _SeatGuards(Guards):
    quitAsked = Signal()

    def create_engine(self, parent: QObject) -> QQmlApplicationEngine:
        engine = super().create_engine(parent)
        # Qt connects its own at the first load, which is of our stage and not yet of the game.
        engine.objectCreated.connect(self._keep_running)
        return engine

    @Slot()
    def _keep_running(self) -> None:
        """`Qt.quit()` closes a player's window, but must not close the studio."""
        engine = cast(QQmlApplicationEngine, self.sender())
        for signal in (engine.quit, engine.exit):
            signal.disconnect()
            signal.connect(self.quitAsked)


class SeatCopies(QObject):
    quitAsked = Signal()
    waitingChanged = Signal()

    def __init__(self, clients: Path, send: Callable[[Message], None]) -> None:
        super().__init__()
        self._clients = clients
        self._send = send
        # An engine that is being deleted may still ask its guards, so none is let go.
        self.guards = _SeatGuards(clients)
        self._kept_guards = [self.guards]
        self._copies: list[GameSeat] = []
        self._look = messages.Show()
        self._wanted = ShowSeats(-1, "", [])
        self._watched = 0
        self._waiting: list[int] = []
        self._loading: GameSeat | None = None
        self._is_first = False
        self._apply_soon = QTimer(self, singleShot=True, interval=0)
        self._apply_soon.timeout.connect(self._apply)
        self._load_soon = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._load_soon.timeout.connect(self._load_next)

    # The places that are yet to load.
    waiting = Property(list, lambda self: self._waiting, notify=waitingChanged)

    @Slot(int, result=QObject)
    def copyAt(self, place: int) -> GameSeat:
        while len(self._copies) <= place:
            self._copies.append(self._create_copy(len(self._copies)))
        return self._copies[place]

    @Slot(int)
    def watch(self, place: int) -> None:
        """This seat reloads first, and is the one that is heard."""
        self._watched = place
        self._apply_soon.start()

    def show(self, wanted: ShowSeats) -> None:
        before, self._wanted = self._wanted, wanted
        if wanted.client and wanted.client != before.client:
            self.guards = _SeatGuards(self._clients / wanted.client)
            self.guards.quitAsked.connect(self.quitAsked)
            self._kept_guards.append(self.guards)
        if wanted.load_number != before.load_number:
            self._waiting = list(range(len(wanted.seats)))
            self.waitingChanged.emit()
            self._loading, self._is_first = None, True
            self._load_soon.start()
        # Positions that come faster than they are drawn are skipped.
        self._apply_soon.start()

    def set_look(self, dark: bool, reduced_motion: bool) -> None:
        self._look = messages.Show(dark=dark, reduced_motion=reduced_motion)
        self._apply_soon.start()

    def refuse(self, seat: int, reason: str) -> None:
        for copy, view in zip(self._copies, self._wanted.seats, strict=False):
            if view.seat == seat:
                copy.refuse(reason)

    def _create_copy(self, place: int) -> GameSeat:
        def send(request: messages.FromWindow) -> None:
            heard = self._watched if self._watched < len(self._wanted.seats) else 0
            if place == heard or not isinstance(request, messages.PlaySound):
                self._send(request)

        copy = GameSeat(self.guards, send)
        copy.setParent(self)
        copy.settled.connect(self._on_settled, Qt.ConnectionType.QueuedConnection)
        return copy

    def _apply(self) -> None:
        for place, copy in enumerate(self._copies):
            # A copy that loses its view while it loads will never settle.
            if place not in self._waiting and not self._show_at(place) and copy is self._loading:
                self._loading = None
                self._load_soon.start()

    def _show_at(self, place: int) -> bool:
        seats, copy = self._wanted.seats, self._copies[place]
        frame = seats[place].frame if place < len(seats) else None
        copy.guards = self.guards
        is_still = len(seats) > _MOST_ANIMATED and place != self._watched
        look = replace(self._look, reduced_motion=True) if is_still else self._look
        copy.show(replace(look, load_number=self._wanted.load_number, game=frame))
        return frame is not None

    def _load_next(self) -> None:
        while self._waiting:
            place = self._watched if self._watched in self._waiting else self._waiting[0]
            self._waiting.remove(place)
            self.waitingChanged.emit()
            if self._show_at(place):
                self._loading = self._copies[place]
                return
        self._send(Loaded(self._wanted.load_number, every_seat=True))

    @Slot()
    def _on_settled(self) -> None:
        if self._loading is None or self.sender() is not self._loading:
            return
        if self._is_first and self._waiting:
            self._send(Loaded(self._wanted.load_number, every_seat=False))
        self._loading, self._is_first = None, False
        self._load_soon.start()
