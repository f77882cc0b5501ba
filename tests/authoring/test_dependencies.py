"""A game's "dependencies", through the real pip."""

import io
import json
import shutil
import sys
import tarfile
import zipfile

import pytest

from launcher.authoring import Match
from launcher.authoring.check import check_package
from launcher.authoring.pack import pack_zip
from launcher.client.storage.local_games import installed_games
from launcher.packages.dependencies import path_to_serve, read_source
from launcher.packages.errors import PackageError
from launcher.packages.reader import read_package
from tests.support.commands import cavoke
from tests.support.made_games import game_files, write_files, write_zip
from tests.support.made_wheels import index  # noqa: F401

RULES = """
import doubling
def turn(state): return 0
def legal_moves(state, seat): return ["go"] if seat == 0 else []
def apply_move(state, seat, move, rng):
    if move not in legal_moves(state, seat): raise IllegalMove("No.")
    return GameOver(doubling.twice(21), [0])
"""
DOUBLING = """from adding import add
def twice(number): return add(number, number)
def unused():
    import numpy
    breakpoint()
"""


def game_needing(folder, *pins):
    return write_files(folder / "game", game_files(RULES, players_num=1, dependencies=pins))


def test_every_tool_uses_the_same_dependencies(index, tmp_path, cavoke_home):  # noqa: F811
    inner = {"doubling/__init__.py": DOUBLING, "doubling/test_data.py": "", "doubling/a.log": ""}
    index.add("doubling", "1.0", inner, ["adding>=1", 'late; python_version >= "3.14"'])
    index.add("adding", "1.0", {"adding-1.0.data/purelib/adding.py": "add = int.__add__"})
    index.add("late", "1.0", {"late.py": "", "late-1.0.data/scripts/run": ""})
    game = game_needing(tmp_path, "doubling==1.0")

    packed = pack_zip(game)
    names = set(zipfile.ZipFile(io.BytesIO(packed)).namelist())
    expected = [*inner, "adding.py", "late.py", "adding-1.0.dist-info/LICENSE"]
    assert {f"dependencies/{name}" for name in expected} <= names
    assert not any("scripts" in name for name in names)
    assert len(json.loads((game / "dependencies.lock").read_text())["wheels"]) == 3

    # Another computer, later.
    index.add("adding", "2.0", {"adding.py": "add = int.__sub__"})
    shutil.rmtree(cavoke_home / "cache" / "dependencies")
    assert pack_zip(game) == packed

    shutil.rmtree(index.folder)
    assert check_package(game) == []
    match = Match(game)
    match.move(0, "go")
    assert match.state == 42
    said = cavoke("simulate", game, "--games", 1, CAVOKE_WEBASSEMBLY="1")
    assert "No faults" in said and "dependencies/" not in said
    cavoke("install", game, "--yes")
    served = read_package(path_to_serve(game))
    assert served.files == installed_games().read()[0][0].files
    assert "dependencies/adding.py" in served.files

    shutil.rmtree(cavoke_home / "cache" / "dependencies")
    (zipped := tmp_path / "game.zip").write_bytes(packed)
    assert pack_zip(zipped) == packed and path_to_serve(zipped) == zipped

    # The next game does not find them by accident.
    Match(write_files(tmp_path / "plain", game_files()))
    assert "doubling" not in sys.modules


def test_a_native_dependency_is_refused_by_name(index, tmp_path):  # noqa: F811
    index.add("doubling", "1.0", {"doubling.py": ""}, ["fast_sums"])
    index.add("fast_sums", "3.1", {"fast.so": ""}, tag="cp311-cp311-manylinux2014_x86_64")
    [problem] = check_package(game_needing(tmp_path, "doubling==1.0"))
    assert (problem.code, problem.is_error, problem.file) == ("dependency", True, "config.json")
    assert problem.message.replace("_", "-").startswith(
        "fast-sums, which doubling needs, has native"
    )

    index.add("sly", "1.0", {"sly/_speed.pyd": ""})
    with pytest.raises(PackageError, match=r"sly has native code, in sly/_speed\.pyd"):
        read_source(game_needing(tmp_path, "sly==1.0"))


@pytest.mark.parametrize("by_url", [False, True])
def test_no_build_script_runs(by_url, index, tmp_path):  # noqa: F811
    script = f"open({str(tmp_path / 'ran')!r}, 'w')"
    source = write_files(tmp_path / "built-1.0", {"setup.py": script})
    with tarfile.open(archive := index.folder / "built-1.0.tar.gz", "w:gz") as tar:
        tar.add(source, source.name)
    index.add("doubling", "1.0", {}, [f"built @ {archive.as_uri()}" if by_url else "built"])
    with pytest.raises(PackageError, match=r"built.*(to be built|only as source)"):
        read_source(game_needing(tmp_path, "doubling==1.0"))
    assert not (tmp_path / "ran").exists()


def test_what_cannot_get_dependencies_says_why(index, tmp_path, monkeypatch):  # noqa: F811
    files = game_files(RULES, dependencies=["doubling==1.0"])
    with pytest.raises(PackageError, match="lacks its dependencies"):
        read_source(write_zip(tmp_path / "game.zip", files))
    with pytest.raises(PackageError, match="Delete or rename it"):
        read_source(write_files(tmp_path / "own", files | {"dependencies/mine.py": ""}))

    wheel = index.add("doubling", "1.0", {"doubling.py": ""})
    lock = {"format": 1, "dependencies": ["doubling==1.0"], "wheels": {wheel.name: "0" * 64}}
    game = write_files(tmp_path / "game", files | {"dependencies.lock": json.dumps(lock)})
    with pytest.raises(PackageError, match="is not the one that was locked"):
        read_source(game)

    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(PackageError, match="needs Python with pip"):
        read_source(game)
