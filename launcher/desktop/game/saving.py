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
        self._dialog: QFileDialog | None = None
        documents = QStandardPaths.StandardLocation.DocumentsLocation
        self._folder = Path(QStandardPaths.writableLocation(documents))
        self._tasks = Tasks(self)
        windows.exported.connect(self._ask_where)

    def _ask_where(self, export: Export) -> None:
        # As with a question, what is on the screen is never swapped for another.
        if self._dialog and self._dialog.isVisible():
            return
        self._shell.raiseWanted.emit()
        folder = self._folder if self._folder.is_dir() else Path.home()
        dialog = self._dialog = QFileDialog(None, self.tr("Save the game"), str(folder))
        # The dialog asks before it replaces a file, so nothing is added to the name afterwards.
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
        dialog.selectFile(harmless_name(export.name))
        dialog.fileSelected.connect(lambda path: self._save(export, Path(path)))
        dialog.show()

    def _save(self, export: Export, path: Path) -> None:
        self._folder = path.parent
        self._tasks.run(
            partial(save_export, export, path, overwrite=True),
            lambda _: self._shell.say(self.tr("Saved as {name}.").format(name=path.name)),
            self._shell.say,
        )
