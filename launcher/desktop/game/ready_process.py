"""A game window's process that can get ready before it is known which game it will show."""

import os
import sys
from pathlib import Path

from launcher.protocol.window import Open
from launcher.windowing.game_folder import GameFolder
from launcher.windowing.process import WindowProcess

# On macOS, starting Qt would put a second icon in the Dock.
_MAY_START_QT_EARLY = sys.platform != "darwin"


class ReadyProcess(WindowProcess):
    def __init__(self, translation: str, in_software: bool = False) -> None:
        self.in_software = in_software or os.environ.get("QT_QUICK_BACKEND") == "software"
        self._game_folder = GameFolder()
        self.folder = self._game_folder.path
        self._translation = translation
        super().__init__({"QT_QUICK_BACKEND": "software"} if in_software else None)
        if _MAY_START_QT_EARLY:
            self._start_qt()

    def is_fit_for(self, translation: str) -> bool:
        return self.is_running and translation == self._translation and self.folder.is_dir()

    def give(self, client: Path) -> Path:
        """Blocks. Returns where the process finds the game."""
        self._game_folder.give(client)
        if not _MAY_START_QT_EARLY:
            self._start_qt()
        return self.folder

    def stop(self, verdict: str = "") -> None:
        super().stop(verdict)
        self._game_folder.remove()

    def _start_qt(self) -> None:
        self.send(Open(str(self.folder), translation=self._translation))
