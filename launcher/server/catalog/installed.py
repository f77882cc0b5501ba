"""A launcher's installed games. They are listed from a cache, and read whole on first use."""

import asyncio
import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from launcher.packages.errors import PackageError
from launcher.packages.installed import InstalledGames
from launcher.packages.listing import InstalledList, InstalledZip
from launcher.packages.reader import Package
from launcher.server.catalog.versions import Versions
from launcher.server.model.locks import Locks


class InstalledAs(NamedTuple):
    expects_json_state: bool
    is_native: bool


class InstalledCatalog:
    def __init__(self, games: InstalledGames, versions: Versions) -> None:
        # By id.
        self.listed: dict[str, InstalledZip] = {}
        self._installed_as: dict[str, InstalledAs] = {}
        self._games, self._list, self._versions = games, InstalledList(games), versions
        self._stamps: dict[Path, tuple[int, ...]] | None = None
        self._paths: dict[str, Path] = {}
        self._read: dict[str, tuple[InstalledZip, Package]] = {}
        self._reading = Locks()

    async def notice_changes(self) -> None:
        if (stamps := await asyncio.to_thread(self._games.stamps)) == self._stamps:
            return
        zips = await asyncio.to_thread(self._list.read)
        self._stamps = stamps
        self._paths = {each.info.id: self._games.folder / name for name, each in zips.items()}
        self.listed.clear()
        self.listed.update({each.info.id: each for each in zips.values()})

    @property
    def is_listed(self) -> bool:
        return self._stamps is not None

    def may_have_changed(self, game_id: str) -> bool:
        """Far cheaper than a look at every zip."""
        if self._stamps is None:
            return True
        path = self._games.path_of(game_id)
        try:
            status = path.stat()
        except OSError:
            return path in self._stamps
        return self._stamps.get(path) != (status.st_ino, status.st_mtime_ns, status.st_size)

    async def package(self, listed: InstalledZip) -> Package:
        """Raises `PackageError`."""
        game_id = listed.info.id
        path = self._paths[game_id]
        async with self._reading[game_id]:
            if game_id not in self._read or self._read[game_id][0].stamp != listed.stamp:
                package = await self._versions.add(path)
                self._note_state_form(path, package)
                self._read[game_id] = (listed, package)
            return self._read[game_id][1]

    async def read_any(self, is_wanted: Callable[[InstalledZip], bool]) -> None:
        """Afterwards, `Versions` has the game and its client."""
        if listed := next(filter(is_wanted, self.listed.values()), None):
            with suppress(PackageError):
                await self.package(listed)

    async def installed_as(self, package: Package) -> InstalledAs:
        """Also for the version of a game in progress that an update has replaced."""
        if package.content_hash not in self._installed_as:
            is_earlier = await asyncio.to_thread(self._games.is_from_before_sandbox, package)
            self._installed_as[package.content_hash] = InstalledAs(is_earlier, is_earlier)
        return self._installed_as[package.content_hash]

    def _note_state_form(self, path: Path, package: Package) -> None:
        with suppress(PackageError, zipfile.BadZipFile):
            is_earlier = self._games.expects_json_state(path)
            # Under another name it was copied here by hand, and nobody was asked.
            is_native = is_earlier and path == self._games.path_of(package.info.id)
            self._installed_as[package.content_hash] = InstalledAs(is_earlier, is_native)
