"""The launcher with many games: python -m tests.benchmarks.many_games [RUNS]

Each home has 1, 100 or 1,000 games installed from a library that lists just as many. Every figure
is CPU time, so a busy machine changes it little. Starts take turns, and medians are shown.

A key, or a step of 50 pixels, is timed on the window's thread until its frame has been drawn
without a graphics card. The keys type four queries and delete them again, while covers arrive.
"""

import os
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

import psutil
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from launcher.client.libraries.added import Libraries
from launcher.client.storage.local_games import installed_games
from launcher.client.storage.profile import Profile
from launcher.system.display import NO_DISPLAY
from tests.benchmarks.launcher_start import run_start
from tests.support.children import children_of
from tests.support.driven_launcher import DrivenLauncher
from tests.support.many_games import made_game, write_library
from tests.support.static_site import serve_folder

SIZES = (1, 100, 1000)
_QUERIES = ("golden river", "studio 7", "dice", "no such game")


class _Environment:
    setenv = staticmethod(os.environ.__setitem__)


def furnish(home, site, url, size):
    os.environ["CAVOKE_HOME"] = str(home)
    Profile().set_display_name("Ann")
    games = {f"made{n}": made_game(n, {"how-to-play.md": b"Play."}) for n in range(size)}
    write_library(site, games.values())
    Libraries(Profile()).add(url)
    for offered in Libraries(Profile()).games():
        installed_games().add(games[offered.game.id], offered.origin)


def timed(launcher, action):
    """Milliseconds until it is drawn."""
    began = time.thread_time()
    action()
    launcher.window.grabWindow()
    drawn = time.thread_time()
    launcher.wait(lambda: True)
    return 1000 * (drawn - began)


def typing(launcher):
    launcher.click("search")
    keys = [key for query in _QUERIES for key in (*query, *[Qt.Key_Backspace] * len(query))]
    return [timed(launcher, lambda key=key: QTest.keyClick(launcher.window, key)) for key in keys]


def scrolling(launcher):
    page = launcher.find("search").parentItem().parentItem().parentItem().parentItem()
    places = range(0, 4000, 50)
    return [timed(launcher, lambda y=y: page.setProperty("contentY", y)) for y in places]


def summary(times):
    return f"{median(times):.0f} / {quantiles(times, n=10)[-1]:.0f} / {max(times):.0f}"


def in_the_window(home, asked):
    launcher = DrivenLauncher("Ann", home, _Environment, None).open()
    launcher.window.resize(1180, 800)
    launcher.wait(lambda: launcher.models.server_list.connection, "the local server", 300)
    servers = children_of(os.getpid(), "local-server")
    rows = {"The local server has answered, s": f"{sum(servers[0].cpu_times()[:2]):.2f}"}
    pictures = launcher.models.catalog.pictures
    for page, label in (("get", "Get games"), ("catalog", "Catalog")):
        # Or the covers drawn so far would serve.
        launcher.click("nav-servers")
        launcher.wait(lambda: not pictures._waiting, "the covers", 300)
        for path in home.glob("cache/pictures/*"):
            path.unlink()
        pictures._urls.clear()
        asked.clear()
        launcher.click(f"nav-{page}")
        launcher.wait(lambda: not launcher.models.getting.libraries.shown["loading"], seconds=300)
        launcher.wait(lambda: not pictures._waiting, "the covers", 300)
        rows[f"{label}: covers drawn on opening"] = len(list(home.glob("cache/pictures/*")))
        if page == "get":
            rows[f"{label}: covers downloaded"] = sum("/files/" in path for path in asked)
        for what, times in (("a key", typing(launcher)), ("a scroll step", scrolling(launcher))):
            rows[f"{label}: {what}, ms (median / 90% / worst)"] = summary(times)
    launcher.close()
    psutil.wait_procs(servers, 60)
    return rows


def measure(runs=5):
    os.environ.update(NO_DISPLAY, PYTHON_KEYRING_BACKEND="keyring.backends.fail.Keyring")
    QApplication([])
    table, asked = {size: {} for size in SIZES}, []
    with tempfile.TemporaryDirectory() as scratch, serve_folder(scratch, asked) as host:
        homes = {size: Path(scratch, f"home{size}") for size in SIZES}
        for size, home in homes.items():
            furnish(home, Path(scratch, str(size)), f"{host}/{size}", size)
            # Fills the caches, as any first run does.
            in_the_window(home, asked)
            run_start("open_page", home)
        starts = [
            {size: run_start("open_page", homes[size]) for size in SIZES} for _ in range(runs)
        ]
        for size, home in homes.items():
            for moment, label in (
                ("catalog", "The cards are drawn"),
                ("open_page", "A page is open"),
            ):
                table[size][f"{label}, s"] = f"{median(run[size][moment][1] for run in starts):.2f}"
            for path in home.glob("cache/covers/*"):
                path.unlink()
            table[size] |= in_the_window(home, asked)
    return table


if __name__ == "__main__":
    figures = measure(*map(int, sys.argv[1:]))
    print(f"{'Games':54}", *(f"{size:>13,}" for size in SIZES))
    for row in figures[SIZES[-1]]:
        print(f"{row:54}", *(f"{figures[size][row]:>13}" for size in SIZES))
    print(f"Load average: {os.getloadavg()[0]:.1f}")
