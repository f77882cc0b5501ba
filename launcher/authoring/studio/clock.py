"""The game's time, which stands still while the studio is paused."""

import time


class Clock:
    def __init__(self) -> None:
        self._reading = 0.0
        self._running_since: float | None = None

    def __call__(self) -> float:
        if self._running_since is None:
            return self._reading
        return self._reading + time.monotonic() - self._running_since

    def set(self, reading: float) -> None:
        self._reading = reading
        if self._running_since is not None:
            self._running_since = time.monotonic()

    def run(self, running: bool) -> None:
        self._reading = self()
        self._running_since = time.monotonic() if running else None
