"""Following one game and its rematches, for a window or a terminal."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from launcher.client.api.feed import Event, LinkChanged
from launcher.client.errors import ClientError
from launcher.client.play.panel import PanelModel
from launcher.client.servers.connection import Connection
from launcher.protocol import live
from launcher.protocol.games import Capability
from launcher.protocol.rooms import Room
from launcher.protocol.sessions import LogLine, Session
from launcher.protocol.translation import Translation
from launcher.protocol.words import translate

# How long the mover sees what their move did, before the screen is covered for the next seat.
LAST_LOOK_SECONDS = 1.2
_RETRY_SECONDS = 2

# Runs the first function on a thread, and gives the second its answer on the front end's own.
InBackground = Callable[[Callable[[], Any], Callable[[Any], None]], object]


class GameFollower:
    """The front end passes it the feed's events, on the thread that `call_later` uses too."""

    def __init__(
        self,
        connection: Connection,
        call_later: Callable[[float, Callable[[], None]], object],
        in_background: InBackground,
        on_change: Callable[[], None],
    ) -> None:
        self.session_id = ""
        self.followed: set[str] = set()
        # None until the server has told of the first session. A rematch keeps it.
        self.model: PanelModel | None = None
        self.room: Room | None = None
        self.link_problem = ""
        self._words: Callable[[str], str] = str
        self._connection = connection
        self._feed = connection.feed
        self._room_id = ""
        self._is_outside = False
        self._call_later = call_later
        self._in_background = in_background
        self._on_change = on_change

    def follow(self, session_id: str) -> None:
        """With an empty id, follow none."""
        if session_id:
            self._feed.watch_session(session_id)
        if self.session_id:
            self._feed.unwatch(self.session_id)
        self.session_id = session_id
        self.followed.add(session_id)

    def follow_room(self, room_id: str) -> None:
        if room_id:
            self._feed.watch_room(room_id)
        if self._room_id:
            self._feed.unwatch(self._room_id)
        self._room_id = room_id

    def translate_by(self, translation: Translation) -> None:
        # The log's lines are shown again and again, and each is matched against many patterns.
        self._words = lru_cache(maxsize=1024)(translation)
        self._tell_model()

    def send_move(self, move: str, seat: int) -> str:
        """Returns the `move_id` that the answer will carry. Raises `ClientError`."""
        return self._feed.send_move(self.session_id, move, seat)

    def take(self, event: Event) -> bool:
        """Whether there may be something new to show."""
        match event:
            case live.SessionPush(session=session) if session.session_id == self.session_id:
                self._take_session(session)
            case live.UpdatePush() if self.model and event.session_id == self.session_id:
                was_due = self.model.seating.curtain_is_due
                self.model.take_update(event)
                if self.model.seating.curtain_is_due and not was_due:
                    self._call_later(LAST_LOOK_SECONDS, self._drop_curtain)
                self._fill_log()
            case live.RoomPush(room=room) if room.room_id == self._room_id:
                self.room, self._is_outside = room, False
            case live.Gone() if event.id == self._room_id:
                self.room, self._is_outside = None, True
            case live.Gone() if self.model and event.id == self.session_id:
                self.model.gone = event.message
            case LinkChanged():
                reconnecting = translate("Panel", "Connection lost. Reconnecting…")
                self.link_problem = "" if event.connected else reconnecting
            case _:
                return False
        self._tell_model()
        return True

    def _tell_model(self) -> None:
        if model := self.model:
            model.room, model.link_problem, model.words = self.room, self.link_problem, self._words
            model.is_outside = self._is_outside

    def _take_session(self, session: Session) -> None:
        # Leave to watch from outside a room is for one game.
        if session.rematch_id and session.rematch_id not in self.followed and not self._is_outside:
            self.follow(session.rematch_id)
        elif self.model:
            self.model.take_session(session)
        else:
            is_modern = self._connection.can(Capability.LIVE)
            self.model = PanelModel(session, self._connection.me.user_id, is_modern)
            self.model.may_pause = self._connection.can(Capability.DAYS_TO_MOVE)

    def _fill_log(self) -> None:
        model, session_id = self.model, self.session_id
        if model is None or model.session.session_id != session_id:
            return
        log = model.log

        def read() -> list[LogLine] | None:
            try:
                return self._connection.api.get_log(session_id)
            except ClientError as error:
                return None if error.is_temporary else known

        def take(whole: list[LogLine] | None) -> None:
            log.end_reading(whole)
            self._call_later(_RETRY_SECONDS if whole is None else 0, self._fill_log)
            self._on_change()

        if log.has_gap and not log.is_being_read:
            known = log.lines
            log.begin_reading()
            self._in_background(read, take)

    def _drop_curtain(self) -> None:
        if self.model:
            self.model.seating.drop_curtain()
            self._on_change()
