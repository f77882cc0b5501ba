import sys

import pytest
import typer
from typer.testing import CliRunner

from launcher.cli import computer
from launcher.desktop import doctor
from launcher.sandbox import confine
from launcher.system import libraries
from launcher.windowing.probe import Findings
from tests.support.confinement import break_the_sandbox, fail_the_probe
from tests.support.guard_switches import SYSTEM_SANDBOX
from tests.support.systems import ON_LINUX, ON_WINDOWS, UNDER_WINE, linux_only

SANDBOX = {"linux": "Landlock and seccomp", "win32": "low integrity and a job object"}.get(
    sys.platform, "Seatbelt"
)
CONFINED = "A game's QML cannot read your files, write files, use the network,"


def run():
    app = typer.Typer()
    app.command()(computer.doctor)
    result = CliRunner().invoke(app)
    rows = [line.split(maxsplit=2) for line in result.output.splitlines() if line[0] != " "]
    return result, {subject: grade for subject, grade, _ in rows}


def test_it_tries_a_real_confined_process(monkeypatch):
    monkeypatch.delenv("QT_QPA_FONTDIR", raising=False)
    result, grades = run()
    assert result.exit_code == 0, result.output
    assert (grades["Libraries"], grades["Display"], grades["Confinement"]) == ("ok",) * 3
    assert CONFINED in result.output
    assert ON_LINUX or not ("Landlock" in result.output or "seccomp" in result.output)
    if UNDER_WINE:
        assert f"accepts the calls for {SANDBOX}, but enforces nothing" in result.output
    elif ON_WINDOWS:
        assert "the system lets no window write files or start programs." in result.output
    elif confine.is_possible() or not ON_LINUX:
        assert f"With {SANDBOX}, the system lets no window read your files," in result.output
        assert grades["Sandbox"] == "ok"


def test_guards_inside_the_process_are_not_taken_for_a_sandbox(monkeypatch, tmp_path):
    fail_the_probe(monkeypatch, tmp_path, (*SYSTEM_SANDBOX, "url opening"))
    result, grades = run()
    assert (result.exit_code, grades["Confinement"], grades["Sandbox"]) == (0, "warning", "warning")
    assert "A game's QML can open links.\n" in result.output
    assert "could read your files, write files, use the network" in result.output


def test_it_says_what_happened_to_a_window_in_the_sandbox(monkeypatch, tmp_path):
    break_the_sandbox(monkeypatch, tmp_path)
    result, grades = run()
    assert (result.exit_code, grades["Confinement"], grades["Sandbox"]) == (0, "ok", "warning")
    assert "a window failed: OSError: The system said no." in result.output


@linux_only("The other systems bring all that Qt needs.")
def test_it_names_a_missing_library(monkeypatch):
    monkeypatch.setattr(libraries, "_is_missing", lambda name: name == "libEGL.so.1")
    result, grades = run()
    assert (result.exit_code, grades["Libraries"]) == (1, "problem")
    assert "libEGL.so.1" in result.output


@pytest.mark.parametrize(
    ("system", "gaps", "words"),
    [
        ("linux", ["reading"], "has no Landlock.\nWith seccomp, the system lets no window write"),
        ("win32", ["reading", "network"], "With low integrity and a job object, the system lets"),
        ("darwin", [], "With Seatbelt, the system lets no window read"),
    ],
)
def test_it_speaks_in_each_systems_words(monkeypatch, system, gaps, words):
    with monkeypatch.context() as patch:
        patch.setattr(confine, "mechanisms", lambda: {"Landlock": False, "seccomp": True})
        patch.setattr(sys, "platform", system)
        finding = doctor._sandbox(Findings("", [], gaps))
    assert words in finding.text
