"""A server's own copies of packages, so that a running game keeps the version it began with."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from launcher.packages.errors import PackageError
from launcher.packages.files import explained, remove_folder, write_folder
from launcher.packages.names import is_hash
from launcher.packages.reader import Package, read_package
from launcher.system.files import write_atomically


class Shelf:
    def __init__(self, folder: Path) -> None:
        self._folder = folder.absolute()

    def add(self, path: Path) -> Package:
        package = read_package(path)
        folder = self._folder / package.content_hash
        with explained(f"Cannot write {self._folder}"):
            if self.client_path(package.info.client_hash) is None:
                write_atomically(self._client_file(package.info.client_hash), package.client_zip)
            if not _holds(folder, package):
                remove_folder(folder)
                write_folder(folder, package.files, programs=True)
        return replace(package, files={}, folder=folder)

    def get(self, content_hash: str) -> Package:
        folder = self._folder / content_hash
        if not is_hash(content_hash) or not folder.is_dir():
            raise PackageError("This version of the game is no longer on the server.")
        package = read_package(folder, skip_schema_check=True)
        return replace(package, content_hash=content_hash, files={}, folder=folder)

    def client_path(self, client_hash: str) -> Path | None:
        path = self._client_file(client_hash)
        return path if is_hash(client_hash) and path.is_file() else None

    def keep_only(self, hashes: Iterable[str]) -> None:
        """Drop every other package. Clients stay, since replays need them."""
        kept = set(hashes)
        for folder in list(self._folder.glob("*")):
            if is_hash(folder.name) and folder.name not in kept:
                remove_folder(folder)

    def _client_file(self, client_hash: str) -> Path:
        return self._folder / "clients" / f"{client_hash}.zip"


def _holds(folder: Path, package: Package) -> bool:
    """False also for a copy that a power cut or a stray hand has damaged."""
    try:
        return all((folder / name).read_bytes() == data for name, data in package.files.items())
    except OSError:
        return False
