"""Every seat's copy of the game. They load a few at a time, so the window answers in between."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Property, QObject, Qt, QTimer, Signal, Slot

from launcher.authoring.studio.window.seat_guards import SeatGuards
from launcher.game_window.game_seat import GameSeat
from launcher.game_window.game_texts import use_texts
from launcher.protocol import window as messages
from launcher.protocol.lines import Message
from launcher.protocol.studio import Loaded, ShowSeats

# Long enough for the seat that has just loaded to be drawn.
_PAUSE_MS = 15
# With more copies than this, only the watched one animates.
_MOST_ANIMATED = 4
# After the first. Drawing the window between every two would take a third of the time.
_LOADED_TOGETHER = 5


class SeatCopies(QObject):
    quitAsked = Signal()
    waitingChanged = Signal()

    def __init__(self, clients: Path, send: Callable[[Message], None]) -> None:
        super().__init__()
        self._clients = clients
        self._send = send
        # An engine that is being deleted may still ask its guards, so none is let go.
        self.guards = SeatGuards(clients)
        self._kept_guards = {"": self.guards}
        self._copies: list[GameSeat] = []
        self._look = messages.Show()
        self._wanted = ShowSeats(-1, "", [])
        self._watched = 0
        self._waiting: list[int] = []
        self._loading: list[GameSeat] = []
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
        if wanted.texts != before.texts:
            use_texts(wanted.texts or {})
        if wanted.client and wanted.client != before.client:
            self.guards = self._guards_for(wanted.client)
        if wanted.load_number != before.load_number:
            for guards in self._kept_guards.values():
                guards.stop_preparing()
            self._waiting = list(range(len(wanted.seats)))
            self.waitingChanged.emit()
            self._loading, self._is_first = [], True
            self._load_soon.start()
        # Positions that come faster than they are drawn are skipped.
        self._apply_soon.start()

    def set_look(self, dark: bool, reduced_motion: bool) -> None:
        self._look = replace(self._look, dark=dark, reduced_motion=reduced_motion)
        self._apply_soon.start()

    @Slot(bool)
    def setTouch(self, touch: bool) -> None:
        self._look = replace(self._look, touch=touch)
        self._apply_soon.start()

    def refuse(self, seat: int, reason: str) -> None:
        for copy, view in zip(self._copies, self._wanted.seats, strict=False):
            if view.seat == seat:
                copy.refuse(reason)

    def _guards_for(self, client: str) -> SeatGuards:
        if client not in self._kept_guards:
            self._kept_guards[client] = SeatGuards(self._clients / client)
            self._kept_guards[client].quitAsked.connect(self.quitAsked)
        return self._kept_guards[client]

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
            if place not in self._waiting and not self._show_at(place) and copy in self._loading:
                self._note_settled(copy)

    def _show_at(self, place: int) -> bool:
        seats, copy = self._wanted.seats, self._copies[place]
        frame = seats[place].frame if place < len(seats) else None
        copy.guards = self.guards
        is_still = len(seats) > _MOST_ANIMATED and place != self._watched
        look = replace(self._look, reduced_motion=True) if is_still else self._look
        copy.show(replace(look, load_number=self._wanted.load_number, game=frame))
        return frame is not None

    def _load_next(self) -> None:
        while self._waiting and len(self._loading) < (1 if self._is_first else _LOADED_TOGETHER):
            place = self._watched if self._watched in self._waiting else self._waiting[0]
            self._waiting.remove(place)
            if self._show_at(place):
                self._loading.append(self._copies[place])
        self.waitingChanged.emit()
        if not self._loading:
            self._send(Loaded(self._wanted.load_number, every_seat=True))
            self._prepare_for_a_save()

    def _prepare_for_a_save(self) -> None:
        client, count = self._wanted.client, len(self._wanted.seats)
        if not client:
            return
        coming = self._guards_for(str(int(client) + 1))
        for guards in self._kept_guards.values():
            if guards is not coming:
                guards.drop_spares()
        if count > _MOST_ANIMATED:
            coming.prepare(count, like=self.guards.bundle)

    @Slot()
    def _on_settled(self) -> None:
        if isinstance(copy := self.sender(), GameSeat) and copy in self._loading:
            if self._is_first and self._waiting:
                self._send(Loaded(self._wanted.load_number, every_seat=False))
                self.guards.compile_client()
            self._is_first = False
            self._note_settled(copy)

    def _note_settled(self, copy: GameSeat) -> None:
        self._loading.remove(copy)
        if not self._loading:
            self._load_soon.start()
