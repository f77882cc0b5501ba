"""The games on this computer: installing and removing them, and opening one in the studio."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QUrl, Slot
from PySide6.QtWidgets import QFileDialog

from launcher.client.storage.library import install, install_warning, installed_games
from launcher.client.storage.profile import LOCAL
from launcher.desktop.background import Tasks, ignore
from launcher.desktop.server_list import ServerList
from launcher.desktop.shell import Shell
from launcher.packages.reader import Package, read_package
from launcher.system.children import own_command, start_detached
from launcher.system.folders import BUNDLED_GAMES, log_folder
from launcher.windowing.view_model import ViewModel


class Library(ViewModel):
    def __init__(self, parent: QObject, shell: Shell, server_list: ServerList) -> None:
        super().__init__(parent, installed=[], onDisk=[], reading=False)
        self._shell = shell
        self._server_list = server_list
        self._installed = installed_games()
        self._paths: dict[str, Path] = {}
        self._dialog: QFileDialog | None = None
        self._tasks = Tasks(self)
        self._looking = Tasks(self)
        server_list.switched.connect(self._look_on_disk)
        server_list.answered.connect(self._look_on_disk)

    @Slot()
    def chooseZip(self) -> None:
        dialog = self._ask_for_path(self.tr("Add a game"), self._offer)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.setNameFilter(self.tr("Game packages (*.zip)"))
        dialog.show()

    @Slot()
    def chooseFolder(self) -> None:
        dialog = self._ask_for_path(self.tr("Open a game in the studio"), self._open_studio)
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.show()

    @Slot(list)
    def dropped(self, urls: list[QUrl]) -> None:
        if len(urls) != 1 or not urls[0].isLocalFile():
            self._shell.say(
                self.tr("Drop one game at a time, as a zip or folder on this computer.")
            )
        else:
            self._offer(Path(urls[0].toLocalFile()))

    @Slot(str, str)
    def remove(self, game_id: str, name: str) -> None:
        self._shell.ask(
            self.tr("Remove {game}?").format(game=name),
            self.tr("Games in progress and your history are kept."),
            self.tr("Remove"),
            lambda: self._change(
                partial(self._installed.remove, game_id), self.tr("{game} is removed."), name
            ),
        )

    @Slot(str)
    def study(self, game_id: str) -> None:
        self._open_studio(self._paths[game_id])

    def _ask_for_path(self, title: str, chosen: Callable[[Path], None]) -> QFileDialog:
        self._dialog = QFileDialog(None, title, str(Path.home()))
        self._dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
        self._dialog.fileSelected.connect(lambda path: chosen(Path(path)))
        return self._dialog

    def _offer(self, path: Path) -> None:
        def read() -> tuple[Package, str]:
            package = read_package(path)
            return package, install_warning(package)

        self.show(reading=True)
        self._tasks.run(read, self._confirm, self._unreadable)

    def _unreadable(self, problem: str) -> None:
        self.show(reading=False)
        self._shell.say(problem)

    def _confirm(self, offer: tuple[Package, str]) -> None:
        package, warning = offer
        name = package.info.display_name
        self.show(reading=False)
        self._shell.ask(
            self.tr("Install {game}?").format(game=name),
            warning,
            self.tr("Install"),
            lambda: self._change(partial(install, package), self.tr("{game} is installed."), name),
        )

    def _change(self, work: Callable[[], None], news: str, name: str) -> None:
        def done(_: None) -> None:
            self._server_list.use(LOCAL)
            self._shell.go("catalog")
            self._shell.say(news.format(game=name))

        self._tasks.run(work, done, self._shell.say)

    def _look_on_disk(self) -> None:
        here = self._server_list.key == LOCAL
        game_ids = [game.id for game in self._server_list.games] if here else []

        def look() -> dict[str, Path]:
            paths = {
                game_id: self._installed.path_of(game_id)
                if self._installed.has(game_id)
                else BUNDLED_GAMES / game_id
                for game_id in game_ids
            }
            return {game_id: path for game_id, path in paths.items() if path.exists()}

        self._looking.drop_pending()
        self._looking.run(look, self._found, ignore)

    def _found(self, paths: dict[str, Path]) -> None:
        self._paths = paths
        installed = [game_id for game_id, path in paths.items() if path.suffix == ".zip"]
        self.show(onDisk=list(paths), installed=installed)

    def _open_studio(self, path: Path) -> None:
        self._shell.say(self.tr("Opening the studio…"))
        self._tasks.run(
            partial(_run_studio, path, log_folder() / "studio.log"),
            lambda problem: self._shell.say(problem) if problem else None,
            self._shell.say,
        )


def _run_studio(path: Path, log_path: Path) -> str:
    """Returns when the studio has closed, with its last words if it failed."""
    log_path.parent.mkdir(parents=True, exist_ok=True)
    with log_path.open("wb") as log:
        studio = start_detached(own_command("dev", str(path)), log)
    if not studio.wait():
        return ""
    return log_path.read_text(encoding="utf-8", errors="replace").strip().rpartition("\n")[2]
