"""A Python worker that has done its slow imports and is yet to be told its package.

Only a player's own server keeps one: there, someone waits for each game's first call.
"""

import asyncio
import contextlib
import os
from collections.abc import AsyncIterator
from dataclasses import dataclass, field

from pydantic_core import to_json

from launcher.rules.workers.process import Worker
from launcher.rules.workers.wire import FOLDER_COMES_LATER
from launcher.system.children import child_command

# The game that took the last one gets to start first.
_RENEW_SECONDS = 1.5


@dataclass
class _Spare:
    environment: dict[str, str]
    worker: Worker = field(default_factory=Worker)
    taken: asyncio.Event = field(default_factory=asyncio.Event)


_spares: list[_Spare] = []


def take_spare(command: list[str], environment: dict[str, str]) -> Worker | None:
    """The spare, if a new process would be the same."""
    folder = command[-2]
    if not _spares or (command, environment) != (_command(folder), _spares[0].environment):
        return None
    spare = _spares.pop()
    spare.taken.set()
    if spare.worker.is_stopped:
        return None
    spare.worker.write(to_json(folder) + b"\n")
    return spare.worker


@contextlib.asynccontextmanager
async def keeping_a_spare(environment: dict[str, str]) -> AsyncIterator[None]:
    async def keep() -> None:
        while True:
            spare = _Spare(environment)
            try:
                await spare.worker.start(_command(FOLDER_COMES_LATER), environment)
                _spares.append(spare)
                await spare.taken.wait()
            finally:
                _spares.clear()
                if not spare.taken.is_set():
                    spare.worker.stop()
            await asyncio.sleep(_RENEW_SECONDS)

    keeping = asyncio.create_task(keep())
    try:
        yield
    finally:
        keeping.cancel()
        await asyncio.wait([keeping])


def _command(folder: str) -> list[str]:
    return child_command("rules", "python", folder, str(os.getpid()))
