"""What the launcher keeps on this computer: the cache and the logs."""

from pathlib import Path

from PySide6.QtCore import QObject, QUrl, Slot
from PySide6.QtGui import QDesktopServices

from launcher.client.storage.cache import cache_size, clear_cache
from launcher.desktop.background import Tasks
from launcher.desktop.open_games import OpenGames
from launcher.desktop.shell import Shell
from launcher.system.folders import log_folder
from launcher.windowing.view_model import ViewModel


class Storage(ViewModel):
    def __init__(self, parent: QObject, shell: Shell, open_games: OpenGames) -> None:
        # The size is a float, as QML's integers end at 2 GB, and negative until it is known.
        super().__init__(parent, cacheBytes=-1.0, clearing=False, logFolder=str(log_folder()))
        self._shell = shell
        self._open_games = open_games
        self._tasks = Tasks(self, in_order=True)
        shell.pageOpened.connect(self._page_opened)

    @Slot()
    def clearCache(self) -> None:
        games_are_open = bool(self._open_games.shown["open"])

        def clear() -> int:
            clear_cache(games_are_open=games_are_open)
            return cache_size()

        self.show(clearing=True)
        self._tasks.run(clear, self._cleared, self._failed)

    @Slot()
    def openLogFolder(self) -> None:
        folder = Path(self.shown["logFolder"])
        self._tasks.run(
            lambda: folder.mkdir(parents=True, exist_ok=True),
            lambda _: self._reveal(folder),
            self._shell.say,
        )

    def _reveal(self, folder: Path) -> None:
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(folder)):
            problem = self.tr("No file manager opened. The logs are in {folder}")
            self._shell.say(problem.format(folder=folder))

    def _cleared(self, size: int) -> None:
        self.show(clearing=False, cacheBytes=float(size))
        self._shell.say(
            self.tr("Cleared, except what is in use.") if size else self.tr("The cache is empty.")
        )

    def _failed(self, problem: str) -> None:
        self.show(clearing=False)
        self._shell.say(problem)

    def _page_opened(self, page: str) -> None:
        if page == "settings":
            self._tasks.run(
                cache_size, lambda size: self.show(cacheBytes=float(size)), self._shell.say
            )
