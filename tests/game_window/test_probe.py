"""The real probe, with real guards taken away."""

import queue
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from launcher.protocol.table import GameFrame
from launcher.protocol.window import Open, Show, Shown
from launcher.system.folders import cache_folder
from launcher.windowing import probe, trial
from launcher.windowing.process import WindowProcess
from tests.support.confinement import (
    alter_children,
    break_the_sandbox,
    fail_the_probe,
    needs_confinement,
)
from tests.support.guard_switches import EVERY_GUARD, FILE_GUARDS, SYSTEM_SANDBOX
from tests.support.made_games import write_files
from tests.support.systems import ON_WINDOWS

LOOKING = ["network"] if ON_WINDOWS else []


@pytest.fixture
def trials(monkeypatch):
    """The role of each child that the probe starts. It knows nothing yet."""
    roles, run_trial = [], trial.run_trial
    monkeypatch.setattr(probe, "_known", {})
    monkeypatch.setattr(trial, "run_trial", lambda *a: roles.append(a[0]) or run_trial(*a))
    return roles


@pytest.mark.parametrize(
    ("guards_off", "gaps"),
    [
        ((), []),
        (FILE_GUARDS, ["reading", "writing", *LOOKING]),
        # As on ARM64, which does without it.
        (("path hiding",), LOOKING),
        (("file opening",), ["writing"]),
        (EVERY_GUARD, list(probe.GAPS)),
    ],
    ids=["none", "files", "path hiding", "file opening", "all"],
)
def test_with_no_sandbox_it_finds_what_a_missing_guard_leaves_open(
    monkeypatch, tmp_path, guards_off, gaps
):
    fail_the_probe(monkeypatch, tmp_path, (*SYSTEM_SANDBOX, *guards_off))
    found = probe.findings()
    assert (found.failure, found.gaps) == ("", gaps)
    assert found.system_gaps[:3] == ["reading", "writing", "network"]


@needs_confinement
def test_the_sandbox_alone_stops_reading_writing_and_connecting(monkeypatch, tmp_path):
    fail_the_probe(monkeypatch, tmp_path, ("hooks", *FILE_GUARDS))
    found = probe.findings()
    assert (found.failure, found.gaps, found.system_gaps) == ("", [], [])


def test_it_runs_once_until_something_changes(trials, monkeypatch):
    with ThreadPoolExecutor() as pool:
        assert list(pool.map(lambda _: probe.window_gaps(), range(3))) == [[]] * 3
    assert sorted(trials) == ["control", "window"]

    in_a_later_launcher = """import sys
from launcher.windowing import probe
probe._probe = None
print(probe.window_gaps(), [name for name in sys.modules if "PySide6" in name])"""
    assert (
        subprocess.check_output([sys.executable, "-c", in_a_later_launcher]).split() == [b"[]"] * 2
    )

    monkeypatch.setenv("QT_SCALE_FACTOR", "1.5")
    (cache_folder() / "probe.json").write_text("{ cut off")
    assert (probe.window_gaps(), len(trials)) == ([], 4)


def test_a_probe_whose_attempts_do_nothing_cannot_pass(trials, monkeypatch):
    assert probe.window_gaps() == []
    forgetful = property(lambda listener: set(), lambda listener, value: None)
    monkeypatch.setattr(trial._Listener, "asked_for", forgetful, raising=False)
    found = probe.findings(afresh=True)
    assert found.gaps == list(probe.GAPS)
    assert "do nothing: /image, /request, /socket" in found.failure
    assert (probe._stored(), probe._known) == (None, {})


def test_a_probe_that_cannot_finish_proves_nothing(monkeypatch, tmp_path):
    alter_children(monkeypatch, tmp_path, "import os; os._exit(3)")
    found = probe.findings()
    assert (found.gaps, found.failure) == (list(probe.GAPS), "(exit code 3)")
    assert probe.sandbox_setting() == {}


def test_one_failure_in_the_sandbox_does_not_give_it_up(monkeypatch, tmp_path):
    mark = str(tmp_path / "failed")
    code = f"import os\nif not os.path.exists({mark!r}): os.mkdir({mark!r}); os._exit(3)"
    alter_children(monkeypatch, tmp_path, code)
    assert (probe.window_gaps(), probe.sandbox_setting()) == ([], {})


def open_window(folder):
    process, news = WindowProcess(), queue.SimpleQueue()
    process.listen(lambda message: isinstance(message, Shown) and news.put("shown"), news.put)
    write_files(folder, {"app.qml": "import QtQuick\nItem {}"})
    process.send(Open(str(folder)))
    process.send(Show(game=GameFrame("", "", 0)))
    try:
        return news.get(timeout=120), process.was_stopped_by_sandbox
    finally:
        process.stop()


def test_a_window_does_not_wait_for_it(trials, tmp_path):
    assert (open_window(tmp_path / "game"), trials) == (("shown", False), [])


def test_after_a_window_has_failed_in_the_sandbox_the_next_opens(monkeypatch, tmp_path):
    break_the_sandbox(monkeypatch, tmp_path)
    assert open_window(tmp_path / "game") == ("The game's window crashed.", True)
    assert open_window(tmp_path / "game") == ("shown", False)
    assert probe.window_gaps() == []


def test_a_game_that_crashes_does_not_get_the_sandbox_taken_away(monkeypatch, tmp_path):
    alter_children(monkeypatch, tmp_path, "import os; os._exit(3)", ["window"])
    assert open_window(tmp_path / "game") == ("The game's window crashed.", False)
    assert probe.sandbox_setting() == {}
