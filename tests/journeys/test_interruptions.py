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
