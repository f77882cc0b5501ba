"""The WebSocket's messages, made from plain requests."""

import time
from collections.abc import Iterator
from queue import Empty

from launcher.client.api.feed import LinkChanged, Listener, Outbox, Watch
from launcher.client.api.routes import Api
from launcher.client.errors import ClientError, ClientReason
from launcher.client.http.transport import HttpRequest
from launcher.protocol import live
from launcher.protocol.sessions import Move, MoveResult, Status

POLL_SECONDS = 0.4
_IDLE_SECONDS = 3.0
# A list costs the server more than a game does, and is in no hurry.
_LIST_SECONDS = 5.0
_NO_QUEUE = "Quick match needs a live connection, which this server or network does not allow."


class PollingLink:
    def __init__(self, api: Api) -> None:
        self._api = api

    def run(self, outbox: Outbox, deliver: Listener) -> None:
        _Polling(self._api, deliver).run(outbox)


class _Polling:
    def __init__(self, api: Api, deliver: Listener) -> None:
        self._api = api
        self._deliver = deliver
        self._watches: dict[str, Watch] = {}
        self._polled_at: dict[str, float] = {}
        # For each watch, the last message of each type.
        self._pushed: dict[str, dict[str, live.ServerMessage]] = {}

    def run(self, outbox: Outbox) -> None:
        self._check_link()
        self._deliver(LinkChanged(connected=True, polling=True))
        last_round = time.monotonic()
        while True:
            due = last_round + (POLL_SECONDS if self._watches else _IDLE_SECONDS)
            try:
                message = outbox.get(timeout=max(0, due - time.monotonic()))
            except Empty:
                if not self._watches:
                    self._check_link()
                for watched_id in list(filter(self._is_due, self._watches)):
                    self._poll(watched_id)
                last_round = time.monotonic()
                continue
            if message is None:
                return
            self._obey(message)

    def _is_due(self, watched_id: str) -> bool:
        is_list = isinstance(self._watches[watched_id], live.WatchList)
        return not is_list or time.monotonic() > self._polled_at[watched_id] + _LIST_SECONDS

    def _check_link(self) -> None:
        self._api.identity.transport.send(HttpRequest("GET", "/health", timeout_seconds=5))

    def _obey(self, message: live.ClientMessage) -> None:
        match message:
            case (
                live.WatchRoom(room_id=watched_id)
                | live.WatchSession(session_id=watched_id)
                | live.WatchList(name=watched_id)
            ):
                self._watches[watched_id] = message
                self._pushed[watched_id] = {}
                self._poll(watched_id)
            case live.Unwatch():
                self._drop(message.id)
            case live.SendMove():
                self._move(message)
            case live.JoinQueue(game_id=game_id):
                self._deliver(
                    live.Gone(id=game_id, reason=ClientReason.UNSUPPORTED, message=_NO_QUEUE)
                )

    def _move(self, message: live.SendMove) -> None:
        move = Move(move=message.move, seat=message.seat, move_id=message.move_id)
        try:
            result = self._api.send_move(message.session_id, move)
        except ClientError as error:
            _raise_unless_final(error)
            result = MoveResult(accepted=False, message=error.message)
        if message.session_id in self._watches:
            self._poll(message.session_id)
        self._deliver(
            live.MoveAnswer(session_id=message.session_id, move_id=message.move_id, **dict(result))
        )

    def _poll(self, watched_id: str) -> None:
        pushed, self._polled_at[watched_id] = self._pushed[watched_id], time.monotonic()
        try:
            for message in self._current_view(self._watches[watched_id]):
                if pushed.get(message.type) != message:
                    pushed[message.type] = message
                    self._deliver(message)
        except ClientError as error:
            _raise_unless_final(error)
            self._drop(watched_id)
            self._deliver(live.Gone(id=watched_id, reason=error.reason, message=error.message))

    def _current_view(self, watch: Watch) -> Iterator[live.ServerMessage]:
        if isinstance(watch, live.WatchList):
            yield self._list(watch.name)
            return
        if isinstance(watch, live.WatchRoom):
            yield live.RoomPush(room=self._api.get_room(watch.room_id))
            return
        session = self._api.get_session(watch.session_id)
        yield live.SessionPush(session=session)
        if session.status != Status.WAITING:
            yield live.UpdatePush(**dict(self._api.get_update(watch.session_id)))

    def _list(self, name: live.ListName) -> live.ServerMessage:
        if name is live.ListName.FRIENDS:
            return live.FriendsPush(**dict(self._api.friends_overview()))
        if name is live.ListName.INBOX:
            return live.InboxPush(**dict(self._api.get_inbox()))
        return live.LobbyPush(**dict(self._api.get_lobby()))

    def _drop(self, watched_id: str) -> None:
        self._watches.pop(watched_id, None)
        self._pushed.pop(watched_id, None)
        self._polled_at.pop(watched_id, None)


def _raise_unless_final(error: ClientError) -> None:
    """Trouble with the link is for the feed, which reconnects and asks again."""
    if error.is_temporary or error.reason == ClientReason.SIGNED_OUT:
        raise error
