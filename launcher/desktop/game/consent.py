"""Asks, once per server, before its games run on a system that cannot confine them."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from launcher.client.servers.connection import Connection
from launcher.desktop.background import Tasks
from launcher.desktop.game.windows import GameWindows
from launcher.desktop.shell import Shell


class Consent(QObject):
    def __init__(
        self, parent: QObject, shell: Shell, windows: GameWindows, reopen: Callable[[str], None]
    ) -> None:
        super().__init__(parent)
        self._shell = shell
        self._windows = windows
        self._reopen = reopen
        self._tasks = Tasks(self)
        windows.consentWanted.connect(self._ask)

    def _ask(self, session_id: str, connection: Connection) -> None:
        if connection.is_local:
            question = self.tr("Run the games that you added?")
        else:
            question = self.tr("Run games from {server}?").format(server=connection.address.label)
        self._shell.ask(
            question,
            self.tr(
                "A game is a program, and this system cannot fully wall it off: a harmful one "
                "could read or overwrite your files. Go on only if you trust whoever provides "
                "these games. You will not be asked about them again."
            ),
            self.tr("Run them"),
            lambda: self._tasks.run(
                lambda: self._windows.allow_unconfined(connection),
                lambda _: self._reopen(session_id),
                self._shell.say,
            ),
        )
