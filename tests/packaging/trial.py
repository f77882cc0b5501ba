"""Tries an installed `cavoke` away from the checkout: `python -m tests.packaging.trial COMMAND`.

Between them, the steps start every kind of child process and read every kind of shipped file.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import requests
from sqlalchemy import create_engine

from launcher.game_window.allowed_urls import ALLOWED_MODULES
from launcher.sandbox.confine import is_possible
from launcher.server.model.settings import DataFolder
from launcher.server.store import migrate
from launcher.system.display import NO_DISPLAY
from tests.support.by_mouse import play_with_a_restart
from tests.support.children import children_of
from tests.support.desktop import real_desktop
from tests.support.interrupting import ask_to_stop
from tests.support.waiting import wait_for

# Each needs a compiled part or a submodule, and the launcher itself imports few of them.
LIBRARY = "bisect cmath colorsys decimal fractions graphlib statistics xml.dom.minidom"
NATIVE_LIBRARY = "bz2 ctypes lzma ssl"
PROBE = f"""
import sys, {", ".join(LIBRARY.split())}

def view_text(seen):
    try:
        open({str(Path(__file__).resolve())!r}).close()
    except OSError:
        return f"Rows {{seen.rows}}, confined on {{sys.platform}}"
    return f"Rows {{seen.rows}}, free"
"""


class Trial:
    def __init__(self, command, folder):
        self.command, self.folder = command, folder
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "CAVOKE"))}
        self.environment = inherited | {
            "CAVOKE_HOME": str(folder / "home"),
            "CAVOKE_NETWORK_INTERFACE": "127.0.0.1",
            "PYTHON_KEYRING_BACKEND": "keyring.backends.fail.Keyring",
            **NO_DISPLAY,
            "PATH": os.path.expandvars(r"%SYSTEMROOT%\System32") if os.name == "nt" else "",
        }

    def run(self, *arguments, typed="", status=0, **variables):
        done = subprocess.run(
            [*self.command, *arguments],
            input=typed,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            cwd=self.folder,
            env=self.environment | variables,
            timeout=300,
        )
        assert done.returncode == status, f"{arguments}:\n{done.stdout}{done.stderr}"
        return done.stderr if status else done.stdout

    @contextmanager
    def running(self, *arguments):
        """Yields the process, and a function that gives its output so far."""
        log = self.folder / f"{arguments[0]}.log"
        with log.open("wb") as output:
            process = subprocess.Popen(
                [*self.command, *arguments],
                stdout=output,
                stderr=output,
                cwd=self.folder,
                env=self.environment,
            )

        def said():
            text = log.read_text("utf-8", "replace")
            assert process.poll() is None and "Traceback" not in text, text
            return text

        try:
            yield process, said
        finally:
            ask_to_stop(process)
            process.wait(60)


def a_new_game_passes_its_check(trial):
    trial.run("new", "stones")
    trial.run("check", "stones")


def rules_are_confined_and_have_the_standard_library(trial):
    with (trial.folder / "stones" / "logic.py").open("a", encoding="utf-8") as logic:
        logic.write(PROBE)
    said = trial.run("play", "stones", "--terminal", typed="0 1\n/rules\n")
    assert f"[2, 3, 4, 5], confined on {sys.platform if is_possible() else 'wasi'}" in said, said
    # The command is not on this PATH, so the way back must say where it is.
    assert trial.command[0] in said.splitlines()[-1], said


def the_webassembly_runtime_comes_ready(trial):
    home = {"CAVOKE_HOME": str(trial.folder / "home 3"), "CAVOKE_WEBASSEMBLY": "1"}
    said = trial.run("play", "stones", "--terminal", typed="0 1\n", **home)
    assert "confined on wasi" in said and not list(trial.folder.rglob("*.cwasm")), said


def native_rules_have_the_rest_of_the_standard_library(trial):
    trial.run("new", "native")
    with (trial.folder / "native" / "logic.py").open("a", encoding="utf-8") as logic:
        logic.write(f"\nimport {', '.join(NATIVE_LIBRARY.split())}\n")
    trial.run("simulate", "native", "--native", "--games", "2")


def iroh_loads(trial):
    """The refusal comes after the libraries have loaded, and before anything is sent."""
    said = trial.run("join", "1000-000000", "--terminal", status=1)
    assert "CAVOKE_NETWORK_INTERFACE keeps" in said, said


def the_server_migrates_and_has_its_games_and_its_page(trial):
    (trial.folder / "served").mkdir()
    oldest = create_engine(f"sqlite:///{DataFolder(trial.folder / 'served').database}")
    with oldest.begin() as connection:
        migrate.upgrade(connection, "3")
    oldest.dispose()
    with trial.running("serve", "--port", "0", "--data-dir", "served") as (_, said):
        url = wait_for(lambda: re.search(r"http://127\.0\.0\.1:\d+", said()), "the server", 120)[0]
        games = requests.get(f"{url}/games/list", timeout=60).json()
        assert len(games) == len(
            list(Path(__file__).parents[2].glob("game_packages/*/config.json"))
        )
        page = requests.get(url, timeout=60)
        assert page.ok and "<html" in page.text, page.text


def the_launcher_opens_a_game_window(trial):
    with trial.running("play", "lastcard") as (launcher, said):

        def has_window():
            said()
            return children_of(launcher.pid, "window")

        wait_for(has_window, "a game window", 120)
        assert ".qml" not in said(), said()


def a_game_is_clicked_to_its_end_with_a_restart(trial):
    if sys.platform == "darwin":
        return "macOS lets no program move the mouse without its user's leave"
    home = {"CAVOKE_HOME": str(trial.folder / "home 2")}
    with real_desktop() as desktop:
        return play_with_a_restart(desktop, trial.command, trial.environment | home)


def games_may_use_all_that_they_are_allowed(trial):
    (trial.folder / "client").mkdir()
    imports = "".join(f"import {module}\n" for module in ALLOWED_MODULES)
    (trial.folder / "client" / "app.qml").write_text(imports + "Item { Button { text: 'A' } }")
    trial.run("snapshot", "client", "-o", "client.png")
    assert (trial.folder / "client.png").read_bytes().startswith(b"\x89PNG")


def a_game_is_packed_for_the_original_server(trial):
    trial.run("pack", "stones", "--format", "cavoke", "-o", "packed")


def the_doctor_finds_no_problem(trial):
    # Silence is only a warning to the doctor, but here it would be a missing part of Qt.
    assert "sound does not start" not in (said := trial.run("doctor")), said


def the_studio_opens(trial):
    with trial.running("dev", "stones") as (studio, said):

        def has_children():
            said()
            return all(children_of(studio.pid, kind) for kind in ("studio", "rules"))

        wait_for(has_children, "the studio's window and rules", 120)


ESSENTIAL = (
    a_new_game_passes_its_check,
    rules_are_confined_and_have_the_standard_library,
    the_server_migrates_and_has_its_games_and_its_page,
    the_launcher_opens_a_game_window,
)
# For a build that leaves parts of Python and Qt out.
THOROUGH = (
    *ESSENTIAL,
    a_game_is_clicked_to_its_end_with_a_restart,
    the_webassembly_runtime_comes_ready,
    native_rules_have_the_rest_of_the_standard_library,
    iroh_loads,
    games_may_use_all_that_they_are_allowed,
    a_game_is_packed_for_the_original_server,
    the_doctor_finds_no_problem,
    the_studio_opens,
)


def try_out(command, steps):
    with tempfile.TemporaryDirectory(prefix="cavoke 试用 ", ignore_cleanup_errors=True) as folder:
        trial = Trial(command, Path(folder).resolve())
        try:
            for step in steps:
                started = time.monotonic()
                why_skipped = step(trial)
                note = why_skipped or f"{time.monotonic() - started:.0f} s"
                outcome = "skipped" if why_skipped else "ok"
                print(f"{outcome}  {step.__name__.replace('_', ' ')} ({note})", flush=True)
        except AssertionError:
            for log in trial.folder.glob("home*/log/*.log"):
                print(f"--- {log.name}\n{log.read_text('utf-8', 'replace')[-3000:]}")
            raise


if __name__ == "__main__":
    try_out([str(Path(sys.argv[1]).resolve())], THOROUGH)
