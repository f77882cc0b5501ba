"""Lets rules written on Windows or macOS open their files as they spell them there."""

import builtins
import functools
import io
import os
from pathlib import Path
from typing import Any

from launcher.system.spelling import as_spelled_on_disk


def forgive_spelling_in(folder: Path) -> None:
    """For the whole process, so only for one that runs nothing but this package."""
    strict_open = io.open

    @functools.wraps(strict_open)
    def forgiving_open(file: Any, *arguments: Any, **options: Any) -> Any:
        try:
            return strict_open(file, *arguments, **options)
        except FileNotFoundError:
            path = Path(os.fsdecode(file).replace("\\", "/")).absolute()
            if not (on_disk := as_spelled_on_disk(folder, path)).exists():
                raise
        return strict_open(on_disk, *arguments, **options)

    builtins.open = io.open = forgiving_open
