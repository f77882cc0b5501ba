import os
import signal

from tests.support.journey_steps import mark


def marks(table, letter):
    return [cell for cell in range(9) if table.get(f"cell{cell}", "content") == letter]


def test_two_clicks_from_the_first_start_make_a_move_in_a_game_that_survives_a_restart(launchers):
    ann = launchers("")
    assert not ann.find("sheet")
    ann.click("play-tictactoe")
    table = ann.table()
    table.wait_for("headline", "text", "Your turn")
    table.click("cell4")
    reply = ann.wait(lambda: marks(table, "O"), "the computer's reply")
    assert not ann.find("sheet")

    ann.click("nav-profile")
    ann.wait_for_text("needs no account")
    assert not ann.find("register")

    table.resize(700, 500)
    ann.wait(lambda: ann.models.preferences.chosen.game_window_sizes, "the size to be noted")
    ann.close()
    ann.open()
    ann.click("resume")
    table = ann.table()
    table.wait_for("headline", "text", "Your turn")
    assert (marks(table, "X"), marks(table, "O")) == ([4], reply)
    assert (table.get(None, "width"), table.get(None, "height")) == (700, 500)


def test_pass_and_play_to_the_end_then_replay_it(launchers):
    ann = launchers("Ann")
    ann.click("game-tictactoe")
    ann.click("pass")
    table = ann.table()
    ann.click("nav-catalog")
    ann.wait_for("resume")
    for cell, role in zip([0, 3, 1, 4, 2], ["Crosses", "Noughts"] * 3, strict=False):
        table.wait_for("headline", "text", f"{role} to move")
        table.click(f"cell{cell}")
    table.wait_for("headline", "text", "Crosses won")
    ann.wait_until_gone("resume")
    table.click("back")
    ann.wait(lambda: not ann.open_sessions(), "the game window to close")

    ann.click("nav-profile")
    ann.click("replay")
    replay = ann.table()
    replay.click("replayLast")
    replay.wait_for("cell2", "content", "X")
    replay.click("replayPrevious")
    replay.wait_for("cell2", "content", " ")
    assert marks(replay, "O") == [3, 4]


def test_the_set_up_reaches_the_game_and_is_remembered(launchers, server):
    ann = launchers("Ann", server)
    ann.click("game-tictactoe")
    ann.choose("seat", "Noughts")
    ann.choose("botLevel", "Hard")
    ann.choose("preset", "Big board")
    ann.click("computer")
    table = ann.table()
    table.wait_for("headline", "text", "Your turn")

    session = ann.servers.connect(server.url).api.get_session(table.session_id)
    assert session.settings == {"board_size": 5}
    assert [player.bot_level for player in session.players] == ["hard", ""]
    ann.close()
    ann.open().click("game-tictactoe")
    ann.wait_for_text("Big board", "preset")


def test_a_crashed_window_is_reported_and_reopens_where_it_was(launchers, server):
    ann = launchers("Ann", server)
    ann.click("play-tictactoe")
    table = ann.table()
    mark(table, 4)

    os.kill(table.pid, signal.SIGTERM)
    ann.click("tableNotice/reopen")
    ann.table().wait_for("cell4", "content", "X")
    ann.wait_until_gone("tableNotice")
