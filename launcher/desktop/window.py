"""The launcher's window, from loading its QML to taking it all down again."""

import shiboken6
from PySide6.QtCore import QSize, Qt
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtQuick import QQuickWindow

from launcher.client.profile import DEFAULT_PROFILE
from launcher.client.servers import Servers
from launcher.desktop.background import Tasks
from launcher.desktop.models import Models
from launcher.system.folders import RESOURCES

_QML = RESOURCES / "qml"
_USUAL_SIZE = (1180, 760)


class LauncherWindow:
    """Shows the server with `server_key`, or the one last chosen."""

    def __init__(self, servers: Servers, server_key: str = "") -> None:
        self._servers = servers
        self.models = Models(servers)
        self.models.server_list.switch_to(server_key or self.models.preferences.chosen.last_server)
        self._engine = QQmlApplicationEngine()
        self._engine.addImportPath(_QML)
        self._engine.rootContext().setContextProperty("viewModels", self.models.for_qml())
        self._engine.load(_QML / "launcher" / "Main.qml")
        window = next(iter(self._engine.rootObjects()), None)
        if not isinstance(window, QQuickWindow):
            raise RuntimeError("The launcher's window did not load. Qt says why above.")
        self.window = window
        self.models.shell.raiseWanted.connect(self._come_forward)

        profile = servers.profile
        window.setTitle("Cavoke" if profile.name == DEFAULT_PROFILE else f"Cavoke ({profile.name})")
        size = QSize(*self.models.preferences.chosen.window_size or _USUAL_SIZE)
        window.resize(size.boundedTo(window.screen().availableSize()))
        window.show()
        if notice := profile.notice:
            self.models.shell.say(notice)

    def close(self) -> None:
        """In stages, so that nothing is left using what has already gone."""
        preferences = self.models.preferences
        if self.window.windowState() == Qt.WindowState.WindowNoState:
            preferences.change(window_size=(self.window.width(), self.window.height()))
        self.window.hide()
        self.models.tables.windows.close_all()
        preferences.finish_saving()
        for tasks in self.models.findChildren(Tasks):
            tasks.drop_pending()
        self._servers.close()
        shiboken6.delete(self._engine)
        shiboken6.delete(self.models)

    def _come_forward(self) -> None:
        self.window.setWindowStates(self.window.windowStates() & ~Qt.WindowState.WindowMinimized)
        self.window.raise_()
        self.window.requestActivate()
        # Some desktops refuse the two above, but all can mark a window as wanting attention.
        self.window.alert(0)
