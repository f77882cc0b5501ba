import pytest
import typer
from typer.testing import CliRunner

from launcher.cli import library
from launcher.desktop import doctor
from launcher.sandbox import confine
from launcher.system import libraries
from tests.support.confinement import needs_confinement


def run():
    app = typer.Typer()
    app.command()(library.doctor)
    result = CliRunner().invoke(app)
    rows = [line.split(maxsplit=2) for line in result.output.splitlines() if line[0] != " "]
    return result, {subject: grade for subject, grade, _ in rows}


@needs_confinement
def test_it_tries_a_real_confined_process():
    result, grades = run()
    assert result.exit_code == 0
    assert list(grades) == ["System", "Libraries", "Display", "Confinement", "Sound"]
    assert (grades["Libraries"], grades["Display"], grades["Confinement"]) == ("ok",) * 3
    assert "cannot read other files, write files, open sockets" in result.output


@needs_confinement
def test_a_guard_that_did_not_hold_is_named():
    finding = doctor._confinement(dict.fromkeys(doctor._GUARDS, False) | {"urls": True})
    assert (finding.grade, finding.text) == ("warning", "A game's process can open links.")


@pytest.mark.skipif(not confine.mechanisms()["seccomp"], reason="these are Linux's lacks")
def test_it_names_what_is_missing(monkeypatch):
    monkeypatch.setattr(libraries, "_is_missing", lambda name: name == "libEGL.so.1")
    monkeypatch.setattr(confine, "mechanisms", lambda: {"Landlock": False, "seccomp": True})
    result, grades = run()
    assert (result.exit_code, grades["Libraries"], grades["Confinement"]) == (
        1,
        "problem",
        "warning",
    )
    assert "libEGL.so.1" in result.output
    assert "no Landlock, so" in result.output
