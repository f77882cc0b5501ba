"""What a config says about its game for a catalog or a library."""

import zipfile
from io import BytesIO

import pytest

from launcher import __version__
from launcher.packages.bundled import bundled_games, bundled_ids
from launcher.packages.errors import NeedsNewerLauncher
from launcher.packages.library_entry import library_entry
from launcher.packages.limits import MAX_SCREENSHOT_BYTES
from launcher.packages.names import hash_of
from launcher.packages.store import PackageStore
from tests.support.made_library import made_package

PNG = b"\x89PNG picture"


def test_the_keys_reach_the_catalog_and_the_index(tmp_path):
    about = {"version": "1.0.0-beta.1", "author": "Zoë", "license": "MIT", "play_minutes": 5}
    about |= {"homepage": "https://example.org/made", "min_launcher": __version__}
    files = {"shots/A.png": PNG, "big.png": PNG + bytes(MAX_SCREENSHOT_BYTES)}
    listed = [".\\Shots\\a.png", "logic.py", "big.png", "missing.png", "../a.png"]
    package = made_package(files=files, tags=[" Cards", "cards", ""], screenshots=listed, **about)
    entry, published = library_entry(package)
    for game in (package.info, entry):
        assert game.model_dump(include={*about, "tags"}) == about | {"tags": ["cards"]}
    assert package.info.screenshot_hashes == [hash_of(PNG)]
    assert [published[shot.path] for shot in entry.screenshots] == [PNG]
    assert PNG not in package.client_zip
    assert "logic.py" in zipfile.ZipFile(BytesIO(published[entry.package.path])).namelist()
    store = PackageStore(tmp_path)
    assert library_entry(store.put(package)) == (entry, published)
    store.close()


@pytest.mark.parametrize("own", [3.5, -1, {"name": "x"}, [1], "not\nthat" * 40])
def test_a_game_that_uses_a_key_for_something_else_still_opens(own):
    keys = "version author license homepage tags play_minutes screenshots min_launcher share_rules"
    info = made_package(**dict.fromkeys(keys.split(), own)).info
    assert info == made_package().info and not info.share_rules


def test_the_need_for_a_newer_launcher_is_named_before_what_this_one_cannot_read():
    with pytest.raises(NeedsNewerLauncher, match=r"Made needs Cavoke 99\.1 or newer"):
        made_package(min_launcher="99.1", features=["from the future"])


def test_the_bundled_games_say_it_all():
    games = [game.info for game in bundled_games()]
    assert {game.id for game in games} == bundled_ids()
    for game in games:
        assert game.version and game.author and game.tags and game.play_minutes, game.id
        assert game.screenshot_hashes and game.share_rules, game.id
