"""The real, confined window, by real clicks."""

import os
import signal

import pytest

from launcher.authoring.scenario import load_scenario
from launcher.packages.zips import write_zip
from launcher.windowing import process
from tests.fixtures.declaring import declaring_files
from tests.support.driven_table import pump_until
from tests.support.made_games import write_files


def wait_for_count(window, count, seats=(0, 1, -1), word="Count"):
    for seat in seats:
        window.wait_for(f"count{seat}", "text", f"{word} {count}")
        window.wait_for(f"tile{seat}", "waiting", False)


def wait_for_row(window, path, **expected):
    def entry():
        return window.get(f"row:{path}", "entry") or {}

    pump_until(lambda: expected.items() <= entry().items(), f"{expected} in {path}")


def choose(window, chooser, *keys, across=0.5):
    window.click(chooser, across)
    window.press(*keys, "Return")


def test_seats_play_inspect_branch_and_save(open_window, cavoke_home):
    window = open_window(seed="7")
    wait_for_count(window, 0)
    secrets = [window.get(f"secret{seat}") for seat in (0, 1, -1)]
    assert secrets[0] != secrets[1] and secrets[2] == "none"

    window.click("one1")
    window.wait_for_text("Ben's 1 was refused: Not now.")
    window.click("two0")
    wait_for_count(window, 2)
    wait_for_row(window, "state/count", was="0")
    wait_for_row(window, "state/goal", change="")

    window.click("count1")
    assert window.get("tile1", "hasKeyboard") and not window.get("tile0", "hasKeyboard")
    window.press("1")
    wait_for_count(window, 3)

    choose(window, "subject", "Down")
    window.wait_for("legalMoves", "text", "2 legal moves")
    wait_for_row(window, "view/secret", value=secrets[0])
    choose(window, "legalMoves")
    wait_for_count(window, 4)

    window.click("tab1")
    window.click("step1")
    wait_for_count(window, 2)
    window.click("two1")
    window.wait_for("branches", "text", "Branch 2 from step 1 · 2 steps")
    window.click("scenarioName")
    window.type("../../two twos")
    window.click("saveScenario")
    window.wait_for_text("Saved as")
    (saved,) = cavoke_home.rglob("*two*")
    assert saved == cavoke_home / "data" / "scenarios" / "counter" / "two-twos.json"
    assert [step.move for step in load_scenario(saved).steps] == ["2", "2"]

    choose(window, "branches", "Up")
    window.wait_for("stepCount", "text", "Step 1 of 3")
    window.click("newGame")
    wait_for_count(window, 0)
    assert window.get("secret0") != secrets[0]
    choose(window, "loadScenario")
    wait_for_count(window, 4)
    assert window.get("secret0") == secrets[0]


def test_six_seats_keep_their_headers_whole_and_can_be_phones(open_window, tmp_path):
    app = """import QtQuick\nimport Cavoke
Item { Text {
    objectName: "seen" + cavoke.seat; text: [parent.width, parent.height, Theme.touch].join() } }"""
    teams = {"teams": [[0, 2, 4], [1, 3, 5]], "role_names": ["Navigator"] * 6}
    files = declaring_files(players_num=6, clock={"bank": 600}, **teams)
    window = open_window(
        path=write_files(tmp_path / "game", files | {"client/app.qml": app}), players=6
    )
    window.wait_for("tile5", "waiting", False)
    assert window.get("marks0") == "to move · Team 1 · Navigator"
    labels = [f"{part}{seat}" for part in ("name", "marks") for seat in range(6)]
    assert [label for label in labels if window.get(label, "truncated")] == []

    choose(window, "screen", "Down")
    window.wait_for("seen5", "text", "390,844,true")
    choose(window, "screen", *["Down"] * 4)
    window.wait_for("seen0", "text", "844,270,true")
    choose(window, "screen", *["Up"] * 4)
    pump_until(lambda: window.get("seen0").endswith("false"))


def test_each_save_reloads_and_keeps_the_position(open_window, running):
    window = open_window()
    wait_for_count(window, 0)
    for button, count in (("one0", 1), ("two1", 3), ("one0", 4)):
        window.click(button)
        wait_for_count(window, count)

    running.edit("client/app.qml", '"Count "', '"Total "')
    wait_for_count(window, 4, word="Total")
    window.wait_for_text("Every seat reloaded in")

    running.edit("client/app.qml", "Column {", "Colum {")
    window.wait_for_text("app.qml:10: Colum is not a type")
    running.edit("client/app.qml", "Colum {", 'Column { Component.onCompleted: console.log("hi")')
    wait_for_count(window, 4, word="Total")
    window.wait_for_text("app.qml:10: hi")
    assert not window.shows("seatProblem")
    window.expect_warnings("Colum")

    running.edit("logic.py", '["1", "2"]', '["1"]')
    window.wait_for("problemTitle", "text", "Step 2 (seat 1 plays '2') no longer applies")
    assert window.get("problemText") == "Not now."
    wait_for_count(window, 1, word="Total")

    running.edit("logic.py", '["1"]', '["1", "2"')
    pump_until(lambda: window.get("problemText").startswith("logic.py"))
    assert "5" in window.get("problemText")

    running.edit("logic.py", '["1", "2"', '["1", "2"]')
    running.edit("logic.py", "+= int(move)", "+= oops")
    window.wait_for("problemText", "text", "logic.py:29: NameError: name 'oops' is not defined")

    running.edit("logic.py", "+= oops", '+= 10 * int(move); print("now", state.count)')
    wait_for_count(window, 40, word="Total")
    window.wait_for("problem", "visible", False)
    window.wait_for_text("now 40")


def test_setup_timers_bots_and_ten_seats(open_window):
    window = open_window(settings={"ticking": True})
    wait_for_count(window, 0)
    window.click("stepTimer")
    wait_for_count(window, 10)
    assert window.get("pause") == "Run"

    choose(window, "player0", "Down")
    pump_until(lambda: window.get("timer").startswith("Ada's bot in"))
    assert window.get("stepCount") == "Step 1 of 1"
    window.click("stepTimer")
    window.wait_for("headline", "text", "Ben to move")

    window.click("tab2")
    window.click("players")
    window.press("Ctrl+A")
    window.type("10")
    window.press("Return")
    wait_for_count(window, 0, seats=range(-1, 10))
    small = window.get("tile9", "width")
    window.click("enlarge9")
    pump_until(lambda: window.get("tile9", "width") > 2 * small)
    assert window.get("tile9", "hasKeyboard")

    choose(window, "pace", "Up", "Up", across=0.8)
    choose(window, "bots", "Down", "Down", across=0.8)
    window.click("pause")
    pump_until(lambda: window.get("headline").endswith(" won"))

    window.click("theme")
    pump_until(lambda: window.get("theme") == "Light theme")


def test_a_game_neither_steals_the_keyboard_nor_closes_the_studio(open_window, running):
    grab = (
        "readonly property var seen: cavoke.view; onSeenChanged: { forceActiveFocus(); Qt.quit() }"
    )
    running.edit("client/app.qml", "focus: true", grab)
    window = open_window()
    wait_for_count(window, 0)
    window.click("one0")
    wait_for_count(window, 1)
    window.wait_for("tile0", "hasKeyboard", True)
    window.wait_for_text("would close a player's window")
    window.press("F6")
    window.wait_for("tile1", "hasKeyboard", True)
    window.click("tab1")
    window.click("scenarioName")
    window.press("F5")
    window.wait_for_text("Every seat reloaded")
    window.wait_for("scenarioName", "activeFocus", True)
    window.close()
    assert running.outcomes.get(timeout=30) == ""


def test_a_bare_client_in_a_zip_is_fed_by_hand(open_window, running):
    qml = (running.path / "client" / "app.qml").read_bytes()
    (packed := running.path / "client.zip").write_bytes(write_zip({"app.qml": qml}))
    window = open_window(path=packed)
    wait_for_count(window, "unknown")
    window.click("update")
    window.type('{"state": {"count": 7}, "seat": 1}')
    window.click("sendUpdate")
    wait_for_count(window, 7, seats=[1])
    assert window.get("count0") == "Count unknown"
    window.click("two1")
    window.wait_for_text("Ben sent 2")

    draft = running.path / "draft"
    draft.write_bytes(write_zip({"app.qml": qml.replace(b"Count", b"Total")}))
    draft.replace(packed)
    wait_for_count(window, 7, seats=[1], word="Total")


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="Needs a way to freeze a process")
def test_a_window_that_hangs_or_crashes_comes_back(
    open_window, running, driven_tables, monkeypatch
):
    def next_window(before):
        return driven_tables.of_process(running.next_process(before))

    monkeypatch.setattr(process, "HEARTBEAT_SECONDS", 0.5)
    window = open_window()
    wait_for_count(window, 0)
    window.click("two0")
    wait_for_count(window, 2)

    before = running.studio.link.process
    os.kill(window.pid, signal.SIGSTOP)
    with monkeypatch.context() as impatient:
        impatient.setattr(process, "MAX_MISSED_HEARTBEATS", 1)
        running.next_process(before)
    window = next_window(before)
    wait_for_count(window, 2)
    window.wait_for_text("stopped responding")

    before = running.studio.link.process
    os.kill(window.pid, signal.SIGKILL)
    window = next_window(before)
    window.wait_for("problemTitle", "text", "The seats stay empty until the next save")
    assert window.get("count0") is None
    running.edit("client/app.qml", '"Count "', '"Total "')
    wait_for_count(window, 2, word="Total")


def test_what_a_game_declares_is_tried_by_hand(open_window, tmp_path):
    app = """import QtQuick
Text {
    objectName: "seen" + cavoke.seat
    text: [qsTr("Moves"), cavoke.legalMoves, cavoke.preferences.hints, cavoke.teams.length]
        .join(" ")
    MouseArea { anchors.fill: parent; onClicked: cavoke.sendMove("2") }
}"""
    files = declaring_files(
        players_num=6,
        teams=[[0, 2, 4], [1, 3, 5]],
        player_counts=[2, 4, 6],
        suggested_players=2,
        clock={"bank": 600},
        default_settings={"flag": "draw"},
        preferences_schema={"properties": {"hints": {"type": "boolean", "default": True}}},
    )
    spanish = '{"Moves": "Jugadas", "scored secret-%1": "sumó %1"}'
    files |= {"client/app.qml": app, "client/languages/es.json": spanish}
    game = write_files(tmp_path / "game", files)
    window = open_window(path=game, language="es")
    window.wait_for("seen0", "text", "Jugadas 1,2 true 2")
    window.wait_for("clock0", "running", True)
    assert "Team 2" in window.get("marks1")

    window.click("tab3")
    window.click("setting-hints", 0.93)
    window.wait_for("seen0", "text", "Jugadas 1,2 false 2")
    window.click("seen0")
    window.wait_for("score0", "text", "2")
    window.wait_for("logLine0", "text", "scored")
    choose(window, "logReader", "Up", "Up", across=0.9)
    window.wait_for("logLine0", "text", "sumó 2")
    choose(window, "takeBack")
    window.wait_for_text("would stay rated")
    window.wait_for("score0", "text", "0")

    choose(window, "player0", *["Down"] * 3)
    window.wait_for("clock0", "low", True)
    choose(window, "player0", *["Down"] * 4)
    window.wait_for("headline", "text", "A draw: Flag")
    window.click("export")
    window.wait_for("exportName", "text", "game.txt")

    window.click("tab2")
    window.click("more")
    window.wait_for("tile3", "waiting", False)
    window.click("tab3")
    window.click("agreeDraw")
    window.wait_for("headline", "text", "A draw: Draw by agreement")

    # With so many seats, the engines for a save are made ahead of it.
    write_files(game, {"client/languages/es.json": '{"Moves": "Movimientos"}'})
    window.wait_for("seen3", "text", "Movimientos  false 2")
