"""What passes between the supervisor and a worker: messages, and clients' connections.

The worker says its process id, is given `Start`, and answers None or why it cannot start.
From then on it answers a connection with None, and the others' metrics with its own.
"""

import os
import pickle
import socket
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass
from typing import IO, Any

from launcher.server.model.settings import ServerSettings
from launcher.system.children import spawn


@dataclass(frozen=True)
class Start:
    # Sent this way, its secrets are on no command line.
    settings: ServerSettings
    number: int
    started_at: float


class Hangup(Exception):
    """The process at the other end has gone."""


class WorkerChannel:
    def __init__(self, reader: IO[bytes], writer: IO[bytes], carrier: socket.socket | None) -> None:
        """`carrier` takes connections across, except on Windows."""
        self._reader = reader
        self._writer = writer
        self._carrier = carrier

    def send(self, message: object) -> None:
        try:
            pickle.dump(message, self._writer)
            self._writer.flush()
        except (OSError, ValueError):
            raise Hangup from None

    def receive(self) -> Any:
        try:
            return pickle.load(self._reader)
        except (OSError, EOFError, pickle.UnpicklingError):
            raise Hangup from None

    def send_connection(self, connection: socket.socket, pid: int) -> None:
        """Keep `connection` open until the worker has answered. Can raise `OSError` too."""
        if sys.platform == "win32":
            ticket = connection.share(pid)
        else:
            assert self._carrier
            ticket = b"."
            try:
                socket.send_fds(self._carrier, [ticket], [connection.fileno()])
            except ConnectionError:
                raise Hangup from None
        self.send(ticket)

    def take_connection(self, ticket: bytes) -> socket.socket | None:
        """None if this process can open no more files."""
        with suppress(OSError):
            if sys.platform == "win32":
                return socket.fromshare(ticket)
            assert self._carrier
            # A game's rules, starting at this moment, must not inherit a client.
            flags = getattr(socket, "MSG_CMSG_CLOEXEC", 0)
            for *_, number in self._carrier.recvmsg(len(ticket), socket.CMSG_SPACE(4), flags)[1]:
                if number:
                    connection = socket.socket(fileno=int.from_bytes(number, sys.byteorder))
                    connection.set_inheritable(False)
                    return connection
        return None

    def hang_up(self) -> None:
        with suppress(OSError):
            self._writer.close()

    def close(self) -> None:
        self.hang_up()
        self._reader.close()
        if self._carrier:
            self._carrier.close()


def start_worker() -> tuple[subprocess.Popen[bytes], WorkerChannel]:
    ours, theirs = (None, None) if sys.platform == "win32" else socket.socketpair()
    passed = [theirs.fileno()] if theirs else []
    try:
        process = spawn(
            "server-worker",
            *map(str, passed),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            pass_fds=passed,
        )
    finally:
        if theirs:
            theirs.close()
    assert process.stdin and process.stdout
    return process, WorkerChannel(process.stdout, process.stdin, ours)


def channel_to_supervisor(arguments: list[str]) -> WorkerChannel:
    """Takes over standard input and output, so that no stray print or child can reach them."""
    reader, writer = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    carrier = socket.socket(fileno=int(arguments[0])) if arguments else None
    if carrier:
        carrier.set_inheritable(False)
    return WorkerChannel(reader, writer, carrier)
