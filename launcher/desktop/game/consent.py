"""Asks before a game's window opens on a system that cannot confine it."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from launcher.client.servers.connection import Connection
from launcher.desktop.background import Tasks
from launcher.desktop.game.windows import GameWindows
from launcher.desktop.shell import Shell
from launcher.protocol.sessions import Session


class Consent(QObject):
    def __init__(
        self,
        parent: QObject,
        shell: Shell,
        windows: GameWindows,
        reopen: Callable[[str], None],
        name_of: Callable[[Session], str],
    ) -> None:
        super().__init__(parent)
        self._shell = shell
        self._windows = windows
        self._reopen = reopen
        self._name_of = name_of
        self._tasks = Tasks(self)
        windows.consentWanted.connect(self._ask)

    def _ask(
        self, window_id: str, connection: Connection, session: Session, gaps: list[str]
    ) -> None:
        if connection.is_local:
            origin = self.tr("You added this game to this computer.")
        else:
            origin = self.tr("This game comes from {server}.").format(server=connection.label)
        harms = {
            "reading": self.tr("It could read your files."),
            "writing": self.tr("It could change your files, and so run programs."),
            "network": self.tr("It could use the network."),
            "clipboard": self.tr("It could read what you have copied."),
            "urls": self.tr("It could open links."),
        }
        sentences = [
            origin,
            self.tr("This system cannot fully confine its window."),
            *(harms[gap] for gap in gaps),
            self.tr("Run it only if you trust its author."),
        ]
        self._shell.ask(
            self.tr("Run {game} unconfined?").format(game=self._name_of(session)),
            " ".join(sentences),
            self.tr("Run it"),
            lambda: self._tasks.run(
                lambda: self._windows.shared.consents.give_for_window(connection, session),
                lambda _: self._reopen(window_id),
                self._shell.say,
            ),
        )
