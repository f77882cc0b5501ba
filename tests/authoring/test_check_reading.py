"""Faults that check finds by reading. Each is planted, and must be named with its place."""

import json
import re
from pathlib import Path

import jsonschema
import pytest

from launcher.authoring.check import check_package
from launcher.authoring.check.client import Client
from launcher.authoring.check.client_source import CAVOKE_MEMBERS, source_problems
from launcher.authoring.check.config import check_config
from launcher.authoring.check.listing import listing_problems
from launcher.authoring.check.python_source import LISTED_PARAMETERS, PARAMETERS, python_problems
from launcher.authoring.new import CONFIG_SCHEMA
from launcher.game_window.cavoke_object import CavokeObject
from launcher.packages.config import config_schema
from launcher.system.folders import BUNDLED_GAMES
from tests.authoring.problems import assert_named
from tests.support.made_games import RULES, write_files

DOCS = Path(__file__).parents[2] / "docs"


def encoded(files):
    return {name: text.encode() for name, text in files.items()}


def test_the_published_schema_is_the_readers_model():
    published = json.loads(CONFIG_SCHEMA.read_text(encoding="utf-8"))
    assert published == config_schema()
    for config in BUNDLED_GAMES.glob("*/config.json"):
        jsonschema.validate(json.loads(config.read_bytes()), published)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"id": "seatless"}, published)


def test_every_fault_of_a_config_is_named_at_once():
    config = """{
      "settings_schema": {"properties": {"description": {}, "size": {"maximum": 9}}},
      "id": "a/b",
      "description": 7,
      "players_num": 3,
      "role_names": ["One"],
      "min_players": 4,
      "presets": [{"name": "Huge", "settings": {"size": 99}}],
      "default_settings": {"sise": 3},
      "botLevels": ["easy"],
      "name": "Mine",
      "author": "Ann"
    }"""
    usable, problems = check_config(encoded({"config.json": config}))
    assert_named(
        problems,
        ("config.json:3: error", "config", "letters, digits"),
        ("config.json:4: error", "config", "valid string"),
        ("config.json:6: error", "config", "each of the 3 seats"),
        ("config.json:7: error", "config", 'more than "players_num"'),
        ("config.json:8: error", "config", "“Huge”"),
        ("config.json:9: warning", "typo", '"size"?'),
        ("config.json:10: warning", "typo", '"bot_levels"?'),
        ("config.json:11: warning", "typo", '"display_name"?'),
    )
    assert usable.players_num == 3


@pytest.mark.parametrize(
    ("config", "expected"),
    [
        ('{"id": "a",\n"players_num" 2}', ("config.json:2: error", "config", "not valid JSON")),
        ('{"id": "a"}', ("config.json: error", "config", '"players_num" is missing')),
        (
            '{"id": "a", "players_num": 2,\n"settings_schema": {"type": "numbr"}}',
            ("config.json:2: error", "config", "is not valid"),
        ),
        (
            '{"id": "a", "players_num": 2, "app_type": "EXTERNAL",\n"url": "http://a:b"}',
            ("config.json:2: error", "config", "http://"),
        ),
    ],
)
def test_a_config_that_cannot_be_used(config, expected):
    assert_named(check_config(encoded({"config.json": config}))[1], expected)


def test_missing_parts_are_all_named(tmp_path):
    files = {"config.json": '{"id": "a", "players_num": 2}', "logics.py": "", "HowToPlay.md": ""}
    assert_named(
        check_package(write_files(tmp_path / "a", files)),
        ("error", "missing-file", "no rules"),
        ("error", "client", "client/app.qml"),
        ("logics.py: warning", "typo", "logic.py"),
        ("HowToPlay.md: warning", "typo", "how-to-play.md"),
    )
    files = {"logic.py": RULES + "def (", "how-to-play.md": b"ok\n\xe9t\xe9"}
    assert_named(
        check_package(write_files(tmp_path / "b", files)),
        ("config.json: error", "missing-file", "no config.json"),
        ("logic.py:7: error", "python-syntax", "syntax"),
        ("how-to-play.md:2: error", "package", "UTF-8"),
        ("error", "client", "client/app.qml"),
    )
    (tmp_path / "c.zip").write_text("not a zip")
    assert_named(check_package(tmp_path / "c.zip"), ("error", "package", "not a zip"))


def test_faults_in_the_functions_of_python_rules():
    rules = """import numpy, json, helper
def validate_settings(settings, seats, extra=None): return turns(seats)
def init_state(settings, seats): pass
def applyMove(state, seat, move, rng): pass
def legal_move(state, seat): pass
def tick(*arguments): pass
def turns(seats): pass
def describe(state): pass
"""
    assert_named(
        list(python_problems(encoded({"logic.py": rules, "helper.py": "", "unused.py": "("}))),
        ("logic.py:1: warning", "python-import", "numpy"),
        ("logic.py:3: error", "signature", "init_state(settings, seats, rng)"),
        ("logic.py:4: error", "typo", "apply_move("),
        ("logic.py:5: warning", "typo", "legal_moves("),
        ("logic.py: error", "missing-function", "def view(state, seat)"),
        ("logic.py: error", "missing-function", "def wake_after(state)"),
    )
    files = encoded({"logic.py": RULES + "from parts import a", "parts/a.py": "\nif"})
    assert_named(list(python_problems(files)), ("parts/a.py:2: error", "python-syntax", "syntax"))


def test_faults_in_a_clients_text():
    app = """import QtQuick 2.15; import QtQuick.Controls.Material
import QtGraphicalEffects 1.15
import QtQuick.Controls 1.4 as Old
import QtMultimedia
import QtQuick.Layout
import "Parts"
// import QtWebEngine, "gone.png" and cavoke.gone
Image { source: "art/Stone.PNG"
    Image { source: "art/stones.png" }
    Image { source: "https://example.invalid/a.png" }
    Image { source: "art/" + name + "-big.png"; objectName: "cavoke.nothing" }
    property var sounds: ["click.wav", "clack.wav"]
    onXChanged: cavoke.sendmove(cavoke.view.x)
}"""
    files = {"app.qml": app, "parts/A.qml": "", "art/stone.png": "", "sounds/click.wav": ""}
    assert_named(
        list(source_problems(Client(encoded(files), "client/"))),
        ("client/app.qml:2: error", "qt5-import", "QtQuick.Effects"),
        ("client/app.qml:3: error", "qt5-import", "with no version"),
        ("client/app.qml:4: error", "forbidden-import", "cavoke.playSound"),
        ("client/app.qml:5: error", "forbidden-import", "mean QtQuick.Layouts?"),
        ("client/app.qml:8: warning", "letter-case", "art/stone.png"),
        ("client/app.qml:9: error", "missing-file", "mean art/stone.png?"),
        ("client/app.qml:10: error", "outside-file", "example.invalid"),
        ("client/app.qml:12: warning", "missing-file", "clack.wav"),
        ("client/app.qml:13: warning", "typo", "mean sendMove?"),
    )


def test_the_names_that_check_knows_are_the_real_ones():
    meta = CavokeObject.staticMetaObject
    methods = (meta.method(n) for n in range(meta.methodOffset(), meta.methodCount()))
    names = {bytes(each.name().data()).decode().removesuffix("Changed") for each in methods}
    assert {name for name in names if not name.startswith("_")} == set(CAVOKE_MEMBERS)
    rules_page = (DOCS / "authors/rules.md").read_text(encoding="utf-8")
    documented = re.findall(r"^\| `(\w+)\((.*?)\)` \|", rules_page, re.MULTILINE)
    # An older game may have a helper called turn_number, so `check` leaves that name alone.
    known = PARAMETERS | {"turn_number": ("state",)}
    assert {name: tuple(given.split(", ")) for name, given in documented} == known
    declaring_page = (DOCS / "authors/declaring.md").read_text(encoding="utf-8")
    listed = re.findall(r"\| `(\w+)\((.+?)\)` \|$", declaring_page, re.MULTILINE)
    assert {name: tuple(given.split(", ")) for name, given in listed} == LISTED_PARAMETERS


def test_mistakes_in_what_the_catalog_shows_are_named():
    config = """{"id": "a", "players_num": 2,
      "version": 1.10,
      "licence": "MIT",
      "play_time": 20,
      "tags": ["cards, party"],
      "screenshots": ["table.png", "cover.svg", "client/a.png", "gone.png"]
    }"""
    files = encoded({"config.json": config, "cover.svg": "<svg/>"})
    files |= dict.fromkeys(("screenshots/table.png", "client/a.png"), b"\x89PNG")
    usable, problems = check_config(files)
    assert_named(
        [*problems, *listing_problems(files, usable)],
        ("config.json:2: warning", "declaration", "in quotes"),
        ("config.json:3: warning", "typo", '"license"?'),
        ("config.json:4: warning", "typo", '"play_minutes"?'),
        ("config.json:5: warning", "declaration", "is one tag"),
        ("config.json:6: warning", "screenshot", '"screenshots/table.png"?'),
        ("config.json:6: warning", "screenshot", "not a PNG or JPEG"),
        ("config.json:6: warning", "screenshot", "Every player downloads"),
        ("config.json:6: warning", "screenshot", "“gone.png” is not in the package"),
    )
    unlisted = usable.model_copy(update={"screenshots": [], "tags": []})
    assert_named(list(listing_problems(files, unlisted)), ("config", "screenshot", "List it"))
    too_new = encoded({"config.json": '{"id": "a",\n"min_launcher": "99"}'})
    assert_named(check_config(too_new)[1], ("config.json:2: error", "launcher", "needs Cavoke 99"))
