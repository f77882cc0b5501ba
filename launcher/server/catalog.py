"""The games on offer, and the older versions that running sessions still use."""

import asyncio
import logging
from collections.abc import Iterable
from pathlib import Path

from launcher.packages.errors import PackageError
from launcher.packages.reader import Package, find_packages
from launcher.packages.shelf import Shelf
from launcher.protocol.errors import Reason
from launcher.rules.loading import open_logic
from launcher.rules.logic import Logic
from launcher.server.errors import Refused

log = logging.getLogger(__name__)


class Catalog:
    def __init__(self, folder: Path, logic_timeout_seconds: float) -> None:
        self._shelf = Shelf(folder)
        self._timeout = logic_timeout_seconds
        self._current: dict[str, Package] = {}
        self._versions: dict[str, Package] = {}
        self._logics: dict[str, Logic] = {}

    async def load(self, folders: Iterable[Path], hashes_in_use: Iterable[str]) -> None:
        """A game in a later folder replaces one of the same id."""
        for folder in folders:
            for path in find_packages(folder):
                try:
                    await self.add(path)
                except Refused as error:
                    log.warning("Skipped the game in %s: %s", path, error)
        self._shelf.keep_only({*self._versions, *hashes_in_use})

    async def add(self, path: Path) -> Package:
        try:
            package = await asyncio.to_thread(self._shelf.add, path)
        except PackageError as error:
            raise Refused(Reason.INVALID, str(error)) from error
        self._current[package.info.id] = self._versions[package.content_hash] = package
        return package

    def packages(self) -> list[Package]:
        return sorted(self._current.values(), key=lambda game: game.info.display_name.casefold())

    def current(self, game_id: str) -> Package:
        if game_id not in self._current:
            raise Refused(Reason.NOT_FOUND, "This server has no such game.")
        return self._current[game_id]

    async def version(self, package_hash: str) -> Package:
        if package_hash not in self._versions:
            try:
                package = await asyncio.to_thread(self._shelf.get, package_hash)
            except PackageError as error:
                log.error("A session's package is missing: %s", error)
                message = "The server no longer has this version of the game."
                raise Refused(Reason.UNAVAILABLE, message) from error
            self._versions[package_hash] = package
        return self._versions[package_hash]

    async def logic(self, package_hash: str) -> Logic:
        package = await self.version(package_hash)
        if package_hash not in self._logics:
            self._logics[package_hash] = open_logic(package, self._timeout)
        return self._logics[package_hash]

    def client_path(self, client_hash: str) -> Path:
        path = self._shelf.client_path(client_hash)
        if path is None:
            raise Refused(Reason.NOT_FOUND, "This server has no such game client.")
        return path

    async def close(self) -> None:
        await asyncio.gather(*(logic.close() for logic in self._logics.values()))
