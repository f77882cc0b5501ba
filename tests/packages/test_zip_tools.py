"""Zips as real tools write them, and Hypothesis on the reader."""

import gzip
import json
import struct
import subprocess
import zipfile
import zlib
from contextlib import suppress
from shutil import which

import pytest
from hypothesis import given
from hypothesis import strategies as st

from launcher.packages.clients import unpack_client
from launcher.packages.config import Config
from launcher.packages.errors import PackageError
from launcher.packages.files import unzip
from launcher.packages.reader import package_of, read_package
from tests.packages.test_unpacking import link_entry
from tests.support.made_games import APP, CONFIG, game_files, write_files, write_zip, zipped

GAME = game_files() | {"client/app.qml": APP + '// "art/é #1.png"', "client/art/é #1.png": "x"}


@pytest.fixture
def clean(tmp_path):
    return read_package(write_files(tmp_path / "Моя игра 100%", GAME)).content_hash


def entry(name, **fields):
    made = zipfile.ZipInfo(name)
    for field, value in fields.items():
        setattr(made, field, value)
    return made


def enclosed(folder, files=GAME):
    return {f"{folder}/{name}": content for name, content in files.items()}


EXTRAS = {
    "finder": enclosed("g", {"Icon\r": "", ".DS_Store": ""}) | {"__MACOSX/g/._logic.py": ""},
    "wsl": enclosed("g", {"logic.py:Zone.Identifier": ""}),
    "folders with no slash": {
        entry("g", external_attr=0x10): "",
        entry("g/client", external_attr=0o40755 << 16): "",
    },
    "environments": {
        link_entry("g/.venv/bin/python"): "/usr/bin/python3",
        link_entry("g/env/bin/python"): "/usr/bin/python3",
        "g/env/pyvenv.cfg": "",
        "g/env/lib/aux.py": "",
    },
    "history": {f"g/.git/objects/{n}": "" for n in range(10_001)},
}


@pytest.mark.parametrize("extras", EXTRAS.values(), ids=EXTRAS)
def test_what_lies_beside_a_game_is_left_out(tmp_path, clean, extras):
    (tmp_path / "g.zip").write_bytes(zipped(enclosed("g") | extras, zipfile.ZIP_STORED))
    assert read_package(tmp_path / "g.zip").content_hash == clean


@pytest.mark.parametrize("folder", ["Who am I?", "v1.", "games/Go: 9×9", "aux"])
def test_an_enclosing_folder_may_have_any_name(tmp_path, clean, folder):
    assert read_package(write_zip(tmp_path / "g.zip", enclosed(folder))).content_hash == clean


@pytest.mark.skipif(not which("zip"), reason="needs Info-ZIP")
@pytest.mark.parametrize("options", ["-r", "-rD0", "-r -fz", "-r -fd"])
def test_info_zips_own_forms(tmp_path, clean, options):
    subprocess.run(["zip", "-q", *options.split(), "g.zip", "Моя игра 100%"], cwd=tmp_path)
    assert read_package(tmp_path / "g.zip").content_hash == clean


def test_a_link_to_a_file_of_the_same_zip_is_that_file():
    entries = {"art/a.png": "picture", link_entry("client/b.png"): "../art/a.png"}
    assert unzip(zipped(entries), "g", 1000)["client/b.png"] == b"picture"
    copies = {"a": "x" * 9000} | {link_entry(f"b{n}"): "a" for n in range(9)}
    with pytest.raises(PackageError, match="holds more than"):
        unzip(zipped(copies), "g", 20_000)


def test_a_true_name_beside_the_old_one_is_taken():
    field = struct.pack("<BL", 1, zlib.crc32(b"__.png")) + "地主.png".encode()
    extra = struct.pack("<HH", 0x7075, len(field)) + field
    assert list(unzip(zipped({entry("__.png", extra=extra): ""}), "g", 999)) == ["地主.png"]
    assert list(unzip(zipped({entry("new.png", extra=extra): ""}), "g", 999)) == ["new.png"]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("表.png", "cp932"), ("Şah.png", "cp857"), ("Πιόνι.png", "cp737"), ("מלך.png", "cp862")],
)
def test_explorers_names_in_any_language(tmp_path, name, encoding):
    folder, stored = name[:-4].encode(encoding), name.encode(encoding)
    files = {f"{n}.txt": "" for n in range(30)} | {"Z" * len(stored): "picture"}
    files["app.qml"] = f'Image {{ source: "{name.lower()}" }}'
    content = zipped(enclosed("Q" * len(folder), files))
    content = content.replace(b"/" + b"Z" * len(stored), b"\\" + stored)
    for slash in (b"/", b"\\"):
        content = content.replace(b"Q" * len(folder) + slash, folder + slash)
    write_files(tmp_path, {"a.zip": content})
    assert (unpack_client(tmp_path / "a.zip", tmp_path / "out") / name).read_text() == "picture"


def renamed(old, new):
    return zipped({new if name == old else name: content for name, content in GAME.items()})


def overlapping():
    content = zipped({"a": "x" * 999}, zipfile.ZIP_STORED)
    start, end = content.index(b"PK\1\2"), content.index(b"PK\5\6")
    listing = content[start:end] * 2
    counts = struct.pack("<4HLLH", 0, 0, 2, 2, len(listing), start, 0)
    return content[:start] + listing + b"PK\5\6" + counts


MISTAKES = {
    "tarball": (gzip.compress(b"", mtime=0), "is a gzip archive"),
    "zipped twice": (zipped({"game.zip": zipped(GAME)}), "Unpack game.zip first"),
    "notepad": (renamed("config.json", "config.json.txt"), "Rename config.json.txt to config.json"),
    "misplaced rules": (renamed("logic.py", "src/logic.py"), "src/logic.py is in the wrong folder"),
    "misplaced app": (renamed("client/app.qml", "ui/app.qml"), "ui/app.qml is in the wrong"),
    "countless": (b"PK\1\2" * 70_000, "more than 10,000 files"),
    "overlapping": (overlapping(), "damaged"),
}


@pytest.mark.parametrize(("content", "message"), MISTAKES.values(), ids=MISTAKES)
def test_a_mistake_is_named(tmp_path, content, message):
    with pytest.raises(PackageError, match=message):
        read_package(write_files(tmp_path, {"g.zip": content}) / "g.zip")


PIECES = ["/", "\\", "..", ".", "C:", "a", "A", "é", "e\u0301", " ", "nul", "client", "~", "\n"]


@given(st.lists(st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map("".join), max_size=3))
def test_whatever_its_names_a_zip_is_refused_or_unpacks_inside(tmp_path_factory, names):
    root = tmp_path_factory.mktemp("names")
    archive = write_zip(root / "g.zip", [("app.qml", APP), *((name, "x") for name in names)])
    try:
        client = unpack_client(archive, root / "a/b/out")
    except PackageError:
        assert list(root.iterdir()) == [archive]
    else:
        files = [path for path in root.rglob("*") if path.is_file() and path != archive]
        assert all(path.is_relative_to(client) for path in files)
        assert (client / "app.qml").read_text() == APP


WORDS = st.sampled_from(["type", "properties", "$ref", "#", "$id", "name", "settings", "("])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4) | WORDS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=4,
)


@given(st.dictionaries(st.sampled_from(list(Config.model_fields)), VALUES, max_size=2))
def test_whatever_its_config_a_package_is_refused_or_can_be_sent(changes):
    files = game_files() | {"config.json": json.dumps(CONFIG | changes)}
    with suppress(PackageError):
        info = package_of({name: text.encode() for name, text in files.items()}).info
        assert type(info).model_validate_json(info.model_dump_json()) == info
