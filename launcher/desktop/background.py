"""Network and disk work, kept off the UI thread."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from launcher.client.errors import ClientError
from launcher.desktop.error_messages import explain
from launcher.packages.errors import PackageError

T = TypeVar("T")
Failed = Callable[[str], object]

_log = logging.getLogger(__name__)


def ignore(_: object) -> None:
    """For a result or a failure that changes nothing on the screen."""


class Tasks(QObject):
    """Runs work on threads and hands each outcome back on the UI thread.

    The threads are daemons, so a server that never answers cannot hold up quitting.
    """

    _posted = Signal(object)

    def __init__(self, parent: QObject, *, in_order: bool = False) -> None:
        super().__init__(parent)
        self._in_order = in_order
        self._threads: list[threading.Thread] = []
        self._generation = 0
        self._posted.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def run(self, work: Callable[[], T], done: Callable[[T], object], failed: Failed) -> None:
        self._threads = [thread for thread in self._threads if thread.is_alive()]
        earlier = self._threads[-1] if self._in_order and self._threads else None
        deliver, report = self.relay(done), self.relay(failed)

        def attempt() -> None:
            if earlier:
                earlier.join()
            try:
                outcome = work()
            except (ClientError, PackageError, OSError) as error:
                _log.info("A task failed: %r", error)
                report(explain(error))
            except Exception as error:
                _log.exception("A background task failed")
                report(f"{type(error).__name__}: {error}")
            else:
                deliver(outcome)

        self._threads.append(threading.Thread(target=attempt, daemon=True))
        self._threads[-1].start()

    @property
    def is_busy(self) -> bool:
        return any(thread.is_alive() for thread in self._threads)

    def relay(self, receiver: Callable[[T], object]) -> Callable[[T], None]:
        """`receiver` made callable from any thread, until the next `drop_pending`."""
        generation = self._generation

        def post(value: T) -> None:
            if generation == self._generation:
                # The window may have been destroyed since the line above.
                with suppress(RuntimeError):
                    self._posted.emit(lambda: generation == self._generation and receiver(value))

        return post

    def drop_pending(self) -> None:
        """The user has moved on: what is under way finishes unheard."""
        self._generation += 1

    def wait(self, seconds: float) -> None:
        """For work in order that must not be cut short by quitting."""
        if self._threads:
            self._threads[-1].join(seconds)

    def _call(self, delivery: Any) -> None:
        delivery()
