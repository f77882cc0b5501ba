"""Drives real launcher windows from a test, with real clicks and keys.

def test_a_game(launchers, server):
    ann = launchers("Ann", server)       # her own home folder, so an empty cache
    ann.click("game-tictactoe")          # by objectName, once it is visible and enabled
    ann.click("seat-1/addBot")           # the addBot inside seat-1
    ann.wait_for_text("All set.")
    ann.table().click("cell4")           # her game window: see driven_table.py
"""

import shutil

import pytest
import shiboken6
from PySide6.QtCore import Q_ARG, QCoreApplication, QEvent, QMetaObject, QPointF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtQml import QQmlEngine
from PySide6.QtQuick import QQuickItem, QQuickWindow
from PySide6.QtTest import QTest

from launcher.client.servers.servers import Servers
from launcher.client.storage.profile import Profile
from launcher.desktop.window import LauncherWindow
from launcher.system.folders import data_folder
from tests.support.closed_network import require_closed_network
from tests.support.driven_table import pump_until
from tests.support.screen_audit import as_script_value

# What the offscreen platform says of things that only a real desktop can do.
OFFSCREEN_NOISE = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)


class DrivenLauncher:
    def __init__(self, name, home, monkeypatch, driven_tables):
        self.name = name
        self.home = home
        self._monkeypatch = monkeypatch
        self._tables = driven_tables
        self._launcher = None

    def open(self, server_url=""):
        """Also opens it again after `close`, with what it has remembered."""
        self._be_at_home()
        profile = Profile()
        # With no name, it is the very first start.
        if self.name and not profile.folder.exists():
            profile.set_display_name(self.name)
        self.servers = Servers(profile)
        if server_url:
            profile.set_preferences(last_server=self.servers.connect(server_url).key)
        self._launcher = LauncherWindow(self.servers)
        self.window, self.models = self._launcher.window, self._launcher.models
        self._dialog = None
        self.window.resize(800, 600)
        return self

    def speak(self, translation):
        """Before `open`: put a `.qm` file where a translator would, and choose it."""
        self._be_at_home()
        (data_folder() / "translations").mkdir(parents=True)
        shutil.copy(translation, data_folder() / "translations")
        Profile().set_display_name(self.name)
        Profile().set_preferences(language=translation.stem.removeprefix("cavoke_"))

    def close(self):
        if self._launcher:
            self._launcher.close()
            # QML still knows the view models' classes by addresses that the next launcher's may
            # get. It forgets them when an engine ends, and this launcher's ended before them.
            shiboken6.delete(QQmlEngine())
        self._launcher = None

    @property
    def front(self):
        """The launcher's window, or while it shows, the question over a game."""
        self._dialog = self._dialog or self.window.findChild(QQuickWindow, "questionWindow")
        return self._dialog if self._dialog and self._dialog.isVisible() else self.window

    def click(self, path, text=None):
        self._be_at_home()

        def settled():
            item = self.find(path, text)
            if item is None or not item.isEnabled() or self._is_behind_a_sheet(item):
                return None
            before = self._centre(item)
            self._scroll_to(item)
            # Drawing lays the page out.
            self.front.grabWindow()
            return [before] if before == self._centre(item) else None

        [point] = self.wait(settled, f"{path} {text or ''} to be clickable")
        QTest.mouseClick(self.front, Qt.LeftButton, Qt.NoModifier, point)

    def choose(self, path, option):
        self.click(path)
        self.click("option", option)

    def fill(self, path, text):
        self.click(path)
        self.press(Qt.Key_A, Qt.ControlModifier)
        self.press(Qt.Key_Backspace)
        for letter in text:
            for kind in (QEvent.KeyPress, QEvent.KeyRelease):
                QCoreApplication.sendEvent(self.window, QKeyEvent(kind, 0, Qt.NoModifier, letter))

    def press(self, key, modifier=Qt.NoModifier):
        self.activate()
        QTest.keyClick(self.front, key, modifier)

    def tab_to(self, item):
        """Press Tab until the focus is on `item` or inside it."""
        for _ in range(40):
            self.press(Qt.Key_Tab)
            if (focused := self.window.activeFocusItem()) is item or item.isAncestorOf(focused):
                return
        raise AssertionError(f"Tab never reaches {item}")

    def activate(self):
        self.front.requestActivate()
        self.wait(self.front.isActive, "the window to be active")

    def find(self, path, text=None):
        """The first visible item there, or None."""
        return next(iter(self.find_all(path, text)), None)

    def find_all(self, path, text=None):
        items = [self.front.contentItem()]
        for name in path.split("/"):
            items = [each for item in items for each in _shown(item) if each.objectName() == name]
        return [item for item in items if text is None or item.property("text") == text]

    def texts(self, path=None):
        """Every visible text, in the whole window or inside what `path` names."""
        roots = self.find_all(path) if path else [self.front.contentItem()]
        labels = [item for root in roots for item in _shown(root) if item.inherits("QQuickText")]
        return [label.property("text") for label in labels]

    def wait(self, condition, what="the condition", seconds=30):
        def swept():
            QCoreApplication.sendPostedEvents(None, QEvent.DeferredDelete)
            return condition()

        try:
            return pump_until(swept, what, seconds)
        except AssertionError as error:
            raise AssertionError(f"{error}. {self.name} sees {self.texts()}") from None

    def finish(self, tasks):
        """Waits until the work of a `Tasks` has ended, and its outcomes have been handed over."""
        self.wait(lambda: not tasks.is_busy, "the late answer")
        QCoreApplication.processEvents()

    def wait_for(self, path):
        return self.wait(lambda: self.find(path), path)

    def wait_until_gone(self, path):
        self.wait(lambda: not self.find(path), f"{path} to go")

    def wait_for_text(self, part, path=None):
        self.wait(lambda: any(part in text for text in self.texts(path)), repr(part))

    def open_sessions(self):
        return self.models.open_games.shown["open"]

    def table(self):
        """The newest game window. Its `session_id` says which game it shows."""
        self.wait(lambda: self.open_sessions() and not self.find("tableNotice"), "a game window")
        session_id = self.open_sessions()[-1]
        table = self._tables.of(self.models.open_games.windows, session_id)
        table.session_id = session_id
        return table

    def room_code(self):
        self.wait_for("inviteCode")
        return "".join(self.texts("inviteCode"))

    def open_room(self, game_id="tictactoe", way="room"):
        if way == "host":
            require_closed_network()
        self.click(f"game-{game_id}")
        self.click(way)
        return self.room_code()

    def join(self, invite):
        self.click("nav-join")
        self.fill("invite", invite)
        self.click("findRoom")

    def _be_at_home(self):
        self._monkeypatch.setenv("CAVOKE_HOME", str(self.home))

    def _is_behind_a_sheet(self, item):
        sheet = self.find("sheet")
        # A chooser's list drops over the sheet that holds the chooser.
        return sheet is not None and not sheet.isAncestorOf(item) and item.objectName() != "option"

    def _centre(self, item):
        if item.inherits("QQuickLayout"):
            item = next(each for each in _shown(item) if each.inherits("QQuickControl"))
        return item.mapToScene(QPointF(item.width() / 2, item.height() / 2)).toPoint()

    def _scroll_to(self, item):
        page = item.parentItem()
        while page and not as_script_value(page).hasProperty("reveal"):
            page = page.parentItem()
        if page:
            QMetaObject.invokeMethod(page, "reveal", Q_ARG(QQuickItem, item))


def _shown(item):
    if item.isVisible():
        yield item
        for child in item.childItems():
            yield from _shown(child)


@pytest.fixture
def launchers(driven_tables, monkeypatch, tmp_path_factory):
    """`launchers(name, server=None)` opens a launcher, as if on a computer of its own."""
    opened = []

    def open_launcher(name, server=None, translation=None):
        home = tmp_path_factory.mktemp("computer")
        opened.append(DrivenLauncher(name, home, monkeypatch, driven_tables))
        if translation:
            opened[-1].speak(translation)
        return opened[-1].open(server.url if server else "")

    yield open_launcher
    for launcher in opened:
        launcher.close()
