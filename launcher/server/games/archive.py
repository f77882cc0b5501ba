"""Every package that a server has offered, in its database, where any process finds it.

None is ever dropped: some process may still be offering it, and replays need the clients.
"""

import asyncio
import io
from dataclasses import replace

from launcher.packages.files import Files, unzip
from launcher.packages.limits import MAX_PACKAGE_BYTES
from launcher.packages.reader import Package, package_of
from launcher.packages.zips import write_zip
from launcher.server.store.database import Database
from launcher.server.store.facts import FactStore
from launcher.server.store.files import FileStore

_PACKAGES, _CLIENTS = "packages/", "clients/"
# Stored without compression, a zip is a little larger than its files.
_MOST_BYTES = 2 * MAX_PACKAGE_BYTES


class Archive:
    def __init__(self, database: Database) -> None:
        self.files = FileStore(database)
        self._facts = FactStore(database)
        self._stored: set[str] = set()

    async def take_stock(self) -> None:
        """Spares storing again what is there."""
        for prefix in (_PACKAGES, _CLIENTS):
            self._stored.update(await self.files.names(prefix))

    def has(self, package_hash: str) -> bool:
        return _PACKAGES + package_hash in self._stored

    def has_client(self, client_hash: str) -> bool:
        return _CLIENTS + client_hash in self._stored

    async def keep(self, package: Package) -> None:
        await self.keep_client(package.info.client_hash, package.client_zip)
        await self.keep_files(package.content_hash, package.files)

    async def keep_files(self, package_hash: str, files: Files) -> None:
        if not self.has(package_hash):
            await self._put(_PACKAGES + package_hash, await asyncio.to_thread(write_zip, files))

    async def keep_client(self, client_hash: str, client_zip: bytes) -> None:
        if not self.has_client(client_hash):
            await self._put(_CLIENTS + client_hash, client_zip)

    async def expects_json_state(self, package_hash: str) -> bool:
        """Whether it was stored when states were JSON."""
        return bool(await self._facts.get(f"json_state/{package_hash}"))

    async def pass_on_state_form(self, submission_number: int, package_hash: str) -> None:
        if await self._facts.get(f"json_state/submission/{submission_number}"):
            await self._facts.set(f"json_state/{package_hash}", "yes")

    async def package(self, package_hash: str) -> Package | None:
        content = await self.files.get(_PACKAGES + package_hash)
        return await asyncio.to_thread(_unpacked, package_hash, content) if content else None

    async def client(self, client_hash: str) -> bytes | None:
        return await self.files.get(_CLIENTS + client_hash)

    async def _put(self, name: str, content: bytes) -> None:
        await self.files.put(name, io.BytesIO(content))
        self._stored.add(name)


def _unpacked(package_hash: str, content: bytes) -> Package:
    package = package_of(unzip(content, "The stored game", _MOST_BYTES), skip_schema_check=True)
    # Sessions know it by this hash, even if a later Cavoke tidies its files otherwise.
    return replace(package, content_hash=package_hash)
