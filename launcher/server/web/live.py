"""What is said on the WebSocket: moves in, pushes out. `live_socket.py` carries the frames."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Coroutine
from typing import Any, Protocol

from pydantic import ValidationError
from pydantic_core import to_json

from launcher.protocol import live as messages
from launcher.protocol.errors import Reason
from launcher.protocol.sessions import MoveResult
from launcher.server.errors import Refused
from launcher.server.hub import Subscriber
from launcher.server.people.users import hash_token
from launcher.server.services import Services
from launcher.server.web.guests import require_hosted_room, require_hosted_session

log = logging.getLogger(__name__)

# With this many messages waiting, nothing more is read until they are done.
_MOST_IN_PROGRESS = 64
_BURST_SECONDS = 5
# Until it is welcome, and for another hello, a connection's messages take this one lane.
_GREETING = ""

_AboutAPlace = messages.SendMove | messages.WatchSession | messages.WatchRoom | messages.Unwatch


class Line(Protocol):
    def send_text(self, text: bytes) -> None: ...

    def hang_up(self) -> None: ...

    def set_reading(self, is_wanted: bool) -> None: ...

    def begin(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """A stopping server waits for it: a move must not be cut between storing and telling."""

    def finish(self, task: asyncio.Task[None]) -> None: ...


class Conversation(Subscriber):
    __slots__ = (
        "_allowance",
        "_counted_at",
        "_has_ended",
        "_hosted_room",
        "_in_progress",
        "_lanes",
        "_line",
        "_server",
    )

    def __init__(self, line: Line, server: Services, hosted_room: str | None) -> None:
        super().__init__()
        self._line = line
        self._server = server
        self._hosted_room = hosted_room
        # Messages about one place keep their order, and a slow game holds up no other.
        self._lanes: dict[str, tuple[list[messages.ClientMessage], asyncio.Task[None]]] = {}
        self._in_progress = 0
        self._has_ended = False
        self._allowance = 0.0
        self._counted_at = -float(_BURST_SECONDS)

    def send_encoded(self, message: bytes) -> None:
        self._line.send_text(message)

    def close(self) -> None:
        self._line.hang_up()

    def hear(self, frame: bytes) -> None:
        try:
            message = messages.decode_client_message(frame)
        except ValidationError as error:
            self._complain(_invalid(error), is_fatal=not self.user_id or self._is_too_fast())
            return
        if self._is_too_fast():
            self._turn_away(message)
        elif self.user_id and _GREETING not in self._lanes:
            self._route(message)
        else:
            self._enqueue(_GREETING, message)

    def end(self) -> None:
        self._has_ended = True
        self._server.matchmaking.leave(self)
        if self.user_id and not self._lanes:
            self._server.hub.disconnect(self)

    def _is_too_fast(self) -> bool:
        rate, now = self._server.options.tuning.messages_per_second, time.monotonic()
        earned = self._allowance + (now - self._counted_at) * rate
        self._allowance, self._counted_at = min(earned, rate * _BURST_SECONDS) - 1, now
        return self._allowance < 0

    def _turn_away(self, message: messages.ClientMessage) -> None:
        rate = self._server.options.tuning.messages_per_second
        refusal = Refused(Reason.TOO_FAST, f"Send at most {rate:g} messages a second.")
        if isinstance(message, messages.SendMove) and self._allowance > -rate * _BURST_SECONDS:
            self._answer(message, False, str(refusal))
        else:
            # A client that connects again also watches again, so nothing of its stays unanswered.
            self._complain(refusal, is_fatal=True)

    def _route(self, message: messages.ClientMessage) -> None:
        if type(message) is messages.SendMove:
            self._enqueue(f"at {message.session_id}", message)
            return
        matchmaking = self._server.matchmaking
        match message:
            case messages.Hello():
                self._enqueue(_GREETING, message)
            case messages.JoinQueue():
                self._join_queue(message.game_id)
            case messages.LeaveQueue():
                matchmaking.leave(self)
            case messages.AcceptBots():
                matchmaking.accept_bots(self)
            case _:
                self._enqueue(f"at {_place_of(message)}", message)

    def _enqueue(self, lane: str, message: messages.ClientMessage) -> None:
        if lane in self._lanes:
            self._lanes[lane][0].append(message)
        else:
            self._lanes[lane] = [message], self._line.begin(self._work_off(lane))
        self._in_progress += 1
        if self._in_progress == _MOST_IN_PROGRESS:
            self._line.set_reading(False)

    async def _work_off(self, lane: str) -> None:
        waiting, task = self._lanes[lane]
        try:
            while waiting:
                message = waiting.pop(0)
                if lane == _GREETING:
                    await self._greet_or_pass_on(message)
                elif isinstance(message, messages.SendMove):
                    try:
                        result = await self._move(message)
                    except Refused as refusal:
                        self._answer(message, False, str(refusal))
                    else:
                        self._answer(message, result.accepted, result.message)
                elif isinstance(message, _AboutAPlace):
                    await self._watch(message)
                self._in_progress -= 1
                if self._in_progress == _MOST_IN_PROGRESS - 1:
                    self._line.set_reading(True)
        except Exception:
            log.exception("A live message failed")
            self.close()
        finally:
            del self._lanes[lane]
            self._line.finish(task)
            if self._has_ended:
                self.end()

    async def _greet_or_pass_on(self, message: messages.ClientMessage) -> None:
        if self.user_id and not isinstance(message, messages.Hello):
            self._route(message)
            return
        try:
            await self._greet(message.token if isinstance(message, messages.Hello) else "")
        except Refused as refusal:
            self._complain(refusal, is_fatal=not self.user_id)
            if not self.user_id:
                self._lanes[_GREETING][0].clear()

    async def _greet(self, token: str) -> None:
        """Another hello from the same user renews a token that is about to expire."""
        user_id = await self._server.users.token_owner(token)
        if self.user_id and user_id != self.user_id:
            raise Refused(Reason.INVALID, "This connection has already said hello.")
        if user_id is None:
            raise Refused(Reason.NO_USER, "This server does not know your token.")
        self.token_hash = hash_token(token)
        if not self.user_id:
            self._server.hub.connect(self, user_id)
            self.send(messages.Welcome(user_id=user_id))

    def _move(self, move: messages.SendMove) -> Awaitable[MoveResult]:
        if self._hosted_room:
            return self._move_as_guest(move)
        return self._server.referee.move(self.user_id, move.session_id, move)

    async def _move_as_guest(self, move: messages.SendMove) -> MoveResult:
        await require_hosted_session(self._server, self._hosted_room, move.session_id)
        return await self._server.referee.move(self.user_id, move.session_id, move)

    def _answer(self, move: messages.SendMove, accepted: bool, text: str) -> None:
        # The fields of `MoveAnswer`. Building the shape would cost more than sending it.
        fields = {
            "type": "move_answer",
            "session_id": move.session_id,
            "move_id": move.move_id,
            "accepted": accepted,
            "message": text,
        }
        self._line.send_text(to_json(fields))

    async def _watch(self, message: _AboutAPlace) -> None:
        server, place_id = self._server, _place_of(message)
        try:
            if isinstance(message, messages.WatchSession):
                await require_hosted_session(server, self._hosted_room, place_id)
                await server.reading.watch_session(self, place_id)
            elif isinstance(message, messages.WatchRoom):
                require_hosted_room(self._hosted_room, place_id)
                await server.reading.watch_room(self, place_id)
            else:
                server.hub.unwatch(self, place_id)
        except Refused as refusal:
            if refusal.reason is Reason.UNAVAILABLE:
                # The place has not gone, so the client should come back and watch again.
                self._complain(refusal, is_fatal=True)
            else:
                self.refuse(place_id, refusal)

    def _join_queue(self, game_id: str) -> None:
        try:
            if self._hosted_room:
                raise Refused(Reason.FORBIDDEN, "There is no quick match on this computer.")
            self._server.matchmaking.join(self, game_id)
        except Refused as refusal:
            self.refuse(game_id, refusal)

    def _complain(self, refusal: Refused, is_fatal: bool) -> None:
        self.send(messages.Problem(reason=refusal.reason, message=str(refusal)))
        if is_fatal:
            self.close()


def _place_of(message: _AboutAPlace) -> str:
    if isinstance(message, messages.WatchRoom):
        return message.room_id
    return message.id if isinstance(message, messages.Unwatch) else message.session_id


def _invalid(error: ValidationError) -> Refused:
    first = error.errors()[0]
    where = ".".join(map(str, first["loc"])) or "message"
    return Refused(Reason.INVALID, f"{where}: {first['msg']}."[:300])
