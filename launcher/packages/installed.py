"""A folder of installed games: one zip for each id, replaced in one step."""

import hashlib
import zipfile
from contextlib import suppress
from pathlib import Path

from launcher.packages.errors import PackageError
from launcher.packages.files import explained
from launcher.packages.reader import Package, read_package
from launcher.packages.zips import write_zip
from launcher.system.files import remove_file, write_atomically

# The zip's comment. Format 1 has none.
_FORMAT = b"cavoke installed game 2"


class InstalledGames:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def add(self, package: Package) -> None:
        with explained(f"Cannot write {self.folder}"):
            write_atomically(self.path_of(package.info.id), write_zip(package.files, _FORMAT))

    def has(self, game_id: str) -> bool:
        return self.path_of(game_id).is_file()

    def remove(self, game_id: str) -> None:
        if not self.has(game_id):
            raise PackageError(f"No game with the id “{game_id}” is installed.")
        with explained(f"Cannot remove {self.path_of(game_id)}"):
            remove_file(self.path_of(game_id))

    def stamps(self) -> dict[Path, tuple[int, ...]]:
        """For each zip, something that changes whenever it is replaced."""
        stamps: dict[Path, tuple[int, ...]] = {}
        for path in sorted(self.folder.glob("*.zip")):
            with suppress(OSError):
                status = path.stat()
                stamps[path] = (status.st_ino, status.st_mtime_ns, status.st_size)
        return stamps

    def read(self) -> tuple[list[Package], dict[Path, str]]:
        """The games, and what is wrong with any that have been damaged."""
        packages, problems = [], {}
        for path in self.stamps():
            try:
                packages.append(read_package(path, skip_schema_check=True))
            except PackageError as error:
                problems[path] = str(error)
        return packages, problems

    def expects_json_state(self, path: Path) -> bool:
        """Whether it was installed when states were stored as JSON."""
        with explained(f"Cannot read {path}"), zipfile.ZipFile(path) as archive:
            return not archive.comment

    def needs_sandbox(self, game_id: str) -> bool:
        """False also for a game that was installed before rules ran in WebAssembly."""
        with suppress(PackageError, zipfile.BadZipFile):
            return not self.expects_json_state(self.path_of(game_id))
        return False

    def path_of(self, game_id: str) -> Path:
        # Ids may differ only in case, or be names that Windows reserves.
        digest = hashlib.sha256(game_id.encode(errors="replace")).hexdigest()
        return self.folder / f"{digest[:16]}.zip"
