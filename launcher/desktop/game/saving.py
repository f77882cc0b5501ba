"""Saves a finished game's file where the player says. The game's own process never can."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog

from launcher.client.play.exports import harmless_name, save_export
from launcher.desktop.background import Tasks
from launcher.desktop.game.windows import GameWindows
from launcher.desktop.shell import Shell
from launcher.protocol.sessions import Export


class Saving(QObject):
    def __init__(self, parent: QObject, shell: Shell, windows: GameWindows) -> None:
        super().__init__(parent)
        self._shell = shell
        self._windows = windows
        self._dialog: QFileDialog | None = None
        documents = QStandardPaths.StandardLocation.DocumentsLocation
        self._folder = Path(QStandardPaths.writableLocation(documents))
        self._tasks = Tasks(self)
        windows.exported.connect(self._ask_where)

    def _ask_where(self, session_id: str, export: Export) -> None:
        # As with a question, what is on the screen is never swapped for another.
        if self._dialog and self._dialog.isVisible():
            return
        folder = self._folder if self._folder.is_dir() else Path.home()
        dialog = self._dialog = QFileDialog(None, self.tr("Save the game"), str(folder))
        # The dialog asks before it replaces a file, so nothing is added to the name afterwards.
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
        dialog.setWindowFlag(Qt.WindowType.WindowStaysOnTopHint)
        dialog.selectFile(harmless_name(export.name))
        dialog.fileSelected.connect(lambda path: self._save(session_id, export, Path(path)))
        dialog.show()

    def _save(self, session_id: str, export: Export, path: Path) -> None:
        def say(text: str) -> None:
            if not self._windows.notify(session_id, text):
                self._shell.say(text)

        self._folder = path.parent
        self._tasks.run(
            partial(save_export, export, path, overwrite=True),
            lambda _: say(self.tr("Saved as {name}.").format(name=path.name)),
            say,
        )
