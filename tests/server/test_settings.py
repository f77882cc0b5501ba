"""Settings from flags, the environment and a file."""

import os

import pytest

from launcher.server.model.errors import CannotStart
from launcher.server.run.read_settings import read_settings

URL = "postgresql://cavoke:hunter2@db/cavoke"


@pytest.fixture
def config(tmp_path):
    def write(text, encoding="utf-8"):
        path = tmp_path / "etc" / "cavoke.toml"
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text.encode(encoding))
        return path

    return write


def refusal(path=None, **flags):
    with pytest.raises(CannotStart) as raised:
        read_settings(path, **flags)
    return str(raised.value)


def test_a_flag_beats_the_environment_which_beats_the_file(config, monkeypatch):
    path = config('name = "File"\nport = 1\nhost = "::"\ngrace_seconds = 3\nverbose = true')
    monkeypatch.setenv("CAVOKE_CONFIG", str(path))
    monkeypatch.setenv("CAVOKE_NAME", "Environment")
    monkeypatch.setenv("CAVOKE_PORT", "tcp://10.0.0.1:80")
    monkeypatch.setenv("CAVOKE_GRACE_SECONDS", "")
    options = read_settings(port=0, name=None)
    assert (options.port, options.name, options.host) == (0, "Environment", "::")
    assert options.grace_seconds == 3 and options.verbose and not options.open_auth


def test_a_blank_host_does_not_open_the_server_to_everyone(config):
    assert read_settings(config('host = ""')).host == "127.0.0.1"


def test_paths_in_a_file_start_at_its_folder(config, tmp_path, monkeypatch):
    path = config('data_dir = "data"\ngames = ["a", "../b"]')
    options = read_settings(path)
    assert options.data.root == path.parent / "data"
    assert options.games == (path.parent / "a", tmp_path / "b")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CAVOKE_GAMES", f"c{os.pathsep}d")
    assert read_settings(path).games == (tmp_path / "c", tmp_path / "d")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_as_people_save_it(config, encoding):
    text = '# Ours\r\nName = "Клуб"\r\ndata-dir = "d"\r\nCAVOKE_PORT = "81"\r\nauth = "Open"\r\n'
    options = read_settings(config(text, encoding))
    assert (options.name, options.port, options.data.root.name) == ("Клуб", 81, "d")
    assert options.open_auth


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("prot = 80", "unknown setting, 'prot'. Did you mean port?"),
        ("port = 80.5", "port must be a whole number from 0 to 65535, but it is 80.5"),
        ("grace_seconds = true", "grace_seconds must be a number, 0 or more"),
        ("peer_silence_seconds = 0", "must be more than 0"),
        ("name = Our club", "line 1, column 8"),
        ("port =\xa080", "no-break spaces"),
        ("[server]\nport = 80", "settings have no sections"),
        ('data_dir = "C:\\games"', "backslashes in single quotes"),
        ('data_dir = "C:\\new"', "single quotes if it has backslashes"),
        ("port = 1\nPort = 2", "sets port twice"),
        ('auth = "none"', "must be tokens or open"),
        ('database_file = "missing"', "Cannot read"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(config, text, message):
    assert message in refusal(config(text))


def test_a_missing_file_is_named_even_if_it_looks_like_someones_home():
    assert refusal("~no-such-user.toml").startswith("Cannot read ~no-such-user.toml")


def test_the_database_password_needs_no_command_line_and_is_never_shown(config, monkeypatch):
    path = config('database_file = "secret"')
    (path.parent / "secret").write_text(URL + "\n")
    assert read_settings(path).database == URL
    assert "hunter2" not in repr(read_settings(path))
    monkeypatch.setenv("CAVOKE_DATABASE", "mysql://cavoke:hunter2@db")
    assert refusal(path).startswith("CAVOKE_DATABASE must begin with postgresql://")
    assert "hunter2" not in refusal(path)
