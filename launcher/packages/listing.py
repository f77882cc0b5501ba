"""What the installed games say of themselves, cached so that a start need not open each zip."""

import logging
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, ValidationError

from launcher import __version__
from launcher.packages.errors import PackageError
from launcher.packages.installed import InstalledGames
from launcher.packages.reader import read_package
from launcher.protocol.games import GameInfo
from launcher.system.files import write_atomically
from launcher.system.folders import cache_folder

_log = logging.getLogger(__name__)


class InstalledZip(BaseModel):
    stamp: tuple[int, ...]
    content_hash: str
    info: GameInfo


class _Cache(BaseModel):
    # Another version may read the same zip otherwise.
    read_by: str = __version__
    zips: dict[str, InstalledZip] = {}


class InstalledList:
    def __init__(self, games: InstalledGames) -> None:
        self._games = games
        self._path = cache_folder() / "installed.json"
        self._zips: dict[str, InstalledZip] | None = None
        self._damaged: set[tuple[Path, tuple[int, ...]]] = set()

    def read(self, most_to_open: int | None = None) -> dict[str, InstalledZip]:
        """By file name. Damaged zips are left out, as are new ones beyond `most_to_open`."""
        known = self._recall() if self._zips is None else self._zips
        zips, unknown = {}, []
        for path, stamp in self._games.stamps().items():
            if path.name in known and known[path.name].stamp == stamp:
                zips[path.name] = known[path.name]
            elif (path, stamp) not in self._damaged:
                unknown.append((path, stamp))
        for path, stamp in unknown[:most_to_open]:
            try:
                package = read_package(path, skip_schema_check=True)
            except PackageError as error:
                _log.warning("Skipped the game in %s: %s", path, error)
                # A file that could not be read now may be read later.
                if not isinstance(error.__cause__, OSError):
                    self._damaged.add((path, stamp))
            else:
                zips[path.name] = InstalledZip(
                    stamp=stamp, content_hash=package.content_hash, info=package.info
                )
        if any(path.name in zips for path, _ in unknown):
            with suppress(OSError):
                write_atomically(self._path, _Cache(zips=zips).model_dump_json().encode())
        self._zips = dict(sorted(zips.items()))
        return self._zips

    def _recall(self) -> dict[str, InstalledZip]:
        with suppress(OSError, ValidationError):
            cache = _Cache.model_validate_json(self._path.read_bytes())
            if cache.read_by == __version__:
                return cache.zips
        return {}
