"""The real launcher on Windows' own screen. These tests take over the mouse."""

import json
import os
import socket

import pytest

from tests.support.by_mouse import (
    TIC_TAC_TOE,
    Board,
    confirming_buttons,
    launcher_on,
    play_with_a_restart,
    row_of,
    scrolled_to_the_end,
    steady,
    wait_for_last_row,
)
from tests.support.desktop import real_desktop
from tests.support.made_games import game_files, write_zip
from tests.support.piped_command import COMMAND
from tests.support.systems import UNDER_WINE, windows_only

pytestmark = [windows_only("It clicks on Windows' own screen."), pytest.mark.timeout(400)]

BLUE, GREEN = "#2040c0", "#20a040"
# One square for each move so far, and a blue one to click while the game goes on.
QML = f"""import QtQuick
Row {{
    spacing: 20
    Repeater {{
        model: JSON.parse(cavoke.state || "[]")
        Rectangle {{ width: 90; height: 90; color: modelData === "refused" ? "{GREEN}" : "red" }}
    }}
    Rectangle {{
        width: 90; height: 90; color: "{BLUE}"
        visible: cavoke.myTurn && cavoke.result === null
        MouseArea {{ anchors.fill: parent; onClicked: cavoke.sendMove("next") }}
    }}
}}"""
RULES = """
import json

def read(): open({secret}).read()
def write(): open({secret}, "w").write("overwritten")
def connect():
    import socket
    socket.create_connection(("127.0.0.1", {port}), 5)

def init_state(settings, seats, rng): return []
def turn(state): return 0
def view(state, seat): return json.dumps(state)
def apply_move(state, seat, move, rng):
    try:
        [read, write, connect][len(state)]()
    except Exception:
        state = [*state, "refused"]
    else:
        state = [*state, "done"]
    return GameOver(state, [0]) if len(state) == 3 else state
"""


@pytest.fixture
def desktop():
    with real_desktop() as desktop:
        yield desktop


def test_play_a_game_to_its_end_with_a_restart_on_the_way(desktop):
    play_with_a_restart(desktop, COMMAND, dict(os.environ))


@pytest.fixture
def at_150_percent(desktop):
    import winreg

    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, r"Control Panel\Desktop") as key:
        winreg.SetValueEx(key, "LogPixels", 0, winreg.REG_DWORD, 144)
        yield
        winreg.SetValueEx(key, "LogPixels", 0, winreg.REG_DWORD, 96)


@pytest.mark.skipif(not UNDER_WINE, reason="Only Wine changes its scaling without a new sign-in.")
def test_at_150_percent_windows_fit_a_laptop_and_clicks_land(desktop, at_150_percent):
    with launcher_on(desktop, [*COMMAND, "play", "tictactoe"], dict(os.environ)) as launcher:
        board = Board(desktop.window(TIC_TAC_TOE))
        assert board.move()[0][0] == "X"
        assert board.window.box[2] == 1100 * 1.5
        for x, y, width, height in (launcher.box, board.window.box):
            assert 0 <= x <= 1920 - width and 0 < y <= 1080 - height


def add_a_game(launcher):
    """Its button is the first thing in the catalog's last row."""
    from PIL import Image, ImageChops

    picture = launcher.picture()
    margin = picture.width // 4
    page = picture.crop((margin, 0, picture.width - 30, picture.height - 5))
    paper = Image.new("RGB", page.size, page.getpixel((0, page.height - 1)))
    ink = ImageChops.difference(page, paper)
    row = ink.getbbox()[3] - 12
    launcher.click((margin + ink.crop((0, row, ink.width, ink.height)).getbbox()[0] + 20, row))


def test_a_zip_is_installed_and_played_while_its_rules_are_refused_all_else(desktop, tmp_path):
    secret = tmp_path / "diary.txt"
    secret.write_text("mine")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        rules = RULES.format(secret=json.dumps(str(secret)), port=listener.getsockname()[1])
        files = game_files(rules, display_name="A 游戏", players_num=1) | {"client/app.qml": QML}
        package = write_zip(tmp_path / "新 game.zip", files)
        with launcher_on(desktop, COMMAND, dict(os.environ)) as launcher:
            found = scrolled_to_the_end(launcher, down=True)
            add_a_game(launcher)
            desktop.window("Add a game").choose_file(package)
            launcher.click(*steady(lambda: confirming_buttons(launcher), 1, "button to install"))
            wait_for_last_row(launcher, len(row_of(found[-1], found)) % 3 + 1)
            found = scrolled_to_the_end(launcher, down=False)
            launcher.click(row_of(found[0], found)[0])
            game = desktop.window("A 游戏 – Cavoke")
            for refusals in (1, 2, 3):
                game.click(*steady(lambda: game.patches(BLUE), 1, "square to click"))
                steady(lambda: game.patches(GREEN), refusals, "refusals")
            steady(lambda: game.patches(BLUE), 0, "squares to click")
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert secret.read_text() == "mine"
