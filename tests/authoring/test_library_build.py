"""`cavoke library build`: what it writes, and what it leaves alone."""

import pytest

from launcher.authoring.library import site_folder
from launcher.authoring.library.build import GamesRefused, LibraryBuild
from launcher.authoring.library.pages import Site
from launcher.authoring.pack import pack_zip
from launcher.packages.errors import PackageError
from launcher.packages.library_index import parse_index
from launcher.packages.names import hash_of
from launcher.packages.reader import read_package
from launcher.system.folders import RESOURCES
from tests.support.commands import cavoke
from tests.support.made_games import game_files, write_files, write_zip
from tests.support.static_site import serve_folder

PNG = (RESOURCES.parent / "docs/images/room.png").read_bytes()


@pytest.fixture
def games(tmp_path):
    for name in ("one", "two"):
        write_files(tmp_path / "games" / name, game_files(id=name, version="1.0"))
    return tmp_path / "games"


@pytest.fixture
def site(tmp_path):
    return tmp_path / "www" / "site"


def build(games, site, check=lambda path: True, **options):
    return LibraryBuild(Site(), check, print, **options).write([games], site)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def change(game, version):
    write_files(game, game_files("# Changed.", id=game.name, version=version))


def test_a_new_game_is_built_into_its_own_folder_and_updated(tmp_path, monkeypatch):
    assert "publish.yml" in cavoke("new", tmp_path / "mine", "--github")
    monkeypatch.chdir(game := tmp_path / "mine")
    config = game / "config.json"
    config.write_text(config.read_text().replace("[],", '["screenshots/a.png"],', 1))
    write_files(game, {"screenshots/a.png": PNG})
    command = ("library", "build", ".", "-o", "site")

    assert "mine 0.1.0 (new)" in cavoke(*command)
    first = contents(game / "site")
    index = parse_index(first["index.json"], "site")
    (entry,) = index.games
    for file in (entry.package, entry.cover, *entry.screenshots):
        assert (hash_of(first[file.path]), len(first[file.path])) == (file.sha256, file.size)
    assert (index.name, first[entry.screenshots[0].path]) == ("Mine", PNG)
    assert first[entry.package.path] == pack_zip(game)
    assert read_package(game / "site" / entry.package.path).screenshots() == [PNG]

    printed = cavoke(*command)
    assert "(unchanged)" in printed and "Checking" not in printed
    assert contents(game / "site") == first

    (game / "how-to-play.md").write_text("Win.")
    assert "add --replace.\nNothing was written" in cavoke(*command, exit_code=1)
    (game / "logic.py").write_text("def broken(:")
    config.write_text(config.read_text().replace("0.1.0", "0.2.0"))
    assert "logic.py:1: error" in cavoke(*command, exit_code=1)
    assert contents(game / "site") == first


def test_the_same_games_give_the_same_site_wherever_it_is_built(games, tmp_path):
    write_zip(games / "zipped.zip", game_files(id="zipped"))
    for _ in range(2):
        build(games, games / "public/library")
    (games / "public/library").rename(games / "site")
    (games / "public").rmdir()
    write_files(games / "one", game_files(id="one", version="1.0"))
    build(games, tmp_path / "other")
    assert contents(games / "site") == contents(tmp_path / "other")
    assert "games/zipped.html" in contents(games / "site")


@pytest.mark.parametrize("version", ["1.0", "1.0.0", "0.9", ""])
def test_a_changed_game_needs_a_higher_version(games, site, version):
    build(games, site)
    change(games / "two", version)
    with pytest.raises(GamesRefused, match=r"two: Its files differ from those of version 1\.0"):
        build(games, site)
    assert build(games, site, replaces_versions=True).games[1].version == version


def test_versions_are_compared_with_the_published_library(games, site, tmp_path):
    with serve_folder(tmp_path / "www") as host:
        fresh = ("library", "build", games, "-o", tmp_path / "fresh", "--compare")
        fresh += ("--url", f"{host}/site")
        build(games, site)
        change(games / "two", "1.0")
        (games / "one" / "config.json").write_text("{")
        printed = cavoke(*fresh, exit_code=1)
        assert "two: Its files differ" in printed and "not valid JSON" in printed

        (site / "index.json").write_text("<html>")
        assert "could not be compared" in cavoke(*fresh, exit_code=1)
        (site / "index.json").unlink()
        printed = cavoke(*fresh[:2], games / "one", *fresh[3:], exit_code=1)
        assert "Nothing is published" in printed
    assert not (tmp_path / "fresh").exists()


def test_a_rebuild_removes_only_what_it_wrote(games, site):
    theirs = {"CNAME": b"games.example", "files/notes.txt": b"mine", "games/old.html": b"old"}
    write_files(site, theirs)
    one, two = build(games, site).games
    theirs["games/two.html"] = b"edited"
    write_files(site, theirs)
    # As git leaves it on Windows.
    (home := site / "index.html").write_bytes(home.read_bytes().replace(b"\n", b"\r\n"))
    change(games / "one", "1.1")

    (newer,) = build(games / "one", site).games
    after = contents(site)
    assert theirs.items() <= after.items()
    assert newer.package.path in after
    assert not {one.package.path, two.package.path} & after.keys()


@pytest.mark.parametrize("name", ["index.html", "index.json", "games/one.html", "cavoke-site.json"])
@pytest.mark.parametrize("was_built", [False, True])
def test_a_file_of_the_authors_is_never_replaced(games, site, name, was_built):
    if was_built:
        build(games, site)
    before = contents(write_files(site, {name: "mine"}))
    with pytest.raises(PackageError, match="another folder"):
        build(games, site)
    assert contents(site) == before


@pytest.mark.parametrize("failure", [OSError(28, "No space left"), KeyboardInterrupt()])
def test_a_failure_while_the_files_move_in_is_undone(games, site, monkeypatch, failure):
    build(games, site)
    before = contents(site)
    change(games / "one", "2")
    move = site_folder.move_into_place

    def failing_at_the_index(draft, path):
        if draft.parts[-2:] == ("new", "index.json"):
            raise failure
        move(draft, path)

    monkeypatch.setattr(site_folder, "move_into_place", failing_at_the_index)
    with pytest.raises((PackageError, KeyboardInterrupt)):
        build(games, site)
    assert contents(site) == before


def test_what_cannot_be_a_library_is_refused(games, site, tmp_path):
    with pytest.raises(PackageError, match="holds the games themselves"):
        build(games, tmp_path)
    with pytest.raises(GamesRefused, match="Another build"):
        build(games, site, check=lambda path: build(games, site))
    with pytest.raises(PackageError, match="There is no game in"):
        build(games / "one" / "client", site)

    write_files(games / "twin", game_files(id="Two"))
    write_files(games / "one", {"cover.png": PNG[:99]})
    write_files(games / "cut", game_files(screenshots=["a.png"]) | {"a.png": PNG[:99]})
    with pytest.raises(GamesRefused) as refusal:
        build(games, site)
    for words in ("“a.png” is damaged", "one: Its cover is damaged", 'the id "two"'):
        assert words in str(refusal.value)
    assert not site.exists()


def test_a_workflow_is_added_to_a_game_that_exists(games):
    before = contents(games / "one")
    cavoke("new", games / "one", "--github")
    after = contents(games / "one")
    assert b"cavoke library build" in after.pop(".github/workflows/publish.yml")
    assert after == before
    assert "already has" in cavoke("new", games / "one", "--github", exit_code=1)
