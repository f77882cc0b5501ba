"""A Python worker that has done its slow imports and is yet to be told its package.

Only a player's own server keeps one: there, someone waits for each game's first call.
"""

import asyncio
import contextlib
import os
import sys
from collections.abc import AsyncIterator

from pydantic_core import to_json

from launcher.rules.workers.wire import FOLDER_COMES_LATER
from launcher.sandbox.watch import kill_tree
from launcher.system.children import NO_CONSOLE_WINDOW, child_command

# The game that took the last one gets to start first.
_RENEW_SECONDS = 1.5


def _python_worker_command(folder: str) -> list[str]:
    return child_command("rules", "python", folder, str(os.getpid()))


async def start_worker(
    protocol: asyncio.SubprocessProtocol, command: list[str], environment: dict[str, str]
) -> None:
    """`protocol` is given the spare, if that would be the same, or else a new process."""
    if any(spare.hand_over(protocol, command, environment) for spare in _spares):
        return
    await asyncio.get_running_loop().subprocess_exec(
        lambda: protocol,
        *command,
        env=environment,
        start_new_session=sys.platform != "win32",
        creationflags=NO_CONSOLE_WINDOW,
    )


@contextlib.asynccontextmanager
async def keeping_a_spare(environment: dict[str, str]) -> AsyncIterator[None]:
    async def keep() -> None:
        while True:
            spare = _Spare(environment)
            try:
                await start_worker(spare, _python_worker_command(FOLDER_COMES_LATER), environment)
                _spares.append(spare)
                await spare.taken.wait()
            except OSError:
                # The same fault is reported when a worker is wanted.
                return
            finally:
                _spares.clear()
                spare.end_unless_taken()
            await asyncio.sleep(_RENEW_SECONDS)

    keeping = asyncio.create_task(keep())
    try:
        yield
    finally:
        keeping.cancel()
        await asyncio.wait([keeping])


class _Spare(asyncio.SubprocessProtocol):
    """Passes on what it hears, since uvloop cannot give a process another protocol."""

    def __init__(self, environment: dict[str, str]) -> None:
        self.taken = asyncio.Event()
        self._environment = environment
        self._transport: asyncio.SubprocessTransport | None = None
        self._owner = asyncio.SubprocessProtocol()

    def hand_over(
        self, owner: asyncio.SubprocessProtocol, command: list[str], environment: dict[str, str]
    ) -> bool:
        transport, folder = self._transport, command[-2]
        is_same = (command, environment) == (_python_worker_command(folder), self._environment)
        if not is_same or self.taken.is_set() or not transport:
            return False
        self.taken.set()
        if transport.get_returncode() is not None:
            transport.close()
            return False
        self._owner = owner
        transport.get_pipe_transport(0).write(to_json(folder) + b"\n")  # type: ignore[union-attr]
        owner.connection_made(transport)
        return True

    def end_unless_taken(self) -> None:
        if self._transport and not self.taken.is_set():
            if self._transport.get_returncode() is None:
                kill_tree(self._transport.get_pid())
            self._transport.close()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = transport  # type: ignore[assignment]

    def pipe_data_received(self, fd: int, data: bytes) -> None:
        self._owner.pipe_data_received(fd, data)

    def pipe_connection_lost(self, fd: int, exc: Exception | None) -> None:
        self._owner.pipe_connection_lost(fd, exc)

    def process_exited(self) -> None:
        self._owner.process_exited()


_spares: list[_Spare] = []
