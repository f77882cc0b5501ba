"""Every bundled game, and a client of the original's kind: a phone against a desktop's window."""

import json
from contextlib import closing

import pytest

from launcher.client.play import starting
from launcher.protocol.sessions import Move
from launcher.system.folders import BUNDLED_GAMES
from tests.games.playing import Visitor, _write_patient_bingo
from tests.kit.stage import stage  # noqa: F401
from tests.phones.rehearsal import as_its_player, tap_by_names
from tests.support.clients import connect_as
from tests.support.driven_table import driven_tables, pump_until  # noqa: F401
from tests.support.phone import SIDEWAYS, UPRIGHT
from tests.support.sample_games import build_original_style_game
from tests.support.server_process import ServerProcess

# ruff: noqa: F811

BOB = 1
AFTER_F3 = "rnbqkbnr/pppppppp/8/8/8/5P2/PPPPP1PP/RNBQKBNR b KQkq - 0 1"
# The settings of a short game, how the phone is held, the items that it taps, and their move.
GAMES = {
    "tictactoe": ({}, UPRIGHT, ["cell4"], "O4"),
    "chess": ({"fen": AFTER_F3}, SIDEWAYS, ["board12", "board28"], "e7e5"),
    "patient-bingo": ({"draw_ms": 100}, UPRIGHT, ["claim"], "bingo"),
    "lastcard": ({"auto_call": True}, UPRIGHT, ["draw"], "draw"),
    "doudizhu": ({}, SIDEWAYS, ["bid3"], "bid 3"),
    "spades": ({"target": 50}, UPRIGHT, ["bid13", "confirmBid"], "bid 13"),
    "liarsdice": ({"dice": 2}, SIDEWAYS, ["raise"], "bid"),
}
# What brings a game nearer its end, best first.
PREFERRED = ("g2g4", "d8h4", "challenge", "play", "pass", "bid 1")
# Much quicker than a touch, of which a long game would need a hundred.
PLAY = """
    const offered = [...document.querySelectorAll("#moves button, #move-list option")];
    const found = offered.find(each => (each.value || each.textContent) === arguments[0]);
    if (found?.matches("option")) {
        document.querySelector("#move-field").value = found.value;
        document.querySelector("#move-form").requestSubmit();
    }
    found?.click();
    return Boolean(found);
"""
# The middle of what has this colour, in the picture's right half.
FIND_COLOUR = """
    const canvas = document.querySelector("#picture canvas"), {width, height} = canvas;
    const {data} = canvas.getContext("2d").getImageData(0, 0, width, height);
    let across = 0, down = 0, count = 0;
    for (let y = 0; y < height; y += 8) {
        for (let x = width >> 1; x < width; x += 8) {
            if (arguments[0].every((part, n) => Math.abs(data[4 * (y * width + x) + n] - part) < 9))
                [across, down, count] = [across + x / width, down + y / height, count + 1];
        }
    }
    return count > 50 ? [across / count, down / count] : null;
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    games = [_write_patient_bingo(folder / "bingo"), build_original_style_game(folder)]
    with ServerProcess(folder, games, arguments=["--browser-seats=3"], browser_wait_seconds=1) as s:
        yield s
    assert "Traceback" not in s.log


@pytest.fixture
def ann(server, driven_tables):
    visitor = Visitor(server.url, "Ann", driven_tables)
    yield visitor
    visitor.leave()


@pytest.fixture
def friends(server):
    with closing(connect_as("Cy", server.url)) as cy, closing(connect_as("Di", server.url)) as di:
        yield [cy, di]


def join(server, ann, phone, game_id, settings):
    """Ann has the first seat, and the phone the second."""
    game = ann.api.get_game(game_id)
    room = starting.open_room(ann.connection, game, settings=settings)
    phone.join(f"{server.url}/join/{room.invite_code}", "Bob")
    phone.wait_for_text(game.display_name, "#game-name")
    return room


def legal_moves(api, session_id):
    return api.get_state(session_id, legal_moves=True).legal_moves or []


def best(moves):
    longest = sorted(moves, key=len, reverse=True)
    return next(
        (move for start in PREFERRED for move in longest if move.startswith(start)), moves[0]
    )


def wait_for_turn(players, session_id):
    """The others play meanwhile. Returns Bob's moves, which are none once the game is over."""
    while not (update := players[0].api.get_update(session_id)).result:
        seat = BOB if BOB in (update.turn or [BOB]) else update.turn[0]
        moves = legal_moves(players[seat].api, session_id)
        if seat == BOB:
            return moves
        assert players[seat].api.send_move(session_id, Move(move=best(moves))).accepted
    return []


def start_so_that(move, players, room):
    """A deal may not allow the move, as when a wild card is turned up. It is then dealt again."""
    ann, session_id = players[0], room.session_id
    for _ in range(20):
        ann.api.start(session_id)
        if any(each.startswith(move) for each in wait_for_turn(players, session_id)):
            return session_id
        ann.api.leave_session(session_id)
        session_id = ann.api.next_session(room.room_id).session_id
    raise AssertionError(f"No deal allows {move}")


def win_bingo(ann, session_id):
    """It has no turns. The caller waits while Ann has a number to mark."""
    for _ in range(9):
        [mark, *_] = pump_until(lambda: legal_moves(ann.api, session_id)[:-1], "Ann's next number")
        ann.api.send_move(session_id, Move(move=mark))
    ann.api.send_move(session_id, Move(move="bingo"))


def test_no_bundled_game_is_left_out():
    bundled = {path.parent.name for path in BUNDLED_GAMES.glob("*/config.json")}
    assert {game_id.removeprefix("patient-") for game_id in GAMES} == bundled


@pytest.mark.parametrize("game_id", GAMES)
def test_a_game_is_begun_by_taps_and_finished_as_text(server, ann, friends, phone, stage, game_id):
    settings, size, taps, tapped_move = GAMES[game_id]
    phone.turn(size)
    room = join(server, ann, phone, game_id, settings)
    with as_its_player(phone, ann.connection.address) as bob:
        players = [ann, bob, *friends]
        for friend in friends:
            if ann.api.get_session(room.session_id).obstacle:
                friend.api.join_room(room.invite_code)
        session_id = start_so_that(tapped_move, players, room)
        phone.browser.refresh()
        game = ann.open(session_id)
        phone.wait_for_picture()
        with game.moving():
            tap_by_names(phone, stage, bob, session_id, taps)
        assert phone.faults() == []

        for control in ("Players and menu", "Play as text", "Close"):
            phone.press(control)
        if game_id == "patient-bingo":
            win_bingo(ann, session_id)
        if moves := wait_for_turn(players, session_id):
            with game.moving():
                phone.type("#move-field", best(moves))
        while moves := wait_for_turn(players, session_id):
            with game.moving():
                pump_until(lambda: phone.run(PLAY, best(moves)), "the move to be offered")
        own = [step.move for step in bob.api.get_replay(session_id).steps if step.move]
    assert own[0].startswith(tapped_move) and game.result.decided and not game.result.note
    phone.wait_for_text("Rematch", "#prompt")
    game.table.wait_for_text("Rematch")
    assert any("Bob" in text for text in game.table.texts()) and phone.texts("#table-text")[0]


def test_a_client_of_the_originals_kind_is_played_by_taps_alone(server, ann, phone):
    room = join(server, ann, phone, "race", {"goal": 6})
    ann.api.start(room.session_id)
    game = ann.open(room.session_id)
    for size in (UPRIGHT, SIDEWAYS):
        with game.moving():
            game.table.click("add1")
        phone.turn(size)
        phone.wait_for_picture()
        with game.moving():
            phone.tap_picture(*pump_until(lambda: phone.run(FIND_COLOUR, [0xF0, 0xB2, 0x3C])))
    assert json.loads(game.update.views[0])["count"] == 6 and game.result.winners == [1]
    phone.wait_for_text("You won", "#headline")
    game.table.wait_for("status", "text", "Finished")
    phone.press("Players and menu")
    assert "Play as text" not in phone.texts("#sheet")[0]
