"""The window of a game in progress: the server's news goes in, one seat's wishes come out."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from launcher.client.api.feed import Event, LinkChanged
from launcher.client.errors import ClientError
from launcher.client.play.panel import Match
from launcher.client.servers.connection import Connection
from launcher.desktop.background import Tasks, ignore
from launcher.desktop.game.window import Commons, GameWindow
from launcher.desktop.troubles import explain
from launcher.protocol import live, table
from launcher.protocol.games import Capability
from launcher.protocol.lengths import MAX_CHAT_LENGTH
from launcher.protocol.sessions import Session
from launcher.system.rate_limit import RateLimit

ANSWER_MS = 20_000
# How long the mover sees what their move did, before the curtain falls.
LAST_LOOK_MS = 1200
_MAX_UNANSWERED_MOVES = 50


class LiveWindow(GameWindow):
    resignRequested = Signal()
    backRequested = Signal()
    yourTurn = Signal(str)
    # With the id of the finished session. `session_id` is already the new one.
    rematched = Signal(str)
    # The rematch uses another version of the game, which this process may not read.
    outdated = Signal()

    def __init__(
        self, parent: QObject, commons: Commons, connection: Connection, session_id: str
    ) -> None:
        super().__init__(parent, commons, connection, session_id)
        self.match: Match | None = None
        self._feed = connection.feed
        self._requests = Tasks(self, in_order=True)
        self._undo: list[Callable[[], None]] = []
        self._unanswered: set[str] = set()
        self._in_front = True
        self._moves = RateLimit(per_second=20, burst=40)
        self._asks = RateLimit(per_second=1, burst=8)
        self._patience = QTimer(self, singleShot=True, interval=ANSWER_MS)
        self._patience.timeout.connect(self._give_up)
        self._last_look = QTimer(self, singleShot=True, interval=LAST_LOOK_MS)
        self._last_look.timeout.connect(self._drop_curtain)

    @property
    def room_id(self) -> str:
        return self.match.session.room_id if self.match else ""

    def stop(self) -> None:
        super().stop()
        self._requests.drop_pending()
        self._patience.stop()
        while self._undo:
            self._undo.pop()()

    def _begin(self) -> None:
        self._undo.append(self._feed.subscribe(self._tasks.relay(self._take)))
        self._undo.append(lambda: self._feed.unwatch(self.session_id))
        self._feed.watch_session(self.session_id)
        self._patience.start()

    def _give_up(self) -> None:
        link = self._feed.link
        self.ended.emit((link and link.message) or self.tr("The server is not answering."))

    def _state(self) -> table.Show:
        return self.match.show() if self.match else table.Show()

    def _take(self, event: Event) -> None:
        if isinstance(event, live.SessionPush) and event.session.session_id == self.session_id:
            self._take_session(event.session)
        elif self.match is not None:
            self._take_news(self.match, event)
        elif isinstance(event, live.Gone) and event.id == self.session_id:
            self.ended.emit(event.message)

    def _take_session(self, session: Session) -> None:
        if session.rematch_id and session.rematch_id != self.session_id:
            finished, self.session_id = self.session_id, session.rematch_id
            self._feed.watch_session(self.session_id)
            self._feed.unwatch(finished)
            self.rematched.emit(finished)
        elif self.match is None:
            self._patience.stop()
            modern = self.connection.can(Capability.LIVE)
            self.match = Match(session, self.connection.me.user_id, modern)
            if modern and session.room_id:
                self._feed.watch_room(session.room_id)
                self._undo.append(lambda: self._feed.unwatch(session.room_id))
            self._fetch(session)
        elif session.client_hash != self.match.session.client_hash:
            self.outdated.emit()
        else:
            self.match.take_session(session)
            self.refresh()

    def _take_news(self, match: Match, event: Event) -> None:
        match event:
            case live.UpdatePush():
                self._take_update(match, event)
            case live.RoomPush(room=room) if room.room_id == self.room_id:
                match.room = room
            case live.MoveAnswer() if event.move_id in self._unanswered:
                self._unanswered.remove(event.move_id)
                if not event.accepted:
                    reason = event.message or self.tr("That move is not allowed.")
                    self.tell(table.MoveRefused(reason))
                return
            case live.Gone() if event.id == self.session_id:
                match.gone = event.message
            case live.Gone() if event.id == self.room_id:
                match.room = None
            case live.Alert() if event.session_id == self.session_id and not self._in_front:
                self.tell(table.Alert())
            case live.Problem():
                self.tell(table.Notice(event.message))
            case LinkChanged():
                reconnecting = self.tr("Connection lost. Reconnecting…")
                match.link_trouble = "" if event.connected else reconnecting
            case _:
                return
        self.refresh()

    def _take_update(self, match: Match, update: live.UpdatePush) -> None:
        was_our_turn = match.is_our_turn
        match.take_update(update)
        if match.seating.curtain_is_due and not self._last_look.isActive():
            self._last_look.start()
        if match.is_our_turn and not was_our_turn and not self._in_front:
            self.tell(table.Alert())
            self.yourTurn.emit(match.session.game_name)

    def _drop_curtain(self) -> None:
        if self.match:
            self.match.seating.drop_curtain()
            self.refresh()

    def _grant(self, wish: table.FromWindow) -> None:
        match, api = self.match, self.connection.api
        if match is None or self._sent is None:
            return
        panel, session_id, room_id = self._sent.panel, self.session_id, self.room_id
        match wish:
            case table.PlayMove():
                if objection := self._move(match, wish):
                    self.tell(table.MoveRefused(objection))
            case table.InFront(active):
                self._in_front = active
            case table.SwitchSeat(seat):
                match.seating.switch_to(seat)
                self.refresh()
            case table.LiftCurtain():
                match.seating.lift_curtain()
                self.refresh()
            case table.Say(text) if self._sent.chat is not None and text.strip():
                unsent = self.tr("Not sent: {reason}")
                self._ask(lambda: api.chat(room_id, text[:MAX_CHAT_LENGTH]), unsent)
            case table.AskRematch(agree) if panel.rematch:
                self._ask(lambda: api.rematch(session_id, agree))
            case table.AskHurry(how) if panel.hurry and panel.hurry.how == how:
                self._ask(lambda: api.hurry(session_id, how))
            case table.AskResign() if panel.can_resign and self._asks.take():
                self.resignRequested.emit()
            case table.GoBack() if panel.back_label:
                self.backRequested.emit()

    def _move(self, match: Match, wish: table.PlayMove) -> str:
        """Why the move was not sent, if it was not."""
        if objection := match.objection_to_move(wish.seat):
            return objection
        if len(self._unanswered) >= _MAX_UNANSWERED_MOVES or not self._moves.take():
            return self._too_fast()
        # Clicks on a board that cannot answer would all be played at once on reconnecting.
        if match.link_trouble and self._unanswered:
            return self.tr("Your last move will be played once the connection is back.")
        try:
            self._unanswered.add(self._feed.send_move(self.session_id, wish.move, wish.seat))
        except ClientError as error:
            return explain(error)
        return ""

    def _ask(self, request: Callable[[], object], failure: str = "{reason}") -> None:
        def report(problem: str) -> None:
            self.tell(table.Notice(failure.format(reason=problem)))

        if self._asks.take():
            self._requests.run(request, ignore, report)
        else:
            report(self._too_fast())

    def _too_fast(self) -> str:
        return self.tr("That was too fast. Wait a moment.")
