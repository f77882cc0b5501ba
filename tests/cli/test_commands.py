import re
from pathlib import Path

import pytest
import typer

from launcher.cli.commands import app
from tests.support.commands import cavoke

REFERENCE = Path(__file__).parents[2] / "docs" / "reference.md"


def test_the_reference_names_every_command():
    named = re.findall(r"`([\w-]+)(?: …)?`", REFERENCE.read_text(encoding="utf-8"))
    assert set(typer.main.get_command(app).commands) <= set(named)


@pytest.mark.parametrize("command", [[], ["play"], ["admin"], ["admin", "users"]], ids=str)
def test_help_shows_no_value_for_a_flag(command):
    said = cavoke(*command, "--help")
    assert "Show this message" in said
    assert "bool" not in said


def test_a_new_account_needs_a_name(tmp_path):
    said = cavoke("publish", tmp_path, "--server", "", "--new-account", exit_code=2)
    assert "--account NAME" in said
