"""The author's folder or zip: watching it, and copying out what has changed.

The window and the rules only ever see copies, each in a new folder, so no cache serves an old file.
"""

import asyncio
import contextlib
import os
import shutil
from collections.abc import AsyncIterator
from dataclasses import replace
from itertools import count
from pathlib import Path

import watchfiles

from launcher.authoring.studio.problems import RULES_COPY
from launcher.packages import layout, limits
from launcher.packages.clients import is_package, unpack_client
from launcher.packages.dependencies import read_source
from launcher.packages.errors import PackageError
from launcher.packages.files import Files, read_files, write_folder
from launcher.packages.names import is_litter
from launcher.packages.reader import Package
from launcher.system.files import move_into_place

# An editor that saves by renaming leaves the file missing for a moment.
_QUIET_MS = 40
_LONGEST_WAIT_MS = 400
_IDLE_MS = 500
_RETRY_SECONDS = 0.3


class GameSource:
    """Reading raises `PackageError`."""

    def __init__(self, path: Path, scratch: Path) -> None:
        self.path = path
        # All that the window may read.
        self.clients = scratch / "clients"
        self.clients.mkdir()
        self.client: Path | None = None
        self._scratch = scratch
        self._numbers, self._client_numbers = count(1), count(1)
        self._client_files: Files = {}
        self._spent: list[Path] = []

    def read_client(self) -> bool:
        """Whether `client` is a new one."""
        unpacked = unpack_client(self.path, self._scratch / "unpacked")
        files = read_files(unpacked, limits.MAX_CLIENT_BYTES)
        if files == self._client_files:
            shutil.rmtree(unpacked)
            return False
        self._spent += [self.client] if self.client else []
        self._client_files = files
        self.client = self.clients / str(next(self._client_numbers))
        move_into_place(unpacked, self.client)
        return True

    def drop_old_clients(self) -> None:
        """For when no seat shows one any more."""
        while self._spent:
            shutil.rmtree(self._spent.pop(), ignore_errors=True)

    def rules_of(self, package: Package) -> Files:
        """The files whose change calls for a replay."""
        for_players = (layout.CLIENT_ZIP, layout.HOW_TO_PLAY, *layout.COVER_TYPES)
        return {
            name: content
            for name, content in package.files.items()
            if not name.startswith(layout.CLIENT_FOLDER)
            and name not in for_players
            and not (name.endswith((".qml", ".js")) and name in self._client_files)
        }

    def copy_rules(self, package: Package) -> Package:
        folder = self._scratch / f"{RULES_COPY}-{next(self._numbers)}"
        write_folder(folder, package.files, programs=True)
        return replace(package, folder=folder)


def refuse_what_is_no_game(path: Path) -> None:
    names = [name.lower().rpartition("/")[2] for name in read_files(path, limits.MAX_PACKAGE_BYTES)]
    if not any(layout.is_config(name) or name in (layout.APP, layout.CLIENT_ZIP) for name in names):
        raise PackageError(
            f"{path} holds no {layout.CONFIG} and no {layout.APP}. `cavoke new` starts a game."
        )


def read_game(path: Path) -> Package | None:
    """None for a bare client."""
    return read_source(path) if is_package(read_files(path, limits.MAX_PACKAGE_BYTES)) else None


async def saves(path: Path) -> AsyncIterator[None]:
    # A zip is watched through its folder, since saving may put a new file in its place.
    is_folder = path.is_dir()
    folder = path if is_folder else path.parent
    polling, is_renewed = None, False

    def matters(_: watchfiles.Change, changed: str) -> bool:
        if not Path(changed).is_relative_to(path):
            return False
        return not any(map(is_litter, Path(changed).relative_to(path).parts))

    while True:
        try:
            watched = folder.stat()
            changes = watchfiles.awatch(
                folder,
                watch_filter=matters,
                step=_QUIET_MS,
                debounce=_LONGEST_WAIT_MS,
                recursive=is_folder,
                force_polling=polling,
                ignore_permission_denied=True,
                rust_timeout=_IDLE_MS,
                yield_on_timeout=True,
            )
            async with contextlib.aclosing(changes):
                async for changed in changes:
                    # Saves may have been missed while there was no watch.
                    if changed or is_renewed:
                        is_renewed = False
                        yield
                    # A build may put a new folder in its place, which needs a new watch.
                    was_deleted = (watchfiles.Change.deleted, str(folder)) in changed
                    if was_deleted or not os.path.samestat(watched, folder.stat()):
                        break
        except OSError as error:
            # Unless the folder is missing, the system has no watches left to give.
            polling = polling if isinstance(error, FileNotFoundError) else True
        if not is_renewed:
            # The folder may be found missing before the watch has told of it, if it ever does.
            yield
        is_renewed = True
        await asyncio.sleep(_RETRY_SECONDS)
