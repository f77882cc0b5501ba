import json

import pytest

from launcher.game_window.cavoke_object import move_in
from launcher.protocol.table import GameFrame, GamePlayer, GameResult
from launcher.protocol.window import MoveRefused, PlayMove, PlaySound


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ('{"move": "X4"}', "X4"),
        ("X4", "X4"),
        ("4", "4"),
        ("", ""),
        ('"quoted"', '"quoted"'),
        ('{"move": 4}', "4"),
        ('{"card": "A"}', '{"card": "A"}'),
        ("[1, 2]", "[1, 2]"),
        ('{"move": "broken', '{"move": "broken'),
    ],
)
def test_a_move_is_wrapped_or_bare(text, move):
    assert move_in(text) == move


def test_every_way_to_move_names_the_seat_on_show(bench):
    table = bench.start(
        """import QtQuick
        MouseArea { objectName: "game"; onClicked: {
            cavoke.getMoveFromQml(JSON.stringify({move: "ход"}));
            cavoke.getMoveFromQml("bare");
            cavoke.sendMove('{"move": "wrapped"}');
            cavoke.sendMove(7);
            cavoke.sendMove({card: "A"});
            cavoke.playSound("sounds/tap.wav");
            cavoke.playSound(Qt.resolvedUrl("tap.wav"));
        } }""",
        seat=1,
    )
    table.click("game")
    moves = ["ход", "bare", "wrapped", "7", '{"card":"A"}']
    assert [bench.next_wish() for _ in moves] == [PlayMove(move, 1) for move in moves]
    assert bench.next_wish() == PlaySound("sounds/tap.wav")
    assert bench.next_wish() == PlaySound((bench.bundle / "tap.wav").as_posix())


def test_properties_are_plain_javascript_and_change_together(bench):
    table = bench.start(
        """import QtQuick
        Item {
            objectName: "game"
            function all() {
                const c = cavoke;
                return JSON.stringify([c.state, c.view, c.seat, c.players, c.turn, c.myTurn,
                    c.result, c.settings, Array.isArray(c.view?.hand)]);
            }
            property string bound: all()
            property string atFirstNotice
            Connections { target: cavoke; function onStateChanged() { atFirstNotice = all() } }
        }""",
        state="not json",
        seat=-1,
    )
    table.wait_for("game", "bound", '["not json",null,-1,[],null,false,null,{},false]')

    state = '{"hand": [1]}'
    players, result = [GamePlayer(1, "Ann", "Red")], GameResult([1], "Why")
    bench.play(state, 1, players=players, turn=[1], my_turn=True, result=result, settings={"a": 2})
    player = {"seat": 1, "name": "Ann", "role": "Red", "bot": False, "avatar": ""}
    verdict = {"winners": [1], "note": "Why", "decided": True}
    verdict |= {"scores": None, "ranks": None, "reason": ""}
    values = [state, {"hand": [1]}, 1, [player], [1], True, verdict, {"a": 2}, True]
    expected = json.dumps(values, separators=(",", ":"))
    table.wait_for("game", "bound", expected)
    assert table.get("game", "atFirstNotice") == expected


def test_handlers_hear_the_state_however_late_they_connect(bench):
    bench.write(
        {
            "Late.qml": """import QtQuick 2.0
            Text { id: late; objectName: "loaded"
                Connections { target: cavoke; function onReceiveUpdate(t) { late.text = t } } }"""
        }
    )
    table = bench.start(
        """import QtQuick 2.15
        Rectangle { width: 300; height: 200
            Text { id: early; objectName: "early" }
            Text { id: called; objectName: "called" }
            Text { id: woken; objectName: "enabled" }
            Loader { id: loader }
            Connections { target: cavoke; function onReceiveUpdate(text) {
                early.text = text;
                if (text.includes("second"))
                    loader.source = "Late.qml";
            } }
            Connections { id: sleeper; enabled: false; target: cavoke
                function onReceiveUpdate(text) { woken.text = text } }
            Timer { interval: 100; running: true; onTriggered: sleeper.enabled = true }
            MouseArea { objectName: "connect"; anchors.fill: parent
                onClicked: cavoke.receiveUpdate.connect(text => called.text = text) }
        }"""
    )
    body = '{"state": "%s", "is_terminal": false}'
    table.wait_for("early", "text", body % "first")
    table.wait_for("enabled", "text", body % "first")
    bench.play("second")
    table.wait_for("loaded", "text", body % "second")
    table.click("connect")
    table.wait_for("called", "text", body % "second")


def test_a_refusal_is_shown_by_the_window_unless_the_game_handles_it(bench):
    table = bench.start(
        """import QtQuick
        Text { id: game; objectName: "game"; text: "waiting"
            Connections { target: cavoke.state === "handles" ? cavoke : null
                function onMoveRefused(reason) { game.text = reason } }
        }""",
        state="handles",
    )
    table.wait_for("game", "text", "waiting")
    bench.process.send(MoveRefused("Taken."))
    table.wait_for("game", "text", "Taken.")
    assert not table.get("toast", "showing")

    bench.play("ignores")
    bench.process.send(MoveRefused("<b>Not yours.</b>"))
    table.wait_for("toast", "text", "<b>Not yours.</b>")


def test_a_new_load_forgets_everything(bench):
    bench.write(
        {
            "count.js": ".pragma library\nvar loads = 0;",
            "qmldir": "singleton Memory 1.0 Memory.qml",
            "Memory.qml": "pragma Singleton\nimport QtQuick\n"
            "QtObject { property string born; Component.onCompleted: born = cavoke.state }",
        }
    )
    table = bench.start(
        """import QtQuick
        import "."
        import "count.js" as Count
        Text { objectName: "game"; Component.onCompleted: text = ++Count.loads + Memory.born }"""
    )
    table.wait_for("game", "text", "1first")
    bench.show(load_number=1, game=None)
    bench.play("second")
    table.wait_for("game", "text", "1second")


def test_a_translated_game_that_does_not_load_still_says_why(bench):
    """Qt words the error on a thread of its own, which then asks our translator."""
    table = bench.start('import QtQuick\nText { objectName: "game"; text: qsTr("Hello") }')
    bench.show(texts={"Hello": "Hola"}, load_number=1, game=GameFrame("", "", 0))
    table.wait_for("game", "text", "Hola")
    bench.write({"app.qml": "import QtQuick\nItem { Nonsense {} }"})
    bench.show(load_number=2, game=GameFrame("", "", 0))
    table.wait_for_text("Nonsense is not a type")
    table.expect_warnings("Nonsense")
