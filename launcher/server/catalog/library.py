"""The games whose authors share their rules, as the index and the files of a library."""

import asyncio
import logging
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from launcher.packages.errors import PackageError
from launcher.packages.files import explained
from launcher.packages.library_entry import library_entry
from launcher.packages.names import hash_of
from launcher.packages.reader import Package
from launcher.protocol.errors import Reason
from launcher.protocol.library import MAX_LIBRARY_GAMES, LibraryFile, LibraryGame, LibraryIndex
from launcher.server.model.errors import Refused
from launcher.server.model.locks import Locks
from launcher.system.files import write_atomically

log = logging.getLogger(__name__)
_KEPT_SECONDS = 30 * 24 * 3600


class OwnedGame(NamedTuple):
    package: Package
    # Empty for the operator's own games.
    owner: str = ""


class Index(NamedTuple):
    content: bytes
    digest: str
    # By path.
    files: dict[str, tuple[Package, LibraryFile]]


class Library:
    """Nothing is packed until someone asks for it. `folder` is a cache that processes may share."""

    def __init__(self, name: str, folder: Path) -> None:
        self._name = name
        self._folder = folder
        self._entries: dict[str, LibraryGame] = {}
        self._index: tuple[list[tuple[str, str]], Index] | None = None
        self._locks = Locks()

    async def index(self, games: list[OwnedGame]) -> Index:
        shared = [game for game in games if game.package.info.share_rules][:MAX_LIBRARY_GAMES]
        key = [(package.content_hash, owner) for package, owner in shared]
        async with self._locks["index"]:
            if self._index and self._index[0] == key:
                return self._index[1]
            entries, files = [], {}
            for game in shared:
                # One damaged game must not hide the rest.
                with suppress(Refused):
                    entries.append(entry := await self.entry(game))
                    for file in filter(None, (entry.package, entry.cover, *entry.screenshots)):
                        files[file.path] = (game.package, file)
            content = LibraryIndex(name=self._name, games=entries).model_dump_json().encode()
            index = Index(content, hash_of(content), files)
            self._index = (key, index) if len(entries) == len(shared) else None
            return index

    async def entry(self, game: OwnedGame) -> LibraryGame:
        package = game.package
        if not package.info.share_rules:
            message = f"The author of {package.info.display_name} has not allowed copies of it."
            raise Refused(Reason.FORBIDDEN, message)
        async with self._locks[key := package.content_hash]:
            if key not in self._entries:
                try:
                    self._entries[key] = (await asyncio.to_thread(library_entry, package))[0]
                except PackageError as error:
                    raise _cannot_pack(error) from None
        return self._entries[key].model_copy(update={"owner": game.owner})

    async def path_of(self, package: Package, file: LibraryFile) -> Path:
        """`file` is one that the package's entry names."""
        path = self._folder / file.path
        async with self._locks[file.path]:
            if not (path.is_file() and path.stat().st_size == file.size):
                try:
                    await asyncio.to_thread(_write, package, file, path)
                except PackageError as error:
                    raise _cannot_pack(error) from None
        return path


def _write(package: Package, file: LibraryFile, path: Path) -> None:
    if (content := library_entry(package)[1].get(file.path)) is None:
        raise PackageError(f"The files in {package.folder} have been changed.")
    for other in path.parent.glob("*"):
        with suppress(OSError):
            if other.stat().st_mtime < time.time() - _KEPT_SECONDS:
                other.unlink()
    with explained(f"Cannot write {path.parent}"):
        write_atomically(path, content)


def _cannot_pack(error: PackageError) -> Refused:
    log.error("%s", error)
    return Refused(Reason.UNAVAILABLE, "The server could not pack this game.")
