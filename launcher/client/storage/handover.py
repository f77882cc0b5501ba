"""How a new process hands an invite to the launcher that is already open.

Invites are files in a folder of the profile that only its user can enter. So no port or socket is
open to anyone else, and it works alike on every system.
"""

import sys
import time
import uuid
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from launcher.client.storage.profile import Profile

_TIMEOUT_SECONDS = 10
_MOST_LETTERS = 4000
_ANY_PROCESS = -1


class Handover:
    def __init__(self, profile: Profile) -> None:
        self.folder = profile.folder / "handover"
        # Outside the folder, so that trying the lock wakes nobody who watches the folder.
        self._lock = FileLock(profile.folder / "handover.lock", blocking=False, thread_local=False)

    def attend(self) -> bool:
        """Become the launcher that gets the invites, unless another is. Lasts until `close`."""
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock.acquire()
        except OSError:
            return False
        return True

    def close(self) -> None:
        self._lock.release(force=True)

    def collect(self) -> list[str]:
        """Oldest first. One whose sender was killed long ago is thrown away."""
        invites = []
        for letter in sorted(self.folder.glob("*.invite")):
            with suppress(OSError):
                is_fresh = time.time() - letter.stat().st_mtime < 2 * _TIMEOUT_SECONDS
                text = letter.read_text(encoding="utf-8", errors="replace")
                letter.unlink()
                invites += [text] * is_fresh
        return invites

    def deliver(self, invite: str) -> bool:
        """Whether an open launcher took it."""
        if self.attend():
            self.close()
            return False
        _let_another_window_come_forward()
        draft = self.folder / f"{time.time_ns()}-{uuid.uuid4().hex}"
        try:
            draft.write_text(invite[:_MOST_LETTERS], encoding="utf-8", errors="replace")
            return _is_taken(draft.replace(draft.with_suffix(".invite")))
        except OSError:
            return False


def _is_taken(letter: Path) -> bool:
    deadline = time.monotonic() + _TIMEOUT_SECONDS
    while letter.exists() and time.monotonic() < deadline:
        time.sleep(0.02)
    try:
        letter.unlink()
    except FileNotFoundError:
        return True
    return False


def _let_another_window_come_forward() -> None:
    """Windows gives that right only to the process that the user has just started."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
