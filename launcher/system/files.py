"""Writing a file so that nobody meets half of it, and what Windows asks of those who use files."""

import os
import stat
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

# Windows refuses to move or remove a file while a reader, or a virus scanner, has it open.
_RETRIES = 20 if sys.platform == "win32" else 0
_JUNCTION = 0xA0000003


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
    _when_free(lambda: draft.replace(path))


def remove_file(path: Path) -> None:
    _when_free(lambda: path.unlink(missing_ok=True))


def of_any_length(folder: Path) -> Path:
    """The folder, spelled so that Windows allows the paths inside it over 259 characters."""
    if sys.platform == "win32" and not str(folder).startswith("\\\\?\\"):
        whole = os.path.abspath(folder)  # noqa: PTH100
        return Path(rf"\\?\UNC{whole[1:]}" if whole.startswith("\\\\") else rf"\\?\{whole}")
    return folder


def is_link(path: Path) -> bool:
    """Also for a junction, which Windows lets any user make and Python takes for a folder."""
    status = path.lstat()
    return stat.S_ISLNK(status.st_mode) or getattr(status, "st_reparse_tag", 0) == _JUNCTION


def _when_free(change: Callable[[], object]) -> None:
    for _ in range(_RETRIES):
        with suppress(PermissionError):
            change()
            return
        time.sleep(0.05)
    change()
