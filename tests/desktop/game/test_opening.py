"""What happens around a window's life: consent, the spare process, its size and its remains."""

import psutil
import pytest
from PySide6.QtCore import QObject

from launcher.client.servers.consents import Consents
from launcher.desktop.game.consent import Consent
from launcher.desktop.shell import Shell
from launcher.system.folders import cache_folder
from tests.support.confinement import fail_the_probe
from tests.support.driven_table import pump_until
from tests.support.holdings import holdings


@pytest.fixture
def ann(person):
    """With a `shell` on which she is asked."""
    ann, owner = person("Ann"), QObject()
    ann.shell = Shell(owner)
    Consent(
        owner,
        ann.shell,
        ann.windows,
        lambda key: ann.windows.open(ann.connection, key),
        lambda session: session.game_name,
    )
    yield ann


def test_where_the_probe_fails_each_game_waits_for_a_yes(ann, person, monkeypatch, tmp_path):
    fail_the_probe(monkeypatch, tmp_path)
    bob = person("Bob")
    session = ann.connection.api.get_session(ann.start_with("secrets", bob).session_id)
    for answer in (False, True):
        ann.windows.open(ann.connection, session.session_id)
        pump_until(lambda: ann.shell.shown["asking"], "the question")
        assert ann.shell.shown["question"] == f"Run {session.game_name} unconfined?"
        for words in (ann.connection.label, "read your files", "change your files"):
            assert words in ann.shell.shown["consequence"]
        assert not ann.windows.is_open(session.session_id)
        assert not list(cache_folder().glob("*/**/app.qml"))
        ann.shell.answer(answer)
    ann.table(session.session_id).wait_for("gameLoader", "progress", 1)

    # As in a later run of the launcher.
    assert Consents().cover_window(bob.connection, session)
    changed = session.model_copy(update={"client_hash": "0" * 64})
    assert not Consents().cover_window(bob.connection, changed)


@pytest.mark.parametrize("game_id", ["tictactoe", "secrets"])
def test_bundled_games_and_confined_ones_open_unasked(ann, person, monkeypatch, tmp_path, game_id):
    if game_id == "tictactoe":
        fail_the_probe(monkeypatch, tmp_path)
    ann.open(ann.start_with(game_id, person("Bob")).session_id)
    assert not ann.shell.shown["asking"]


def test_games_keep_their_size_use_the_spare_and_leave_nothing_behind(ann, person):
    session_id, sizes = ann.start_with("tictactoe", person("Bob")).session_id, []
    ann.windows.resized.connect(lambda *size: sizes.append(size))
    before = holdings(ann.windows)

    table = ann.open(session_id)
    table.resize(700, 500)
    assert pump_until(lambda: sizes, "the new size") == [("tictactoe", 700, 500)]
    assert all(holdings(ann.windows).values())
    table.close()
    ann.hears("closed")

    ann.windows.prepare()
    [spare] = ann.windows.shared.spares
    assert not list(spare.folder.iterdir())
    table = ann.open(session_id)
    assert table.pid == spare.pid
    assert (table.get(None, "width"), table.get(None, "height")) == (700, 500)
    psutil.Process(table.pid).kill()
    assert "crashed" in ann.hears("failed")[1]
    del spare

    ann.open(session_id).wait_for("cell0", "content", " ")
    ann.windows.close(session_id)
    ann.windows.open(ann.connection, session_id)
    ann.windows.cancel(session_id)

    def is_as_before():
        return all(count <= before[name] for name, count in holdings(ann.windows).items())

    pump_until(is_as_before, f"a return to {before}")


def test_a_window_whose_graphics_fail_is_started_again_in_software(
    person, monkeypatch, driven_tables
):
    monkeypatch.delenv("QT_QUICK_BACKEND", raising=False)
    run = f"import runpy; runpy.run_path({driven_tables.script[0]!r}, run_name='__main__')"
    driver = "import os; os.environ.get('QT_QUICK_BACKEND') or os.abort()"
    driven_tables.script = ("-c", f"{driver}\n{run}")
    ann, bob = person("Ann"), person("Bob")
    ann.open(ann.start_with("tictactoe", bob).session_id).wait_for_text("Your turn")
    assert "failed" not in [signal for signal, *_ in ann.heard]
