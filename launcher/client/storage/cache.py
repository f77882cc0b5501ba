"""The cache folder: what running launchers use of it, its size, and clearing it."""

import os
import threading
import time
import uuid
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from launcher.client.storage.files import locked_if_possible
from launcher.packages.files import remove_folder
from launcher.system.folders import cache_folder

CLIENTS = "clients"
COVERS = "covers"
# Covers redrawn as PNG, under the hash of the cover.
PICTURES = "pictures"
_KINDS = (CLIENTS, COVERS, PICTURES)
_CLAIMS = "in-use"


class _Claims:
    """This process's list of the hashes it uses. It counts while the lock beside it is held."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / _CLAIMS / f"{uuid.uuid4().hex}.txt"
        self.names: set[str] = set()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._lock = FileLock(self.path.with_suffix(".lock"), thread_local=False)
        self._lock.acquire()

    def add(self, name: str) -> None:
        if name not in self.names:
            with self.path.open("a", encoding="ascii") as file:
                file.write(f"{name}\n")
            self.names.add(name)


_own_claims: dict[Path, _Claims] = {}
_claiming = threading.Lock()


def claim(kind: str, content_hash: str) -> None:
    """Keeps other launchers from clearing a client or cover for as long as this one runs."""
    folder = cache_folder()
    # Someone may have deleted the folder, or the disk is full. The download will say so.
    with _claiming, suppress(OSError), _undisturbed(folder):
        if folder not in _own_claims or not _own_claims[folder].path.parent.is_dir():
            _claimed_by_others(folder)
            _own_claims[folder] = _Claims(folder)
        _own_claims[folder].add(f"{kind}/{content_hash}")


def cache_size() -> int:
    """The bytes of downloaded games and covers. It reads the disk, so keep it off the window."""
    size = 0
    for kind in _KINDS:
        for folder, _, names in os.walk(cache_folder() / kind):
            for name in names:
                with suppress(OSError):
                    size += Path(folder, name).lstat().st_size
    return size


def clear_cache(*, games_are_open: bool) -> None:
    """Removes all but what is in use: by another launcher, by the catalog, or by open games."""
    folder = cache_folder()
    with _claiming, _undisturbed(folder):
        own = _own_claims[folder].names if folder in _own_claims else set()
        kept = _claimed_by_others(folder)
        kept |= {name for name in own if games_are_open or name.startswith(COVERS)}
        hashes = {name.partition("/")[2] for name in kept}
        for kind in _KINDS:
            for path in list((folder / kind).glob("*")):
                if path.stem not in hashes and not _is_being_written(path):
                    with suppress(OSError):
                        remove_folder(path)


def _undisturbed(folder: Path) -> AbstractContextManager[None]:
    return locked_if_possible(folder / "clearing.lock")


def _claimed_by_others(folder: Path) -> set[str]:
    """Also sweeps away the lists of launchers that have ended."""
    names: set[str] = set()
    own = _own_claims[folder].path if folder in _own_claims else None
    for lock in list((folder / _CLAIMS).glob("*.lock")):
        if (path := lock.with_suffix(".txt")) == own:
            continue
        with suppress(OSError):
            try:
                with FileLock(lock, timeout=0):
                    path.unlink(missing_ok=True)
                lock.unlink(missing_ok=True)
            except Timeout:
                names.update(path.read_text("ascii", "replace").split())
    return names


def _is_being_written(path: Path) -> bool:
    """Drafts start with a dot. One that is an hour old was left by a crash."""
    with suppress(OSError):
        return path.name.startswith(".") and time.time() - path.lstat().st_mtime < 3600
    return False
