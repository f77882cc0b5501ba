"""Real windows, a real server and real clicks."""

import psutil
import pytest

from launcher.client.play import follower, starting
from launcher.packages.reader import read_package
from launcher.protocol.sessions import Move, Status
from launcher.protocol.window import PlayMove
from launcher.system.folders import BUNDLED_GAMES
from launcher.system.rate_limit import RateLimit
from launcher.windowing.sounds import Sounds
from tests.support.cuttable_proxy import CuttableProxy
from tests.support.driven_table import pump_until
from tests.support.original_server import OriginalServer


def play(table, cell, mark):
    table.wait_for("board", "offeredSeat", "XO".index(mark))
    table.click(f"cell{cell}")
    table.wait_for(f"cell{cell}", "content", mark)


def win_as_crosses(crosses, noughts):
    for turn, cell in enumerate([0, 3, 1, 4, 2]):
        play((crosses, noughts)[turn % 2], cell, "XO"[turn % 2])


def test_two_people_play_chat_and_rematch_in_the_same_windows(person):
    ann, bob = person("Ann"), person("Bob")
    room = ann.start_with("tictactoe", bob)
    first, second = ann.open(room.session_id), bob.open(room.session_id)
    first.wait_for("headline", "text", "Your turn")
    second.wait_for("headline", "text", "Ann to move")

    first.click("chatInput")
    first.type("<b>hi</b>")
    first.press("Return")
    second.wait_for_text("<b>hi</b>")

    win_as_crosses(first, second)
    first.wait_for("headline", "text", "You won!")
    second.wait_for("headline", "text", "Ann won")
    second.wait_for("winningLine", "visible", True)

    first.click("rematch")
    first.wait_for("rematchNote", "text", "Waiting for Bob…")
    second.wait_for("rematchNote", "text", "Ann would like a rematch.")
    second.click("rematch")
    second.wait_for("headline", "text", "Your turn")
    rematch_id = ann.api.get_session(room.session_id).rematch_id
    assert bob.table(rematch_id) is second
    assert bob.heard[-2:] == [("opened", rematch_id), ("closed", room.session_id)]

    second.wait_for("cell0", "content", " ")
    second.wait_for("board", "offeredSeat", 0)
    second.press("Up", "Left", "Space")
    first.wait_for("cell3", "content", "X")
    first.press("9")
    second.wait_for("cell8", "content", "O")


def test_resigning_is_only_a_request_and_the_other_player_is_told_why_they_won(person):
    ann, bob = person("Ann"), person("Bob")
    room = ann.start_with("tictactoe", bob, turn_seconds=300)
    first, second = ann.open(room.session_id), bob.open(room.session_id)
    second.wait_for("seatClock0", "visible", True)
    assert 200 < second.get("seatClock0", "remaining") <= 300

    first.click("resign")
    assert ann.hears("resignRequested") == (room.session_id,)
    assert ann.api.get_session(room.session_id).status == Status.RUNNING
    ann.api.leave_session(room.session_id)
    second.wait_for("detail", "text", "Ann resigned.")
    second.wait_for("headline", "text", "You won!")

    second.click("back")
    assert bob.hears("backRequested") == (room.session_id, room.room_id)
    assert bob.hears("closed") == (room.session_id,)


def test_a_closed_or_crashed_window_leaves_the_match_to_come_back_to(person):
    ann, bob = person("Ann"), person("Bob")
    session_id = ann.start_with("tictactoe", bob).session_id
    first, second = ann.open(session_id), bob.open(session_id)
    play(first, 4, "X")

    first.close()
    assert ann.hears("closed") == (session_id,)
    second.wait_for("seatMarks0", "text", "Away · Crosses")
    assert not second.shows("seatClock0")

    psutil.Process(second.pid).kill()
    assert bob.hears("failed") == (session_id, "The game's window crashed.")
    bob.windows.prepare()
    second = bob.open(session_id)
    second.wait_for("cell4", "content", "X")
    play(second, 0, "O")
    second.wait_for("seatClock0", "visible", True)


def test_a_cut_connection_shows_and_catches_up_and_calls_for_attention(person, game_server):
    with CuttableProxy(game_server.port) as proxy:
        ann, bob = person("Ann"), person("Bob", proxy.url)
        session_id = ann.start_with("tictactoe", bob).session_id
        table = bob.open(session_id)
        table.wait_for("headline", "text", "Ann to move")
        table.set_in_front(False)
        proxy.cut()
        table.wait_for_text("Reconnecting")
        ann.api.send_move(session_id, Move(move="X4"))
        proxy.restore()
        table.wait_for("cell4", "content", "X")
        table.wait_for("linkBanner", "visible", False)
        assert bob.hears("yourTurn") == (session_id, "Tic-tac-toe")


def test_pass_and_play_follows_the_turn_and_the_game_can_be_replayed(person):
    ann = person("Ann")
    session_id = starting.pass_and_play(ann.connection, ann.api.get_game("tictactoe")).session_id
    table = ann.open(session_id)
    win_as_crosses(table, table)
    table.wait_for("headline", "text", "Crosses won")
    assert table.get("back") == "Back to games"
    assert not table.shows("chat")

    ann.windows.open_replay(ann.connection, session_id)
    replay = ann.table(session_id)
    replay.wait_for("board", "cells", " " * 9)
    assert replay.get("board", "offeredSeat") == -1
    replay.press("Right", "Right")
    replay.wait_for("board", "cells", "X  O     ")
    replay.click("replayPrevious")
    replay.wait_for("replayCount", "text", "1 / 5")
    replay.click("replaySlider", across=0.8)
    replay.wait_for("board", "cells", "XX OO    ")
    replay.press("Space")
    replay.wait_for("headline", "text", "Crosses won")
    replay.press("Home")
    replay.wait_for("board", "cells", " " * 9)


def test_secret_views_are_passed_behind_a_curtain(person, monkeypatch):
    monkeypatch.setattr(follower, "LAST_LOOK_SECONDS", 0)
    ann = person("Ann")
    session = starting.pass_and_play(ann.connection, ann.api.get_game("secrets"), players=2)
    table = ann.open(session.session_id)
    for seat, role in enumerate(["North", "East"]):
        table.wait_for("interludeTitle", "text", f"Pass to {role}")
        table.wait_for("secret", "text", None)
        table.click("liftCurtain")
        table.wait_for_text(f"secret-{seat}-")
        table.click("play")


def test_an_old_game_is_passed_by_hand_and_its_refusals_are_shown(person):
    ann = person("Ann")
    session = starting.pass_and_play(ann.connection, ann.api.get_game("race"), players=2)
    table = ann.open(session.session_id)
    table.click("liftCurtain")
    table.click("add2")
    table.wait_for("count", "text", "2 / 10")
    table.click("add1")
    # Its text outlasts it.
    pump_until(lambda: table.get("toast"), "the refusal")
    table.click("seat1")
    table.wait_for("interludeTitle", "text", "Pass to Player 2")
    table.press("Space")
    table.click("add1")
    table.wait_for("count", "text", "3 / 10")


@pytest.mark.parametrize(("game_id", "page"), [("tictactoe", "board"), ("secrets", "waitingPage")])
def test_a_spectator_sees_the_public_view_or_a_waiting_page(person, game_id, page):
    ann, bob, cat = person("Ann"), person("Bob"), person("Cat")
    room = ann.start_with(game_id, bob)
    cat.api.join_room(room.invite_code)
    table = cat.open(room.session_id)
    table.wait_for(page, "visible", True)
    table.wait_for("detail", "text", "You are watching.")
    assert table.get("secret") is None
    assert not table.shows("resign")


def test_our_client_plays_on_an_original_server_which_lacks_the_extras(person):
    with OriginalServer(read_package(BUNDLED_GAMES / "tictactoe").client_zip) as server:
        ann, bob = person("Ann", server.url), person("Bob", server.url)
        session_id = ann.start_with("tictactoe", bob).session_id
        first, second = ann.open(session_id), bob.open(session_id)
        win_as_crosses(first, second)
        second.wait_for("headline", "text", "Game over")
        second.wait_for("caption", "text", "Crosses win")
        assert not any(second.shows(name) for name in ("chat", "rematch", "resign"))


def test_someone_who_was_removed_is_not_led_back_to_the_room(person):
    ann, bob = person("Ann"), person("Bob")
    room = ann.start_with("tictactoe", bob)
    table = bob.open(room.session_id)
    ann.api.leave_session(room.session_id)
    ann.api.kick(room.room_id, bob.connection.me.user_id)
    table.wait_for("back", "text", "Back to games")
    table.click("back")
    assert bob.hears("backRequested") == (room.session_id, "")


def test_opening_can_fail_or_be_cancelled(person):
    ann = person("Ann")
    ann.windows.open(ann.connection, "no-such-session")
    session_id, message = ann.hears("failed")
    assert session_id == "no-such-session" and message
    session = starting.play_against_bots(ann.connection, ann.api.get_game("tictactoe"))
    ann.windows.open(ann.connection, session.session_id)
    process = ann.windows.window_of(session.session_id).process
    ann.windows.cancel(session.session_id)
    assert ann.hears("closed") == (session.session_id,)
    pump_until(lambda: not process.is_running)


def test_a_rooms_next_game_takes_the_place_of_the_finished_one(person):
    ann, bob = person("Ann"), person("Bob")
    room = ann.start_with("tictactoe", bob)
    table = ann.open(room.session_id)
    bob.api.leave_session(room.session_id)
    table.wait_for("headline", "text", "You won!")
    next_id = bob.api.next_session(room.room_id).session_id
    ann.api.start(next_id)
    ann.open(next_id)
    assert ann.hears("closed") == (room.session_id,)
    assert ann.windows.is_open(next_id)


def test_a_game_that_spams_gets_only_its_allowance(person, tmp_path, monkeypatch):
    (tmp_path / "app.qml").write_text(
        """import QtQuick
        Item { Component.onCompleted: {
            for (let count = 0; count < 200; count++) {
                cavoke.playSound("tap.wav");
                cavoke.sendMove("X0");
            }
            Window.window.table.askResign();
        } }"""
    )
    ann, bob = person("Ann"), person("Bob")
    session_id = ann.start_with("tictactoe", bob).session_id
    sounds, moves = [], []
    monkeypatch.setattr(ann.connection, "fetch_client", lambda *arguments: tmp_path)
    monkeypatch.setattr(ann.connection.feed, "send_move", lambda *move: moves.append(move))
    monkeypatch.setattr(Sounds, "play", lambda self, bundle, name: sounds.append(name))
    monkeypatch.setattr(RateLimit.__init__, "__defaults__", (lambda: 0,))
    ann.open(session_id)
    ann.hears("resignRequested")
    assert sounds == ["tap.wav"] * 12
    assert moves == [(session_id, "X0", 0)] * 40
    assert ann.api.get_session(session_id).status == Status.RUNNING


def test_a_window_cannot_move_for_a_seat_that_is_not_on_show(person, monkeypatch):
    ann, moves = person("Ann"), []
    session_id = ann.start_with("tictactoe", person("Bob")).session_id
    monkeypatch.setattr(ann.connection.feed, "send_move", lambda *move: moves.append(move))
    ann.open(session_id).wait_for("headline", "text", "Your turn")
    for seat in (1, -1, 0):
        ann.windows.window_of(session_id)._hear(PlayMove("4", seat))
    assert moves == [(session_id, "4", 0)]
