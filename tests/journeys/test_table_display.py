"""One screen for the whole table, and a game's window that works as one with the launcher."""

import json
from contextlib import closing

import pytest
from PySide6.QtCore import QRect

from launcher.client.invites.qr import qr_rows
from launcher.client.play import starting
from launcher.client.storage.profile import Profile
from launcher.protocol.sessions import Move, Status
from tests.support.clients import connect_as
from tests.support.made_games import game_files, write_files
from tests.support.server_process import ServerProcess

RULES = """
def init_state(settings, seats, rng): return {"moves": 0}
def turn(state): return state["moves"] % 2
def legal_moves(state, seat): return ["go"] if seat == turn(state) else []
def bot_move(view, legal_moves, level, rng): return "go"
def view(state, seat): return {"moves": state["moves"], "hand": "secret"}
def public_view(state): return state
def roles(public): return {0: "Landlord"} if public["moves"] else None
def scores(state): return [state["moves"], 0]
def describe_move(before, seat, move, after): return {None: "went", seat: "went in secret"}
def apply_move(state, seat, move, rng):
    state["moves"] += 1
    return GameOver(state, [0]) if state["moves"] == 3 else state
"""
APP = """import QtQuick
import Cavoke
MouseArea {
    objectName: "game"
    readonly property string view: JSON.stringify(cavoke.view)
    readonly property string face: opponent.avatar
    onClicked: cavoke.sendMove("go")
    Avatar { id: opponent; name: cavoke.players[1].name }
}
"""
LINK = "http://192.0.2.1:8000/join/abc"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    for game_id in ("hands", "other"):
        declared = {"players_num": 2, "min_players": 2, "offers": ["takeback"]}
        declared |= {"features": ["roles", "scores", "describe_move"]}
        files = game_files(RULES, id=game_id, display_name=game_id.title(), **declared)
        files["client/app.qml"] = f"{APP}// {game_id}"
        files["client/languages/es.md"] = "Llega a **tres**."
        write_files(folder / "games" / game_id, files)
    with ServerProcess(folder, [folder / "games"]) as running:
        yield running


def test_the_display_follows_the_room_and_is_never_sent_a_secret(launchers, server, monkeypatch):
    ann = launchers("Ann", server)
    code = ann.open_room("hands")
    games, api = ann.models.open_games, ann.servers.connect(server.url).api
    games.windows.shared.phone_link = lambda connection, room: LINK
    ann.click("tableDisplay")
    display = ann.table()
    process, sent = games.windows.window_of(display.session_id).process, []
    send = process.send
    monkeypatch.setattr(process, "send", lambda message: (sent.append(message), send(message)))

    display.wait_for("displayNote", "text", "Waiting for 1 more player.")
    assert (display.get("displayAddress"), display.get("displayQr", "rows")) == (
        LINK,
        qr_rows(LINK),
    )
    assert not display.get("start", "enabled")
    display.wait_for("fullScreen", "text", "Leave full screen")
    display.set_in_front(True)
    display.press("Escape")
    display.wait_for("fullScreen", "text", "Full screen")

    with closing(connect_as("Bob", server.url)) as bob:
        room = bob.api.join_room(code)
        display.click("start")
        display.wait_for("displayHeadline", "text", "Ann to move")
        for number, player in enumerate((api, bob.api, api), 1):
            player.send_move(room.session_id, Move(move="go"))
            display.wait_for("game", "view", json.dumps({"moves": number}, separators=",:"))
        display.wait_for("displayHeadline", "text", "Ann won")
        assert display.get("displayScore0") == "3" and "Landlord" in display.texts()
        # Her own window would have covered the display with her hand.
        assert ann.open_sessions() == [room.room_id]

        api.rematch(room.session_id)
        rematch_id = bob.api.rematch(room.session_id).rematch_id
        display.wait_for("game", "view", '{"moves":0}')
        assert sent and "secret" not in repr(sent)

        display.click("open_seat")
        ann.wait(lambda: rematch_id in ann.open_sessions(), "her own window")
        assert games.windows.window_of(rematch_id)
        games.close(rematch_id)
        bob.api.leave_session(rematch_id)
        display.click("next_game")
        display.click("stand_up")
        ann.wait(lambda: not ann.models.room.shown["seated"], "her seat to be free")

        api.create_room_session(room.room_id, "other", replace=True)
        ann.wait(lambda: games.windows.window_of(room.room_id).process is not process)
        ann.table().wait_for_text("Other")
        api.leave_room(room.room_id)
        ann.wait(lambda: not ann.open_sessions(), "the display to close with the room")


def test_a_newcomer_is_named_and_plays_with_the_panel_and_its_questions(launchers, server):
    ann = launchers("", server)
    ann.models.preferences.setLanguage("es")
    ann.click("game-hands")
    ann.click("room")
    ann.fill("firstName", " ")
    ann.click("keepName")
    ann.wait_for("nameProblem")
    ann.click("avatar-owl")
    ann.fill("firstName", "Ann")
    ann.click("keepName")
    code = ann.room_code()
    assert not Profile().has_made_up_name

    with closing(connect_as("Bob", server.url)) as bob:
        room = bob.api.join_room(code)
        ann.wait(lambda: bob.api.get_room(room.room_id).members[0].avatar == "owl", "her picture")
        assert room.members[0].display_name == "Ann" and "Ann" in room.display_name
        ann.click("start")
        table = ann.table()
        place = QRect(*(table.get(None, part) for part in ("x", "y", "width", "height")))
        screen = ann.window.screen().availableGeometry()
        assert place.contains(ann.window.geometry().intersected(screen))

        table.wait_for("takeback", "text", "Rectificar")
        table.wait_for("seatMarks0", "text", "Tú")
        assert not table.get("takeback", "enabled")
        table.click("game")
        table.wait_for("seatMarks0", "text", "Landlord · Tú")
        assert table.get("takeback", "enabled")

        table.click("reaction0")
        ann.wait(lambda: bob.api.get_room(room.room_id).chat, "her reaction")
        assert bob.api.get_room(room.room_id).chat[0].text == "¡Buena jugada!"
        table.set_in_front(True)
        table.press("F1")
        table.wait_for("howToPlay", "text", "<p>Llega a <strong>tres</strong>.</p>")
        table.press("Escape")

        raised = []
        ann.models.shell.raiseWanted.connect(lambda: raised.append(True))
        table.click("resign")
        confirm = ann.wait_for("confirm")
        assert ann.front is not ann.window and place.contains(ann.front.geometry())
        ann.wait(confirm.isEnabled, "the question to take an answer")
        # When it appears, it must not take a click that was already on its way.
        at_first = []
        ann.front.visibleChanged.connect(
            lambda shown: shown and at_first.append(confirm.isEnabled())
        )
        table.click("behindQuestion", 0.1, 0.1)
        ann.wait_until_gone("confirm")
        assert bob.api.get_session(room.session_id).status is Status.RUNNING

        table.click("resign")
        ann.wait_for("confirm")
        bob.api.leave_session(room.session_id)
        ann.wait_until_gone("confirm")
        table.wait_for("headline", "text", "¡Has ganado!")
        assert not raised and at_first == [False]


def test_continue_puts_people_first_names_them_and_lets_a_game_go(launchers, server):
    ann = launchers("Ann", server)
    hers = ann.servers.connect(server.url)
    game = hers.api.get_game("hands")
    with closing(connect_as("Bartholomew Featherstonehaugh", server.url)) as bob:
        room = starting.open_room(bob, game)
        hers.api.join_room(room.invite_code)
        bob.api.start(room.session_id)
        for _ in range(2):
            starting.begin(hers, game, starting.PlayMode.COMPUTER, starting.Setup(2, 0))
        ann.click("nav-catalog")
        entries = ann.models.activity.shown["entries"]
        ann.wait(lambda: entries.count == 3, "three games")
        assert ann.texts("continueWords")[1] == "With Bartholomew Featherstonehaugh"
        # Drawing lays the page out.
        ann.window.grabWindow()
        words = ann.find("continueWords").childItems()
        assert not any(label.property("truncated") for label in words)

        ann.click("dismiss")
        ann.wait_for_text("Resign Hands?")
        ann.click("confirm")
        ann.wait(lambda: entries.count == 2, "the game with Bob to go")
        assert bob.api.get_session(room.session_id).status is Status.FINISHED
        ann.click("dismiss")
        ann.wait_for_text("End Hands?")
        ann.click("confirm")
        ann.wait(lambda: entries.count == 1, "a game against a bot to go")
