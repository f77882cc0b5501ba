"""Playing on a system whose sandbox no window survives."""

import pytest

from tests.support.confinement import break_the_sandbox


@pytest.mark.parametrize("game_id", ["tictactoe", "secrets"], ids=["bundled", "a stranger's"])
def test_a_game_still_opens(person, driven_tables, monkeypatch, tmp_path, game_id):
    break_the_sandbox(monkeypatch, tmp_path)
    ann = person("Ann")
    table = ann.open(ann.start_with(game_id, person("Bob")).session_id)
    table.wait_for("gameLoader", "progress", 1)
    assert table.take_warnings() == []
    assert "OSError: The system said no." in driven_tables.finish()
