"""The window's end of the pipe to the launcher."""

import os
import threading
from collections.abc import Callable

from launcher.protocol.table import FromWindow, ToWindow, decode_to_window, encode

Send = Callable[[FromWindow], None]


class LauncherPipe:
    def __init__(self) -> None:
        self._incoming = os.fdopen(os.dup(0), "rb")
        self._outgoing = os.fdopen(os.dup(1), "wb")
        # Whatever a library prints must not land between our messages.
        os.dup2(2, 1)

    def receive(self) -> ToWindow | None:
        """None once the launcher has gone."""
        line = self._incoming.readline()
        return decode_to_window(line) if line.endswith(b"\n") else None

    def send(self, message: FromWindow) -> None:
        try:
            self._outgoing.write(encode(message))
            self._outgoing.flush()
        except OSError:
            os._exit(0)

    def listen(self, deliver: Callable[[ToWindow], None]) -> None:
        """Deliver on a thread, which ends the process with the pipe even if the game hangs."""

        def read() -> None:
            while (message := self.receive()) is not None:
                deliver(message)
            os._exit(0)

        threading.Thread(target=read, name="launcher-pipe", daemon=True).start()
