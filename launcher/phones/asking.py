"""What a page and its game ask of the server, which judges each request as it would anyone's."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from functools import partial

from launcher.client.errors import ClientError
from launcher.client.play.typed_moves import move_meant
from launcher.client.play.visit import Visit, request
from launcher.phones.picture import Picture
from launcher.protocol import page as asked
from launcher.protocol import window
from launcher.protocol.lengths import MAX_CHAT_LENGTH
from launcher.protocol.rooms import Room
from launcher.protocol.words import translate
from launcher.system.rate_limit import RateLimit

_MOST_UNANSWERED_MOVES = 50
_WAYS_TO_HURRY = ("nudge", "start_clock", "call_off")


class Asking:
    def __init__(
        self,
        visit: Visit,
        picture: Picture,
        tell: Callable[..., None],
        on_change: Callable[[], None],
    ) -> None:
        """`tell` is the page's."""
        self.asked_at = 0.0
        # The news that the room is gone may overtake the answer.
        self.is_leaving = self.has_left = False
        self._visit = visit
        self._api = visit.connection.api
        self._picture = picture
        self._tell = tell
        self._on_change = on_change
        self._moves = RateLimit(per_second=20, burst=40)
        self._asks = RateLimit(per_second=2, burst=20)
        self._unanswered = 0
        self._in_order = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()

    def take(self, message: asked.FromPage) -> None:
        self.asked_at, visit = time.monotonic(), self._visit
        if isinstance(message, asked.TypedMove):
            move = window.PlayMove(move_meant(message.text.strip(), visit.legal_moves), visit.seat)
            self._begin(self._play(move, lambda reason: self._tell("refusal", text=reason)))
        elif not self._asks.take():
            self._tell("notice", text=_too_fast())
        elif visit.room:
            self._begin(self._ask(message, visit.room))

    def move(self, move: window.PlayMove) -> None:
        self.asked_at = time.monotonic()
        self._begin(self._play(move, lambda why: self._picture.seat.tell(window.MoveRefused(why))))

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    def _begin(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _play(self, move: window.PlayMove, refuse: Callable[[str], None]) -> None:
        if objection := self._objection_to(move):
            refuse(objection)
            return
        self._unanswered += 1
        try:
            answer = await self._visit.play(move.move)
            if not answer.accepted:
                reason = self._visit.words(answer.message)
                refuse(reason or translate("Phones", "That move is not allowed."))
        except ClientError as error:
            refuse(error.message)
        finally:
            self._unanswered -= 1

    def _objection_to(self, move: window.PlayMove) -> str:
        if (model := self._visit.model) is None:
            return translate("Panel", "The game is over.")
        if self._unanswered >= _MOST_UNANSWERED_MOVES or not self._moves.take():
            return _too_fast()
        # Taps on a board that cannot answer would all be played at once on reconnecting.
        if model.link_problem and self._unanswered:
            return translate("Phones", "Your last move will be played once the connection is back.")
        return model.objection_to_move(move.seat)

    async def _ask(self, message: asked.FromPage, room: Room) -> None:
        visit = self._visit
        session_id = visit.model.session.session_id if visit.model else room.session_id
        async with self._in_order:
            try:
                match message:
                    case window.GoBack():
                        visit.back_to(await request(partial(self._api.next_session, room.room_id)))
                    case asked.ShowGame():
                        visit.show_game()
                    case asked.WatchTable():
                        visit.watch(message.session_id)
                    case asked.Leave():
                        await self._leave(room)
                    case window.AskSave():
                        file = await request(partial(self._api.get_export, session_id))
                        self._tell("file", name=file.name, text=file.text)
                    case window.AskOffer(kind) if visit.model:
                        await request(partial(visit.model.offers.make, self._api, kind))
                    case window.AskAnswer(number, accept) if visit.model:
                        offers = visit.model.offers
                        # Another offer may have taken the place of the one that was answered.
                        if (card := offers.card()) and card.number == number:
                            await request(partial(offers.answer, self._api, card, accept))
                    case _:
                        await request(partial(self._call, message, room, session_id))
            except ClientError as error:
                self._tell("notice", text=visit.words(error.message))

    async def _leave(self, room: Room) -> None:
        self.is_leaving = True
        try:
            await request(partial(self._api.leave_room, room.room_id))
            self.has_left = True
        finally:
            self.is_leaving = False
            self._on_change()

    def _call(self, message: asked.FromPage, room: Room, session_id: str) -> None:
        """Blocks. The page does not choose the room or the session, so it reaches only its own."""
        api, visit = self._api, self._visit
        match message:
            case window.Say(text) if text.strip():
                api.chat(room.room_id, text[:MAX_CHAT_LENGTH])
            case asked.SetReady(ready):
                api.set_ready(room.room_id, ready)
            case _ if not session_id:
                pass
            case asked.Sit(seat):
                is_seated = room.session and room.session.seats_of(visit.connection.me.user_id)
                (api.change_role if is_seated else api.join_session)(session_id, seat)
            case asked.StandUp():
                api.stand_up(session_id)
            case asked.AddBot(seat):
                api.add_bot(session_id, seat, visit.game.default_bot_level if visit.game else "")
            case asked.RemoveBot(seat):
                api.remove_bot(session_id, seat)
            case asked.StartGame():
                api.start(session_id)
            case window.AskRematch(agree):
                api.rematch(session_id, agree)
            case window.AskResign():
                api.leave_session(session_id)
            case window.AskHurry(how) if how in _WAYS_TO_HURRY:
                api.hurry(session_id, how)


def _too_fast() -> str:
    return translate("Phones", "That was too fast. Wait a moment.")
