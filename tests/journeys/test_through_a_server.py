from tests.support.journey_steps import invite_link, mark, meet, start, win_top_row


def cached_games(launcher):
    return list((launcher.home / "cache" / "clients").rglob("app.qml"))


def test_two_launchers_with_empty_caches_play_a_game_and_a_rematch(launchers, server):
    ann, bob = launchers("Ann"), launchers("Bob", server)
    ann.click("nav-servers")
    ann.fill("serverAddress", f"127.0.0.1:{server.port}")
    ann.click("addServer")
    code = ann.open_room()
    assert not ann.find("start").isEnabled()
    assert ann.find("roomStatus").property("text") not in ("", "All set.")

    bob.join(f"{code[:3]}-{code[3:]}")
    bob.click("ready")
    ann.wait_for_text("Ready", "member")
    assert cached_games(ann) == cached_games(bob) == []
    ann.click("start")
    crosses, noughts = ann.table(), bob.table()
    win_top_row(crosses, noughts)
    noughts.wait_for("headline", "text", "Ann won")
    assert len(cached_games(ann)) == len(cached_games(bob)) == 1

    crosses.click("rematch")
    noughts.click("rematch")
    win_top_row(noughts, crosses)
    assert len(ann.open_sessions()) == len(bob.open_sessions()) == 1

    crosses.click("back")
    ann.wait_for_text("All set.")
    ann.click("nav-catalog")
    ann.click("game-tictactoe")
    ann.wait_for_text("Bob", "leader")
    ann.click("nav-profile")
    ann.wait(lambda: len(ann.find_all("historyEntry")) == 2, "both games in the history")
    assert [text for text in ann.texts("historyEntry") if text in ("Won", "Lost")] == [
        "Lost",
        "Won",
    ]


def test_resigning_is_confirmed_in_the_launcher_and_the_other_is_told(launchers, server):
    ann, bob = launchers("Ann", server), launchers("Bob", server)
    crosses, noughts = start(ann, bob)
    noughts.click("resign")
    bob.click("decline")
    mark(crosses, 0, noughts)

    noughts.click("resign")
    bob.click("confirm")
    crosses.wait_for_text("You won")
    crosses.wait_for_text("Bob resigned.")


def test_a_closed_window_stays_closed_until_reopened(launchers, server):
    ann, bob = launchers("Ann", server), launchers("Bob", server)
    crosses, noughts = start(ann, bob)
    noughts.close()
    bob.wait_for_text("Reopen", "showGame")
    mark(crosses, 8)
    ann.fill("chatInput", "your move")
    ann.click("chatSend")
    bob.wait_for_text("your move")
    assert bob.open_sessions() == []

    bob.click("showGame")
    bob.table().wait_for("cell8", "content", "X")


def test_a_latecomer_sees_the_host_first_then_watches_and_plays_next(launchers, server):
    ann, cleo = launchers("Ann", server), launchers("Cleo", server)
    ann.open_room()
    ann.click("seat-1/addBot")
    ann.click("option", "Easy")
    ann.click("start")
    table = ann.table()
    mark(table, 4)

    cleo.join(invite_link(ann))
    cleo.wait_for_text("Hosted by Ann", "foundRoom")
    assert cached_games(cleo) == []
    cleo.click("foundRoom/joinRoom")
    cleo.table().wait_for("cell4", "content", "X")
    cleo.wait_for_text("You can play in the next")

    table.click("resign")
    ann.click("confirm")
    ann.click("nextGame")
    cleo.wait_for("standUp")


def test_quick_match_can_be_cancelled_and_offers_bots(launchers, server):
    ann, bob = launchers("Ann", server), launchers("Bob", server)
    bob.click("game-tictactoe")
    bob.click("quick")
    bob.wait_for("acceptBots")
    bob.click("cancelQuickMatch")

    ann.click("game-tictactoe")
    ann.click("quick")
    ann.click("acceptBots")
    table = ann.table()
    session = ann.servers.connect(server.url).api.get_session(table.session_id)
    assert sorted(player.is_bot for player in session.players) == [False, True]
    assert bob.open_sessions() == []


def test_the_turn_is_announced_while_the_window_is_behind(launchers, server, notifications):
    ann, bob = launchers("Ann", server), launchers("Bob", server)
    meet(ann, bob)
    ann.click("start")
    crosses, noughts = ann.table(), bob.table()
    noughts.wait_for("headline", "text", "Ann to move")
    noughts.set_in_front(False)
    crosses.wait_for("headline", "text", "Your turn")
    crosses.click("cell0")
    bob.wait_for_text("Your turn in Tic-tac-toe", "toast")
    assert "Your turn in Tic-tac-toe" in notifications
