"""The window's end of the pipe to the launcher."""

import threading
import traceback
from collections.abc import Callable
from typing import Generic, TypeVar

from launcher.protocol.lines import Message, encode
from launcher.protocol.window import FromWindow, Open, Pong
from launcher.sandbox.lifetime import end_at_once
from launcher.sandbox.pipes import take_pipes

Command = TypeVar("Command")
Send = Callable[[FromWindow], None]


class LauncherPipe(Generic[Command]):
    def __init__(self, decode: Callable[[bytes], Command]) -> None:
        self._decode = decode
        self._incoming, self._outgoing = take_pipes()

    def receive(self) -> Command | None:
        """None once the launcher has gone."""
        line = self._incoming.readline()
        return self._decode(line) if line.endswith(b"\n") else None

    def wait_for_open(self) -> Open | None:
        """A process started ahead of time waits here, with the slow imports behind it."""
        while not isinstance(command := self.receive(), Open):
            if command is None:
                return None
            self.send(Pong())
        return command

    def send(self, message: Message) -> None:
        try:
            self._outgoing.write(encode(message))
            self._outgoing.flush()
        except OSError:
            end_at_once()

    def listen(self, deliver: Callable[[Command], None]) -> None:
        """Deliver on a thread, which ends the process with the pipe even if the game hangs."""

        def read() -> None:
            try:
                while (message := self.receive()) is not None:
                    deliver(message)
            except ValueError:
                traceback.print_exc()
                end_at_once(1)
            end_at_once()

        threading.Thread(target=read, name="launcher-pipe", daemon=True).start()
