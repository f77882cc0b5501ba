"""Packages by their hash, ready to run: from the shelf, which the database fills."""

import asyncio
import logging
from collections.abc import Iterable
from pathlib import Path

from launcher.packages.errors import PackageError
from launcher.packages.names import is_hash
from launcher.packages.reader import Package, read_package
from launcher.packages.shelf import Shelf
from launcher.protocol.errors import Reason
from launcher.server.errors import Refused, VersionLost
from launcher.server.games.archive import Archive
from launcher.server.locks import Locks

log = logging.getLogger(__name__)


class Versions:
    def __init__(self, shelf: Shelf, archive: Archive, archives_additions: bool) -> None:
        self._shelf = shelf
        self._archive = archive
        self._archives_additions = archives_additions
        self._known: dict[str, Package] = {}
        self._fetching = Locks()

    async def add(self, path: Path) -> Package:
        """Raises `PackageError`."""
        package = await asyncio.to_thread(read_package, path)
        if self._archives_additions:
            await self._archive.keep(package)
        shelved = await asyncio.to_thread(self._shelf.put, package)
        self._known[package.content_hash] = shelved
        return shelved

    async def get(self, package_hash: str) -> Package:
        if package_hash not in self._known:
            async with self._fetching[package_hash]:
                if package_hash not in self._known:
                    self._known[package_hash] = await self._fetch(package_hash)
        return self._known[package_hash]

    async def client_path(self, client_hash: str) -> Path:
        async with self._fetching[client_hash]:
            if path := self._shelf.client_path(client_hash):
                return path
            if is_hash(client_hash) and (content := await self._archive.client(client_hash)):
                try:
                    return await asyncio.to_thread(self._shelf.put_client, client_hash, content)
                except PackageError as error:
                    raise _cannot_cache(error) from None
        raise Refused(Reason.NOT_FOUND, "This server has no such game client.")

    def drop_all_but(self, hashes_in_use: Iterable[str]) -> None:
        self._shelf.keep_only({*self._known, *hashes_in_use})

    def close(self) -> None:
        self._shelf.close()

    async def _fetch(self, package_hash: str) -> Package:
        try:
            # The database first, since the shelf's copy may be damaged.
            if (stored := await self._archive.package(package_hash)) is None:
                return await asyncio.to_thread(self._shelf.get, package_hash)
        except PackageError as error:
            log.error("The package %s is missing: %s", package_hash, error)
            raise VersionLost from error
        try:
            return await asyncio.to_thread(self._shelf.put, stored)
        except PackageError as error:
            raise _cannot_cache(error) from None


def _cannot_cache(error: PackageError) -> Refused:
    """Unlike a lost version this may pass, so it must end no game."""
    log.error("%s", error)
    return Refused(Reason.UNAVAILABLE, "The server could not write this game to its disk.")
