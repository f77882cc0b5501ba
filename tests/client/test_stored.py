import json

import pytest

from launcher.client.storage.profile import Profile
from launcher.client.storage.tokens import Issuer
from tests.support.made_games import write_files

CLUB = {"url": "http://club.invalid", "name": "Club"}


def test_an_unusable_setting_costs_only_itself():
    written = {
        "display_name": "Ann",
        "servers": [{"name": "No address"}, 7, CLUB],
        "preferences": {"theme": "mauve", "muted": True, "volume": 11},
    }
    profile = Profile()
    write_files(profile.folder, {"settings.json": json.dumps(written)})
    assert "what was unusable is reset" in profile.notice
    [aside] = profile.folder.glob("settings.damaged-*")
    assert json.loads(aside.read_text()) == written
    later = Profile()
    assert (later.display_name, [each.name for each in later.servers]) == ("Ann", ["Club"])
    assert (later.preferences.theme, later.preferences.muted, later.notice) == ("system", True, "")


def test_an_unusable_token_costs_only_itself():
    logins = {"a 1": {"token": ["?"]}, "b 1": {"token": "good"}, "c 1": None}
    profile = Profile()
    write_files(profile.folder, {"tokens.json": json.dumps({"format": 1, "logins": logins})})
    assert profile.tokens.load(Issuer("b", "1")).token == "good"
    assert profile.tokens.load(Issuer("c", "1")) is None


@pytest.mark.parametrize(
    "damage",
    ["\0" * 500, "[" * 100_000, "[]", '"text"', '{"format": "x"}', '{"display_name": "\\ud800"}'],
    ids=["zeros", "deep", "list", "text", "format", "half a letter"],
)
def test_any_damage_is_set_aside(damage):
    profile = Profile()
    write_files(profile.folder, {"settings.json": damage, "tokens.json": damage})
    assert profile.display_name
    assert profile.tokens.load(Issuer("a", "1")) is None
    assert len(list(profile.folder.glob("*.damaged-*"))) == 2


def test_settings_edited_by_hand_are_not_taken_for_damaged():
    profile = Profile()
    profile.folder.mkdir(parents=True, exist_ok=True)
    (profile.folder / "settings.json").write_text(
        '{"display_name": "Ann", // Me.\n"preferences": {"theme": "Dark",},}'
    )
    assert (profile.display_name, profile.preferences.theme, profile.notice) == ("Ann", "dark", "")
