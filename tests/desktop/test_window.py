"""The launcher's window against servers that are slow, silent or odd."""

import threading
from urllib.parse import urlsplit

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QDesktopServices, QWindow

from launcher.client.errors import Unreachable
from launcher.client.servers.local_server import LocalServer
from launcher.client.servers.servers import Servers
from launcher.client.storage.profile import Profile
from launcher.desktop.window import LauncherWindow
from launcher.protocol.games import GameInfo
from launcher.system.folders import cache_folder, log_folder
from tests.support.cuttable_proxy import CuttableProxy
from tests.support.driven_launcher import OFFSCREEN_NOISE, launchers  # noqa: F401
from tests.support.driven_table import driven_tables  # noqa: F401
from tests.support.original_server import OriginalServer

pytestmark = OFFSCREEN_NOISE


@pytest.fixture
def ann(launchers, monkeypatch):  # noqa: F811
    """A launcher whose local server starts only to fail, when `ann.fail_server()` is called."""
    over = threading.Event()

    def never_start(_):
        over.wait(60)
        raise Unreachable("The disk is full.")

    monkeypatch.setattr(LocalServer, "current_run", never_start)
    launcher = launchers("Ann")
    launcher.fail_server = over.set
    yield launcher
    over.set()


class HeldServer(OriginalServer):
    """Answers the routes that end in `held` only once `released` is set."""

    def __init__(self, held):
        super().__init__()
        self.held = held
        self.asked, self.released = threading.Event(), threading.Event()

    def _answer(self, request):
        if request.path.endswith(self.held):
            self.asked.set()
            self.released.wait(30)
        return super()._answer(request)


def add_server(launcher, address):
    launcher.click("nav-servers")
    launcher.fill("serverAddress", address)
    launcher.click("addServer")


def test_the_catalog_shows_and_searches_before_the_local_server_answers(ann):
    ann.wait_for("game-tictactoe")
    ann.fill("search", "TOE tictac")
    assert ann.models.catalog.shown["games"].total == 1
    ann.fill("search", "no such thing")
    ann.wait_for_text("No game matches")
    ann.press(Qt.Key_Escape)
    ann.click("game-tictactoe")
    ann.wait_for_text("<strong>", "howToPlay")

    ann.click("computer")
    ann.fail_server()
    ann.wait_for_text("The disk is full.", "startProblem")
    ann.click("back")
    ann.wait_for_text("The disk is full.", "unreachable")


def test_play_waits_on_its_card_and_a_refusal_is_explained_on_the_games_page(ann):
    ann.click("play-tictactoe")
    assert ann.find("play-tictactoe").property("busy")
    ann.fail_server()
    ann.wait_for_text("The disk is full.", "startProblem")


def test_servers_are_added_remembered_and_removed(ann):
    add_server(ann, "not an address")
    ann.wait_for_text("is not a server address", "addProblem")
    with OriginalServer() as server, CuttableProxy(urlsplit(server.url).port) as proxy:
        add_server(ann, proxy.url)
        ann.wait_for_text("on an original server")
        ann.close()
        ann.open().wait_for_text("on an original server")

        proxy.cut()
        ann.click("nav-servers")
        ann.wait_for_text("Not answering", "server")
    ann.click("removeServer")
    ann.click("confirm")
    ann.wait(lambda: not ann.servers.profile.servers, "the server to be forgotten")
    assert len(ann.find_all("server")) == 1


def test_a_late_answer_from_a_server_that_was_left_is_dropped(ann):
    with HeldServer("/games/list") as server:
        add_server(ann, server.url)
        ann.wait_for_text("Fetching the games")
        ann.wait(server.asked.is_set)
        request = ann.models.server_list._connecting._threads[-1]
        ann.choose("serverChooser", "This computer")
        server.released.set()
        ann.wait(lambda: not request.is_alive(), "the late answer")
        ann.click("game-tictactoe")
        ann.wait_for("host")
        assert ann.models.server_list.connection is None


def test_a_late_look_at_the_disk_does_not_undo_a_newer_one(ann, monkeypatch):
    installing, server_list = ann.models.installing, ann.models.server_list
    released = threading.Event()
    monkeypatch.setattr(
        installing._installed, "has", lambda id: id == "slow" and not released.wait()
    )
    for game_id in ("slow", "bingo"):
        server_list.games = [GameInfo(id=game_id, display_name=game_id, players_num=2)]
        installing._look_on_disk()
    ann.wait(lambda: installing.shown["onDisk"] == ["bingo"], "the newer answer")
    released.set()
    ann.finish(installing._looking)
    assert installing.shown["onDisk"] == ["bingo"]


def test_a_download_can_be_cancelled(launchers):  # noqa: F811
    with HeldServer("/get_client") as server:
        ann, bob = launchers("Ann", server), launchers("Bob", server)
        bob.join(ann.open_room())
        ann.click("start")
        ann.wait(server.asked.is_set, "the download to begin")
        ann.click("tableNotice/dismiss")
        ann.wait_for_text("Reopen", "showGame")
        assert not ann.find("tableNotice")
        server.released.set()


def test_settings_apply_at_once_and_are_remembered(ann):
    ann.click("nav-settings")
    ann.click("theme/option", "Dark")
    assert ann.window.color().lightness() < 50
    ann.click("volume")
    ann.click("sound")
    ann.click("reducedMotion")
    ann.close()

    chosen = ann.open().servers.profile.preferences
    assert (chosen.volume, chosen.muted, chosen.reduced_motion) == (0.5, True, True)
    assert chosen.window_size == (800, 600)
    assert ann.window.color().lightness() < 50


def test_a_maximized_window_reopens_so_and_keeps_the_size_to_go_back_to(ann):
    ann.window.showMaximized()
    ann.window.close()
    ann.close()
    chosen = Profile().preferences
    assert (chosen.window_maximized, chosen.window_size) == (True, (800, 600))
    assert ann.open().window.visibility() == QWindow.Maximized


def test_a_game_is_set_up_by_keyboard_alone(ann):
    ann.wait_for("game-tictactoe")
    ann.tab_to(ann.find("game-tictactoe"))
    ann.press(Qt.Key_Return)
    ann.wait_for("computer")
    ann.press(Qt.Key_Tab)
    assert ann.window.activeFocusItem().objectName() == "back"
    ann.tab_to(ann.wait_for("preset"))
    for key in (Qt.Key_Space, Qt.Key_Down, Qt.Key_Return):
        ann.press(key)
    ann.wait_for_text("5", "setting-board_size")
    assert "Big board" in ann.texts("preset")


@pytest.mark.parametrize("key", [Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter])
def test_space_and_both_enter_keys_press_a_control(ann, key):
    for path in ("nav-settings", "reducedMotion"):
        ann.tab_to(ann.wait_for(path))
        ann.press(key)
    assert ann.models.preferences.chosen.reduced_motion


def test_settings_rename_clear_the_cache_and_open_the_logs(ann, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", opened.append)
    game = cache_folder() / "clients" / "abc"
    game.mkdir(parents=True)
    (game / "app.qml").write_bytes(bytes(2_500_000))

    ann.click("nav-settings")
    ann.fill("ownName", " Анна  🎲")
    ann.press(Qt.Key_Return)
    ann.wait_for_text("Others now see you as Анна 🎲.")
    ann.wait_for_text("2.5 MB", "cache")
    ann.click("clearCache")
    ann.wait_for_text("Empty", "cache")
    assert not game.exists()
    ann.click("openLogs")
    ann.wait_for_text("No file manager opened")
    assert [url.toLocalFile() for url in opened] == [log_folder().as_posix()]


@pytest.mark.parametrize("size", ["[9000, 1000000000000]", "[-5, 0]"])
def test_the_first_releases_settings_open_whole_and_on_the_screen(ann, size):
    ann.close()
    (Profile().folder / "settings.json").write_text(
        '{"format": 1, "display_name": "Old Ann", "servers": [], "preferences": {"theme": "dark", '
        '"last_server": "local", "volume": 0.3, "muted": true, "reduced_motion": true, '
        f'"window_size": {size}, "game_settings": {{"tictactoe": {{"board_size": 5}}}}}}}}'
    )
    launcher = LauncherWindow(Servers(Profile()))
    window = launcher.window
    assert window.minimumWidth() <= window.width() <= window.screen().availableSize().width()
    assert window.minimumHeight() <= window.height() <= window.screen().availableSize().height()
    launcher.close()

    chosen = Profile().preferences
    assert (Profile().display_name, chosen.theme, chosen.volume) == ("Old Ann", "dark", 0.3)
    assert chosen.game_settings == {"tictactoe": {"board_size": 5}}
    assert not Profile().notice


def test_word_of_damaged_settings_stays_until_it_is_dismissed(ann):
    ann.close()
    (Profile().folder / "settings.json").write_text("{")
    ann.open().click("nav-join")
    ann.wait_for_text("settings.json", "warning")
    ann.click("warning/dismiss")
    ann.wait_until_gone("warning")


def test_a_stepper_stays_under_the_pointer_when_it_leaves_a_variant(ann):
    ann.click("game-spades")
    form, more = ann.models.game.shown["form"], ann.wait_for("more")

    def place():
        # Drawing lays the page out.
        ann.window.grabWindow()
        return more.mapToItem(ann.find("preset"), 0, 0)

    before = place()
    assert form.shown["presetHelps"][form.shown["preset"]]
    ann.click("more")
    assert form.shown["preset"] == -1 and place() == before


@pytest.mark.parametrize("size", [(760, 540), (800, 600), (1100, 540)])
def test_the_whole_sidebar_fits_the_lowest_window(ann, size):
    ann.models.room.show(entered=True)
    ann.window.resize(*size)
    last = ann.wait_for("nav-profile")

    def fits():
        ann.window.grabWindow()
        return last.mapToScene(QPointF(0, last.height())).y() <= size[1]

    ann.wait(fits, "the profile's button to be in the window")
    assert ann.wait_for("nav-room").height() >= 40
