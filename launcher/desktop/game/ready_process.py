"""A game window's process that can get ready before it is known which game it will show.

Landlock binds only the threads that start after it, so the process is confined from the outset
to an empty folder of its own, and the one game is put there later.
"""

import contextlib
import os
import shutil
import sys
import tempfile
import threading
import time
from pathlib import Path

import psutil

from launcher.protocol.window import Open
from launcher.system.folders import cache_folder
from launcher.windowing.process import WindowProcess

_ABANDONED_SECONDS = 3600
# On macOS, starting Qt would put a second icon in the Dock.
_MAY_START_QT_EARLY = sys.platform != "darwin"


class ReadyProcess(WindowProcess):
    def __init__(self, translation: str, in_software: bool = False) -> None:
        self.in_software = in_software or os.environ.get("QT_QUICK_BACKEND") == "software"
        folders = cache_folder() / "windows"
        folders.mkdir(parents=True, exist_ok=True)
        self.folder = Path(tempfile.mkdtemp(prefix=f"{os.getpid()}-", dir=folders)).resolve()
        self._translation = translation
        self._using_folder = threading.Lock()
        self._is_stopped = False
        super().__init__({"QT_QUICK_BACKEND": "software"} if in_software else None)
        if _MAY_START_QT_EARLY:
            self._start_qt()

    def is_fit_for(self, translation: str) -> bool:
        return self.is_running and translation == self._translation and self.folder.is_dir()

    def give(self, client: Path) -> Path:
        """Blocks. Returns where the process finds the game."""
        with self._using_folder:
            if not self._is_stopped:
                shutil.copytree(client, self.folder, copy_function=_link, dirs_exist_ok=True)
        if not _MAY_START_QT_EARLY:
            self._start_qt()
        return self.folder

    def stop(self, verdict: str = "") -> None:
        super().stop(verdict)
        if not self._is_stopped:
            self._is_stopped = True
            threading.Thread(target=self._tidy, name="game-window", daemon=False).start()

    def _start_qt(self) -> None:
        self.send(Open(str(self.folder), translation=self._translation))

    def _tidy(self) -> None:
        with self._using_folder:
            shutil.rmtree(self.folder, ignore_errors=True)
        # Those of a launcher that was killed.
        for folder in self.folder.parent.glob("*-*"):
            with contextlib.suppress(OSError, ValueError):
                is_old = time.time() - folder.stat().st_mtime > _ABANDONED_SECONDS
                if is_old and not psutil.pid_exists(int(folder.name.partition("-")[0])):
                    shutil.rmtree(folder)


def _link(source: str, target: str) -> None:
    try:
        os.link(source, target)
    except OSError:
        shutil.copyfile(source, target)
