import shutil
from contextlib import closing

from launcher.client.servers.servers import Servers
from launcher.client.storage.profile import Profile
from launcher.system.folders import BUNDLED_GAMES, installed_games_folder
from tests.support.commands import cavoke
from tests.support.sample_games import SECRETS_GAME, build_original_style_game


def test_an_installed_game_reaches_a_running_launcher_and_can_be_removed(tmp_path):
    zipped = shutil.make_archive(tmp_path / "my game", "zip", build_original_style_game(tmp_path))
    with closing(Servers(Profile(None))) as servers:
        api = servers.local().api
        said = cavoke("install", zipped, "--trust")
        assert said.index("a program that will run on this computer") < said.index("Installed race")
        assert "race" in [game.id for game in api.list_games()]
        assert "installed" in next(line for line in cavoke("list").splitlines() if "race" in line)
        cavoke("remove", "race")
        assert "race" not in [game.id for game in api.list_games()]


def test_a_bundled_game_can_be_shadowed_but_not_removed():
    assert "cannot be removed" in cavoke("remove", "tictactoe", exit_code=1)
    assert "takes the place of Tic-tac-toe" in cavoke("install", BUNDLED_GAMES / "tictactoe")
    assert "bundled version is back" in cavoke("remove", "tictactoe")


def test_what_cannot_be_installed_removed_or_read_is_named(tmp_path):
    (tmp_path / "notes.zip").write_text("not a zip")
    assert "not a zip" in cavoke("install", tmp_path / "notes.zip", exit_code=1)
    assert "no folder or zip" in cavoke("install", "~nobody-at-all.zip", exit_code=1)
    assert "No game with the id" in cavoke("remove", "../nothing", exit_code=1)
    cavoke("install", SECRETS_GAME)
    [stored] = installed_games_folder().iterdir()
    stored.write_bytes(b"damaged")
    listing = cavoke("list")
    assert "tictactoe" in listing and f"delete {stored}" in listing
