"""Bringing into a SQLite database the games and uploads that lie beside it as files."""

import asyncio
import logging
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from launcher.packages.errors import PackageError
from launcher.packages.files import read_files
from launcher.packages.installed import InstalledGames
from launcher.packages.limits import MAX_PACKAGE_BYTES
from launcher.packages.reader import read_package
from launcher.packages.shelf import Shelf
from launcher.server.data_folder import DataFolder
from launcher.server.games.archive import Archive
from launcher.server.store.database import Database
from launcher.server.store.submissions import SubmissionStore, upload_name

log = logging.getLogger(__name__)


async def carry_over(
    data: DataFolder, database: Database, hashes_in_use: Iterable[str], *, tidy: bool = True
) -> None:
    """With `tidy`, games and uploads leave the folder once stored. Safe to cut short."""
    archive, store = Archive(database), SubmissionStore(database)
    await archive.take_stock()
    await _store_shelf(data.shelf, archive, hashes_in_use)
    for path in InstalledGames(data.installed).stamps():
        with _or_left(path):
            package = await asyncio.to_thread(read_package, path)
            await archive.keep(package)
            await store.publish(package.info.id, package.content_hash)
            if tidy:
                path.unlink(missing_ok=True)
    for submission in await store.pending() if data.submissions.is_dir() else ():
        folder = data.submissions / submission.folder
        with _or_left(folder):
            for path in folder.glob("*.zip"):
                with path.open("rb") as upload:
                    await store.files.put(upload_name(submission, path.name), upload)
            if tidy:
                shutil.rmtree(folder, ignore_errors=True)
    for folder in (data.installed, data.submissions) if tidy else ():
        with suppress(OSError):
            folder.rmdir()


async def _store_shelf(folder: Path, archive: Archive, hashes_in_use: Iterable[str]) -> None:
    shelf = Shelf(folder)
    for package_hash in hashes_in_use:
        if not archive.has(package_hash) and (copy := folder / package_hash).is_dir():
            with _or_left(copy):
                files = await asyncio.to_thread(read_files, copy, MAX_PACKAGE_BYTES)
                await archive.keep_files(package_hash, files)
    for client_hash in shelf.client_hashes():
        if not archive.has_client(client_hash) and (path := shelf.client_path(client_hash)):
            with _or_left(path):
                await archive.keep_client(client_hash, await asyncio.to_thread(path.read_bytes))


@contextmanager
def _or_left(path: Path) -> Iterator[None]:
    try:
        yield
    except (PackageError, OSError) as error:
        # If it has gone, another process has just done the same work.
        if path.exists():
            log.warning("Left %s out of the database: %s", path, error)
