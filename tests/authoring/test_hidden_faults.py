"""Broken games of which the tools must not say that all is well."""

import pytest

from launcher.authoring import simulate
from launcher.authoring.check import check_package
from launcher.sandbox import webassembly
from tests.authoring.problems import assert_named
from tests.server.people import Person
from tests.support.administering import admin_of, upload, with_account
from tests.support.commands import cavoke
from tests.support.made_games import game_files, write_files
from tests.support.server_process import ServerProcess

FLAG = """
def turn(state): return state % 2
def legal_moves(state, seat): return ["go"] if seat == turn(state) else []
def wake_after(state): return 300, state
def tick(state, rng): return GameOver(state, [1 - turn(state)])
def apply_move(state, seat, move, rng):
    if move not in legal_moves(state, seat): raise IllegalMove("No.")
    if state == 60: return ENDING
    if state > 100:
        return 0
    return state + 1
"""


def timed_game(tmp_path, ending="GameOver(state, [seat])", more=""):
    rules = FLAG.replace("ENDING", ending) + more
    return write_files(tmp_path / "made", game_files(rules, players_num=2, min_players=2))


def test_a_long_timer_does_not_hide_the_end_of_the_game(tmp_path):
    with pytest.raises(AssertionError, match="ZeroDivisionError"):
        simulate(timed_game(tmp_path, "1 / 0"))


def test_some_games_run_out_the_timer_and_lines_that_never_ran_are_named(tmp_path):
    game = timed_game(tmp_path)
    [table] = simulate(game, games=30).tables
    assert table.shortest < table.longest == 61
    line = (game / "logic.py").read_text().splitlines().index("        return 0") + 1
    assert f"Lines that never ran\n- logic.py: {line}\n" in cavoke("simulate", game, "--games", 30)


def test_check_asks_what_a_plain_timer_means(tmp_path):
    assert check_package(timed_game(tmp_path)) == []
    plain = timed_game(tmp_path, more="def wake_after(state): return 12")
    assert_named(check_package(plain), ("logic.py", "timer", "(seconds, key)"))


def client(qml):
    return {"client/app.qml": f"import QtQuick\n{qml}"}


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (
            client("import Board\nItem {}") | {"client/Board/Tile.qml": "import QtQuick\nItem {}"},
            ("client/app.qml:2: error", "forbidden-import", 'import "Board"'),
        ),
        (
            client('Item { function f() { cavoke.playSound("a.mp3") } }') | {"client/a.mp3": "ID3"},
            ("client/app.qml:2: warning", "sound", "only WAV"),
        ),
        (
            {"logic.py": game_files("def view(state, seat): return [2**63 + 1]")["logic.py"]},
            ("logic.py:7: warning", "large-number", "9223372036854775809"),
        ),
        (
            client("Item { signal hit(int n)\nonHit: x = n\nComponent.onCompleted: hit(1) }"),
            ("client/app.qml:3: warning", "qml-run", "Injection of parameters"),
        ),
    ],
)
def test_check_names(tmp_path, files, expected):
    bad_move = "def apply_move(*_): raise IllegalMove()"
    game = write_files(tmp_path / "made", game_files(bad_move) | files)
    assert_named(check_package(game), expected)


def test_rules_that_cannot_be_imported_are_not_installed_or_approved_and_the_log_says_why(tmp_path):
    game = write_files(tmp_path / "made", game_files("import not_here"))
    lack = "available in WebAssembly" if webassembly.is_used() else "installed"
    told = f"the module not_here is not {lack}"
    assert told in cavoke("install", game, exit_code=1)
    assert "made" not in cavoke("list")
    given = write_files(
        tmp_path / "given", game_files("import not_here", id="given", players_num=1)
    )
    with ServerProcess(tmp_path / "server", [given]) as server:
        author = with_account(Person(server))
        assert upload(author, game).ok
        assert told in admin_of(server)("approve", "1", exit_code=1)
        author.post("/sessions/create", game_id="given")
    assert told in server.log
