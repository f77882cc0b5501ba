"""Packages and their clients, unpacked in folders that are named by their hashes."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from filelock import BaseFileLock

from launcher.packages.clients import checked_client
from launcher.packages.errors import PackageError
from launcher.packages.files import explained, read_files, remove_folder, unzip, write_folder
from launcher.packages.limits import MAX_CLIENT_BYTES
from launcher.packages.names import hash_of, hash_of_files, is_hash
from launcher.packages.reader import Package, read_package
from launcher.system.files import of_any_length, write_atomically
from launcher.system.leases import Leases

# Holds the hash of the files beside it. No file of a package has a name that starts with a dot.
_SEAL = ".seal-1"


class ClientCache:
    """Several processes may share one folder."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def find(self, client_hash: str) -> Path | None:
        """None also for a client in which any file has been lost, added or changed."""
        if not is_hash(client_hash):
            return None
        folder = self._folder / client_hash
        try:
            seal = (folder / _SEAL).read_bytes()
            is_whole = seal == hash_of_files(read_files(folder, MAX_CLIENT_BYTES)).encode()
        except (OSError, PackageError):
            return None
        return folder if is_whole else None

    def add(self, client_zip: bytes) -> Path:
        folder = self._folder / hash_of(client_zip)
        if not self.find(folder.name):
            files = checked_client(unzip(client_zip, "The game's download", MAX_CLIENT_BYTES))
            with explained(f"Cannot write {folder}"):
                if folder.exists() and not self.find(folder.name):
                    remove_folder(folder)
            write_folder(folder, files | {_SEAL: hash_of_files(files).encode()})
        return folder


class PackageStore:
    """Several processes may share one. Nothing is dropped while another of them has it in use."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder.absolute()
        self._leases = Leases(self._folder)
        self._lease: BaseFileLock | None = None

    def add(self, path: Path) -> Package:
        return self.put(read_package(path))

    def put(self, package: Package) -> Package:
        folder = self._folder / package.content_hash
        self._claim()
        if self.client_path(package.info.client_hash) is None:
            self.put_client(package.info.client_hash, package.client_zip)
        if not _holds(folder, package):
            with explained(f"Cannot write {self._folder}"), self._leases.gate():
                # Another process may have written it, and begun to use it, in the meantime.
                if not _holds(folder, package):
                    remove_folder(folder)
                    write_folder(folder, package.files, programs=True)
        return replace(package, files={}, folder=folder)

    def put_client(self, client_hash: str, client_zip: bytes) -> Path:
        with explained(f"Cannot write {self._folder}"):
            write_atomically(self._client_file(client_hash), client_zip)
        return self._client_file(client_hash)

    def get(self, content_hash: str) -> Package:
        folder = self._folder / content_hash
        self._claim()
        if not is_hash(content_hash) or not folder.is_dir():
            raise PackageError("This version of the game is no longer on the server.")
        package = read_package(folder, skip_schema_check=True)
        return replace(package, content_hash=content_hash, files={}, folder=folder)

    def client_path(self, client_hash: str) -> Path | None:
        path = self._client_file(client_hash)
        return path if is_hash(client_hash) and path.is_file() else None

    def client_hashes(self) -> list[str]:
        return [path.stem for path in self._folder.glob("clients/*.zip") if is_hash(path.stem)]

    def keep_only(self, hashes: Iterable[str]) -> None:
        """Drop every other package, unless another process uses the store. Clients stay."""
        kept = set(hashes)
        with explained(f"Cannot write {self._folder}"), self._leases.gate():
            if not self._leases.any_held(but=self._lease):
                for folder in list(self._folder.glob("*")):
                    if is_hash(folder.name) and folder.name not in kept:
                        remove_folder(folder)

    def close(self) -> None:
        if self._lease:
            self._lease.release()
        self._lease = None

    def _claim(self) -> None:
        if self._lease is None:
            with explained(f"Cannot write {self._folder}"):
                self._lease = self._leases.take()

    def _client_file(self, client_hash: str) -> Path:
        return self._folder / "clients" / f"{client_hash}.zip"


def _holds(folder: Path, package: Package) -> bool:
    """False also for a copy that a power cut or a stray hand has damaged."""
    whole = of_any_length(folder)
    try:
        return all((whole / name).read_bytes() == data for name, data in package.files.items())
    except OSError:
        return False
