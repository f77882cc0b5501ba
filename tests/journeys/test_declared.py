"""What a game declares, as its players meet it in the launcher and the game's window."""

import json
from contextlib import closing

import pytest
from PySide6.QtWidgets import QApplication, QFileDialog

from launcher.client.play import starting
from launcher.client.storage.profile import Profile
from launcher.desktop.language import native_name
from launcher.protocol.sessions import Move
from tests.support.clients import connect_as
from tests.support.server_process import ServerProcess
from tests.support.tally_game import build_tally_games


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    with ServerProcess(folder, [build_tally_games(folder / "games")]) as running:
        yield running


def test_teams_against_bots_with_undo_preferences_saving_and_a_replay(launchers, server, tmp_path):
    ann = launchers("Ann", server)
    ann.click("game-tally")
    ann.wait_for_text("2 or 4 players")
    ann.click("playerCount/more")
    ann.wait_for_text("Teams: North and South against East and West")
    ann.choose("bank", "15 min")
    ann.click("setting-hints")
    ann.click("computer")
    table = ann.table()
    table.wait_for("game", "told", '[["1","2"],{"0":0,"1":0,"2":0,"3":0},[[0,2],[1,3]]]')
    [(seat, clock)] = json.loads(table.get("game", "clocks")).items()
    assert seat == "0" and clock["running"] and 800 < clock["seconds"] <= 900
    assert table.get("game", "chosen") == "2 false" and not table.shows("draw")

    table.click("preferences")
    table.click("more")
    table.wait_for("game", "chosen", "3 false")
    table.click("more")
    table.wait_for_text("should not be valid")
    assert table.get("game", "chosen") == "3 false"
    assert Profile().preferences.game_preferences == {"tally": {"hints": False, "size": 3}}
    ann.wait(lambda: ann.models.game.shown["preferences"].settings["size"] == 3)
    table.click("closePreferences")

    table.click("add1")
    table.wait_for("teamScore1", "text", "2")
    table.wait_for_text("passed to Ann")
    assert table.get("takeback") == "Undo"
    table.click("takeback")
    table.wait_for_text("No moves yet.")
    table.wait_for("detail", "text", "A move was taken back.")
    table.click("add2")
    table.wait_for("teamScore1", "text", "2")
    table.click("add2")
    table.wait_for("detail", "text", "Five reached")
    assert [table.get(f"seatRank{seat}") for seat in (0, 2)] == ["1", "1"]
    result = json.loads(table.get("game", "result"))
    assert (result["scores"]["0"], result["ranks"]["2"], result["reason"]) == (5, 1, "Five reached")

    table.click("save")
    [dialog] = ann.wait(
        lambda: [
            w
            for w in QApplication.topLevelWidgets()
            if isinstance(w, QFileDialog) and w.isVisible()
        ]
    )
    assert dialog.selectedFiles()[0].endswith("/tally.txt")
    assert not dialog.testOption(QFileDialog.Option.DontConfirmOverwrite)
    dialog.setDirectory(str(tmp_path))
    dialog.accept()
    table.wait_for_text("Saved as tally.txt.")
    assert (tmp_path / "tally.txt").read_text() == "Totals [5, 2]"

    table.close()
    ann.wait(lambda: not ann.open_sessions())
    ann.click("nav-profile")
    ann.click("openHistory")
    ann.wait_for_text("Tally · Five reached", "historyEntry")
    assert {"5", "Place 1"} <= set(ann.texts("historyEntry"))
    assert any(" · With Bot " in text for text in ann.texts("historyEntry"))
    ann.click("replay")
    replay = ann.table()
    replay.wait_for("seatClock0", "text", "15:00")
    replay.click("replayNext")
    replay.wait_for("game", "log", "added <b>1</b> in secret")
    assert not json.loads(replay.get("game", "clocks"))["0"]["running"]
    replay.click("replayLast")
    replay.wait_for("detail", "text", "Five reached")
    assert replay.get("game", "log").count("in secret") == 2 and replay.shows("save")
    assert replay.get("game", "chosen") == "3 false"


def test_offers_between_people_are_confirmed_by_the_launcher(launchers, server):
    ann = launchers("Gentle Badger", server)
    code = ann.open_room("tally")
    with closing(connect_as("Bob", server.url)) as bob:
        session_id = bob.api.join_room(code).session_id
        ann.wait_for_text("Bob", "seat-1")
        assert [text for text in ann.texts() if text in ("Team 1", "Team 2")] == [
            "Team 1",
            "Team 2",
        ]
        ann.choose("bank", "No clock")
        ann.wait(lambda: bob.api.get_session(session_id).clock is None)
        ann.choose("bank", "30 min")
        ann.wait_for_text("5 s", "increment")
        ann.click("start")
        table = ann.table()
        table.resize(640, 480)
        table.wait_for("seatClock1", "text", "30:00")
        table.point_in("logTab")
        assert not any(table.get(label, "truncated") for label in ("seatName0", "seatMarks0"))

        table.click("draw")
        ann.wait_for_text("Offer a draw?")
        assert bob.api.get_session(session_id).offer is None
        ann.click("confirm")
        table.wait_for("offerNote", "text", "Waiting for Bob…")
        bob.api.answer_offer(session_id, False)
        table.wait_for("detail", "text", "The draw was declined.")
        assert not table.get("draw", "enabled")

        table.click("add1")
        table.wait_for("seatScore0", "text", "1")
        bob.api.send_move(session_id, Move(move="2"))
        table.wait_for("game", "log", "added <b>1</b> in secret|passed to Gentle Badger")
        bob.api.offer(session_id, "takeback")
        table.wait_for("offerNote", "text", "The game would no longer be rated.")
        table.click("acceptOffer")
        ann.wait_for_text("Accept the takeback?")
        # Bob swaps his offer while the question is on the screen.
        bob.api.answer_offer(session_id, False)
        bob.api.offer(session_id, "draw")
        table.wait_for("offerText", "text", "Bob offers a draw.")
        ann.click("confirm")
        table.wait_for_text("That offer no longer stands.")
        assert bob.api.get_update(session_id).result is None

        table.click("acceptOffer")
        ann.wait_for_text("Accept the draw?")
        ann.click("confirm")
        table.wait_for("headline", "text", "It's a draw")


def test_people_agree_to_a_pause_and_to_its_end(launchers, server):
    ann = launchers("Ann", server)
    code = ann.open_room("tally")
    with closing(connect_as("Bob", server.url)) as bob:
        session_id = bob.api.join_room(code).session_id
        ann.wait_for_text("Bob", "seat-1")
        ann.click("start")
        table = ann.table()
        table.click("pause")
        ann.wait_for_text("Ask for a pause?")
        ann.click("confirm")
        table.wait_for("offerText", "text", "You asked for a pause.")
        bob.api.resume(session_id)
        table.wait_for("detail", "text", "The game was not paused.")

        bob.api.pause(session_id)
        table.wait_for("offerText", "text", "Bob asks for a pause.")
        table.click("acceptOffer")
        ann.wait_for_text("Agree to the pause?")
        ann.click("confirm")
        table.wait_for("headline", "text", "Paused")
        assert not json.loads(table.get("game", "clocks"))["0"]["running"]
        assert not table.shows("draw") and not table.shows("pause")

        table.click("resume")
        ann.wait_for_text("Resume the game?")
        ann.click("confirm")
        table.wait_for("resume", "enabled", False)
        assert bob.api.get_session(session_id).paused
        bob.api.resume(session_id)
        table.wait_for("headline", "text", "Your turn")
        table.click("add1")
        table.wait_for("seatScore0", "text", "1")


def test_a_window_that_opens_late_reads_the_log_and_keeps_each_seats_secrets(launchers, server):
    ann = launchers("Ann", server)
    connection = ann.wait(lambda: ann.models.server_list.connection)
    session = starting.pass_and_play(connection, connection.api.get_game("tally"))
    connection.api.send_move(session.session_id, Move(move="2", seat=0))
    ann.models.open_games.open(connection, session)
    table = ann.table()
    table.wait_for_text("passed to East")
    table.click("liftCurtain")
    table.click("add1")
    table.point_in("curtain")
    table.wait_for_text("passed to North")
    assert not any("secret" in text for text in table.texts())
    table.click("liftCurtain")
    table.wait_for("game", "log", "added <b>2</b> in secret|passed to North")


def test_a_game_speaks_a_language_that_the_launcher_lacks(launchers, server):
    ann = launchers("Ann", server)
    ann.wait_for("game-tally")
    ann.click("nav-settings")
    ann.choose("language", native_name("gl"))
    ann.click("nav-catalog")
    ann.wait_for_text("Cuenta")
    ann.click("game-tally")
    for text in ("Roles: Norte, East", "Mostrar pistas", "Llega a cinco."):
        ann.wait_for_text(text)
    ann.click("computer")
    table = ann.table()
    table.wait_for("game", "said", "Ronda 3 Left as it is")
    assert {"Norte · You", "Resign…"} <= set(table.texts())
    assert table.get(None, "title") == "Cuenta – Cavoke"
    table.click("nowhere")
    table.wait_for_text("Ahora no.")
    table.click("add1")
    table.wait_for_text("pasó a Ann")
    table.click("preferences")
    table.wait_for_text("Mostrar pistas")
