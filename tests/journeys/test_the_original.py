"""Games and servers made for the original Cavoke."""

from launcher.packages.reader import read_package
from launcher.system.folders import BUNDLED_GAMES
from tests.support.journey_steps import start
from tests.support.original_server import OriginalServer
from tests.support.sample_games import build_original_style_game, serve_original_style_logic
from tests.support.server_process import ServerProcess


def race_to_ten(first, second):
    for count in range(0, 10, 2):
        table = (first, second)[count // 2 % 2]
        table.wait_for("count", "text", f"{count} / 10")
        table.click("add2")
    first.wait_for_text("You won")
    second.wait_for("headline", "text", "Ann won")


def test_an_executable_game(launchers, server):
    ann, bob = launchers("Ann", server), launchers("Bob", server)
    ann.click("game-race")
    ann.wait_for("pass")
    assert not ann.find("computer")
    ann.click("back")
    tables = start(ann, bob, "race")
    assert not ann.find("turnClock")
    race_to_ten(*tables)


def test_a_game_whose_logic_is_an_http_service(launchers, tmp_path):
    with serve_original_style_logic() as url:
        build_original_style_game(tmp_path / "games", "EXTERNAL", url)
        with ServerProcess(tmp_path, [tmp_path / "games"]) as server:
            race_to_ten(*start(launchers("Ann", server), launchers("Bob", server), "race"))


def test_an_original_server_offers_less_and_still_plays(launchers):
    with OriginalServer(read_package(BUNDLED_GAMES / "tictactoe").client_zip) as server:
        ann, bob = launchers("Ann", server), launchers("Bob", server)
        ann.click("game-tictactoe")
        ann.wait_for("room")
        assert not any(map(ann.find, ["computer", "pass", "quick", "setting-board_size"]))
        ann.click("room")
        bob.join(ann.room_code())
        ann.wait_for_text("Bob", "seat-1")
        assert not any(map(ann.find, ["chatInput", "addBot", "listed", "memberMenu"]))

        ann.click("start")
        tables = ann.table(), bob.table()
        for move, cell in enumerate([0, 3, 1, 4, 2]):
            tables[move % 2].click(f"cell{cell}")
            for table in tables:
                table.wait_for(f"cell{cell}", "content", "XO"[move % 2])
        tables[1].wait_for("headline", "text", "Game over")
        ann.wait_for_text("The game is over.")
        assert not server.crashed
        ann.click("nav-profile")
        ann.wait_for_text("Bob", "historyEntry")
        assert "Played" in ann.texts("historyEntry") and not ann.find("replay").isEnabled()
