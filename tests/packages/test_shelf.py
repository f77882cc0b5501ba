import pytest

from launcher.packages.errors import PackageError
from launcher.packages.store import PackageStore
from tests.support.made_games import game_files, write_files, write_zip


def test_a_copy_outlives_changes_to_its_source(tmp_path):
    source = write_files(tmp_path / "game", game_files(description="old"))
    old = PackageStore(tmp_path / "shelf").add(source)
    write_files(source, game_files(description="new"))
    shelf = PackageStore(tmp_path / "shelf")
    assert shelf.add(source).info.description == "new"
    assert shelf.get(old.content_hash) == old


def test_dropped_packages_keep_their_clients(tmp_path):
    shelf = PackageStore(tmp_path / "shelf")
    old = shelf.add(write_zip(tmp_path / "a.zip", game_files() | {"client/old.js": ""}))
    new = shelf.add(write_zip(tmp_path / "b.zip", game_files()))
    shelf.keep_only([new.content_hash])
    with pytest.raises(PackageError, match="no longer"):
        shelf.get(old.content_hash)
    assert shelf.get(new.content_hash) == new
    assert shelf.client_path(old.info.client_hash).read_bytes() == old.client_zip
    assert shelf.client_path(f"../clients/{old.info.client_hash}") is None


def test_adding_again_mends_a_damaged_copy(tmp_path):
    shelf, source = PackageStore(tmp_path / "shelf"), write_files(tmp_path / "game", game_files())
    package = shelf.add(source)
    (package.folder / "logic.py").write_text("")
    shelf.add(source)
    assert shelf.get(package.content_hash) == package


def test_nothing_is_dropped_while_another_server_uses_the_shelf(tmp_path):
    running, starting = PackageStore(tmp_path / "shelf"), PackageStore(tmp_path / "shelf")
    package = running.add(write_files(tmp_path / "game", game_files()))
    starting.keep_only([])
    assert (package.folder / "logic.py").is_file()
    running.close()
    starting.keep_only([])
    assert not package.folder.exists()
