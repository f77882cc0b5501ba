"""The folder of a process that gets ready before it is known which game it will show.

Landlock binds only the threads that start after it, so the process is confined from the outset
to an empty folder of its own, and the one game is put there later.
"""

import contextlib
import os
import shutil
import tempfile
import threading
import time
from pathlib import Path

import psutil

from launcher.system.folders import cache_folder

_ABANDONED_SECONDS = 3600


class GameFolder:
    def __init__(self) -> None:
        folders = cache_folder() / "windows"
        folders.mkdir(parents=True, exist_ok=True)
        self.path = Path(tempfile.mkdtemp(prefix=f"{os.getpid()}-", dir=folders)).resolve()
        self._in_use = threading.Lock()
        self._is_removed = False

    def give(self, client: Path) -> None:
        """Blocks."""
        with self._in_use:
            if not self._is_removed:
                shutil.copytree(client, self.path, copy_function=_link, dirs_exist_ok=True)

    def remove(self) -> None:
        """Does not block."""
        if not self._is_removed:
            self._is_removed = True
            threading.Thread(target=self._tidy, name="game-window", daemon=False).start()

    def _tidy(self) -> None:
        with self._in_use:
            shutil.rmtree(self.path, ignore_errors=True)
        # Those of a launcher that was killed.
        for folder in self.path.parent.glob("*-*"):
            with contextlib.suppress(OSError, ValueError):
                is_old = time.time() - folder.stat().st_mtime > _ABANDONED_SECONDS
                if is_old and not psutil.pid_exists(int(folder.name.partition("-")[0])):
                    shutil.rmtree(folder)


def _link(source: str, target: str) -> None:
    try:
        os.link(source, target)
    except OSError:
        shutil.copyfile(source, target)
