"""Who is connected to this process, and what each of them watches or polls."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

from launcher.protocol.errors import Reason
from launcher.protocol.live import Gone, Problem, ServerMessage, encode_as_bytes
from launcher.server.cluster.peers import Peers
from launcher.server.cluster.presence import ANYWHERE, Presence
from launcher.server.model.errors import Refused
from launcher.server.model.settings import ServerSettings
from launcher.server.model.timers import Timers

_SIGNED_OUT = Refused(Reason.NO_USER, "You were signed out.")


class Subscriber(ABC):
    """One live connection."""

    __slots__ = ("chat_sent", "token_hash", "user_id", "watching")

    def __init__(self) -> None:
        # Empty until the hub has taken it in.
        self.user_id = ""
        self.token_hash = ""
        self.watching: set[str] = set()
        # For a client that takes chat line by line: the last one sent, for each watched room.
        self.chat_sent: dict[str, int] | None = None

    def send(self, message: ServerMessage) -> None:
        self.send_encoded(encode_as_bytes(message))

    @abstractmethod
    def send_encoded(self, message: bytes) -> None:
        """Never waits."""

    @abstractmethod
    def close(self) -> None:
        """Ends the connection after what has been sent."""

    def refuse(self, subject_id: str, refusal: Refused) -> None:
        self.send(Gone(id=subject_id, reason=refusal.reason, message=str(refusal)))


class Hub:
    """What is watched is a room or a session, named by its id."""

    def __init__(
        self, presence: Presence, peers: Peers, timers: Timers, settings: ServerSettings
    ) -> None:
        self.connection_count = 0
        # Through any process, for a room that this one holds.
        self.is_present = presence.has
        self.presence = presence
        self._timers = timers
        self._settings = settings
        self._connections: dict[str, set[Subscriber]] = {}
        self._watchers: dict[str, set[Subscriber]] = {}
        self._polled_until: dict[tuple[str, str], float] = {}
        peers.on_cut_off.append(self._send_everyone_away)

    def connect(self, subscriber: Subscriber, user_id: str) -> None:
        most = int(self._settings.max_connections_per_user)
        if len(self._connections.get(user_id, ())) >= most:
            raise Refused(Reason.TOO_FAST, f"One user can have at most {most} connections.")
        subscriber.user_id = user_id
        self._connections.setdefault(user_id, set()).add(subscriber)
        self.connection_count += 1
        self.presence.set_here(ANYWHERE, user_id, True)

    def disconnect(self, subscriber: Subscriber) -> None:
        for watched_id in list(subscriber.watching):
            self.unwatch(subscriber, watched_id)
        _discard(self._connections, subscriber.user_id, subscriber)
        self.connection_count -= 1
        user_id = subscriber.user_id
        self.presence.set_here(ANYWHERE, user_id, user_id in self._connections)

    def sign_out(
        self, user_id: str, is_ended: Callable[[str], bool], refusal: Refused = _SIGNED_OUT
    ) -> None:
        """Close the user's connections whose token, given by its hash, has ended."""
        for subscriber in list(self._connections.get(user_id, ())):
            if is_ended(subscriber.token_hash):
                subscriber.send(Problem(reason=refusal.reason, message=str(refusal)))
                subscriber.close()

    def send_to(self, user_id: str, message: bytes) -> None:
        for subscriber in list(self._connections.get(user_id, ())):
            subscriber.send_encoded(message)

    def watch(self, subscriber: Subscriber, watched_id: str) -> None:
        most = int(self._settings.max_watches_per_connection)
        if watched_id not in subscriber.watching and len(subscriber.watching) >= most:
            raise Refused(Reason.FULL, f"One connection can watch at most {most} rooms and games.")
        subscriber.watching.add(watched_id)
        self._watchers.setdefault(watched_id, set()).add(subscriber)
        # From here on the connection tells, and sooner than a missing poll would.
        self._polled_until.pop((watched_id, subscriber.user_id), None)
        self.presence.set_here(watched_id, subscriber.user_id, True)

    def unwatch(self, subscriber: Subscriber, watched_id: str) -> None:
        if watched_id in subscriber.watching:
            subscriber.watching.remove(watched_id)
            if subscriber.chat_sent:
                subscriber.chat_sent.pop(watched_id, None)
            _discard(self._watchers, watched_id, subscriber)
            user_id = subscriber.user_id
            self.presence.set_here(watched_id, user_id, self._is_watching(watched_id, user_id))

    def dismiss(self, subscriber: Subscriber, watched_id: str, refusal: Refused) -> None:
        self.unwatch(subscriber, watched_id)
        subscriber.refuse(watched_id, refusal)

    def watchers(self, watched_id: str) -> list[Subscriber]:
        return list(self._watchers.get(watched_id, ()))

    def is_attended(self, watched_id: str) -> bool:
        """Whether anyone watches or polls it through this process."""
        return watched_id in self.presence.here

    def polled(self, watched_id: str, user_id: str) -> None:
        key = (watched_id, user_id)
        seconds = self._settings.poll_presence_seconds
        until = time.monotonic() + seconds
        if key in self._polled_until:
            self._polled_until[key] = until
        elif not self._is_watching(watched_id, user_id):
            self._polled_until[key] = until
            self._timers.set(key, seconds, partial(self._lapse, key))
            self.presence.set_here(watched_id, user_id, True)

    def _send_everyone_away(self) -> None:
        """Their games may be going on without them, and another process may do better."""
        refusal = Refused(Reason.UNAVAILABLE, "The server cannot reach its database.")
        for user_id in list(self._connections):
            self.sign_out(user_id, lambda _: True, refusal)

    def _is_watching(self, watched_id: str, user_id: str) -> bool:
        return any(watched_id in each.watching for each in self._connections.get(user_id, ()))

    async def _lapse(self, key: tuple[str, str]) -> None:
        until = self._polled_until.get(key)
        if until is None:
            return
        if (seconds := until - time.monotonic()) > 0:
            self._timers.set(key, seconds, partial(self._lapse, key))
        else:
            del self._polled_until[key]
            self.presence.set_here(*key, False)


def _discard(groups: dict[str, set[Subscriber]], key: str, subscriber: Subscriber) -> None:
    groups[key].discard(subscriber)
    if not groups[key]:
        del groups[key]
