import hashlib
import io
import json
import os
import subprocess
import sys
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from launcher.packages.errors import PackageError
from launcher.packages.reader import find_packages, read_package
from tests.support.made_games import (
    APP,
    CONFIG,
    game_files,
    program_files,
    write_files,
    write_zip,
    zipped,
)
from tests.support.sample_games import RACE_SOURCE, build_original_style_game


@pytest.fixture
def read(tmp_path_factory):
    return lambda files: read_package(write_files(tmp_path_factory.mktemp("game"), files))


def client_names(package):
    return zipfile.ZipFile(io.BytesIO(package.client_zip)).namelist()


def test_our_layout(read):
    extras = {"cover.png": b"picture", "how-to-play.md": "Be nice.\r\nWin.\r\n", "words.txt": "x"}
    package = read(game_files() | extras | {"client/art/a.svg": "<svg/>", "client/tool.py": ""})
    info = package.info
    assert (info.id, info.how_to_play) == ("made", "Be nice.\nWin.")
    assert info.role_names == ["Player 1", "Player 2", "Player 3"]
    assert (package.cover, package.cover_type) == (b"picture", "image/png")
    assert info.cover_hash == hashlib.sha256(b"picture").hexdigest()
    assert info.client_hash == hashlib.sha256(package.client_zip).hexdigest()
    assert info.client_size == len(package.client_zip)
    assert client_names(package) == ["client/app.qml", "client/art/a.svg"]


def test_hashes_follow_content_alone(read, tmp_path):
    folder = write_files(tmp_path / "a", game_files())
    os.utime(folder / "client/app.qml", (1e9, 1e9))
    first, same, changed = read_package(folder), read(game_files()), read(game_files("# new"))
    assert (first.content_hash, first.client_zip) == (same.content_hash, same.client_zip)
    assert changed.content_hash != first.content_hash
    assert changed.info.client_hash == first.info.client_hash


def test_the_originals_client_is_served_byte_for_byte(tmp_path):
    game = build_original_style_game(tmp_path)
    package = read_package(game)
    assert package.client_zip == (game / "client.zip").read_bytes()
    assert (package.logic_kind, package.info.features) == ("program", [])


def test_a_services_address_is_kept_from_players(tmp_path):
    url = "http://rules.invalid/x"
    package = read_package(build_original_style_game(tmp_path, "external", url))
    assert (package.info.app_type, package.info.url) == ("EXTERNAL", "")
    assert package.config.url == url


def test_a_stale_zip_does_not_hide_the_client_of_python_rules(read):
    package = read(game_files() | {"client.zip": zipped({"client/app.qml": "old"})})
    assert package.client_zip == read(game_files()).client_zip


def test_with_app_qml_at_the_root_only_what_it_names_is_sent(read):
    files = game_files() | {"answers.json": "[]", "server.js": "", "art/x.png": "", "deck.txt": ""}
    del files["client/app.qml"]
    files |= {"app.qml": 'import "ui.js" as Ui // "logic.py"', "ui.js": "load('deck.txt')"}
    expected = ["app.qml", "art/x.png", "deck.txt", "ui.js"]
    assert client_names(read(files)) == [f"client/{name}" for name in expected]


def test_with_app_qml_at_the_root_a_file_may_be_named_in_any_case(read):
    files = game_files() | dict.fromkeys(["Ui.JS", "lib/sums.js", "cover.png", "secret.js"], "x")
    del files["client/app.qml"]
    files |= {"app.qml": 'import "ui.js" as Ui // `Cover.png`', "lib/qmldir": "Sums 1.0 SUMS.js"}
    expected = ["Ui.JS", "app.qml", "cover.png", "lib/qmldir", "lib/sums.js"]
    assert client_names(read(files)) == [f"client/{name}" for name in expected]


RENAMINGS = {
    "as is": lambda name: name,
    "backslashes": lambda name: "game\\" + name.replace("/", "\\"),
    "enclosed twice": lambda name: f"Моя игра #1/100% done/{name}",
    "dot slash": lambda name: f"./{name}",
    "named config": lambda name: name.replace("config", "made_config"),
    "other case": lambda name: name.replace("client", "Client").replace("config", "Config"),
}


@pytest.mark.parametrize("rename", RENAMINGS.values(), ids=RENAMINGS)
def test_untidy_zips_give_the_same_game(read, tmp_path, rename):
    litter = {"__MACOSX/._config.json": "x", ".DS_Store": "x", "client/Thumbs.db": "x"}
    files = {rename(name): content for name, content in (game_files() | litter).items()}
    package = read_package(write_zip(tmp_path / "game.zip", files))
    clean = read(game_files())
    assert (package.info, package.content_hash) == (clean.info, clean.content_hash)


TEXT = json.dumps(CONFIG | {"display_name": "Крестики"}, indent=1, ensure_ascii=False)


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-be"),
        TEXT.replace("\n", "\r\n"),
        "// mine\n" + TEXT.replace("\n}", ", /* end */\n}"),
        TEXT.replace("{", '{"app_type": " local", "url": null, "unknown": 1,'),
    ],
    ids=["bom", "utf-16", "utf-16 unmarked", "crlf", "comments", "loose keys"],
)
def test_untidy_configs_give_the_same_game(read, content):
    info = read(game_files() | {"config.json": content}).info
    assert info == read(game_files(display_name="Крестики")).info


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"format": 2, "id": 7}, "Update Cavoke"),
        ({"id": None}, '"id" is missing'),
        ({"id": "../up"}, '"id": use up to 64'),
        ({"players_num": 0}, '"players_num"'),
        ({"role_names": ["One"]}, "a name for each of the 3 seats"),
        ({"min_players": 4}, '"min_players" is more'),
        ({"min_players": 3, "suggested_players": 2}, '"suggested_players" is less'),
        ({"app_type": "EXTERNAL", "url": "file:///x"}, 'needs a "url"'),
        ({"features": ["flying"]}, '"features.0"'),
        ({"default_settings": {"x": float("nan")}}, "JSON cannot carry"),
        ({"settings_schema": {"type": "colour"}}, '"settings_schema" is not valid'),
        ({"settings_schema": {"$ref": "#/nowhere"}}, "leads nowhere"),
        ({"settings_schema": {"items": {"$ref": "other.json"}}}, "only to its own"),
        ({"settings_schema": {"$ref": "#/title", "title": "x"}}, "leads nowhere"),
        ({"settings_schema": {"pattern": "a{99999999999}"}}, "too large"),
        ({"settings_schema": {"required": ["size"]}}, 'refuses "default_settings"'),
        (
            {
                "settings_schema": {"properties": {"n": {"title": "Size", "maximum": 5}}},
                "presets": [{"name": "Huge", "settings": {"n": 9}}],
            },
            "preset “Huge”. Size: 9 is greater",
        ),
    ],
)
def test_a_bad_config_names_its_fault(read, config, message):
    with pytest.raises(PackageError, match=message):
        read(game_files(**config))


@pytest.mark.parametrize(("written", "shown"), [(" ", "nim"), ("Big\n\tNim\0", "Big Nim")])
def test_a_games_name_is_one_line_or_else_its_id(read, written, shown):
    assert read(game_files(id="nim", display_name=written)).info.display_name == shown


def test_any_schema_and_any_number_of_presets_is_accepted(read):
    schema = {"patternProperties": {"^n": {"maximum": 200}}}
    presets = [{"name": str(n), "settings": {"n": n}} for n in range(200)]
    assert len(read(game_files(settings_schema=schema, presets=presets)).info.presets) == 200


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"config.json": None}, "no config.json"),
        ({"config.json": '{\n"id": "a"\n"b": 1}'}, "not valid JSON: line 3"),
        ({"config.json": '{"id": "a", "id": "b"}'}, '"id" two different values'),
        ({"config.json": "[" * 5000}, "nested too deeply"),
        ({"config.json": TEXT.encode("cp1251")}, "line 3.*Save it as UTF-8"),
        ({"config.json": None, "a_config.json": "", "b_config.json": ""}, "Which is the config"),
        ({"client/app.qml": None}, "no client"),
        ({"logic.py": None}, "no rules"),
        ({"logic.py": "x = 1\ndef (:"}, "logic.py, line 2"),
        ({"logic.py": "def view(): pass"}, "must define init_state, apply_move"),
        (game_files("def tick(): pass"), "both wake_after and tick"),
        ({"how-to-play.md": "x" * 300_000}, "how-to-play.md is larger"),
    ],
)
def test_a_broken_package_names_its_fault(read, changes, message):
    files = {name: data for name, data in (game_files() | changes).items() if data is not None}
    with pytest.raises(PackageError, match=message):
        read(files)


def test_features_are_found_without_running_the_rules(read):
    rules = """
        raise SystemExit
        from bot import think as bot_move
        from more import *
        public_view = lambda state: ""
        redeal = None
        class Table:
            def on_leave(self): pass
        if __name__ == "__main__":
            turn = input()
    """
    files = game_files(rules, features=["tick"]) | {"more.py": "def legal_moves(s, seat): pass"}
    assert read(files).info.features == ["legal_moves", "bot", "public_view"]


def test_a_program_declares_its_features(read):
    info = read(program_files("#!/bin/sh", features=["turn"], bot_levels=["unused"])).info
    assert (info.features, info.bot_levels) == (["turn"], [])


def test_source_saved_as_utf16_is_read(read):
    files = {name: text.encode("utf-16") for name, text in game_files().items()}
    assert (
        zipfile.ZipFile(io.BytesIO(read(files).client_zip)).read("client/app.qml") == APP.encode()
    )


def test_finding_packages(tmp_path):
    game = write_files(tmp_path / "a", game_files())
    archive = write_zip(tmp_path / "b.ZIP", game_files())
    write_files(tmp_path, {"notes.txt": "", ".git/config": ""})
    assert find_packages(tmp_path) == [game, archive]
    assert find_packages(game) == [game]
    with pytest.raises(PackageError, match="Cannot read"):
        find_packages(tmp_path / "missing")


def test_a_clean_package_needs_no_slow_imports():
    code = (
        "import pathlib, sys; from launcher.packages.reader import read_package;"
        "read_package(pathlib.Path(sys.argv[1]));"
        "print({'json5', 'jsonschema'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code, RACE_SOURCE]).strip() == b"set()"


@given(st.data())
def test_a_damaged_zip_is_refused_or_reads_true(tmp_path_factory, data):
    content = bytearray(zipped(game_files()))
    for _ in range(data.draw(st.integers(1, 4))):
        content[data.draw(st.integers(0, len(content) - 1))] = data.draw(st.integers(0, 255))
    folder = write_files(tmp_path_factory.mktemp("zip"), {"game.zip": content})
    try:
        assert read_package(folder / "game.zip").info.id == "made"
    except PackageError as error:
        assert str(error).isprintable()
