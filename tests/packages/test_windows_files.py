"""What Windows does to files: junctions, a limit on paths, and refusing what is in use."""

import subprocess
import sys
import threading
from contextlib import contextmanager

import pytest

from launcher.packages.errors import PackageError
from launcher.packages.files import read_files, remove_folder
from launcher.packages.installed import InstalledGames
from launcher.packages.limits import MAX_PATH_BYTES
from launcher.packages.reader import read_package
from launcher.packages.store import ClientCache, PackageStore
from tests.support.made_games import APP, game_files, write_files, write_zip, zipped
from tests.support.systems import not_under_wine, windows_only

LONGEST = "/".join(["d" * 100, "e" * 100, "f" * (MAX_PATH_BYTES - 202)])


@windows_only("Only Windows has junctions.")
@not_under_wine("Wine cannot make a junction.")
def test_a_junction_out_of_a_game_is_refused(tmp_path):
    write_files(tmp_path, {"private/canary": "secret", "game/app.qml": APP})
    junction = ["cmd", "/c", "mklink", "/J", tmp_path / "game/more", tmp_path / "private"]
    subprocess.run(junction, check=True, capture_output=True)
    with pytest.raises(PackageError, match="is a link"):
        read_files(tmp_path / "game", 2**20)


@pytest.fixture
def paths_over_the_limit():
    """Windows refuses these unless its owner has allowed them. Wine and GitHub's runners do."""
    found, is_watching = [], True

    def watch(event, arguments):
        if is_watching and event in ("open", "os.mkdir", "os.scandir", "os.remove", "os.rmdir"):
            path = str(arguments[0])
            if len(path) >= 248 and not path.startswith("\\\\?\\"):
                found.append((event, path))

    sys.addaudithook(watch)
    yield found
    is_watching = False


@windows_only("Only Windows limits paths to 259 characters.")
def test_the_longest_name_is_unpacked_read_and_removed(tmp_path, paths_over_the_limit):
    cache, store = ClientCache(tmp_path / "clients"), PackageStore(tmp_path / "packages")
    client = cache.add(zipped({"app.qml": APP, LONGEST: "x"}))
    assert cache.find(client.name) == client
    package = read_package(write_zip(tmp_path / "game.zip", game_files() | {LONGEST: "x"}))
    stored = store.put(package)
    assert store.put(package) == stored
    assert read_files(stored.folder, 2**20)[LONGEST] == b"x"
    store.close()
    remove_folder(client)
    assert list(client.parent.iterdir()) == []
    assert paths_over_the_limit == []


@contextmanager
def scanned(path):
    """Open for a moment, as by a virus scanner or another launcher."""
    with path.open("rb") as file:
        closing = threading.Timer(0.2, file.close)
        closing.start()
        yield
        closing.join()


@pytest.fixture
def installed(tmp_path):
    games = InstalledGames(tmp_path / "games")
    games.add(read_package(write_files(tmp_path / "first", game_files())))
    return games


def test_a_game_that_is_being_read_is_upgraded_and_removed(tmp_path, installed):
    newer = read_package(write_files(tmp_path / "newer", game_files(display_name="Newer")))
    with scanned(installed.path_of("made")):
        installed.add(newer)
    assert read_package(installed.path_of("made")).info.display_name == "Newer"
    with scanned(installed.path_of("made")):
        installed.remove("made")
    assert not installed.has("made")


@windows_only("Only Windows refuses to replace an open file.")
def test_a_game_that_stays_open_is_kept_whole_and_the_refusal_is_told(tmp_path, installed):
    newer = read_package(write_files(tmp_path / "newer", game_files(display_name="Newer")))
    with installed.path_of("made").open("rb"), pytest.raises(PackageError, match="Cannot write"):
        installed.add(newer)
    assert list(installed.folder.iterdir()) == [installed.path_of("made")]
    assert read_package(installed.path_of("made")).info.display_name == "Made"
