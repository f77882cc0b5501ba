import sys
from configparser import RawConfigParser

import pytest

from tests.support.commands import cavoke

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="desktop entries")


@pytest.fixture
def shared(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("PATH", "")
    return tmp_path


def entry(shared, name):
    parser = RawConfigParser()
    parser.read(shared / "applications" / name, "utf-8")
    return parser["Desktop Entry"]


def test_it_adds_a_menu_entry_a_link_handler_and_an_icon_and_removes_them(shared, monkeypatch):
    monkeypatch.setattr(sys, "executable", '/opt/Игры 100% {a} "$b"/cavoke')
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert "install xdg-utils" in cavoke("shortcut")
    command = r'"/opt/Игры 100%% {a} \\"\\$b\\"/cavoke"'
    assert entry(shared, "cavoke.desktop")["Exec"] == command
    handler = entry(shared, "cavoke-link.desktop")
    assert handler["Exec"] == f"{command} open -- %u"
    assert handler["MimeType"] == "x-scheme-handler/cavoke;"
    assert list(shared.glob(f"icons/hicolor/*/apps/{handler['Icon']}.svg"))

    cavoke("shortcut", "--remove")
    assert [path for path in shared.rglob("*") if path.is_file()] == []


def test_a_folder_that_cannot_be_written_is_named(shared):
    (shared / "icons").touch()
    assert str(shared / "icons") in cavoke("shortcut", exit_code=1)
