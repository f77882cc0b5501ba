"""What is said on the WebSocket: moves in, pushes out."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any, Protocol

from msgspec.json import encode
from pydantic import ValidationError

from launcher.protocol import live as messages
from launcher.protocol.errors import Reason
from launcher.protocol.sessions import MoveResult
from launcher.server.model.errors import Refused
from launcher.server.play.subscribers import Subscriber
from launcher.server.services import Services
from launcher.server.users.users import hash_token
from launcher.server.web.callers import (
    ONLY_THE_HOSTED_ROOM,
    require_hosted_room,
    require_hosted_session,
)
from launcher.server.web.limits import Limits
from launcher.server.web.origins import Origin
from launcher.system.rate_limit import RateLimit

log = logging.getLogger(__name__)

# With this many messages waiting, nothing more is read until they are done.
_MOST_IN_PROGRESS = 64
_BURST_SECONDS = 5
# Until it is welcome, and for another hello, a connection's messages take this one queue.
_GREETING = ""

_AboutOneId = (
    messages.SendMove
    | messages.WatchSession
    | messages.StartNew
    | messages.WatchRoom
    | messages.WatchList
    | messages.Unwatch
)


class Socket(Protocol):
    def send_text(self, text: bytes) -> None: ...

    def hang_up(self) -> None: ...

    def set_reading(self, is_wanted: bool) -> None: ...

    def begin(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """A stopping server waits for it: a move must not be cut between storing and telling."""

    def finish(self, task: asyncio.Task[None]) -> None: ...


class LiveClient(Subscriber):
    __slots__ = (
        "_has_ended",
        "_hosted_room",
        "_in_progress",
        "_limits",
        "_origin",
        "_queues",
        "_rate",
        "_server",
        "_socket",
    )

    def __init__(
        self,
        socket: Socket,
        server: Services,
        hosted_room: str | None,
        limits: Limits,
        origin: Origin,
    ) -> None:
        super().__init__()
        self._socket = socket
        self._server = server
        self._hosted_room = hosted_room
        self._limits = limits
        self._origin = origin
        # Messages about one room or session keep their order, and a slow game holds up no other.
        self._queues: dict[str, tuple[list[messages.ClientMessage], asyncio.Task[None]]] = {}
        self._in_progress = 0
        self._has_ended = False
        rate = server.settings.messages_per_second
        self._rate = RateLimit(rate, burst=rate * _BURST_SECONDS)

    def send_encoded(self, message: bytes) -> None:
        self._socket.send_text(message)

    def close(self) -> None:
        self._socket.hang_up()

    def hear(self, frame: bytes) -> None:
        try:
            message = messages.decode_client_message(frame)
        except ValidationError as error:
            self._complain(_invalid(error), is_fatal=not self.user_id or not self._rate.take())
            return
        if not self._rate.take():
            self._turn_away(message)
        elif self.user_id and _GREETING not in self._queues:
            self._route(message)
        else:
            self._enqueue(_GREETING, message)

    def end(self) -> None:
        self._has_ended = True
        self._server.matchmaking.leave(self)
        self._server.lists.unwatch_all(self)
        if self.user_id and not self._queues:
            self._server.hub.disconnect(self)

    def _turn_away(self, message: messages.ClientMessage) -> None:
        rate = self._server.settings.messages_per_second
        refusal = Refused(Reason.TOO_FAST, f"Send at most {rate:g} messages a second.")
        if isinstance(message, messages.SendMove) and self._rate.take("refused"):
            self._answer(message, MoveResult(accepted=False, message=str(refusal)))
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
                self._join_queue(message)
            case messages.LeaveQueue():
                matchmaking.leave(self, message.game_id)
            case messages.AcceptBots():
                matchmaking.accept_bots(self, message.game_id)
            case _:
                self._enqueue(f"at {_id_of(message)}", message)

    def _enqueue(self, queue: str, message: messages.ClientMessage) -> None:
        if queue in self._queues:
            self._queues[queue][0].append(message)
        else:
            self._queues[queue] = [message], self._socket.begin(self._work_off(queue))
        self._in_progress += 1
        if self._in_progress == _MOST_IN_PROGRESS:
            self._socket.set_reading(False)

    async def _work_off(self, queue: str) -> None:
        waiting, task = self._queues[queue]
        try:
            while waiting:
                message = waiting.pop(0)
                if queue == _GREETING:
                    await self._greet_or_pass_on(message)
                elif isinstance(message, messages.SendMove):
                    await self._move(message)
                elif isinstance(message, _AboutOneId):
                    await self._watch(message)
                self._in_progress -= 1
                if self._in_progress == _MOST_IN_PROGRESS - 1:
                    self._socket.set_reading(True)
        except Exception:
            log.exception("A live message failed")
            self.close()
        finally:
            del self._queues[queue]
            self._socket.finish(task)
            if self._has_ended:
                self.end()

    async def _greet_or_pass_on(self, message: messages.ClientMessage) -> None:
        if self.user_id and not isinstance(message, messages.Hello):
            self._route(message)
            return
        try:
            hello = message if isinstance(message, messages.Hello) else messages.Hello(token="")
            if hello.chat_lines and not self.user_id:
                self.chat_sent = {}
            await self._greet(hello.token)
        except Refused as refusal:
            self._complain(refusal, is_fatal=not self.user_id)
            if not self.user_id:
                self._queues[_GREETING][0].clear()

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

    async def _move(self, move: messages.SendMove) -> None:
        server, session_id = self._server, move.session_id
        try:
            if self._hosted_room:
                await require_hosted_session(server, self._only_room(), session_id)
            result = await server.rooms.change_session(
                session_id, server.referee.move, self.user_id, move
            )
        except Refused as refusal:
            result = MoveResult(accepted=False, message=str(refusal))
        self._answer(move, result)

    def _answer(self, move: messages.SendMove, result: MoveResult) -> None:
        """The fields of a `MoveAnswer`, which like an update's are encoded as they are."""
        answer = {
            "type": "move_answer",
            "session_id": move.session_id,
            "move_id": move.move_id,
            "accepted": result.accepted,
            "message": result.message,
        }
        self._socket.send_text(encode(answer))

    async def _watch(self, message: _AboutOneId) -> None:
        server, watched_id = self._server, _id_of(message)
        try:
            if isinstance(message, messages.WatchSession):
                await require_hosted_session(server, self._only_room(), watched_id)
                await server.rooms.change_session(
                    watched_id, server.watching.session, self, message.sit
                )
            elif isinstance(message, messages.StartNew):
                if self._hosted_room:
                    raise Refused(Reason.FORBIDDEN, ONLY_THE_HOSTED_ROOM)
                self._limits.take("new_rooms_per_minute", self._origin)
                await server.rooms.create(server.watching.start_new, self, message)
            elif isinstance(message, messages.WatchRoom):
                require_hosted_room(self._only_room(), watched_id)
                await server.rooms.change_room(watched_id, server.watching.room, self)
            elif isinstance(message, messages.WatchList):
                if self._hosted_room and message.name is messages.ListName.LOBBY:
                    raise Refused(Reason.FORBIDDEN, "There is no lobby on this computer.")
                await server.lists.by_name[watched_id].watch(self)
            elif watched := server.lists.by_name.get(watched_id):
                watched.unwatch(self)
            else:
                server.hub.unwatch(self, watched_id)
        except Refused as refusal:
            if refusal.reason is Reason.UNAVAILABLE:
                # It has not gone, so the client should come back and watch again.
                self._complain(refusal, is_fatal=True)
            else:
                self.refuse(watched_id, refusal)

    def _only_room(self) -> str | None:
        if self._hosted_room and not self._server.guest_keys.is_friend(self.user_id):
            return self._hosted_room
        return None

    def _join_queue(self, message: messages.JoinQueue) -> None:
        try:
            if self._hosted_room:
                raise Refused(Reason.FORBIDDEN, "There is no quick match on this computer.")
            self._server.matchmaking.join(self, message.game_id, message.keep_others)
        except Refused as refusal:
            self.refuse(message.game_id, refusal)

    def _complain(self, refusal: Refused, is_fatal: bool) -> None:
        self.send(messages.Problem(reason=refusal.reason, message=str(refusal)))
        if is_fatal:
            self.close()


def _id_of(message: _AboutOneId) -> str:
    if isinstance(message, messages.WatchRoom):
        return message.room_id
    if isinstance(message, messages.WatchList):
        return message.name
    if isinstance(message, messages.StartNew):
        return message.request_id
    return message.id if isinstance(message, messages.Unwatch) else message.session_id


def _invalid(error: ValidationError) -> Refused:
    first = error.errors()[0]
    where = ".".join(map(str, first["loc"])) or "message"
    return Refused(Reason.INVALID, f"{where}: {first['msg']}."[:300])
