"""From a save to the studio's reload: python -m tests.benchmarks.studio_reload [GAME:PLAYERS ...]

Times are medians of three saves, from just before the file is written, after up to twenty steps.
The window's processor time does not grow with the machine's load, as the other times do.
"""

import os
import queue
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import psutil

from launcher.protocol.studio import SetPlayer, StepTimer
from launcher.system.folders import BUNDLED_GAMES
from tests.support.running_studio import RunningStudio
from tests.support.waiting import wait_for

SAVES = 3


def measure(game, players, folder):
    running = RunningStudio(folder, BUNDLED_GAMES / game)
    window = psutil.Process(running.start(players=players, seed="1").pid)
    studio, said = running.studio, queue.SimpleQueue()
    studio.link.log = lambda source, text, tone="": said.put((text, time.monotonic()))

    def work_so_far():
        return sum(window.cpu_times()[:2]), sum(window.threads()[0][1:])

    def save(name, *awaited):
        began, worked, times = time.monotonic(), work_so_far(), []
        with (running.path / name).open("a") as file:
            file.write("\n")
        for words in awaited:
            while not (line := said.get(timeout=120))[0].startswith(words):
                pass
            times.append(line[1] - began)
        times += [now - before for now, before in zip(work_so_far(), worked, strict=True)]
        # As an author would, look before saving again.
        while window.cpu_percent(1.5) > 3:
            pass
        return times

    try:
        wait_for(lambda: studio.play.position, "the game to start")
        for wish in (SetPlayer(list(range(players)), ""), *[StepTimer()] * 20):
            running.ask(wish)
        save("client/app.qml", "Every seat")
        qml = [save("client/app.qml", "First seat", "Every seat") for _ in range(SAVES)]
        rules = [save("logic.py", "Rules replayed")[0] for _ in range(SAVES)]
    finally:
        running.stop()
    first, every, work, own_work = map(median, zip(*qml, strict=True))
    print(
        f"{game}, {players} players: QML {first:.2f} s for the watched seat and {every:.2f} s "
        f"for all ({work:.2f} s of the window's processor time, "
        f"{own_work:.2f} s on its main thread); "
        f"rules {median(rules):.2f} s for {studio.play.branch.shown} steps "
        f"(load average {os.getloadavg()[0]:.1f})"
    )


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ.setdefault("QT_QUICK_BACKEND", "software")
    for case in sys.argv[1:] or ["tictactoe:2", "lastcard:4", "lastcard:10", "bingo:20"]:
        with tempfile.TemporaryDirectory() as scratch:
            game, players = case.split(":")
            measure(game, int(players), Path(scratch))
