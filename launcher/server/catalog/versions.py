"""Every version of a game by its hash: in the database, and unpacked on disk to run.

None is ever dropped: some process may still be offering it, and replays need the clients.
"""

import asyncio
import io
import logging
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from launcher.packages.errors import PackageError
from launcher.packages.files import unzip
from launcher.packages.limits import MAX_PACKAGE_BYTES
from launcher.packages.names import is_hash
from launcher.packages.reader import Package, package_of, read_package
from launcher.packages.store import PackageStore
from launcher.packages.zips import write_zip
from launcher.protocol.errors import Reason
from launcher.server.model.errors import Refused, VersionLost
from launcher.server.model.locks import Locks
from launcher.server.store.database import Database
from launcher.server.store.files import FileStore
from launcher.server.store.metadata import MetadataStore

log = logging.getLogger(__name__)
_PACKAGES, _CLIENTS = "packages/", "clients/"
# Stored without compression, a zip is a little larger than its files.
_MOST_BYTES = 2 * MAX_PACKAGE_BYTES


class Archive:
    def __init__(self, database: Database) -> None:
        self.files = FileStore(database)
        self._metadata = MetadataStore(database)
        self._stored: set[str] = set()

    async def take_stock(self) -> None:
        """Spares storing again what is there."""
        for prefix in (_PACKAGES, _CLIENTS):
            self._stored.update(await self.files.names(prefix))

    async def keep(self, package: Package) -> None:
        if (name := _CLIENTS + package.info.client_hash) not in self._stored:
            await self._put(name, package.client_zip)
        if (name := _PACKAGES + package.content_hash) not in self._stored:
            await self._put(name, await asyncio.to_thread(write_zip, package.files))

    async def expects_json_state(self, package_hash: str) -> bool:
        """Whether it was stored when states were JSON."""
        return bool(await self._metadata.get(f"json_state/{package_hash}"))

    async def pass_on_state_form(self, submission_number: int, package_hash: str) -> None:
        if await self._metadata.get(f"json_state/submission/{submission_number}"):
            await self._metadata.set(f"json_state/{package_hash}", "yes")

    async def package(self, package_hash: str) -> Package | None:
        content = await self.files.get(_PACKAGES + package_hash)
        return await asyncio.to_thread(_unpacked, package_hash, content) if content else None

    async def client(self, client_hash: str) -> bytes | None:
        return await self.files.get(_CLIENTS + client_hash)

    async def _put(self, name: str, content: bytes) -> None:
        await self.files.put(name, io.BytesIO(content))
        self._stored.add(name)


class Versions:
    def __init__(
        self, folder_store: PackageStore, archive: Archive, archives_additions: bool
    ) -> None:
        self._folder_store = folder_store
        self._archive = archive
        self._archives_additions = archives_additions
        self._known: dict[str, Package] = {}
        self._fetching = Locks()

    async def add(self, path: Path) -> Package:
        """Raises `PackageError`."""
        package = await asyncio.to_thread(read_package, path)
        if self._archives_additions:
            await self._archive.keep(package)
        stored_copy = await asyncio.to_thread(self._folder_store.put, package)
        self._known[package.content_hash] = stored_copy
        return stored_copy

    def has(self, package_hash: str) -> bool:
        return package_hash in self._known

    async def get(self, package_hash: str) -> Package:
        if package_hash not in self._known:
            async with self._fetching[package_hash]:
                if package_hash not in self._known:
                    self._known[package_hash] = await self._fetch(package_hash)
        return self._known[package_hash]

    async def client_path(self, client_hash: str) -> Path:
        async with self._fetching[client_hash]:
            if path := self._folder_store.client_path(client_hash):
                return path
            if is_hash(client_hash) and (content := await self._archive.client(client_hash)):
                try:
                    return await asyncio.to_thread(
                        self._folder_store.put_client, client_hash, content
                    )
                except PackageError as error:
                    raise _cannot_cache(error) from None
        raise Refused(Reason.NOT_FOUND, "This server has no such game client.")

    def drop_all_but(self, hashes_in_use: Iterable[str]) -> None:
        self._folder_store.keep_only({*self._known, *hashes_in_use})

    def close(self) -> None:
        self._folder_store.close()

    async def _fetch(self, package_hash: str) -> Package:
        try:
            # The database first, since the copy on disk may be damaged.
            if (stored := await self._archive.package(package_hash)) is None:
                return await asyncio.to_thread(self._folder_store.get, package_hash)
        except PackageError as error:
            log.error("The package %s is missing: %s", package_hash, error)
            raise VersionLost from error
        try:
            return await asyncio.to_thread(self._folder_store.put, stored)
        except PackageError as error:
            raise _cannot_cache(error) from None


def _cannot_cache(error: PackageError) -> Refused:
    """Unlike a lost version this may pass, so it must end no game."""
    log.error("%s", error)
    return Refused(Reason.UNAVAILABLE, "The server could not write this game to its disk.")


def _unpacked(package_hash: str, content: bytes) -> Package:
    package = package_of(unzip(content, "The stored game", _MOST_BYTES), skip_schema_check=True)
    # Sessions know it by this hash, even if a later Cavoke tidies its files otherwise.
    return replace(package, content_hash=package_hash)
