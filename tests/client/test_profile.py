import json
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import keyring
import keyring.backend
import keyring.errors
import pytest

from launcher.client.address import Endpoint, parse_address
from launcher.client.servers.connection import Connection
from launcher.client.storage.profile import LOCAL, Profile, SavedServer
from launcher.client.storage.tokens import Issuer, Login
from tests.support.clients import refused

ISSUER = Issuer("http://games.example", "one")


def settings_file(profile):
    profile.folder.mkdir(parents=True, exist_ok=True)
    return profile.folder / "settings.json"


def test_a_profile_keeps_what_is_its_own():
    ann = Profile("ann")
    name = ann.display_name
    ann.set_preferences(theme="dark", last_server="http://a")
    ann.remember_game_settings("game", {"size": 5})
    ann.remember_server(SavedServer(url="http://a", name="A"))

    again = Profile("ann")
    assert (again.display_name, len(name.split())) == (name, 2)
    assert (again.preferences.theme, again.preferences.game_settings) == (
        "dark",
        {"game": {"size": 5}},
    )
    assert [server.name for server in again.servers] == ["A"]
    assert Profile("bob").servers == []
    again.forget_server("http://a")
    assert (ann.servers, ann.preferences.last_server) == ([], LOCAL)


def test_any_name_is_safe_as_a_path():
    names = [
        "..",
        "../x",
        "/etc",
        "a/b",
        "a\\b",
        "CON",
        "Ann",
        "ann",
        "安",
        "x" * 999,
        "\0",
        "\udcff",
    ]
    profiles = [Profile(name) for name in names]
    for number, profile in enumerate(profiles):
        profile.set_display_name(f"Player {number}")
    assert {profile.folder.parent for profile in profiles} == {Profile().folder.parent}
    assert len({str(profile.folder).lower() for profile in profiles}) == len(names)


def test_two_launchers_lose_none_of_each_others_changes():
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: Profile().remember_game_settings(f"game{n}", {}), range(12)))
    assert len(Profile().preferences.game_settings) == 12


@pytest.mark.parametrize("damage", [b"", b'{"format": 1, "serv', b"\x80\x81", b'{"servers": 3}'])
def test_a_damaged_file_is_set_aside(damage):
    profile = Profile()
    settings_file(profile).write_bytes(damage)
    profile.set_display_name("Ann")
    [aside] = profile.folder.glob("settings.damaged-*")
    assert (aside.read_bytes(), Profile().display_name) == (damage, "Ann")
    assert aside.name in profile.notice


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_an_editor_works_and_keeps_unknown_fields(encoding):
    profile = Profile()
    settings_file(profile).write_bytes('{\r\n"display_name": "Zoë", "later": 1}'.encode(encoding))
    profile.set_preferences(muted=True)
    assert (profile.display_name, profile.notice) == ("Zoë", "")
    assert json.loads(settings_file(profile).read_bytes())["later"] == 1


def test_a_newer_file_is_left_untouched():
    profile = Profile()
    settings_file(profile).write_text(newer := '{"format": 2, "servers": {}}')
    profile.set_preferences(theme="dark")
    assert (profile.preferences.theme, settings_file(profile).read_text()) == ("dark", newer)
    assert "newer version" in profile.notice


def test_a_home_that_cannot_be_written_still_lets_one_play(cavoke_home):
    (cavoke_home / "config").write_text("in the way")
    profile = Profile()
    profile.set_display_name("Ann")
    assert profile.display_name == "Ann"
    assert "until you quit" in profile.notice


def test_names_are_tidied_or_refused():
    profile = Profile()
    profile.set_display_name("  Ann\n\x1b Lee ")
    for name in (" ", "\u200b", "x" * 41):
        with refused("invalid"):
            profile.set_display_name(name)
    assert profile.display_name == "Ann Lee"


class MemoryKeyring(keyring.backend.KeyringBackend):
    priority = 0

    def __init__(self):
        self.passwords = {}
        self.locked = False

    def get_password(self, service, username):
        if self.locked:
            raise keyring.errors.KeyringLocked
        return self.passwords.get(username)

    def set_password(self, service, username, password):
        self.passwords[username] = password

    def delete_password(self, service, username):
        del self.passwords[username]


@pytest.fixture
def ring():
    before = keyring.get_keyring()
    keyring.set_keyring(ring := MemoryKeyring())
    yield ring
    keyring.set_keyring(before)


def test_a_token_goes_in_the_keyring_under_its_profile_home_and_server(ring, monkeypatch, tmp_path):
    ann, bob = Profile("ann"), Profile("bob")
    monkeypatch.setenv("CAVOKE_HOME", str(tmp_path))
    for number, profile in enumerate([ann, bob, Profile("ann")]):
        profile.tokens.save(ISSUER, Login(token=f"secret{number}"), use_keyring=True)
    assert (len(ring.passwords), ann.tokens.load(ISSUER).token) == (3, "secret0")
    assert "secret" not in (ann.folder / "tokens.json").read_text()
    assert ann.tokens.load(Issuer(ISSUER.address, "two")) is None
    assert ann.tokens.load(Issuer("http://other.example", ISSUER.server_id)) is None
    ann.tokens.forget(ISSUER)
    assert (ann.tokens.load(ISSUER), len(ring.passwords)) == (None, 2)


def test_a_locked_keyring_is_not_taken_for_an_empty_one(ring):
    tokens = Profile().tokens
    tokens.save(ISSUER, Login(token="secret"), use_keyring=True)
    ring.locked = True
    with refused("storage", "Unlock"):
        tokens.load(ISSUER)


def test_without_a_keyring_a_token_goes_in_a_private_file():
    profile = Profile()
    profile.tokens.save(ISSUER, Login(token="secret"), use_keyring=True)
    assert Profile().tokens.load(ISSUER).token == "secret"
    assert os.name == "nt" or (profile.folder / "tokens.json").stat().st_mode & 0o077 == 0


def test_the_local_server_never_touches_the_keyring(ring, server):
    place = Endpoint(parse_address(server.url))
    Connection(place, Profile(), LOCAL).close()
    assert ring.passwords == {}
    with closing(Connection(place, Profile())) as remote:
        assert list(ring.passwords.values()) == [remote.identity.token]


def test_a_key_lasts_is_private_and_is_never_overwritten_by_an_older_launcher():
    ann = Profile("ann")
    path = ann.folder / "key.json"
    assert ann.notice == "" and not path.exists()
    assert ann.secret == Profile("ann").secret != Profile("bob").secret
    assert json.loads(path.read_bytes()) == {"format": 1, "secret": ann.secret.hex()}
    assert sys.platform == "win32" or path.stat().st_mode & 0o777 == 0o600
    path.write_bytes(newer := b'{"format": 2, "secret": "of another kind"}')
    assert len(ann.secret) == 32 and "newer version" in ann.notice
    assert path.read_bytes() == newer
