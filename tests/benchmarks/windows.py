"""Game windows: python -m tests.benchmarks.windows [--short] [click] [play] [idle]

They are drawn on the display if there is one, and otherwise offscreen, in software.
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from statistics import median
from unittest.mock import patch

import psutil
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication
from rich.console import Console
from rich.table import Table

from launcher.client import flows
from launcher.client.profile import Profile
from launcher.client.servers import Servers
from launcher.desktop.game.windows import GameWindows
from launcher.desktop.window import LauncherWindow
from launcher.sandbox.watch import kill_tree
from launcher.system.children import CHILD_FLAG, own_command
from launcher.system.display import NO_DISPLAY
from launcher.windowing import process
from tests.support.clients import connect_as
from tests.support.driven_table import DrivenTables, pump_until
from tests.support.server_process import ServerProcess
from tests.support.waiting import wait_for

FRAME_MS = 1000 / 60
DRAWN_GAME = [0, 1, 2, 4, 3, 5, 7, 6, 8]
BARE_WINDOW = """
import os, time
from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QQmlApplicationEngine
app = QGuiApplication([])
engine = QQmlApplicationEngine()
engine.loadData(b'''import QtQuick
    Window { width: 1100; height: 720; visible: true; Text { text: "Hello" } }''')
window = engine.rootObjects()[0]
window.frameSwapped.connect(lambda: [print(time.monotonic(), flush=True), os._exit(0)])
app.exec()
"""
# Each figure, what it means, and the most that it may be.
TARGETS = [
    ("click_to_frame_ms", "Click to the changed frame in the other window, ms", 2 * FRAME_MS),
    ("bare_window_ms", "A bare QML window's start, ms", None),
    ("play_to_frame_ms", "Play to the first frame of tic-tac-toe, ms", None),
    ("play_to_frame_ratio", "  ÷ the bare window", 1.5),
    ("play_to_frame_ratio_cold_rules", "  the same, when its rules have to start too", 1.5),
    ("play_to_frame_ratio_largest", "  the same for the slowest bundled game", 1.5),
    ("idle_percent", "Idle with a game open: every process, % of a core", 1),
    ("idle_percent_local_server", "  of which the local server and its rules", None),
]


class TimedTables(DrivenTables):
    script = ("-m", "tests.benchmarks.timed_table_child")


def rest(seconds):
    """In Qt's own loop, as the launcher waits: polling would add to the times."""
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def drawn_after(table, event, since):
    while (moment := table.ask("drawn_after", event, since)) is None:
        assert time.monotonic() < since + 60, f"No frame came after the game had {event}"
        rest(0.2)
    return 1000 * (moment - since)


def click(folder, tables, short):
    """Two people's real windows and a real server. Both launchers share this process."""
    times = []
    with ServerProcess(folder / "server") as server, ExitStack() as stack:
        people = [connect_as(name, server.url) for name in ("Ann", "Bob")]
        windows = [GameWindows(), GameWindows()]
        for person, own in zip(people, windows, strict=True):
            stack.callback(person.close)
            stack.callback(own.close_all)
        for _ in range(1 if short else 5):
            room = flows.open_room(people[0], people[0].api.get_game("tictactoe"))
            people[1].api.join_room(room.invite_code)
            people[0].api.start(room.session_id)
            for person, own in zip(people, windows, strict=True):
                own.open(person, room.session_id)
            seats = [tables.of(own, room.session_id) for own in windows]
            for turn, cell in enumerate(DRAWN_GAME):
                mover, watcher = seats[turn % 2], seats[1 - turn % 2]
                point = mover.point_in(f"cell{cell}")
                rest(0.8)
                began = time.monotonic()
                mover.ask("click_soon", *point)
                rest(0.3)
                times.append(
                    drawn_after(watcher, "changed", mover.ask("moment_of", "click", began))
                )
            for own in windows:
                own.close_all()
    return {"click_to_frame_ms": median(times)}


def bare_window_ms():
    began = time.monotonic()
    return 1000 * (float(subprocess.check_output([sys.executable, "-c", BARE_WINDOW])) - began)


def play(folder, tables, short):
    """The Play button of a game's card in the real launcher, alternating with the bare window."""
    launcher = LauncherWindow(Servers(Profile()))
    models, windows = launcher.models, launcher.models.tables.windows
    windows.keep_one_ready()

    def play_ms(game_id):
        began = time.monotonic()
        models.game.playNow(game_id)
        rest(2)
        [session_id] = pump_until(lambda: models.tables.shown["open"], "a game window")
        taken = drawn_after(tables.of(windows, session_id), "loaded", began)
        models.tables.close(session_id)
        models.server_list.connection.api.leave_session(session_id)
        models.shell.go("catalog")
        return taken

    try:
        connection = pump_until(lambda: models.server_list.connection, "the local server", 60)
        games = {game.id: game for game in connection.api.list_games()}
        for game in games.values():
            connection.fetch_client(game.id, game.client_hash)
        bare_window_ms()
        bare, times = [], {game_id: [] for game_id in (["tictactoe"] if short else games)}
        for _ in range(3 if short else 6):
            for game_id, own in times.items():
                # The spare window gets ready meanwhile, as it does while a player chooses.
                rest(3)
                bare.append(bare_window_ms())
                own.append(play_ms(game_id))
    finally:
        launcher.close()
    warm = {game_id: median(own[1:]) for game_id, own in times.items()}
    return {
        "bare_window_ms": median(bare),
        "play_to_frame_ms": warm["tictactoe"],
        "play_to_frame_ms_by_game": warm,
        "play_to_frame_ratio": warm["tictactoe"] / median(bare),
        "play_to_frame_ratio_cold_rules": times["tictactoe"][0] / median(bare),
        "play_to_frame_ms_first_by_game": {game_id: own[0] for game_id, own in times.items()},
        "play_to_frame_ratio_largest": max(warm.values()) / median(bare),
    }


def cpu_seconds(root):
    """By the kind of process. The local server is the launcher's child, and its rules are its."""
    spent = {}
    for each in [root, *root.children(recursive=True)]:
        with suppress(psutil.Error):
            words = each.cmdline()
            kind = words[words.index(CHILD_FLAG) + 1] if CHILD_FLAG in words else "launcher"
            spent[kind] = spent.get(kind, 0) + sum(each.cpu_times()[:2])
    return spent


def idle(folder, tables, short):
    """`cavoke play`, unchanged, on the player's turn against a bot."""
    seconds = 15 if short else 60
    with subprocess.Popen(own_command("play", "tictactoe")) as launcher:
        try:
            root = psutil.Process(launcher.pid)
            wait_for(lambda: "table" in cpu_seconds(root), "the game's window", 120)
            # Past the start, and the repeats of the first update.
            time.sleep(20)
            before = cpu_seconds(root)
            time.sleep(seconds)
            after = cpu_seconds(root)
        finally:
            kill_tree(launcher.pid)
    shares = {kind: 100 * (after[kind] - before.get(kind, 0)) / seconds for kind in after}
    return {
        "idle_percent": sum(shares.values()),
        "idle_percent_local_server": shares.get("local-server", 0) + shares.get("rules", 0),
        "idle_percent_by_process": shares,
    }


ROWS = {row.__name__: row for row in (click, play, idle)}


@contextmanager
def workplace():
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        settings = {
            "CAVOKE_HOME": folder,
            "CAVOKE_NETWORK_INTERFACE": "127.0.0.1",
            "PYTHON_KEYRING_BACKEND": "keyring.backends.fail.Keyring",
            "PYTHONPATH": str(Path(__file__).parents[2]),
            **({} if {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ) else NO_DISPLAY),
        }
        tables = TimedTables(Path(folder))
        with (
            patch.dict(os.environ, settings),
            patch.object(process, "child_command", tables.command),
        ):
            QApplication.instance() or QApplication([])
            try:
                yield Path(folder), tables
            finally:
                tables.finish()


def measure(rows=ROWS, short=False):
    figures = {}
    for row in rows:
        with workplace() as (folder, tables):
            figures |= ROWS[row](folder, tables, short)
            figures["window_platform"] = QApplication.platformName()
    return figures


def main(arguments):
    figures = measure([row for row in ROWS if row in arguments] or ROWS, "--short" in arguments)
    table = Table("Measure", "Figure", "At most", "", box=None)
    for name, meaning, most in TARGETS:
        if name in figures:
            verdict = ["", ""] if most is None else [f"{most:.3g}", "[green]met"]
            if most is not None and figures[name] > most:
                verdict[1] = "[red]MISSED"
            table.add_row(meaning, f"{figures.pop(name):.3g}", *verdict)
    Console(width=100).print(table, figures)


if __name__ == "__main__":
    main(sys.argv[1:])
