"""The process that draws a browser's seat, through its driver."""

import asyncio
import base64
import json
import wave
from dataclasses import replace

import psutil
import pytest
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage

from launcher.phones.packets import frame_packet
from launcher.protocol.stream import Frame, Tile
from launcher.protocol.window import MoveRefused
from launcher.sandbox.watch import kill_tree
from tests.support.streamed import StreamedSeat, showing, unpack

RED, GREEN, BLUE, YELLOW = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)

STRETCHES = """import QtQuick
import Cavoke
Rectangle {
    color: cavoke.state
    Keys.onPressed: event => cavoke.sendMove(`key ${event.key === Qt.Key_Left} ${event.text}`)
    Shortcut { sequence: "Ctrl+K"; onActivated: cavoke.sendMove("shortcut") }
    MouseArea {
        width: 100; height: 100; hoverEnabled: true
        onClicked: mouse => cavoke.sendMove(`click ${mouse.x} ${mouse.y} ${Theme.touch}`)
        onDoubleClicked: cavoke.sendMove("double")
        onWheel: wheel => cavoke.sendMove(`wheel ${wheel.angleDelta.y}`)
        Rectangle { anchors.fill: parent; color: parent.containsMouse ? "black" : "yellow" }
    }
    Rectangle {
        y: 100; width: 50; height: 50
        DragHandler { onActiveChanged: if (!active) cavoke.sendMove(`dragged ${parent.x > 100}`) }
    }
    TextInput {
        y: 200; width: 200; height: 40
        onAccepted: { cavoke.sendMove(text); focus = false; }
    }
    Item {
        x: 200; width: 50; height: 50
        TapHandler {
            onTapped: ["../outside", "ding", "ding"].forEach(n => cavoke.playSound(`${n}.wav`))
        }
    }
    // Turning the phone starts a load, in the middle of laying out.
    Row {
        id: row
        anchors.right: parent.right
        Item { width: row.parent.width > 500 ? 60 : 10; height: 60 }
    }
    Loader { anchors.fill: row; source: row.width > 50 ? "Wide.qml" : "" }
}"""

OF_THE_ORIGINAL = """import QtQuick 2.15
import QtQuick.Effects
Rectangle {
    id: root; width: 800; height: 600
    Connections {
        target: cavoke
        function onReceiveUpdate(text) { root.color = JSON.parse(text).state; late.active = true; }
    }
    Loader {
        id: late; active: false
        sourceComponent: Rectangle {
            width: 200; height: 200; color: "blue"
            layer.enabled: true; layer.effect: MultiEffect { shadowEnabled: true }
        }
    }
    Rectangle { id: hidden; width: 200; height: 200; color: "lime"; visible: false }
    MultiEffect { x: 600; width: 200; height: 200; source: hidden }
    Canvas {
        y: 400; width: 200; height: 200
        onPaint: { const c = getContext("2d"); c.fillStyle = "yellow"; c.fillRect(0, 0, 200, 200); }
    }
    MouseArea {
        x: 700; y: 500; width: 100; height: 100
        onClicked: {
            const request = new XMLHttpRequest();
            request.onreadystatechange = () => {
                if (request.readyState === 4) cavoke.getMoveFromQml(`read ${request.responseText}`);
            };
            request.open("GET", "SECRET"); request.send();
            missing();
        }
    }
}"""


def game_in(folder, qml):
    folder.mkdir()
    (folder / "app.qml").write_text(qml)
    return folder


def run(scenario):
    async def with_a_phone():
        phone = StreamedSeat()
        try:
            await scenario(phone)
        finally:
            phone.seat.stop()

    asyncio.run(with_a_phone())


async def start(phone, game, state="red"):
    phone.connect()
    await phone.seat.load(game)
    phone.seat.tell(showing(state))
    await phone.until(lambda: phone.received("frame"))


def test_a_game_takes_every_kind_of_input_and_follows_the_phone(tmp_path):
    game = game_in(tmp_path / "game", STRETCHES)
    (game / "Wide.qml").write_text('import QtQuick\nRectangle { color: "blue" }')
    for path in (game / "ding.wav", tmp_path / "outside.wav"):
        with wave.open(str(path), "wb") as sound:
            sound.setparams((1, 1, 8000, 0, "NONE", ""))
            sound.writeframes(path.name.encode())

    async def scenario(phone):
        assert phone.seat.pid is None
        await start(phone, game)
        assert (phone.picture.width(), phone.picture.height()) == (780, 1400)
        assert phone.shows(RED, 300, 600)

        phone.tap(30, 40)
        assert await phone.next_move() == "click 30 40 true"
        phone.tap(31, 40)
        assert await phone.next_move() == "double"
        phone.point("down", 80, 80)
        await phone.until(lambda: phone.shows((0, 0, 0), 50, 50))
        phone.point("cancel", 80, 80)
        await phone.until(lambda: phone.shows(YELLOW, 50, 50))
        phone.say("Wheel", x=10, y=10, right=0, down=100)
        assert await phone.next_move() == "wheel -120"
        for action, x in [("down", 20), ("move", 60), ("move", 120), ("move", 220), ("up", 220)]:
            phone.point(action, x, 120)
        assert await phone.next_move() == "dragged true"
        phone.press("ArrowLeft")
        phone.press("d")
        phone.press("k", control=True)
        assert [await phone.next_move() for _ in range(3)] == [
            "key true ",
            "key false d",
            "shortcut",
        ]

        phone.tap(100, 220)
        (field,) = await phone.until(lambda: phone.received("editing"))
        assert (field["keyboard"], field["y"], field["width"]) == ("text", 200, 200)
        phone.say("Typed", erased=0, text="Hi ni")
        phone.say("Typed", erased=2, text="你好 🎲")
        phone.press("Enter")
        assert await phone.next_move() == "Hi 你好 🎲"
        await phone.until(lambda: phone.received("editing")[-1]["keyboard"] == "")

        phone.tap(220, 20)
        await phone.until(lambda: len(phone.received("sound")) == 2)
        sounds = [data for header, data in phone.packets if header["type"] == "sound"]
        assert sounds == [(game / "ding.wav").read_bytes(), b""]

        phone.seat.tell(MoveRefused("Not now."))
        assert await phone.until(lambda: phone.notices) == ["Not now."]

        for width in range(800, 845):
            phone.resize(width=width, height=300)
        await phone.until(lambda: phone.picture.width() == 1688 and phone.shows(BLUE, 820, 30))
        assert phone.shows(RED, 820, 280)
        assert phone.seat.problems == []

    run(scenario)


def test_only_changes_are_sent_one_frame_at_a_time_and_all_again_after_a_reload(tmp_path):
    game = game_in(tmp_path / "game", STRETCHES)

    async def scenario(phone):
        async def after_a_round_trip():
            phone.press("x")
            await phone.next_move()
            return phone.received("frame")

        await start(phone, game)
        phone.point("move", 50, 50, finger=False)
        await phone.until(lambda: phone.shows((0, 0, 0), 50, 50))
        await phone.until(lambda: phone.received("frame")[-1]["sharp"])
        first, *changes = phone.received("frame")
        assert [tile[:4] for tile in first["tiles"]] == [[0, 0, 780, 1400]]
        assert {tuple(tile[:4]) for frame in changes for tile in frame["tiles"]} == {
            (0, 0, 224, 224)
        }
        phone.seat.tell(showing("red"))
        assert await after_a_round_trip() == [first, *changes]

        phone.answers = False
        phone.seat.tell(showing("blue"))
        await phone.until(lambda: phone.shows(BLUE, 300, 600))
        phone.packets.clear()
        for colour in ("black", "white", "lime"):
            phone.seat.tell(showing(colour))
            assert await after_a_round_trip() == []
        phone.say("Drawn", number=len(changes) + 2)
        (latest,) = await phone.until(lambda: phone.received("frame"))
        assert latest["view"] == 5
        assert phone.shows(GREEN, 300, 600)

        phone.seat.detach()
        phone.picture.fill(0)
        phone.connect()
        await phone.until(lambda: phone.shows(GREEN, 300, 600) and phone.shows(YELLOW, 50, 50))

    run(scenario)


def test_a_desktop_game_is_scaled_guarded_and_drawn_without_its_effects(tmp_path):
    (secret := tmp_path / "secret.txt").write_text("a secret")
    game = game_in(tmp_path / "game", OF_THE_ORIGINAL.replace("SECRET", secret.as_uri()))

    async def scenario(phone):
        phone.screen |= {"width": 400, "height": 700}
        await start(phone, game)
        assert phone.received("loaded")[-1] == {"type": "loaded", "width": 800, "height": 600}
        corners = [(BLUE, 50, 250), (GREEN, 350, 250), (YELLOW, 50, 450), (RED, 350, 450)]
        await phone.until(lambda: all(phone.shows(*corner) for corner in corners))
        assert not phone.shows(RED, 200, 190)
        phone.seat.tell(showing("blue"))
        await phone.until(lambda: phone.shows(BLUE, 200, 350) and phone.shows(GREEN, 350, 250))

        phone.tap(375, 475)
        assert await phone.next_move() == "read "
        await phone.until(lambda: phone.seat.problems)
        assert "app.qml:30: ReferenceError: missing is not defined" in phone.seat.problems

    run(scenario)


def test_a_process_that_dies_is_reported_and_another_takes_its_place(tmp_path):
    game = game_in(tmp_path / "game", STRETCHES)
    broken = game_in(tmp_path / "broken", "import QtQuick\nRectangel {}")

    async def scenario(phone):
        await start(phone, game)
        kill_tree(phone.seat.pid)
        assert await phone.until(lambda: phone.endings) == ["The game's window crashed."]
        assert phone.packets[-1][0] == {"type": "clear"}
        phone.picture.fill(0)
        await phone.seat.load(game)
        await phone.until(lambda: phone.shows(RED, 300, 600))

        last = psutil.Process(phone.seat.pid)
        await phone.seat.load(broken)
        phone.packets.clear()
        phone.seat.tell(showing("red"))
        await phone.until(lambda: phone.received("frame"))
        assert phone.seat.problems == ["app.qml:2: Rectangel is not a type"]
        assert not last.is_running()
        assert len(phone.endings) == 1

    run(scenario)


@pytest.mark.parametrize(
    "text",
    [
        "",
        '{"type": "Show"}',
        '{"type": "WantFrame"}',
        '{"type": "Screen", "width": "wide"}',
        '{"type": "Wheel", "x": NaN, "y": 0, "right": 0, "down": 0}',
        pytest.param(json.dumps({"type": "Typed", "erased": 0, "text": "x" * 9000}), id="long"),
    ],
)
def test_a_browser_can_send_only_input(text):
    async def scenario(phone):
        with pytest.raises(ValueError):
            phone.seat.take(text)

    run(scenario)


def tile(width=8, height=8, kind="JPEG"):
    picture, buffer = QImage(width, height, QImage.Format.Format_RGB32), QBuffer()
    picture.fill(0)
    picture.save(buffer, kind)
    return Tile(0, 0, 8, 8, base64.b64encode(buffer.data().data()).decode())


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        (lambda: {"width": 50_000}, "too large"),
        (lambda: {"width": 4000, "height": 4000}, "too large"),
        (lambda: {"tiles": [tile()] * 9}, "too many"),
        (lambda: {"tiles": [replace(tile(), x=9)]}, "outside"),
        (lambda: {"tiles": [replace(tile(), width=-8)]}, "larger than its place"),
        (lambda: {"tiles": [tile(800, 800)]}, "larger than its place"),
        (lambda: {"tiles": [tile(kind="PNG")]}, "no plain JPEG"),
    ],
)
def test_a_frame_is_checked_before_a_browser_gets_it(changes, problem):
    frame = Frame(16, 16, [tile()], 1, True)
    header, data = unpack(frame_packet(frame, 7))
    assert (header["number"], header["tiles"]) == (7, [[0, 0, 8, 8, len(data)]])
    with pytest.raises(ValueError, match=problem):
        frame_packet(replace(frame, **changes()), 7)
