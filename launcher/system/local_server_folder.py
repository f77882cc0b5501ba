"""The folder through which launchers and the local server find, and outlive, each other.

The system drops a file lock when its holder dies, so none of this needs a clean exit.
"""

import uuid
from dataclasses import dataclass
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout


@dataclass(frozen=True)
class LocalServerFolder:
    root: Path

    @property
    def address_file(self) -> Path:
        """Written by the server once it listens. Stale unless `server_is_running`."""
        return self.root / "address.json"

    def server_lock(self) -> BaseFileLock:
        """Held by the one server for as long as it runs."""
        return self._lock(self.root / "server.lock")

    def server_is_running(self) -> bool:
        return _is_held(self.server_lock())

    def take_lease(self) -> BaseFileLock:
        """Keep the server alive until the returned lock is released or this process ends."""
        with self._lock(self.root / "leases.lock"):
            lease = self._lock(self.root / "leases" / f"{uuid.uuid4().hex}.lock")
            lease.acquire()
        return lease

    def has_leases(self) -> bool:
        # The outer lock keeps us from sweeping a lease between its creation and its locking.
        with self._lock(self.root / "leases.lock"):
            for path in (self.root / "leases").glob("*.lock"):
                if _is_held(self._lock(path)):
                    return True
                path.unlink(missing_ok=True)
        return False

    @staticmethod
    def _lock(path: Path) -> BaseFileLock:
        path.parent.mkdir(parents=True, exist_ok=True)
        return FileLock(path, thread_local=False)


def _is_held(lock: BaseFileLock) -> bool:
    try:
        with lock.acquire(timeout=0):
            return False
    except Timeout:
        return True
