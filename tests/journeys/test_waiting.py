"""Friends who are slow, elsewhere, or cut off by the host."""

from PySide6.QtGui import QGuiApplication

from tests.support.commands import cavoke
from tests.support.journey_steps import mark, meet, start
from tests.support.made_games import game_files, write_files
from tests.support.server_process import ServerProcess


def test_an_idle_friend_is_nudged_and_put_on_a_clock(launchers, tmp_path):
    with ServerProcess(tmp_path, nudge_seconds=1) as server:
        idle, waiting = start(launchers("Ann", server), launchers("Bob", server))
        idle.wait_for("headline", "text", "Your turn")
        assert not idle.shows("hurry")
        waiting.click("hurry")
        idle.wait_for_text("Bob nudged you")
        waiting.wait_for("hurry", "text", "Start a clock")
        waiting.click("hurry")
        idle.wait_for_text("Bob has started a clock")
        idle.wait_for("seatClock0", "visible", True)
        mark(idle, 4, waiting)
        idle.wait_for("seatClock0", "visible", False)


def test_a_game_that_starts_in_an_old_room_is_announced(launchers, server):
    ann, bob = launchers("Ann", server), launchers("Bob", server)
    meet(ann, bob)
    bob.click("nav-catalog")
    bob.open_room()
    ann.wait_for_text("Away", "member")
    ann.click("start")
    bob.wait_for_text("Ann started Tic-tac-toe", "tableNotice")
    bob.click("reopen")
    mark(ann.table(), 0, bob.table())


def test_a_hosted_game_pauses_without_its_host_and_hosting_resumes(launchers, monkeypatch):
    monkeypatch.setenv("CAVOKE_GRACE_SECONDS", "600")
    ann, bob = launchers("Ann"), launchers("Bob")
    ann.open_room(way="host")
    ann.wait_for("hostingBanner")
    ann.click("copyLink")
    bob.join(QGuiApplication.clipboard().text())
    ann.wait_for_text("Bob", "member")
    ann.click("start")
    crosses, noughts = ann.table(), bob.table()
    mark(crosses, 0, noughts)
    ann.click("stopHosting")
    ann.click("confirm")
    crosses.wait_for_text("Paused until")
    assert not crosses.shows("seatClock1")

    ann.close()
    ann.open()
    ann.click("resume")
    ann.wait_for("hostingBanner")
    noughts.wait_for("linkBanner", "text", "")
    mark(noughts, 4, ann.table())

    # A host's guest has an inbox there too.
    noughts.close()
    bob.wait(lambda: not bob.open_sessions(), "the game window to close")
    mark(ann.table(), 1)
    bob.wait_for_text("Your turn in Tic-tac-toe", "tableNotice")


def test_a_game_installed_while_hosting_is_offered_in_the_room(launchers, tmp_path):
    ann = launchers("Ann")
    ann.open_room(way="host")
    ann.click("nav-catalog")
    cavoke("install", write_files(tmp_path / "made", game_files()))
    local = ann.models.server_list.connection
    ann.wait(lambda: "made" in [game.id for game in local.api.list_games()])
    ann.click("nav-room")
    ann.wait(lambda: "Made" in ann.models.room.shown["gameNames"])
