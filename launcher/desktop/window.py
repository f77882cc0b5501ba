"""The launcher's window with its view models, from joining the two to taking it all down."""

import logging
from contextlib import suppress

import shiboken6
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QIcon
from PySide6.QtQml import QQmlError

from launcher.client.libraries.search import words_in
from launcher.client.servers.servers import Servers
from launcher.client.storage.profile import LOCAL
from launcher.desktop.background import Tasks
from launcher.desktop.first_screen import FirstScreen
from launcher.desktop.frame import Frame
from launcher.desktop.game_page import opening_page
from launcher.desktop.models import Models
from launcher.protocol.games import GameInfo
from launcher.system.folders import DEFAULT_PROFILE, RESOURCES

# As many as the largest window shows.
_FIRST_CARDS = 40

_log = logging.getLogger(__name__)


class LauncherWindow:
    """Shows the server with `server_key`, or the one last chosen.

    A `frame` that is already on the screen comes with the `games` on this computer, so that its
    cards work at once.
    """

    def __init__(
        self,
        servers: Servers,
        server_key: str = "",
        frame: Frame | None = None,
        games: list[GameInfo] | None = None,
    ) -> None:
        self._servers = servers
        profile, chosen = servers.profile, servers.profile.preferences
        self._frame = frame = frame or Frame(profile.name)
        self.window = frame.window
        self.models = Models(servers, frame.language)
        if games:
            self.models.catalog.take_over(frame.stand_ins.catalog.shown["games"], games)
        self.models.server_list.switch_to(server_key or chosen.last_server)
        self.models.open_games.windows.shared.launcher = self.window
        frame.engine.warnings.connect(_log_warnings)
        frame.stand_ins.hand_over(self.models)
        frame.present(self.models.for_qml())
        self.models.shell.raiseWanted.connect(self._come_forward)
        self.models.hosting.quitWanted.connect(self.window.close)

        QGuiApplication.setWindowIcon(QIcon(str(RESOURCES / "icons" / "cavoke.svg")))
        if profile.name != DEFAULT_PROFILE:
            self.window.setTitle(f"Cavoke ({profile.name})")
        placing = (chosen.window_size, chosen.window_maximized)
        if placing != (frame.first.size and tuple(frame.first.size), frame.first.maximized):
            frame.place(*placing)
        self.models.shell.warn(profile.notice)

    def close(self) -> None:
        """In stages, so that nothing is left using what has already gone."""
        preferences = self.models.preferences
        preferences.change(
            window_size=self._frame.normal_size, window_maximized=self._frame.maximized
        )
        self.window.hide()
        self.models.open_games.windows.close_all()
        preferences.finish_saving()
        with suppress(OSError):
            self._next_first_screen().keep(self._servers.profile.name)
        for tasks in self.models.findChildren(Tasks):
            tasks.drop_pending()
        self._servers.close()
        self._frame.discard()
        shiboken6.delete(self.models)

    def _come_forward(self) -> None:
        self.window.setWindowStates(self.window.windowStates() & ~Qt.WindowState.WindowMinimized)
        self.window.raise_()
        self.window.requestActivate()
        # Some desktops refuse the two above, but all can mark a window as wanting attention.
        self.window.alert(0)

    def _next_first_screen(self) -> FirstScreen:
        chosen, server_list = self.models.preferences.chosen, self.models.server_list
        catalog = self.models.catalog
        # Another server's games could not be played before it has answered.
        games = catalog.items[:_FIRST_CARDS] if server_list.key == LOCAL else []
        return FirstScreen(
            theme=chosen.theme,
            reduced_motion=chosen.reduced_motion,
            language=chosen.language,
            size=chosen.window_size,
            maximized=chosen.window_maximized,
            name=self.models.account.shown["name"],
            avatar=self.models.account.shown["avatar"],
            server_names=server_list.shown["names"],
            current_server=server_list.shown["current"],
            cards=[catalog.card_of(game) for game in games],
            games={
                game.id: {
                    "page": opening_page(game, server_list.words_of(game)),
                    "details": catalog.details_of(game),
                    "words": words_in(game, catalog.language.wanted),
                }
                for game in games
            },
        )


def _log_warnings(warnings: list[QQmlError]) -> None:
    for warning in warnings:
        # Qt has printed it to the terminal already.
        _log.info("QML: %s", warning.toString())
