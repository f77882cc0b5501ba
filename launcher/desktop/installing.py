"""The games on this computer: installing and removing them, and opening one in the studio."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QUrl, Slot
from PySide6.QtWidgets import QFileDialog

from launcher.client.libraries.fetching import fetch_path
from launcher.client.storage.local_games import installed_games
from launcher.client.storage.profile import LOCAL
from launcher.desktop.background import Tasks, ignore
from launcher.desktop.installer import Installer
from launcher.desktop.server_list import ServerList
from launcher.desktop.shell import Shell
from launcher.sandbox import webassembly
from launcher.system.children import NOT_AGREED, own_command, start_detached
from launcher.system.folders import BUNDLED_GAMES, log_folder
from launcher.windowing.view_model import ViewModel


class Installing(ViewModel):
    def __init__(self, parent: QObject, shell: Shell, server_list: ServerList) -> None:
        super().__init__(parent, installed=[], onDisk=[], preparing=False)
        self._shell = shell
        self._server_list = server_list
        self._installed = installed_games()
        self._paths: dict[str, Path] = {}
        self._dialog: QFileDialog | None = None
        self._tasks = Tasks(self)
        self._looking = Tasks(self)
        self.installer = Installer(self, shell, server_list.language)
        self.installer.sandboxWanted.connect(self._prepare)
        self.installer.changed.connect(self._list_again)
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
            lambda: self._tasks.run(
                partial(self._installed.remove, game_id),
                lambda _: self._removed(name),
                self._shell.say,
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
        self.installer.get(path.name, "", lambda *_: fetch_path(path), self._show_catalog)

    def _prepare(self) -> None:
        """Show that the sandbox is being made. Whatever needs it waits, and says if it failed."""

        def done(_: object) -> None:
            self.show(preparing=False)

        if not self.shown["preparing"] and webassembly.must_be_made():
            self.show(preparing=True)
            self._tasks.run(webassembly.make_runtime, done, done)

    def _removed(self, name: str) -> None:
        self.installer.changed.emit()
        self._show_catalog()
        self._shell.say(self.tr("{game} is removed.").format(game=name))

    def _show_catalog(self) -> None:
        self._server_list.use(LOCAL)
        self._shell.go("catalog")

    def _list_again(self) -> None:
        if self._server_list.key == LOCAL:
            self._server_list.retry()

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
        # After an upgrade, it must be made again.
        if webassembly.must_be_made() and any(map(self._installed.needs_sandbox, installed)):
            self._prepare()

    def _open_studio(self, path: Path, *options: str) -> None:
        def ended(outcome: tuple[int, list[str]]) -> None:
            exit_code, last_words = outcome
            if exit_code == NOT_AGREED:
                self._shell.ask(
                    self.tr("Open this game unconfined?"),
                    last_words[0],
                    self.tr("Run it"),
                    lambda: self._open_studio(path, "--trust"),
                )
            elif exit_code and last_words:
                self._shell.say(last_words[-1])

        self._shell.say(self.tr("Opening the studio…"))
        command = own_command("dev", str(path), *options)
        work = partial(_run_studio, command, log_folder() / "studio.log")
        self._tasks.run(work, ended, self._shell.say)


def _run_studio(command: list[str], log_path: Path) -> tuple[int, list[str]]:
    """Returns when the studio has closed, with its exit code and its last two lines."""
    log_path.parent.mkdir(parents=True, exist_ok=True)
    with log_path.open("wb") as log:
        studio = start_detached(command, log)
    exit_code = studio.wait()
    return exit_code, log_path.read_text("utf-8", "replace").strip().splitlines()[-2:]


def wait_for_sandbox(game_id: str) -> None:
    """Before an installed game starts, since making it can outlast the request."""
    if webassembly.must_be_made() and installed_games().needs_sandbox(game_id):
        # The game may not need it. If it does, the server says what went wrong.
        with suppress(webassembly.CannotMake):
            webassembly.make_runtime()
