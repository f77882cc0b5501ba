"""Strangers find each other on a server: its lobby, and quick match beside other things."""

from contextlib import closing

from launcher.client.play import starting
from tests.support.clients import connect_as
from tests.support.server_process import ServerProcess


def test_strangers_see_who_waits_and_play_watch_or_join_them(launchers, tmp_path):
    with (
        ServerProcess(tmp_path, bot_offer_seconds=0.1) as server,
        closing(connect_as("Cy", server.url)) as cy,
    ):
        ann, bob = launchers("Ann", server), launchers("Bob", server)
        bob.wait_for_text("Nobody else is looking", "lobby")
        for game_id in ("chess", "lastcard", "tictactoe"):
            ann.click(f"game-{game_id}")
            ann.click("quick")
            ann.wait_for(f"search-{game_id}/acceptBots")
            ann.click("back")
        bob.wait(lambda: len(bob.find_all("lobbyMarks")) == 3, "a mark on each game")
        bob.wait_for_text("1 waiting", "game-chess")
        assert not ann.find("lobby-queue")
        ann.click("search-chess/cancelQuickMatch")
        bob.wait_until_gone("game-chess/lobbyMarks")

        # The match finds Ann on another page, leaves her there, and ends her other search.
        ann.click("nav-settings")
        bob.click("game-tictactoe")
        bob.wait_for_text("Ann", "gameLobby")
        bob.click("lobby-queue/enter")
        assert ann.table().session_id == bob.table().session_id
        assert (ann.models.shell.page, bob.models.shell.page) == ("settings", "room")
        assert not ann.find("searchBanner")
        ann.wait(lambda: list(cy.api.get_lobby().games) == ["tictactoe"], "her other search to end")

        room = starting.open_room(cy, cy.api.get_game("chess"), listed=True)
        cy.feed.watch_room(room.room_id)
        di = launchers("Di", server)
        di.wait_for_text("1 to watch", "game-tictactoe")
        di.wait_for_text("1 open room", "game-chess")
        di.click("lobby-watch/enter")
        di.table().wait_for_text("You are watching.")

        # A game with people ends her search, which could otherwise start a second one.
        di.click("game-lastcard")
        di.click("quick")
        di.click("back")
        di.click("lobby-room/enter")
        di.wait_for_text("Cy", "member")
        assert di.find("search-lastcard")
        di.click("start")
        di.wait_for_text("Quick match has stopped", "toast")
        di.wait(lambda: "lastcard" not in cy.api.get_lobby().games, "the server to hear of it")
        assert not di.find("searchBanner")
