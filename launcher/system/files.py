"""Writing a file so that a reader, or a crash, never meets half of it."""

import os
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

# Windows refuses a move for as long as a reader, or a virus scanner, has either end open.
_RETRIES = 20 if sys.platform == "win32" else 0


def write_atomically(path: Path, content: bytes) -> None:
    """Replace `path` with a file that only this user can read."""
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        move_into_place(Path(draft), path)
    except BaseException:
        Path(draft).unlink(missing_ok=True)
        raise


def move_into_place(draft: Path, path: Path) -> None:
    for _ in range(_RETRIES):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(0.05)
    draft.replace(path)
