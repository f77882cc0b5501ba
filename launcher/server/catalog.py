"""The games on offer, and the older versions that running sessions still use."""

import asyncio
import logging
from collections import ChainMap
from collections.abc import Iterable
from pathlib import Path
from typing import NoReturn, cast

from launcher.packages.errors import PackageError
from launcher.packages.installed import InstalledGames
from launcher.packages.reader import Package, find_packages
from launcher.packages.shelf import Shelf
from launcher.protocol.errors import Reason
from launcher.rules.loading import open_logic
from launcher.rules.logic import Logic, LogicFailed
from launcher.server.errors import Refused, VersionLost
from launcher.server.options import CannotStart, Options
from launcher.system.folders import BUNDLED_GAMES

log = logging.getLogger(__name__)


class _LostLogic:
    """Fails every call as broken rules do, so that the table can still be left or called off."""

    def __getattr__(self, call: str) -> NoReturn:
        raise LogicFailed(str(VersionLost()))


class Catalog:
    def __init__(self, options: Options) -> None:
        self._options = options
        self._shelf = Shelf(options.data.shelf)
        self._installed_games = InstalledGames(options.installed_games)
        self._installed_zips: dict[Path, tuple[tuple[int, ...], Package | None]] = {}
        self._noticing = asyncio.Lock()
        # By id. Each hides a game of the same id in those after it.
        self._given: dict[str, Package] = {}
        self._installed: dict[str, Package] = {}
        self._bundled: dict[str, Package] = {}
        self._current = ChainMap(self._given, self._installed, self._bundled)
        self._versions: dict[str, Package] = {}
        self._logics: dict[str, Logic] = {}

    async def load(self, hashes_in_use: Iterable[str]) -> None:
        given = [(self._given, folder) for folder in self._options.game_folders]
        for layer, folder in [(self._bundled, BUNDLED_GAMES), *given]:
            try:
                paths = find_packages(folder)
            except PackageError as error:
                raise CannotStart(str(error)) from None
            for path in paths:
                if package := await self._shelve_or_skip(path):
                    layer[package.info.id] = package
        await self.notice_installs()
        self._shelf.keep_only({*self._versions, *hashes_in_use})

    async def notice_installs(self) -> None:
        """Catch up with games installed, replaced or removed since the last look."""
        async with self._noticing:
            zips = {}
            for path, stamp in self._installed_games.stamps().items():
                known_stamp, package = self._installed_zips.get(path, ((), None))
                if stamp != known_stamp:
                    package = await self._shelve_or_skip(path)
                zips[path] = (stamp, package)
            self._installed_zips = zips
            self._installed.clear()
            self._installed.update({game.info.id: game for _, game in zips.values() if game})

    async def add(self, path: Path) -> Package:
        try:
            package = await self._shelve(path)
        except PackageError as error:
            raise Refused(Reason.INVALID, str(error)) from error
        self._given[package.info.id] = package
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
                raise VersionLost from error
            self._versions[package_hash] = package
        return self._versions[package_hash]

    async def logic(self, package_hash: str) -> Logic:
        try:
            package = await self.version(package_hash)
        except VersionLost:
            return cast(Logic, _LostLogic())
        if package_hash not in self._logics:
            timeout = self._options.tuning.logic_timeout_seconds
            self._logics[package_hash] = open_logic(package, timeout)
        return self._logics[package_hash]

    def client_path(self, client_hash: str) -> Path:
        path = self._shelf.client_path(client_hash)
        if path is None:
            raise Refused(Reason.NOT_FOUND, "This server has no such game client.")
        return path

    async def close(self) -> None:
        await asyncio.gather(*(logic.close() for logic in self._logics.values()))

    async def _shelve(self, path: Path) -> Package:
        package = await asyncio.to_thread(self._shelf.add, path)
        self._versions[package.content_hash] = package
        return package

    async def _shelve_or_skip(self, path: Path) -> Package | None:
        try:
            return await self._shelve(path)
        except PackageError as error:
            log.warning("Skipped the game in %s: %s", path, error)
            return None
