"""The folder through which launchers and the local server find, and outlive, each other.

The system drops a file lock when its holder dies, so none of this needs a clean exit.
"""

from dataclasses import dataclass
from pathlib import Path

from filelock import BaseFileLock

from launcher.system.leases import Leases, is_held, lock_at


@dataclass(frozen=True)
class LocalServerFolder:
    root: Path

    @property
    def address_file(self) -> Path:
        """Written by the server once it listens. Stale unless `server_is_running`."""
        return self.root / "address.json"

    def server_lock(self) -> BaseFileLock:
        """Held by the one server for as long as it runs."""
        return lock_at(self.root / "server.lock")

    def server_is_running(self) -> bool:
        return is_held(self.server_lock())

    def take_lease(self) -> BaseFileLock:
        """Keep the server alive until the returned lock is released or this process ends."""
        return Leases(self.root).take()

    def has_leases(self) -> bool:
        leases = Leases(self.root)
        with leases.gate():
            return leases.any_held()
