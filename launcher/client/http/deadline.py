"""How long one request may take in all. A socket's own timeout starts afresh with each byte."""

import threading
import time
from collections.abc import Callable

from launcher.client.errors import Cancelled

# A transfer may outlast its timeout for as long as it moves this fast.
_SLOWEST_BYTES_PER_SECOND = 2000
# But a reply that nobody can cancel only by so many timeouts.
_MOST_EXTRA_TIMEOUTS = 5
_LOOK_SECONDS = 0.1


class Deadline:
    """Calls `cut` once time is up or `cancel` is set, and then raises on the way out."""

    def __init__(
        self, seconds: float, sending: int, cancel: threading.Event | None, cut: Callable[[], None]
    ) -> None:
        self.received = 0
        self._deadline = time.monotonic() + seconds + sending / _SLOWEST_BYTES_PER_SECOND
        self._most_extra = float("inf") if cancel else seconds * _MOST_EXTRA_TIMEOUTS
        self._cancel = cancel or threading.Event()
        self._cut = cut
        self._done = threading.Event()
        self._has_cut = False
        self._watcher = threading.Thread(target=self._watch, name="deadline", daemon=True)

    def __enter__(self) -> "Deadline":
        self.check()
        self._watcher.start()
        return self

    def __exit__(self, *error: object) -> None:
        self._done.set()
        self._watcher.join()
        # What was read after a cut may look like a whole reply.
        self.check()

    def check(self) -> None:
        if self._cancel.is_set():
            raise Cancelled
        if self._has_cut:
            raise TimeoutError

    def _watch(self) -> None:
        while not self._done.wait(_LOOK_SECONDS):
            extra = min(self.received / _SLOWEST_BYTES_PER_SECOND, self._most_extra)
            if self._has_cut or self._cancel.is_set() or time.monotonic() > self._deadline + extra:
                self._has_cut = True
                self._cut()
