"""What happens on a server, as it happens, across lost connections."""

import logging
import random
import threading
import time
import uuid
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from queue import SimpleQueue
from typing import Protocol

from launcher.client.errors import ClientError, ClientReason
from launcher.protocol import live
from launcher.protocol.errors import Reason
from launcher.protocol.lengths import MAX_MOVE_LENGTH
from launcher.protocol.live import ClientMessage, ServerMessage

__all__ = ["Event", "Feed", "LinkChanged", "Listener"]

_log = logging.getLogger(__name__)
_FIRST_RETRY_SECONDS = 0.1
_LONGEST_RETRY_SECONDS = 4


@dataclass(frozen=True)
class LinkChanged:
    connected: bool
    # True where the WebSocket is blocked or missing. Quick match needs the WebSocket.
    polling: bool = False
    # Why the link is down, for the player.
    message: str = ""


Event = ServerMessage | LinkChanged
Listener = Callable[[Event], object]
Watch = live.WatchRoom | live.WatchSession | live.WatchList
# `None` asks the link to end.
Outbox = SimpleQueue[ClientMessage | None]


class Link(Protocol):
    def run(self, outbox: Outbox, deliver: Listener) -> None:
        """Connects, says so, and carries messages until told to end. Raises `ClientError`."""


class Feed:
    """No method blocks. Listeners are called in order, on the feed's own thread.

    A `Gone` ends a watch for all who hold it. Each of them may still call `unwatch`.
    """

    def __init__(self, link: Link) -> None:
        # The latest `LinkChanged`. None until the first attempt to connect has ended.
        self.link: LinkChanged | None = None
        self._carrier = link
        self._lock = threading.RLock()
        self._listeners: list[Listener] = []
        self._holders: Counter[str] = Counter()
        self._watches: dict[str, Watch] = {}
        self._versions: dict[str, int] = {}
        self._unanswered: dict[str, live.SendMove] = {}
        self._queues: dict[str, live.JoinQueue] = {}
        self._outbox = Outbox()
        self._closed = False
        self._woken = threading.Event()
        self._thread = threading.Thread(target=self._run, name="feed", daemon=True)

    def subscribe(self, listener: Listener) -> Callable[[], None]:
        """Returns the function that unsubscribes."""

        def unsubscribe() -> None:
            with self._lock:
                if listener in self._listeners:
                    self._listeners.remove(listener)

        with self._lock:
            self._listeners.append(listener)
            self._start()
        return unsubscribe

    def overhear(self, listener: Listener) -> None:
        """Listens whenever others have the feed connected, and does not connect it."""
        with self._lock:
            self._listeners.append(listener)

    def watch_room(self, room_id: str) -> None:
        self._watch(room_id, live.WatchRoom(room_id=room_id))

    def watch_session(self, session_id: str) -> None:
        self._watch(session_id, live.WatchSession(session_id=session_id))

    def watch_list(self, name: live.ListName) -> None:
        """Its name is its id, for `unwatch` and in a `Gone`."""
        self._watch(name, live.WatchList(name=name))

    def unwatch(self, watched_id: str) -> None:
        with self._lock:
            self._holders[watched_id] -= 1
            if self._holders[watched_id] <= 0:
                del self._holders[watched_id]
                self._versions.pop(watched_id, None)
                if self._watches.pop(watched_id, None):
                    self._send(live.Unwatch(id=watched_id))

    def send_move(self, session_id: str, move: str, seat: int | None = None) -> str:
        """Returns the `move_id` that its `MoveAnswer` will carry.

        Raises `ClientError` for a move that no server would take.
        """
        try:
            message = live.SendMove(
                session_id=session_id, move=move, seat=seat, move_id=uuid.uuid4().hex
            )
            live.encode(message)
        except ValueError:
            raise ClientError(
                f"A move must be text of at most {MAX_MOVE_LENGTH} characters.", Reason.INVALID
            ) from None
        with self._lock:
            self._unanswered[message.move_id] = message
            self._send(message)
        return message.move_id

    def join_queue(self, game_id: str, keep_others: bool = False) -> None:
        """Only a server that has `Capability.LOBBY` can keep the other searches."""
        with self._lock:
            self._forget_queue(game_id if keep_others else "")
            self._queues[game_id] = live.JoinQueue(game_id=game_id, keep_others=keep_others)
            self._send(self._queues[game_id])

    def accept_bots(self, game_id: str = "") -> None:
        self._send(live.AcceptBots(game_id=game_id))

    def leave_queue(self, game_id: str = "") -> None:
        """Without a game, every search ends."""
        with self._lock:
            self._forget_queue(game_id)
            self._send(live.LeaveQueue(game_id=game_id))

    def reconnect(self) -> None:
        """Connects afresh, as after signing in as someone else."""
        with self._lock:
            self._outbox.put(None)

    def retry_now(self) -> None:
        """Ends any pause between attempts to connect."""
        self._woken.set()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._listeners.clear()
            self._outbox.put(None)
        self.retry_now()

    def _watch(self, watched_id: str, message: Watch) -> None:
        with self._lock:
            self._holders[watched_id] += 1
            self._watches[watched_id] = message
            # Sent for each holder, because the answer is the current view.
            self._send(message)

    def _forget_queue(self, game_id: str) -> None:
        self._queues = {key: each for key, each in self._queues.items() if game_id not in ("", key)}

    def _send(self, message: live.ClientMessage) -> None:
        with self._lock:
            self._outbox.put(message)
            self._start()

    def _start(self) -> None:
        if self._thread.ident is None:
            self._thread.start()

    def _run(self) -> None:
        pause = _FIRST_RETRY_SECONDS
        while (outbox := self._fresh_outbox()) is not None:
            started, asked_to_wait = time.monotonic(), 0.0
            # A list is the player's own, and is there again if the host lets them back in.
            watched_before = [key for key in list(self._watches) if key not in set(live.ListName)]
            try:
                self._carrier.run(outbox, self._deliver)
            except ClientError as error:
                asked_to_wait = error.retry_after or 0
                if error.reason == ClientReason.SIGNED_OUT:
                    self._deliver(live.Problem(reason=error.reason, message=error.message))
                else:
                    self._deliver(LinkChanged(connected=False, message=error.message))
                if error.reason in (Reason.KICKED, Reason.NOT_INVITED):
                    # A host that turns us away cannot say so of each room and game.
                    for watched in watched_before:
                        self._deliver(
                            live.Gone(id=watched, reason=error.reason, message=error.message)
                        )
            # Nothing else would reconnect if this thread ended.
            except Exception:
                _log.exception("The link to the server failed")
                self._deliver(LinkChanged(connected=False, message="The connection failed."))
            if time.monotonic() - started > _LONGEST_RETRY_SECONDS:
                pause = _FIRST_RETRY_SECONDS
            # Spread out, so that a restarted server does not get everyone at once.
            self._woken.wait(asked_to_wait + pause * random.uniform(0.5, 1))
            pause = min(pause * 2, _LONGEST_RETRY_SECONDS)

    def _fresh_outbox(self) -> Outbox | None:
        """All that a new link must be told."""
        with self._lock:
            if self._closed:
                return None
            self._woken.clear()
            self._outbox = Outbox()
            for messages in (self._watches, self._unanswered, self._queues):
                for message in messages.values():
                    self._outbox.put(message)
            return self._outbox

    def _deliver(self, event: Event) -> None:
        with self._lock:
            listeners = list(self._listeners) if self._is_new(event) else []
        for listener in listeners:
            try:
                listener(event)
            except Exception:
                _log.exception("A listener failed on %s", type(event).__name__)

    def _is_new(self, event: Event) -> bool:
        match event:
            case LinkChanged():
                before, self.link = self.link, event
                return event != before
            case live.UpdatePush() if event.session_id in self._watches:
                if event.version < self._versions.get(event.session_id, event.version):
                    return False
                self._versions[event.session_id] = event.version
            case live.MoveAnswer():
                return self._unanswered.pop(event.move_id, None) is not None
            case live.MatchFound():
                self._queues.clear()
            case live.Gone():
                self._watches.pop(event.id, None)
                self._queues.pop(event.id, None)
        return True
