import sys
import threading

import psutil

from launcher.client.play import starting
from tests.support.children import start_windows_with
from tests.support.cuttable_proxy import CuttableProxy
from tests.support.journey_steps import mark, start, win_top_row
from tests.support.server_process import ServerProcess


def test_a_cut_connection_shows_then_catches_up(launchers, server):
    with CuttableProxy(server.port) as proxy:
        ann, bob = launchers("Ann", server), launchers("Bob", proxy)
        bob.join(ann.open_room())
        ann.click("start")
        crosses, noughts = ann.table(), bob.table()

        proxy.cut()
        bob.wait_for("offline")
        noughts.wait_for("linkBanner", "visible", True)
        mark(crosses, 0)
        proxy.restore()
        noughts.wait_for("cell0", "content", "X")
        bob.wait_until_gone("offline")
        win_top_row(crosses, noughts, already_played=1)


def test_a_game_goes_on_after_the_server_is_killed_and_restarted(launchers, tmp_path):
    with ServerProcess(tmp_path) as server:
        ann, bob = launchers("Ann", server), launchers("Bob", server)
        crosses, noughts = start(ann, bob)
        mark(crosses, 0, noughts)

        server.kill()
        ann.wait_for("offline")
        bob.close()
        server.start()
        bob.open().wait_for_text("With Ann")
        bob.click("resume")
        ann.wait_until_gone("offline")
        win_top_row(crosses, bob.table(), already_played=1)


def test_closing_the_window_warns_and_the_result_can_still_be_seen(launchers, server):
    ann, bob = launchers("Ann", server), launchers("Bob", server)
    crosses, noughts = start(ann, bob)
    noughts.wait_for("headline", "text", "Ann to move")
    noughts.close()
    bob.wait_for_text("keep your seat")

    crosses.click("resign")
    ann.click("confirm")
    bob.click("showGame", "Result")
    noughts = bob.table()
    noughts.wait_for_text("Ann resigned.")
    for table in (crosses, noughts):
        table.click("rematch")
    noughts.wait_for("headline", "text", "Your turn")


def test_a_closed_game_calls_its_player_back_for_their_turn(launchers, server, notifications):
    ann, bob = launchers("Ann", server), launchers("Bob", server)
    crosses, noughts = start(ann, bob)
    noughts.wait_for("headline", "text", "Ann to move")
    noughts.close()
    bob.wait(lambda: not bob.open_sessions(), "the game window to close")
    bob.click("nav-catalog")
    bob.wait_for_text("With Ann")
    assert not bob.find("tableNotice")

    mark(crosses, 0)
    bob.wait_for_text("Your turn in Tic-tac-toe", "tableNotice")
    bob.wait_for_text("With Ann")
    bob.wait_for_text("Your turn · ")
    crosses.wait_for_text("Away")
    bob.wait(lambda: notifications == ["Your turn in Tic-tac-toe"], "one notification")
    bob.click("tableNotice/reopen")
    noughts = bob.table()
    noughts.wait_for("headline", "text", "Your turn")

    noughts.close()
    bob.wait_for_text("Your turn in Tic-tac-toe", "tableNotice")
    crosses.click("resign")
    ann.click("confirm")
    bob.wait_until_gone("tableNotice")


def test_a_slow_way_back_to_the_room_lets_the_player_go_elsewhere(launchers, server, monkeypatch):
    ann = launchers("Ann", server)
    ann.open_room()
    ann.choose("seat-1/addBot", "Easy")
    ann.click("start")
    table, api, released = ann.table(), ann.servers.connect(server.url).api, threading.Event()
    api.leave_session(table.session_id)
    next_session = api.next_session
    monkeypatch.setattr(api, "next_session", lambda room: released.wait(60) and next_session(room))

    table.click("back")
    ann.wait(lambda: not ann.open_sessions(), "the game window to close")
    ann.click("nav-settings")
    released.set()
    ann.finish(ann.models.open_games._returning)
    assert ann.models.shell.page == "settings"


def test_a_window_that_opens_on_a_rematch_can_fail_and_be_reopened(launchers, server):
    ann = launchers("Ann", server)
    connection = ann.servers.connect(server.url)
    finished = starting.play_against_bots(connection, connection.api.get_game("tictactoe"))
    connection.api.leave_session(finished.session_id)
    rematch_id = connection.api.rematch(finished.session_id, True).rematch_id

    ann.models.open_games.open(connection, finished)
    ann.wait(lambda: ann.open_sessions() == [rematch_id], "the rematch")
    psutil.Process(ann.table().pid).kill()
    ann.click("reopen")
    assert ann.table().session_id == rematch_id


def test_a_window_that_ends_before_it_shows_is_reported(launchers, server, monkeypatch):
    start_windows_with(monkeypatch, lambda child: [sys.executable, "-c", ""])
    ann = launchers("Ann", server)
    ann.click("game-tictactoe")
    ann.click("computer")
    ann.wait_for_text("before it had opened", "tableNotice")
