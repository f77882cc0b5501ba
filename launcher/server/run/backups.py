"""Opening a server's database for its operator: to back it up, restore, move or compact it."""

import tempfile
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import ExitStack, asynccontextmanager, closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from launcher.packages.files import explained
from launcher.server.model.errors import CannotStart
from launcher.server.model.settings import DataFolder, ServerSettings
from launcher.server.play.packer import oldest_replay_kept
from launcher.server.store import shrinking, transfer
from launcher.server.store.database import Database
from launcher.server.store.packs import PackStore, Tidied
from launcher.server.store.transfer import Location, Progress, holds_a_server
from launcher.system.files import move_into_place


class Compacted(NamedTuple):
    tidied: Tidied
    bytes_before: int
    bytes_after: int


def existing_database(where: DataFolder | str) -> Location:
    """`where` is a data folder or a PostgreSQL URL."""
    if isinstance(where, str):
        if not holds_a_server(where):
            raise CannotStart("No server keeps its data in that database. Check its --database.")
        return where
    try:
        is_there = where.database.is_file()
    except OSError as error:
        raise CannotStart(f"Cannot read {where.root}: {error.strerror}.") from None
    if not is_there:
        raise CannotStart(
            f"No server keeps its data in {where.root}. Give its --data-dir or --database."
        )
    return where.database


@asynccontextmanager
async def administered(where: DataFolder | str) -> AsyncIterator[Database]:
    with closing(Database(existing_database(where))) as database:
        yield database


async def back_up(settings: ServerSettings, file: Path, progress: Progress) -> None:
    """A SQLite database stays as it is, also one from an older Cavoke."""
    if file.exists():
        raise CannotStart(f"{file} already exists. Name a new file.")
    source = existing_database(settings.database or settings.data)
    with _draft_in(file.parent) as draft:
        if isinstance(source, Path):
            transfer.copy_sqlite(source, draft)
            # Opening migrates the copy, and refuses one from a newer Cavoke.
            Database(draft).close()
        else:
            transfer.copy_tables(source, draft, progress)
        transfer.seal_sqlite(draft)
        move_into_place(draft, file)


async def restore(settings: ServerSettings, file: Path, progress: Progress) -> None:
    if not (file.is_file() and transfer.holds_a_server(file)):
        raise CannotStart(f"{file} is not a backup of a Cavoke server.")
    data = settings.data
    with ExitStack() as stack:
        with explained(f"Cannot keep data in {data.root}"):
            data.root.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not settings.database:
            stack.enter_context(_no_server_running(data))
            # A journal left from another database would be played into this one.
            if left := sorted(data.root.glob(f"{data.database.name}*")):
                raise CannotStart(f"{left[0]} is in the way. Restore into a new --data-dir.")
        # Opening migrates, which must not happen to the backup itself.
        draft = stack.enter_context(_draft_in(data.root))
        transfer.copy_sqlite(file, draft)
        Database(draft).close()
        if settings.database:
            transfer.copy_tables(draft, settings.database, progress)
        else:
            move_into_place(draft, data.database)


async def move(settings: ServerSettings, progress: Progress) -> dict[str, int]:
    """Returns how many rows each table has."""
    if not settings.database:
        raise CannotStart("Name the PostgreSQL database with --database or CAVOKE_DATABASE.")
    source = existing_database(settings.data)
    with _no_server_running(settings.data):
        async with administered(settings.data):
            return transfer.copy_tables(source, settings.database, progress)


async def compact(settings: ServerSettings, progress: Callable[[Tidied], object]) -> Compacted:
    location = existing_database(settings.database or settings.data)
    with ExitStack() as stack:
        if isinstance(location, str):
            shrinking.require_no_server(location)
        else:
            stack.enter_context(_no_server_running(settings.data))
        done = Tidied()
        with closing(Database(location)) as database:
            bytes_before = shrinking.size_of(location)
            async for done in PackStore(database).tidy(oldest_replay_kept(settings)):
                progress(done)
        shrinking.shrink(location)
        return Compacted(done, bytes_before, shrinking.size_of(location))


@contextmanager
def _draft_in(folder: Path) -> Iterator[Path]:
    """A file for its owner alone, which goes unless it is renamed."""
    with (
        explained(f"Cannot write in {folder}"),
        tempfile.TemporaryDirectory(dir=folder, prefix=".draft-") as scratch,
    ):
        draft = Path(scratch, "cavoke.sqlite3")
        draft.touch(mode=0o600)
        yield draft


@contextmanager
def _no_server_running(data: DataFolder) -> Iterator[None]:
    lock = FileLock(data.lock)
    with explained(f"Cannot write in {data.root}"):
        try:
            lock.acquire(timeout=0)
        except Timeout:
            raise CannotStart(f"A server is using {data.root}. Stop it first.") from None
    try:
        yield
    finally:
        lock.release()
