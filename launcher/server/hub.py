"""Who is connected, what each of them watches, and so who is present."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

from launcher.protocol.errors import Reason
from launcher.protocol.live import Gone, Problem, ServerMessage
from launcher.server.alarms import Alarms
from launcher.server.errors import Refused

_SIGNED_OUT = Refused(Reason.NO_USER, "You were signed out.")


class Subscriber(ABC):
    """One live connection."""

    def __init__(self, user_id: str, token_hash: str) -> None:
        self.user_id = user_id
        self.token_hash = token_hash
        self.watching: set[str] = set()

    @abstractmethod
    def send(self, message: ServerMessage) -> None:
        """Never waits."""

    @abstractmethod
    def close(self) -> None:
        """Ends the connection after what has been sent."""

    def refuse(self, subject_id: str, refusal: Refused) -> None:
        self.send(Gone(id=subject_id, reason=refusal.reason, message=str(refusal)))


class Hub:
    """A place is a room or a session, named by its id."""

    def __init__(self, alarms: Alarms, poll_presence_seconds: float) -> None:
        self.on_presence_change: Callable[[str], None] = lambda place_id: None
        self._alarms = alarms
        self._poll_seconds = poll_presence_seconds
        self._connections: dict[str, set[Subscriber]] = {}
        self._watchers: dict[str, set[Subscriber]] = {}
        self._polled_until: dict[tuple[str, str], float] = {}

    def connect(self, subscriber: Subscriber) -> None:
        self._connections.setdefault(subscriber.user_id, set()).add(subscriber)

    def disconnect(self, subscriber: Subscriber) -> None:
        for place_id in list(subscriber.watching):
            self.unwatch(subscriber, place_id)
        _discard(self._connections, subscriber.user_id, subscriber)

    def sign_out(
        self, user_id: str, is_ended: Callable[[str], bool], refusal: Refused = _SIGNED_OUT
    ) -> None:
        """Close the user's connections whose token, given by its hash, has ended."""
        for subscriber in list(self._connections.get(user_id, ())):
            if is_ended(subscriber.token_hash):
                subscriber.send(Problem(reason=refusal.reason, message=str(refusal)))
                subscriber.close()

    def watch(self, subscriber: Subscriber, place_id: str) -> None:
        was_present = self.is_present(place_id, subscriber.user_id)
        subscriber.watching.add(place_id)
        self._watchers.setdefault(place_id, set()).add(subscriber)
        # From here on the connection tells, and sooner than a missing poll would.
        self._polled_until.pop((place_id, subscriber.user_id), None)
        if not was_present:
            self.on_presence_change(place_id)

    def unwatch(self, subscriber: Subscriber, place_id: str) -> None:
        if place_id in subscriber.watching:
            subscriber.watching.remove(place_id)
            _discard(self._watchers, place_id, subscriber)
            if not self.is_present(place_id, subscriber.user_id):
                self.on_presence_change(place_id)

    def dismiss(self, subscriber: Subscriber, place_id: str, refusal: Refused) -> None:
        self.unwatch(subscriber, place_id)
        subscriber.refuse(place_id, refusal)

    def watchers(self, place_id: str) -> list[Subscriber]:
        return list(self._watchers.get(place_id, ()))

    def is_watched(self, place_id: str) -> bool:
        return place_id in self._watchers

    def polled(self, place_id: str, user_id: str) -> None:
        key = (place_id, user_id)
        until = time.time() + self._poll_seconds
        if key in self._polled_until:
            self._polled_until[key] = until
        elif not self.is_present(place_id, user_id):
            self._polled_until[key] = until
            self._alarms.set(key, until, partial(self._lapse, key))
            self.on_presence_change(place_id)

    def is_present(self, place_id: str, user_id: str) -> bool:
        return (place_id, user_id) in self._polled_until or any(
            place_id in subscriber.watching for subscriber in self._connections.get(user_id, ())
        )

    async def _lapse(self, key: tuple[str, str]) -> None:
        until = self._polled_until.get(key)
        if until is None:
            return
        if until > time.time():
            self._alarms.set(key, until, partial(self._lapse, key))
        else:
            del self._polled_until[key]
            self.on_presence_change(key[0])


def _discard(groups: dict[str, set[Subscriber]], key: str, subscriber: Subscriber) -> None:
    groups[key].discard(subscriber)
    if not groups[key]:
        del groups[key]
