"""Faults that check finds by running the rules and the QML, confined."""

import json

import pytest

from launcher.authoring.check import check_package, qml, trial
from launcher.authoring.check.client import Client
from launcher.packages.reader import read_package
from launcher.protocol.table import GameFrame
from launcher.system.folders import BUNDLED_GAMES
from tests.authoring.problems import assert_named
from tests.support.commands import cavoke
from tests.support.made_games import game_files, program_files, write_files
from tests.support.sample_games import build_original_style_game, serve_posts
from tests.support.systems import not_on_windows

STATE = {"is_terminal": False, "global_state": "0", "players_state": ["a", "b", "c"], "winners": []}


def tried(folder, files):
    return trial.try_rules(read_package(write_files(folder, files))).problems


@pytest.mark.parametrize(
    "game", sorted(each.parent.name for each in BUNDLED_GAMES.glob("*/logic.py"))
)
def test_no_false_alarms_in_a_bundled_game(game):
    assert check_package(BUNDLED_GAMES / game) == []


def test_no_false_alarms_in_an_original_style_game(tmp_path):
    assert check_package(build_original_style_game(tmp_path), native=True) == []


def test_rules_and_every_qml_file_are_tried_together(tmp_path):
    rules = """
    def validate_settings(settings, seats):
        if len(seats) < 3: raise InvalidSettings("Three, please.")
    def view(state, seat): return {"word": "real-view"}
    def apply_move(state, seat, move, rng): return state + int(move)
    def legal_moves(state, seat): return ["1"] if state < 2 else []
    def on_leave(state, seat, rng): raise RuntimeError("\\x1b[2Jgone")
    def bot_move(view, legal_moves, level, rng): return 1
    """
    app = """import QtQuick
    Item {
        property int count: cavoke.view.count
        Component.onCompleted: { throw new Error("saw " + cavoke.view.word) }
        Image { source: ["..", "..", "outside.png"].join("/") }
    }"""
    files = game_files(rules, min_players=2) | {
        "client/app.qml": app,
        "client/never used/Syntax.qml": "import QtQuick\nItem { width: ) }",
        "client/Property.qml": "import QtQuick\nItem {\ncolour: 1 }",
        "client/UsesProperty.qml": "import QtQuick\nItem { Property {} }",
        "client/Case.qml": "import QtQuick\nItem { Tile {} }",
        "client/Typo.qml": "import QtQuick\nItem { Tiles {} }",
        "client/tile.qml": "import QtQuick\nItem {}",
        "client/Stores.qml": "import QtQuick\nimport QtQuick.LocalStorage\nItem {}",
        "client/Script.qml": 'import QtQuick\nimport "bad.js" as Bad\nItem {}',
        "client/bad.js": "\n\nfunction (",
    }
    assert_named(
        check_package(write_files(tmp_path, files)),
        ("logic.py:8: warning", "refused", "2 players and the default settings"),
        ("logic.py:11: warning", "bad-move", "ValueError"),
        ("logic.py:12: error", "stuck", "After 2 steps"),
        ("logic.py:13: error", "crash", "gone"),
        ("logic.py:14: error", "protocol", "a move as text"),
        ("client/app.qml:3: warning", "qml-run", "Unable to assign"),
        ("client/app.qml:4: error", "qml-run", "saw real-view"),
        ("client/app.qml:5: error", "qml-run", "(outside the game)"),
        ("client/app.qml:5: warning", "missing-file", "outside.png"),
        ("client/never used/Syntax.qml:2: error", "qml-load", "token"),
        ("client/Property.qml:3: error", "qml-load", "colour"),
        ("client/Stores.qml:2: error", "forbidden-import", "rules' state"),
        ("client/Typo.qml:2: error", "qml-load", "mean tile.qml?"),
        ("client/bad.js:3: error", "qml-load", "token"),
    )


def test_a_root_that_is_no_item():
    client = Client({"app.qml": b"import QtQuick\nQtObject {}"}, "")
    problems = list(qml.qml_problems(client, [[GameFrame("", "", 0)]]))
    assert_named(problems, ("app.qml: error", "qml-load", "root must be an Item"))


def test_qml_that_never_settles(monkeypatch):
    monkeypatch.setattr(qml, "MOST_SECONDS", 1.5)
    app = b"import QtQuick\nItem { Component.onCompleted: { while (true) {} } }"
    problems = list(qml.qml_problems(Client({"app.qml": app}, ""), [[GameFrame("", "", 0)]]))
    assert_named(problems, ("app.qml: error", "qml-run", "endless loop"))


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("1 / 0", ("logic.py:7: error", "crash", "ZeroDivisionError")),
        (
            "def init_state(settings, seats, rng): return {1: (2, open(__file__))}",
            ("logic.py:7: error", "protocol", "state[1][1] is a TextIOWrapper"),
        ),
        (
            "def legal_moves(state, seat): return ['go']\n"
            "def apply_move(state, seat, move, rng): raise IllegalMove('Never.')",
            ("logic.py:7: error", "move-refused", "Never."),
        ),
    ],
)
def test_faulty_python_rules(tmp_path, rules, expected):
    assert_named(tried(tmp_path, game_files(rules)), expected)


@not_on_windows("needs a shell")
@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("echo Starting...", ("logic: error", "protocol", "Starting...")),
        ("echo oops >&2; exit 3", ("logic: error", "crash", "Exit status 3")),
        ("sleep 60", ("logic: error", "slow", "did not answer")),
    ],
)
def test_a_faulty_executable(tmp_path, monkeypatch, script, expected):
    if expected[1] == "slow":
        monkeypatch.setattr(trial, "CALL_SECONDS", 0.2)
    assert_named(tried(tmp_path, program_files(f"#!/bin/sh\n{script}\n")), expected)


@pytest.mark.parametrize(
    ("replies", "features", "code", "words"),
    [
        ({"init_state": STATE | {"global_state": {}}}, [], "protocol", "global_state: Input"),
        ({"apply_move": {"global_state": "0"}}, [], "protocol", "is_terminal: Field required"),
        ({}, ["legal_moves"], "protocol", "status 404"),
        ({}, ["public_view"], "protocol", '"public_state"'),
        ({}, ["turn"], "protocol", '"turn"'),
        ({"validate": {"success": False, "message": "No."}}, [], "refused", "No."),
    ],
)
def test_a_faulty_service(tmp_path, replies, features, code, words):
    replies = {"validate": {"success": True}, "init_state": STATE, "apply_move": STATE} | replies

    def answer(request, body):
        reply = replies.get(request.path[1:])
        return (200, json.dumps(reply).encode()) if reply else (404, b"")

    with serve_posts(answer) as url:
        problems = tried(tmp_path, game_files(app_type="EXTERNAL", url=url, features=features))
    assert_named(problems, ("config.json: error", code, words))


def test_a_service_that_hangs_up_is_only_a_warning(tmp_path):
    with serve_posts(lambda request, body: None) as url:
        problems = tried(tmp_path, game_files(app_type="EXTERNAL", url=url))
    assert_named(problems, ("config.json: warning", "unreachable", "not checked"))


def test_the_command_prints_text_or_json_and_exits_for_ci(tmp_path):
    write_files(
        tmp_path,
        {"config.json": '{"id": "a",\n"players_num": 2, "\\u001b[2J": 1, "\\u001b[2J": 2}'},
    )
    printed = cavoke("check", tmp_path, exit_code=1)
    assert f"{tmp_path / 'config.json'}: error: " in printed
    assert printed.endswith("2 errors.\n")
    assert "\x1b" not in printed
    report = json.loads(cavoke("check", tmp_path, "--json", exit_code=1))
    assert (report["format"], report["ok"]) == (1, False)
    assert report["problems"][1].keys() == {"severity", "code", "file", "line", "message", "fix"}
    cavoke("check", tmp_path / "absent", exit_code=2)
