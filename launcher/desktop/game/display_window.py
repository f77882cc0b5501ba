"""A room's table display: the public view of each of its games, for everyone around one screen."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from launcher.client.api.feed import Event
from launcher.client.play.display import display_state
from launcher.client.play.follower import GameFollower
from launcher.client.servers.connection import Connection
from launcher.desktop.background import ignore
from launcher.desktop.game.window import GameWindow, SharedWindowState
from launcher.protocol import live
from launcher.protocol import window as messages
from launcher.protocol.rooms import Room
from launcher.protocol.sessions import Status, Update
from launcher.protocol.translation import Translation
from launcher.system.rate_limit import RateLimit

_RETRY_SECONDS = 2


class DisplayWindow(GameWindow):
    """It goes by its room's id, which is what `session_id` holds."""

    # With the session in which this computer's user has a seat.
    seatWanted = Signal(object)
    # The room has another game, which this process may not read.
    outdated = Signal()

    def __init__(
        self, parent: QObject, shared: SharedWindowState, connection: Connection, room_id: str
    ) -> None:
        super().__init__(parent, shared, connection, room_id)
        self._follower = GameFollower(
            connection, self._call_later, partial(self._tasks.run, failed=ignore), self.refresh
        )
        self._unsubscribe: Callable[[], None] = lambda: None
        self._client_hash: str | None = None
        self._is_reading = self._is_behind = False
        self._presses = RateLimit(per_second=1, burst=5)

    def stop(self) -> None:
        super().stop()
        self._unsubscribe()
        self._follower.follow("")
        self._follower.follow_room("")

    def _begin(self) -> None:
        self._unsubscribe = self.connection.feed.subscribe(self._tasks.relay(self._take))
        self._follower.follow_room(self.session_id)

    def _state(self) -> messages.Show:
        model, room = self._follower.model, self._follower.room
        assert model and room
        link = self._shared.phone_link(self.connection, room)
        return display_state(model, room, self.connection.me.user_id, link)

    def _translate_by(self, translation: Translation) -> None:
        super()._translate_by(translation)
        self._follower.translate_by(translation)

    def _take(self, event: Event) -> None:
        follower = self._follower
        match event:
            case live.Gone():
                # A game that has not begun may be replaced, and the room then names the next.
                if event.id == self.session_id:
                    self.ended.emit("" if self.is_shown else event.message)
            case live.UpdatePush() if event.views:
                if event.session_id == follower.session_id:
                    self._read_public_view()
            case live.SessionPush(session=session) if session.session_id == follower.session_id:
                if self._client_hash not in (None, session.client_hash):
                    self.outdated.emit()
                    return
                follower.take(event)
                if self._client_hash is None and follower.model:
                    self._client_hash = session.client_hash
                    self._fetch(session)
                self.refresh()
            case _ if follower.take(event):
                if isinstance(event, live.RoomPush):
                    self._follow(event.room)
                self.refresh()

    def _follow(self, room: Room) -> None:
        if room.session is None and self._follower.model is None:
            self.ended.emit(self.tr("Choose a game for the room first."))
        elif room.session and room.session_id not in self._follower.followed:
            self._follower.follow(room.session_id)

    def _read_public_view(self) -> None:
        """Someone who has a seat is pushed its view, which must not come near this window."""
        self._is_behind = self._is_reading
        if not self._is_reading:
            self._is_reading = True
            read = partial(self.connection.api.get_update, self._follower.session_id, public=True)
            self._tasks.run(read, self._take_public_view, self._read_again)

    def _take_public_view(self, update: Update) -> None:
        self._is_reading = False
        model = self._follower.model
        latest = model.update if model else None
        if not (latest and latest.version > update.version):
            # An older server answers with the seat's view all the same.
            public = update.model_dump(exclude={"views", "legal_moves"})
            self._take(live.UpdatePush.model_validate(public))
        if self._is_behind:
            self._read_public_view()

    def _read_again(self, _problem: str) -> None:
        self._is_reading = False
        model = self._follower.model
        if model and model.session.status is not Status.WAITING:
            self._call_later(_RETRY_SECONDS, self._read_public_view)

    def _note_size(self, width: int, height: int) -> None:
        """A player's window for this game should not open as large as a display."""

    def _handle(self, request: messages.FromWindow) -> None:
        model, display = self._follower.model, self._sent and self._sent.display
        if not (isinstance(request, messages.PressOnDisplay) and model and display):
            return
        offered = [button.action for button in display.buttons if button.enabled]
        if request.action not in offered or not self._presses.take():
            return
        if request.action == "open_seat":
            self.seatWanted.emit(model.session)
            return
        api, session_id = self.connection.api, model.session.session_id
        calls: dict[str, Callable[[], object]] = {
            "start": partial(api.start, session_id),
            "stand_up": partial(api.stand_up, session_id),
            "next_game": partial(api.next_session, self.session_id),
        }
        self._tasks.run(calls[request.action], ignore, lambda why: self.tell(messages.Notice(why)))
