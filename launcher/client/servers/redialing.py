"""Trying servers in the background until each has answered. From then on its feed reconnects."""

import threading
from collections.abc import Callable, Collection

from launcher.client.errors import ClientError

_FIRST_PAUSE_SECONDS = 1.0
_LONGEST_PAUSE_SECONDS = 30.0
# For a server that will probably not be back.
_IDLE_PAUSE_SECONDS = 900.0


class Redialer:
    """No method blocks, and nothing happens before `start`."""

    def __init__(
        self,
        wanted: Callable[[], Collection[str]],
        connect: Callable[[str], object],
        is_awaited: Callable[[str], bool],
        on_change: Callable[[], object],
    ) -> None:
        # The last failure of each server that is still being tried.
        self.failures: dict[str, ClientError] = {}
        self._wanted = wanted
        self._connect = connect
        self._is_awaited = is_awaited
        self._on_change = on_change
        self._is_running = False
        self._wakers: dict[str, threading.Event] = {}

    @property
    def is_at_first_try(self) -> bool:
        return any(key not in self.failures for key in list(self._wakers))

    def start(self) -> None:
        self._is_running = True
        self.try_now()

    def try_now(self) -> None:
        """Also after a change of what is wanted."""
        if self._is_running:
            threading.Thread(target=self._try_all, name="redial", daemon=True).start()

    def stop(self) -> None:
        self._is_running = False
        self._wake_all()

    def _wake_all(self) -> None:
        for waker in list(self._wakers.values()):
            waker.set()

    def _try_all(self) -> None:
        self._wake_all()
        for key in self._wanted():
            if self._wakers.setdefault(key, waker := threading.Event()) is waker:
                threading.Thread(
                    target=self._keep_trying, args=[key, waker], name="redial", daemon=True
                ).start()

    def _keep_trying(self, key: str, waker: threading.Event) -> None:
        pause = _FIRST_PAUSE_SECONDS
        try:
            while self._is_running and key in self._wanted():
                waker.clear()
                try:
                    self._connect(key)
                    return
                except ClientError as error:
                    self.failures[key] = error
                    self._on_change()
                waker.wait(pause)
                longest = _LONGEST_PAUSE_SECONDS if self._is_awaited(key) else _IDLE_PAUSE_SECONDS
                pause = min(pause * 2, longest)
        finally:
            self.failures.pop(key, None)
            del self._wakers[key]
            self._on_change()
