"""What the admin commands share."""

from collections.abc import Awaitable, Callable, Coroutine
from contextlib import closing
from datetime import datetime
from typing import TYPE_CHECKING, Any, TypeVar

from launcher.cli.output import failing_on

if TYPE_CHECKING:
    from launcher.server.model.settings import ServerSettings
    from launcher.server.store.database import Database

T = TypeVar("T")


def run(work: Coroutine[Any, Any, T]) -> T:
    """A refusal ends the command."""
    import asyncio

    from launcher.packages.errors import PackageError
    from launcher.server.model.errors import CannotStart, Refused

    # Unlike `asyncio.run`, this lets Ctrl-C stop a long copy, which never awaits.
    with failing_on(CannotStart, PackageError, Refused), closing(asyncio.new_event_loop()) as loop:
        return loop.run_until_complete(work)


def on_database(settings: "ServerSettings", work: Callable[["Database"], Awaitable[T]]) -> T:
    from launcher.server.run.backups import administered

    async def opened() -> T:
        async with administered(settings.database or settings.data) as database:
            return await work(database)

    return run(opened())


def when(moment: float) -> str:
    return datetime.fromtimestamp(moment).strftime("%Y-%m-%d %H:%M")
