"""Which files a game may play as sounds."""

import os
from pathlib import Path

from launcher.system.spelling import as_spelled_on_disk

MAX_SOUND_BYTES = 4 * 2**20


def is_wav(start: bytes) -> bool:
    return (start[:4], start[8:12]) == (b"RIFF", b"WAVE")


def sound_in(bundle: Path, name: str) -> Path | None:
    """The small WAV file of the bundle that `name` means, if there is one."""
    try:
        # By text first: on Windows, merely resolving a path can reach out to another machine.
        path = as_spelled_on_disk(bundle, Path(os.path.normpath(bundle / name)))
        if not (path.is_relative_to(bundle) and path.resolve().is_relative_to(bundle.resolve())):
            return None
        if not path.is_file() or path.stat().st_size > MAX_SOUND_BYTES:
            return None
        with path.open("rb") as sound:
            return path if is_wav(sound.read(12)) else None
    except (OSError, ValueError, RuntimeError):
        return None
