"""The WebSocket: moves in, pushes out."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from launcher.protocol import live as messages
from launcher.protocol.errors import Reason
from launcher.server.errors import Refused
from launcher.server.hub import Subscriber
from launcher.server.services import Services
from launcher.server.users import hash_token
from launcher.server.web.callers import HostedRoom, Server
from launcher.server.web.guests import require_hosted_room, require_hosted_session

log = logging.getLogger(__name__)
router = APIRouter()

_HELLO_SECONDS = 10
# A client this far behind is cut off. It loses nothing, since watching again catches it up.
_MOST_UNSENT = 500
_MOST_IN_PROGRESS = 64


@router.websocket(messages.LIVE_PATH)
async def live(socket: WebSocket, server: Server, hosted_room: HostedRoom) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect, TimeoutError):
        try:
            hello = await asyncio.wait_for(_receive(socket), _HELLO_SECONDS)
            token = hello.token if isinstance(hello, messages.Hello) else ""
            user_id = await server.users.token_owner(token)
            if user_id is None:
                raise Refused(Reason.NO_USER, "This server does not know your token.")
        except Refused as refusal:
            await socket.send_text(messages.encode(_problem(refusal)))
            await socket.close()
            return
        await _Connection(socket, server, hosted_room, user_id, hash_token(token)).serve()


class _Connection(Subscriber):
    def __init__(
        self,
        socket: WebSocket,
        server: Services,
        hosted_room: str | None,
        user_id: str,
        token_hash: str,
    ) -> None:
        super().__init__(user_id, token_hash)
        self._socket = socket
        self._server = server
        self._hosted_room = hosted_room
        self._unsent: asyncio.Queue[messages.ServerMessage | None] = asyncio.Queue()
        self._closing = False
        self._in_progress: set[asyncio.Task[None]] = set()
        self._latest_about: dict[str, asyncio.Task[None]] = {}

    def send(self, message: messages.ServerMessage) -> None:
        if self._unsent.qsize() >= _MOST_UNSENT:
            self.close()
        if not self._closing:
            self._unsent.put_nowait(message)

    def close(self) -> None:
        if not self._closing:
            self._closing = True
            self._unsent.put_nowait(None)

    async def serve(self) -> None:
        self._server.hub.connect(self)
        self.send(messages.Welcome(user_id=self.user_id))
        writer = asyncio.create_task(self._write())
        try:
            await self._read()
        finally:
            writer.cancel()
            self._server.matchmaking.leave(self)
            # Never cancelled: a move must not be stopped between storing and telling.
            if self._in_progress:
                await asyncio.wait(self._in_progress)
            self._server.hub.disconnect(self)

    async def _write(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while message := await self._unsent.get():
                await self._socket.send_text(messages.encode(message))
            await self._socket.close()

    async def _read(self) -> None:
        while True:
            try:
                message = await _receive(self._socket)
                if not self._closing:
                    self._handle(message)
            except Refused as refusal:
                self.send(_problem(refusal))
            if len(self._in_progress) >= _MOST_IN_PROGRESS:
                await asyncio.wait(self._in_progress, return_when=asyncio.FIRST_COMPLETED)

    def _handle(self, message: messages.ClientMessage) -> None:
        match message:
            case messages.SendMove():
                self._in_order(message.session_id, self._move(message))
            case messages.WatchSession():
                self._in_order(message.session_id, self._watch_session(message.session_id))
            case messages.WatchRoom():
                self._in_order(message.room_id, self._watch_room(message.room_id))
            case messages.Unwatch():
                self._in_order(message.id, self._unwatch(message.id))
            case messages.JoinQueue():
                self._join_queue(message.game_id)
            case messages.LeaveQueue():
                self._server.matchmaking.leave(self)
            case messages.AcceptBots():
                self._server.matchmaking.accept_bots(self)
            case messages.Hello():
                raise Refused(Reason.INVALID, "This connection has already said hello.")

    def _in_order(self, place_id: str, work: Coroutine[Any, Any, None]) -> None:
        """Messages about one place keep their order, and a slow game holds up no other."""
        earlier = self._latest_about.get(place_id)

        async def run() -> None:
            try:
                if earlier:
                    await earlier
                await work
            except Refused as refusal:
                self.refuse(place_id, refusal)
            except Exception:
                log.exception("A live message failed")
                self.close()
            finally:
                self._in_progress.discard(task)
                if self._latest_about[place_id] is task:
                    del self._latest_about[place_id]

        task = self._latest_about[place_id] = asyncio.create_task(run())
        self._in_progress.add(task)

    async def _move(self, move: messages.SendMove) -> None:
        try:
            await require_hosted_session(self._server, self._hosted_room, move.session_id)
            result = await self._server.referee.move(self.user_id, move.session_id, move)
            accepted, text = result.accepted, result.message
        except Refused as refusal:
            accepted, text = False, str(refusal)
        self.send(
            messages.MoveAnswer(
                session_id=move.session_id, move_id=move.move_id, accepted=accepted, message=text
            )
        )

    async def _watch_session(self, session_id: str) -> None:
        await require_hosted_session(self._server, self._hosted_room, session_id)
        await self._server.reading.watch_session(self, session_id)

    async def _watch_room(self, room_id: str) -> None:
        require_hosted_room(self._hosted_room, room_id)
        await self._server.reading.watch_room(self, room_id)

    async def _unwatch(self, place_id: str) -> None:
        self._server.hub.unwatch(self, place_id)

    def _join_queue(self, game_id: str) -> None:
        try:
            if self._hosted_room:
                raise Refused(Reason.FORBIDDEN, "There is no quick match on this computer.")
            self._server.matchmaking.join(self, game_id)
        except Refused as refusal:
            self.refuse(game_id, refusal)


async def _receive(socket: WebSocket) -> messages.ClientMessage:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    try:
        return messages.decode_client_message(frame.get("text") or frame.get("bytes") or "")
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or "message"
        raise Refused(Reason.INVALID, f"{where}: {first['msg']}."[:300]) from None


def _problem(refusal: Refused) -> messages.Problem:
    return messages.Problem(reason=refusal.reason, message=str(refusal))
