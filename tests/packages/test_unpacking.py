import hashlib
import shutil
import stat
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from launcher.packages.clients import unpack_client
from launcher.packages.errors import PackageError
from launcher.packages.limits import MAX_CLIENT_BYTES, MAX_FILES
from launcher.packages.store import ClientCache
from tests.support.made_games import APP, game_files, write_files, write_zip, zipped
from tests.support.systems import not_on_windows

CLIENT = {"client/app.qml": APP}


def link_entry(name):
    entry = zipfile.ZipInfo(name)
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


def with_directory_field(offset, value):
    content = bytearray(zipped(CLIENT))
    at = content.index(b"PK\1\2") + offset
    content[at : at + len(value)] = value
    return bytes(content)


def beside_app(name, content="x"):
    return lambda: zipped([*CLIENT.items(), (name, content)])


REFUSED = {
    "parent": (beside_app("client/../../canary"), "points outside"),
    "backslash parent": (beside_app("..\\canary"), "points outside"),
    "absolute": (beside_app("/canary"), "points outside"),
    "drive": (beside_app("C:\\canary"), "points outside"),
    "stream": (beside_app("client/app.qml:x"), "every system allows"),
    "device": (beside_app("client/nul.txt"), "every system allows"),
    "terminal codes": (beside_app("client/\x1b[2J"), r"client/\?\[2J"),
    "link": (beside_app(link_entry("client/l"), ".."), "is a link"),
    "repeat": (beside_app("client/app.qml"), "twice"),
    "repeat in case": (beside_app("client/APP.qml"), "twice"),
    "file as folder": (beside_app("client/app.qml/x"), "a file and a folder"),
    "plugin": (beside_app("client/m/qmldir", "module M\nplugin p"), "line 2.*plugin"),
    "optional plugin": (beside_app("client/QMLDIR", "\ufeffoptional\tplugin p"), "plugin"),
    "utf-16 plugin": (beside_app("client/qmldir", "plugin p".encode("utf-16")), "plugin"),
    "deep": (beside_app("a/" * 30 + "x"), "folders deep"),
    "long": (beside_app("a" * 300), "longer than"),
    "many": (lambda: zipped({str(n): "" for n in range(MAX_FILES + 1)}, 0), "10,000 files"),
    "expands": (
        lambda: with_directory_field(24, (MAX_CLIENT_BYTES + 1).to_bytes(4, "little")),
        "more than 128 MB",
    ),
    "lies about size": (lambda: with_directory_field(24, b"\1\0\0\0"), "damaged"),
    "encrypted": (lambda: with_directory_field(8, b"\1"), "encrypted"),
    "bzip2": (lambda: zipped(CLIENT, zipfile.ZIP_BZIP2), "unusual compression"),
    "cut short": (lambda: zipped(CLIENT)[:-30], "cut short"),
    "no app": (lambda: zipped({"main.qml": APP}), "no app.qml"),
}


@pytest.mark.parametrize(("make", "message"), REFUSED.values(), ids=REFUSED)
def test_a_bad_zip_is_refused_and_leaves_nothing(tmp_path, make, message):
    with pytest.raises(PackageError, match=message):
        ClientCache(tmp_path / "cache").add(make())
    assert list(tmp_path.iterdir()) == []


@not_on_windows("Windows lets only some users make links.")
def test_a_link_out_of_a_folder_is_refused(tmp_path):
    write_files(tmp_path, {"canary": "secret", "game/app.qml": APP})
    (tmp_path / "game/leak.txt").symlink_to(tmp_path / "canary")
    with pytest.raises(PackageError, match="is a link"):
        unpack_client(tmp_path / "game", tmp_path / "out")


FORMS = {
    "package": game_files(),
    "original": {"config.json": "{}", "client.zip": zipped(CLIENT)},
    "client": CLIENT,
    "bare": {"App.qml": APP},
    "enclosed": {"x/client/app.qml": APP, "__MACOSX/app.qml": "", "x/client/app.qmlc": ""},
}


@pytest.mark.parametrize("write", [write_files, write_zip])
@pytest.mark.parametrize("files", FORMS.values(), ids=FORMS)
def test_every_form_unpacks_to_the_client_alone(tmp_path, write, files):
    folder = unpack_client(write(tmp_path / "source", files), tmp_path / "out")
    assert {path.name: path.read_text() for path in folder.iterdir()} == {"app.qml": APP}


def test_unpacking_again_never_gives_the_earlier_client(tmp_path):
    for text in ("first", "second"):
        source = write_files(tmp_path / "source", {"app.qml": text, "config.json": "{}"})
        folder = unpack_client(source, tmp_path / "out")
        assert (folder / "app.qml").read_text() == text
        assert (folder / "config.json").exists()


def test_native_code_is_left_out_of_a_client_under_any_name(tmp_path):
    windows = b"MZ".ljust(0x3C) + b"\x40\0\0\0PE\0\0"
    files = {"a.txt": b"\x7fELF", "b.png": b"\xcf\xfa\xed\xfe", "c": windows, "words": b"MZ is"}
    folder = ClientCache(tmp_path).add(zipped({"app.qml": APP} | files))
    assert {file.name for file in folder.glob("[!.]*")} == {"app.qml", "words"}


def test_a_windows_shortcut_is_left_out_of_a_client(tmp_path):
    folder = ClientCache(tmp_path).add(zipped(CLIENT | {"images/Share.LNK": "L"}))
    assert not (folder / "images").exists()


def test_a_qmldir_may_mention_plugins_in_a_comment(tmp_path):
    source = write_files(tmp_path / "a", {"app.qml": APP, "qmldir": "# no plugin\r\nA 1.0 A.qml"})
    assert (unpack_client(source, tmp_path / "out") / "qmldir").exists()


@pytest.mark.parametrize(
    ("name", "stored"),
    [
        ("карта.png", "карта.png".encode("cp866")),
        ("地主.png", "地主.png".encode("gbk")),
        ("café.png", "café.png".encode("cp437")),
        ("café.png", "cafe\u0301.png".encode()),
    ],
)
def test_names_in_old_encodings_become_those_that_the_qml_uses(tmp_path, name, stored):
    stand_in = "Z" * len(stored)
    content = zipped({"app.qml": f'Image {{ source: "{name}" }}', stand_in: "picture"})
    write_files(tmp_path, {"a.zip": content.replace(stand_in.encode(), stored)})
    assert (unpack_client(tmp_path / "a.zip", tmp_path / "out") / name).read_text() == "picture"


def test_the_cache_keeps_a_client_by_its_hash(tmp_path):
    cache, archive = ClientCache(tmp_path / "cache"), zipped(CLIENT)
    digest = hashlib.sha256(archive).hexdigest()
    assert cache.find(digest) is None
    with ThreadPoolExecutor(8) as threads:
        folders = set(threads.map(lambda _: cache.add(archive), range(16)))
    assert folders == {cache.find(digest)} == set((tmp_path / "cache").iterdir())
    assert cache.find(f"../cache/{digest}") is None


DAMAGE = {
    "app lost": lambda folder: (folder / "app.qml").unlink(),
    "script lost": lambda folder: (folder / "x.js").unlink(),
    "emptied": lambda folder: (folder / "app.qml").write_text(""),
    "changed": lambda folder: (folder / "x.js").write_text("2"),
    "added": lambda folder: (folder / "qmldir").write_text("plugin p"),
    "now a file": lambda folder: shutil.rmtree(folder) or folder.write_text(""),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_cache_entry_is_replaced(tmp_path, damage):
    cache, archive = ClientCache(tmp_path / "cache"), zipped(CLIENT | {"client/x.js": "1"})
    folder = cache.add(archive)
    damage(folder)
    assert cache.find(folder.name) is None
    assert cache.add(archive) == cache.find(folder.name) == folder
    assert {file.name: file.read_text() for file in folder.glob("[!.]*")} == {
        "app.qml": APP,
        "x.js": "1",
    }
