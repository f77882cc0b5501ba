"""Backing up, restoring, and moving to PostgreSQL. Every backup is one SQLite file."""

import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from launcher.packages.files import explained
from launcher.server.data_folder import DataFolder
from launcher.server.operating.administration import administered, existing_database, gather_files
from launcher.server.options import CannotStart, Options
from launcher.server.store import transfer
from launcher.server.store.database import Database
from launcher.server.store.transfer import Progress
from launcher.system.files import move_into_place


async def back_up(options: Options, file: Path, progress: Progress) -> None:
    """A SQLite database stays as it is, also one from an older Cavoke."""
    if file.exists():
        raise CannotStart(f"{file} already exists. Name a new file.")
    source = existing_database(options.database_url or options.data)
    with _draft_in(file.parent) as draft:
        if isinstance(source, Path):
            transfer.copy_sqlite(source, draft)
            with closing(Database(draft)) as copy:
                await gather_files(options.data, copy, tidy=False)
        else:
            transfer.copy_tables(source, draft, progress)
        transfer.seal_sqlite(draft)
        move_into_place(draft, file)


async def restore(options: Options, file: Path, progress: Progress) -> None:
    if not (file.is_file() and transfer.holds_a_server(file)):
        raise CannotStart(f"{file} is not a backup of a Cavoke server.")
    data = options.data
    with ExitStack() as stack:
        with explained(f"Cannot keep data in {data.root}"):
            data.root.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not options.database_url:
            stack.enter_context(_no_server_running(data))
            # A journal left from another database would be played into this one.
            if left := sorted(data.root.glob(f"{data.database.name}*")):
                raise CannotStart(f"{left[0]} is in the way. Restore into a new --data-dir.")
        # Opening migrates, which must not happen to the backup itself.
        draft = stack.enter_context(_draft_in(data.root))
        transfer.copy_sqlite(file, draft)
        Database(draft).close()
        if options.database_url:
            transfer.copy_tables(draft, options.database_url, progress)
        else:
            move_into_place(draft, data.database)


async def move(options: Options, progress: Progress) -> dict[str, int]:
    """Returns how many rows each table has."""
    if not options.database_url:
        raise CannotStart("Name the PostgreSQL database with --database or CAVOKE_DATABASE.")
    source = existing_database(options.data)
    with _no_server_running(options.data):
        async with administered(options.data):
            return transfer.copy_tables(source, options.database_url, progress)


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
