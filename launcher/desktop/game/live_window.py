"""The window of a game in progress: the server's events go in, and one seat's requests come out."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from launcher.client.api.feed import Event
from launcher.client.errors import ClientError
from launcher.client.play.follower import GameFollower
from launcher.client.play.offers import Question
from launcher.client.play.panel import PanelModel
from launcher.client.servers.connection import Connection
from launcher.desktop.background import Tasks, ignore
from launcher.desktop.error_messages import explain
from launcher.desktop.game.window import GameWindow, SharedWindowState
from launcher.protocol import live
from launcher.protocol import window as messages
from launcher.protocol.games import Capability
from launcher.protocol.lengths import MAX_CHAT_LENGTH
from launcher.protocol.table import OfferCard
from launcher.protocol.translation import Translation
from launcher.protocol.users import User
from launcher.system.rate_limit import RateLimit

ANSWER_MS = 20_000
_MAX_UNANSWERED_MOVES = 50


class LiveWindow(GameWindow):
    resignRequested = Signal()
    # A `Question`, and the request to send if the player confirms.
    confirmationWanted = Signal(object, object)
    # With the `User`.
    friendWanted = Signal(object)
    nextGameWanted = Signal()
    backRequested = Signal()
    gameEnded = Signal()
    yourTurn = Signal(str)
    # With the id of the finished session. `session_id` is already the new one.
    rematched = Signal(str)
    # The rematch uses another version of the game, which this process may not read.
    outdated = Signal()

    def __init__(
        self, parent: QObject, shared: SharedWindowState, connection: Connection, session_id: str
    ) -> None:
        super().__init__(parent, shared, connection, session_id)
        self._follower = GameFollower(
            connection, self._call_later, partial(self._tasks.run, failed=ignore), self.refresh
        )
        self._feed = connection.feed
        self._requests = Tasks(self, in_order=True)
        self._unsubscribe: Callable[[], None] = lambda: None
        self._unanswered: set[str] = set()
        self._moves = RateLimit(per_second=20, burst=40)
        self._asks = RateLimit(per_second=1, burst=8)
        self._deadline = QTimer(self, singleShot=True, interval=ANSWER_MS)
        self._deadline.timeout.connect(self._give_up)

    @property
    def model(self) -> PanelModel | None:
        return self._follower.model

    @property
    def room_id(self) -> str:
        return self.model.session.room_id if self.model else ""

    def stop(self) -> None:
        super().stop()
        self._requests.drop_pending()
        self._deadline.stop()
        self._unsubscribe()
        self._follower.follow("")
        self._follower.follow_room("")

    def _begin(self) -> None:
        self._unsubscribe = self._feed.subscribe(self._tasks.relay(self._take))
        self._follower.follow(self.session_id)
        self._deadline.start()

    def _give_up(self) -> None:
        link = self._feed.link
        self.ended.emit((link and link.message) or self.tr("The server is not answering."))

    def _state(self) -> messages.Show:
        if (model := self.model) is None:
            return messages.Show()
        state, others = model.show(), self._shared.waiting - {self.session_id}
        panel = replace(
            state.panel,
            games_waiting=0 if model.is_awaited else len(others),
            can_befriend=list(self._possible_friends(model)),
            can_keep=model.is_finished and self._shared.can_keep(self.connection, model.session),
        )
        return replace(state, panel=panel)

    def _possible_friends(self, model: PanelModel) -> dict[int, User]:
        """By seat. A bot that stands in for someone still has their user."""
        return {
            player.player_id: player.user
            for player in model.session.players
            if (player.departure or not player.is_bot)
            and player.user.user_id != self.connection.me.user_id
            and self._shared.relation_to(self.connection, player.user.user_id)
            in ("none", "received")
        }

    def _translate_by(self, translation: Translation) -> None:
        super()._translate_by(translation)
        self._follower.translate_by(translation)

    def _take(self, event: Event) -> None:
        before = self.model
        was_our_turn = before is not None and before.is_our_turn
        was_finished = before is not None and before.is_finished
        last_offer = before.session.offer if before else None
        if before and self._is_other_version(before, event):
            self.outdated.emit()
            return
        is_changed = self._follower.take(event)
        if self._follower.session_id != self.session_id:
            finished, self.session_id = self.session_id, self._follower.session_id
            self.rematched.emit(finished)
        elif before is None:
            self._wait_for_session(event)
        else:
            self._notify(before, event, was_our_turn)
            if (
                self._is_asked(before)
                and before.session.offer != last_offer
                and not self.is_in_front
            ):
                self.tell(messages.AskAttention())
            if is_changed:
                self.refresh()
            if before.is_finished and not was_finished:
                self.gameEnded.emit()

    def _is_asked(self, model: PanelModel) -> bool:
        offer = model.session.offer
        return offer is not None and self.connection.me.user_id in offer.waiting

    def _is_other_version(self, model: PanelModel, event: Event) -> bool:
        if not isinstance(event, live.SessionPush) or event.session.session_id != self.session_id:
            return False
        return event.session.client_hash != model.session.client_hash

    def _wait_for_session(self, event: Event) -> None:
        if self.model:
            self._deadline.stop()
            if self.connection.can(Capability.LIVE):
                self._follower.follow_room(self.room_id)
            self._fetch(self.model.session)
        elif isinstance(event, live.Gone) and event.id == self.session_id:
            self.ended.emit(event.message)

    def _notify(self, model: PanelModel, event: Event, was_our_turn: bool) -> None:
        match event:
            case live.UpdatePush() if model.is_our_turn and not (was_our_turn or self.is_in_front):
                self.tell(messages.AskAttention())
                # The inbox tells of a turn that has days.
                if not model.session.days_per_turn:
                    self.yourTurn.emit(model.words(model.session.game_name))
            case live.MoveAnswer() if event.move_id in self._unanswered:
                self._unanswered.remove(event.move_id)
                if not event.accepted:
                    reason = model.words(event.message) or self.tr("That move is not allowed.")
                    self.tell(messages.MoveRefused(reason))
            case live.Alert() if event.session_id == self.session_id and not self.is_in_front:
                self.tell(messages.AskAttention())
            case live.Problem():
                self.tell(messages.Notice(event.message))

    def _handle(self, request: messages.FromWindow) -> None:
        model, api = self.model, self.connection.api
        if model is None or self._sent is None:
            return
        panel, session_id, room_id = self._sent.panel, self.session_id, self.room_id
        match request:
            case messages.PlayMove():
                if objection := self._move(model, request):
                    self.tell(messages.MoveRefused(objection))
            case messages.SwitchSeat(seat):
                model.seating.switch_to(seat)
                self.refresh()
            case messages.LiftCurtain():
                model.seating.lift_curtain()
                self.refresh()
            case messages.Say(text) if self._sent.chat is not None and text.strip():
                unsent = self.tr("Not sent: {reason}")
                self._ask(lambda: api.chat(room_id, text[:MAX_CHAT_LENGTH]), unsent)
            case messages.AskRematch(agree) if panel.rematch:
                self._ask(lambda: api.rematch(session_id, agree))
            case messages.AskHurry(how) if panel.hurry and panel.hurry.how == how:
                self._ask(lambda: api.hurry(session_id, how))
            case messages.AskResign() if panel.can_resign and self._asks.take():
                self.resignRequested.emit()
            case messages.AskOffer(kind) if kind in [b.kind for b in panel.can_offer if b.enabled]:
                offers = model.offers
                self._confirm(offers.before_offering(kind), partial(offers.make, api, kind))
            case messages.AskAnswer() if panel.offer and panel.offer.number == request.number:
                self._answer(model, panel.offer, request.accept)
            case messages.AskFriend(seat) if self._asks.take():
                if user := self._possible_friends(model).get(seat):
                    self.friendWanted.emit(user)
            case messages.AskKeep() if panel.can_keep and self._asks.take():
                self._shared.keep(self.connection, model.session)
            case messages.GoToNextGame() if panel.games_waiting and self._asks.take():
                self.nextGameWanted.emit()
            case messages.GoBack() if panel.back_label:
                self.backRequested.emit()

    def _answer(self, model: PanelModel, offer: OfferCard, accept: bool) -> None:
        answer = partial(model.offers.answer, self.connection.api, offer, accept)
        if offer.can_answer or (offer.can_withdraw and not accept):
            self._confirm(model.offers.before_accepting(offer) if accept else None, answer)

    def _confirm(self, question: Question | None, request: Callable[[], object]) -> None:
        if question is None:
            self._ask(request)
        elif self._asks.take():
            self.confirmationWanted.emit(question, request)

    def _move(self, model: PanelModel, request: messages.PlayMove) -> str:
        """Why the move was not sent, if it was not."""
        if objection := model.objection_to_move(request.seat):
            return objection
        if len(self._unanswered) >= _MAX_UNANSWERED_MOVES or not self._moves.take():
            return self._too_fast()
        # Clicks on a board that cannot answer would all be played at once on reconnecting.
        if model.link_problem and self._unanswered:
            return self.tr("Your last move will be played once the connection is back.")
        try:
            self._unanswered.add(self._follower.send_move(request.move, request.seat))
        except ClientError as error:
            return explain(error)
        return ""

    def _ask(self, request: Callable[[], object], failure: str = "{reason}") -> None:
        def report(problem: str) -> None:
            self.tell(messages.Notice(failure.format(reason=problem)))

        if self._asks.take():
            self._requests.run(request, ignore, report)
        else:
            report(self._too_fast())
