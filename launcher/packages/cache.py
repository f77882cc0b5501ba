"""Downloaded clients, unpacked and kept by the hash of their zip."""

import hashlib
from pathlib import Path

from launcher.packages.clients import checked_client
from launcher.packages.errors import PackageError
from launcher.packages.files import explained, remove_folder, unzip, write_folder
from launcher.packages.layout import APP
from launcher.packages.limits import MAX_CLIENT_BYTES
from launcher.packages.names import is_hash
from launcher.packages.zips import refuse_excess

_LABEL = "The game's download"


class ClientCache:
    """Several processes may share one folder."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def find(self, client_hash: str) -> Path | None:
        folder = self._folder / client_hash
        return folder if is_hash(client_hash) and (folder / APP).is_file() else None

    def add(self, zip_path: Path, expected_hash: str = "") -> Path:
        with explained(f"Cannot unpack {zip_path}"):
            refuse_excess(_LABEL, 0, zip_path.stat().st_size, MAX_CLIENT_BYTES)
            content = zip_path.read_bytes()
            client_hash = hashlib.sha256(content).hexdigest()
            if expected_hash and client_hash != expected_hash.lower():
                raise PackageError(f"{_LABEL} is damaged: it is not what the server announced.")
            if found := self.find(client_hash):
                return found
            files = checked_client(unzip(content, _LABEL, MAX_CLIENT_BYTES))
            folder = self._folder / client_hash
            if folder.exists() and not self.find(client_hash):
                remove_folder(folder)
            write_folder(folder, files)
            return folder
