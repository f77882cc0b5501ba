"""Downloaded clients, unpacked and kept by the hash of their zip."""

from pathlib import Path

from launcher.packages.clients import checked_client
from launcher.packages.errors import PackageError
from launcher.packages.files import explained, read_files, remove_folder, unzip, write_folder
from launcher.packages.hashes import hash_of, hash_of_files
from launcher.packages.limits import MAX_CLIENT_BYTES
from launcher.packages.names import is_hash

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
