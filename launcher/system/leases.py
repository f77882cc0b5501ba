"""Claims that processes lay on a folder. The system drops one when its holder dies."""

import uuid
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout


@dataclass(frozen=True)
class Leases:
    root: Path

    def gate(self) -> BaseFileLock:
        """While this is held, nobody takes a lease."""
        return lock_at(self.root / "leases.lock")

    def take(self) -> BaseFileLock:
        """It lasts until it is released or this process ends."""
        with self.gate():
            lease = lock_at(self.root / "leases" / f"{uuid.uuid4().hex}.lock")
            lease.acquire()
        return lease

    def any_held(self, but: BaseFileLock | None = None) -> bool:
        """For the holder of the gate, or a lease could be swept before it is locked."""
        for path in (self.root / "leases").glob("*.lock"):
            if but is None or path != Path(but.lock_file):
                if is_held(lock_at(path)):
                    return True
                # Windows refuses while its holder, who has just let go, still has it open.
                with suppress(OSError):
                    path.unlink()
        return False


def lock_at(path: Path) -> BaseFileLock:
    path.parent.mkdir(parents=True, exist_ok=True)
    return FileLock(path, thread_local=False)


def is_held(lock: BaseFileLock) -> bool:
    try:
        with lock.acquire(timeout=0):
            return False
    except Timeout:
        return True
