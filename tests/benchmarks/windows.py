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
import pytest
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication
from rich.console import Console
from rich.table import Table

from launcher.client.play import starting
from launcher.client.servers.servers import Servers
from launcher.client.storage.profile import Profile
from launcher.desktop.game.windows import GameWindows
from launcher.desktop.window import LauncherWindow
from launcher.sandbox.watch import kill_tree
from launcher.system.children import CHILD_FLAG, own_command
from launcher.system.display import NO_DISPLAY
from launcher.system.folders import cache_folder
from tests.support.children import start_windows_with
from tests.support.clients import connect_as
from tests.support.driven_table import DrivenTables, pump_until
from tests.support.server_process import ServerProcess
from tests.support.waiting import wait_for

FRAME_MS = 1000 / 60
DRAWN_GAME = [0, 1, 2, 4, 3, 5, 7, 6, 8]
# Bingo calls its numbers whatever the player does.
WAITING_GAMES = ["tictactoe", "lastcard", "doudizhu"]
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
    ("click_to_frame_ms_slowest", "  the slowest click", None),
    ("bare_window_ms", "A bare QML window's start, ms", None),
    ("play_to_frame_ms", "Play to the first frame of the slowest bundled game, ms", None),
    ("play_to_frame_ratio", "  ÷ the bare window", 1.5),
    ("play_to_frame_ratio_first", "  a game's first time, when its rules start too", None),
    ("play_to_frame_ratio_unready", "  with no window's process started ahead of time", None),
    ("idle_percent", "Idle with a game open: every process, % of a core", 1),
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
        windows = [GameWindows(QApplication.instance()) for _ in people]
        for person, own in zip(people, windows, strict=True):
            stack.callback(person.close)
            stack.callback(own.close_all)
        for _ in range(1 if short else 4):
            room = starting.open_room(people[0], people[0].api.get_game("tictactoe"))
            people[1].api.join_room(room.invite_code)
            people[0].api.start(room.session_id)
            opened = time.monotonic()
            for person, own in zip(people, windows, strict=True):
                own.open(person, room.session_id)
            seats = [tables.of(own, room.session_id) for own in windows]
            for seat in seats:
                drawn_after(seat, "loaded", opened)
            for turn, cell in enumerate(DRAWN_GAME):
                mover, watcher = seats[turn % 2], seats[1 - turn % 2]
                rest(0.8)
                began = time.monotonic()
                mover.ask("click_soon", f"cell{cell}")
                rest(0.3)
                times.append(
                    drawn_after(watcher, "changed", mover.ask("moment_of", "click", began))
                )
            for own in windows:
                own.close_all()
    return {"click_to_frame_ms": median(times), "click_to_frame_ms_slowest": max(times)}


def bare_window_ms():
    began = time.monotonic()
    return 1000 * (float(subprocess.check_output([sys.executable, "-c", BARE_WINDOW])) - began)


def play(folder, tables, short):
    """The Play button of a game's card in the real launcher, alternating with the bare window."""
    launcher = LauncherWindow(Servers(Profile()))
    models, windows = launcher.models, launcher.models.open_games.windows
    windows.keep_one_ready()

    def play_ms(game_id):
        began = time.monotonic()
        models.game.playNow(game_id)
        while not models.open_games.shown["open"] or models.open_games.shown["notices"].count:
            assert time.monotonic() < began + 60, f"{game_id} did not open"
            rest(1)
        [session_id] = models.open_games.shown["open"]
        taken = drawn_after(tables.of(windows, session_id), "loaded", began)
        models.open_games.close(session_id)
        models.server_list.connection.api.leave_session(session_id)
        models.shell.go("catalog")
        return taken

    try:
        connection = pump_until(lambda: models.server_list.connection, "the local server", 60)
        games = connection.api.list_games()[-1 if short else 0 :]
        for game in games:
            connection.fetch_client(game.id, game.client_hash)
        bare_window_ms()
        bare, times, unready = [], {game.id: [] for game in games}, []
        for _ in range(2 if short else 6):
            for game_id, own in times.items():
                # The spare window gets ready meanwhile, as it does while a player chooses.
                rest(3)
                bare.append(bare_window_ms())
                own.append(play_ms(game_id))
        for game_id in times:
            windows.close_all()
            rest(1)
            unready.append(play_ms(game_id))
    finally:
        launcher.close()
    later = {game_id: median(own[1:]) for game_id, own in times.items()}
    first = {game_id: own[0] for game_id, own in times.items()}
    return {
        "bare_window_ms": median(bare),
        "play_to_frame_ms": max(later.values()),
        "play_to_frame_ratio": max(later.values()) / median(bare),
        "play_to_frame_ratio_first": max(first.values()) / median(bare),
        "play_to_frame_ratio_unready": max(unready) / median(bare),
        "play_to_frame_ms_by_game": later,
        "play_to_frame_ms_first_by_game": first,
    }


def cpu_seconds(root):
    """By the kind of process, with the children that have ended. All descend from the launcher."""
    spent = {}
    for each in [root, *root.children(recursive=True)]:
        with suppress(psutil.Error):
            words = each.cmdline()
            kind = words[words.index(CHILD_FLAG) + 1] if CHILD_FLAG in words else "launcher"
            spent[kind] = spent.get(kind, 0) + sum(each.cpu_times()[:4])
    return spent


def has_game_open(root):
    """A process that waits for a game has a folder too, but an empty one."""
    return "window" in cpu_seconds(root) and any(cache_folder().glob(f"windows/{root.pid}-*/*.qml"))


def idle_percents(game_id, seconds):
    """`cavoke play`, unchanged, while the bots wait for the player."""
    with subprocess.Popen(own_command("play", game_id)) as launcher:
        try:
            root = psutil.Process(launcher.pid)
            wait_for(lambda: has_game_open(root), "the game's window", 120)
            # Past the start, the bots' turns and the repeats of the first update.
            time.sleep(20)
            before = cpu_seconds(root)
            time.sleep(seconds)
            after = cpu_seconds(root)
            assert has_game_open(root), f"{game_id} closed while it was measured"
        finally:
            kill_tree(launcher.pid)
    return {kind: round(100 * (after[kind] - before.get(kind, 0)) / seconds, 2) for kind in after}


def idle(folder, tables, short):
    games = WAITING_GAMES[: 1 if short else None]
    shares = {game_id: idle_percents(game_id, 10 if short else 30) for game_id in games}
    return {
        "idle_percent": max(sum(own.values()) for own in shares.values()),
        "idle_percent_by_game": shares,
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
            pytest.MonkeyPatch.context() as patches,
        ):
            start_windows_with(patches, tables.command)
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
            table.add_row(meaning, f"{figures.pop(name):.4g}", *verdict)
    Console(width=100).print(table, figures)


if __name__ == "__main__":
    main(sys.argv[1:])
