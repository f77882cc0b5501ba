"""The launcher's start beside a bare QML window's: python -m tests.benchmarks.launcher_start [RUNS]

Each time runs from starting the process to a frame that is on the screen. The programs take turns,
and the medians are shown. Both use the display if there is one, and else draw offscreen. CPU time
is that of all the process's threads, and so says more on a busy machine.

The catalog is drawn from what the launcher remembers while its client is still being imported, and
so are the answers to a first click or key. Each of those is made in the catalog's first frame.
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

import psutil

from launcher.system.display import NO_DISPLAY, display_problem

_CHILD = Path(__file__).with_name("launcher_start_child.py")
_ACTS = ("open_page", "search", "play")
_ROWS = {
    "bare": "A bare window with one line of text",
    "catalog": "The launcher: every game's card is drawn and takes clicks",
    "open_page": "A click on a card has opened the game's page",
    "search": "A click and a key in the search box have left fewer cards",
    "play": "A click on Play shows that it has begun",
    "ready": "The client is loaded, and the page is whole",
    "pause": "The window's longest pause between the answer and then",
    "first_start": "The same cards on the very first start",
}


def run_start(program, home):
    """Seconds, and seconds of CPU, until each moment that the child reports."""
    display = NO_DISPLAY if display_problem() else {}
    environment = os.environ | display | {"CAVOKE_HOME": str(home)}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    began = time.time()
    said = subprocess.run(
        [sys.executable, "-P", str(_CHILD), program],
        env=environment,
        stdout=subprocess.PIPE,
        text=True,
        timeout=120,
        check=True,
    )
    _wait_for_the_local_server(home)
    lines = map(str.split, said.stdout.splitlines())
    return {name: (float(at) - began * (name != "pause"), float(cpu)) for name, at, cpu in lines}


def _wait_for_the_local_server(home):
    """It outlives its launcher for a moment, and would slow the next run."""
    for process in psutil.process_iter(["cmdline"]):
        if any(str(home) in word for word in process.info["cmdline"] or ()):
            with suppress(psutil.NoSuchProcess):
                process.wait(60)


def measure(runs=9):
    times = {name: [] for name in _ROWS}
    with tempfile.TemporaryDirectory() as scratch:
        used = Path(scratch, "used")
        # Fills Python's and Qt's caches, and leaves what a launcher remembers.
        run_start("open_page", used)
        for number in range(runs):
            moments = run_start("bare", used) | run_start("open_page", used)
            moments |= {act: run_start(act, used)[act] for act in _ACTS[1:]}
            for name, seconds in moments.items():
                times[name].append(seconds)
            if number % 3 == 0:
                times["first_start"].append(
                    run_start("open_page", Path(scratch, str(number)))["catalog"]
                )
    medians = {name: median(wall for wall, _ in pairs) for name, pairs in times.items()}
    cpu = {name: median(used for _, used in pairs) for name, pairs in times.items()}
    return {
        **{f"{name}_ms": round(1000 * seconds) for name, seconds in medians.items()},
        **{f"{name}_cpu_ms": round(1000 * seconds) for name, seconds in cpu.items()},
        "launcher_click_ratio": round(max(medians[act] for act in _ACTS) / medians["bare"], 2),
        "launcher_start_ratio": round(medians["catalog"] / medians["bare"], 2),
        "offscreen": bool(display_problem()) or os.environ.get("QT_QPA_PLATFORM") == "offscreen",
    }


if __name__ == "__main__":
    figures = measure(*map(int, sys.argv[1:]))
    for name, label in _ROWS.items():
        wall, cpu = figures[f"{name}_ms"], figures[f"{name}_cpu_ms"]
        ratio, cpu_ratio = wall / figures["bare_ms"], cpu / figures["bare_cpu_ms"]
        print(f"{label:58}{wall:6} ms {ratio:5.2f}×   CPU{cpu:6} ms {cpu_ratio:5.2f}×")
    print(f"Offscreen: {figures['offscreen']}. Load average: {os.getloadavg()[0]:.1f}")
