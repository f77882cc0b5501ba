import pytest

from launcher.protocol.table import LogEntry, Panel, SeatCard
from launcher.protocol.window import PlayMove
from tests.support.driven_table import pump_until

FIXED = """import QtQuick 2.0
Rectangle { objectName: "game"; width: 200; height: 100; color: "#0000ff"
    Rectangle { objectName: "corner"; x: 180; y: 80; width: 20; height: 20; color: "#ff0000"
        MouseArea { anchors.fill: parent; onClicked: cavoke.sendMove("corner") } }
    Keys.onPressed: event => cavoke.sendMove("key " + event.text)
}"""


def test_a_fixed_size_game_is_scaled_to_fit_and_takes_clicks_and_keys(bench):
    table = bench.start(FIXED)
    for width, height in [(800, 600), (1600, 500)]:
        table.wait_for("game", "width", 200)
        table.resize(width, height)
        table.wait_for("gameView", "height", height)
        room = table.get("gameView", "width")
        assert table.get("gameLoader", "scale") == pytest.approx(min(room / 200, height / 100))
        x, y = table.point_in("corner")
        assert table.screenshot().pixelColor(int(x), int(y)).name() == "#ff0000"
        table.click_at(x, y)
        assert bench.next_wish() == PlayMove("corner", 0)
    table.type("k")
    assert bench.next_wish() == PlayMove("key k", 0)


@pytest.mark.parametrize(
    "size",
    [
        "",
        "anchors.fill: parent",
        "width: parent.width; height: parent.height",
        "width: 50; height: 50; anchors.fill: parent",
        "implicitWidth: 50; implicitHeight: 50",
    ],
)
def test_a_game_with_no_size_of_its_own_fills_the_space(bench, size):
    table = bench.start(f'import QtQuick\nItem {{ objectName: "game"; {size} }}')
    table.click("collapsePanel")
    table.resize(900, 700)
    table.wait_for("game", "height", 700)
    assert table.get("game", "width") == table.get("gameView", "width") > 800


def test_old_controls_stay_light_in_the_dark_theme(bench):
    table = bench.start(
        """import QtQuick 2.15
        import QtQuick.Controls 2.15
        import QtQuick.Layouts 1.15
        import QtQuick.Window 2.15
        Item { width: 300; height: 200
            Button { objectName: "button"; text: "Go"; onClicked: dialog.open() }
            Label { objectName: "label"; y: 100; text: "Score" }
            Dialog { id: dialog; modal: true; title: "Sure?"
                Button { objectName: "yes"; text: "Yes"; onClicked: cavoke.sendMove("yes") } }
        }"""
    )
    bench.show(dark=True, panel=Panel(headline="In the dark"))
    table.wait_for_text("In the dark")
    spots = [table.point_in("button", 0.1), table.point_in("label", 5)]
    picture = table.screenshot()
    assert all(picture.pixelColor(int(x), int(y)).lightness() > 200 for x, y in spots)
    table.click("button")
    table.click("yes")
    assert bench.next_wish() == PlayMove("yes", 0)


@pytest.mark.parametrize(
    ("qml", "expected"),
    [
        ("import QtQuick\nimport 'parts'\nBoard {}", "parts/Board.qml:3: Cannot assign to non-ex"),
        ("import QtQuick\nItem {\n  oops(\n}", "app.qml:3: "),
        ("import QtQuick\nimport QtMultimedia\nItem {}", "Games may import Cavoke, QtQml"),
        ("import QtQuick\nWindow {}", "The root must be an Item"),
    ],
)
def test_a_game_that_does_not_load_gets_an_error_page(bench, qml, expected):
    bench.write({"parts/Board.qml": "import QtQuick\nItem {\n  colour: 1\n}"})
    table = bench.start(qml)
    table.wait_for_text("This game could not be loaded")
    assert expected in table.get("problemsText")
    assert "file:" not in table.get("problemsText")
    table.take_warnings()


def test_runtime_errors_wait_behind_a_button_and_layout_warnings_do_not_nag(bench):
    table = bench.start(
        """import QtQuick 2.0
        import QtQuick.Layouts 1.15
        MouseArea { objectName: "game"
            onClicked: missing()
            Row { Item { anchors.fill: parent; width: 5; height: 5 } }
            RowLayout { Item { anchors.left: parent.left } }
            Text { text: cavoke.settings.absent }
            Connections { target: cavoke; onReceiveUpdate: {} }
        }"""
    )
    table.point_in("game")
    assert len(table.take_warnings()) >= 3
    assert not table.shows("problemsButton")

    table.click("game")
    table.click("problemsButton")
    assert table.get("problemsText") == "app.qml:4: ReferenceError: missing is not defined"
    table.click("problemsClose")
    table.wait_for("problemsCard", "visible", False)
    table.take_warnings()


def test_effects_particles_canvas_and_workers_load(bench):
    bench.write({"echo.mjs": "WorkerScript.onMessage = text => WorkerScript.sendMessage(text);"})
    table = bench.start(
        """import QtQuick
        import QtQuick.Effects
        import QtQuick.Particles
        import QtQuick.Shapes
        import QtQuick.Controls.Material
        Item {
            MultiEffect {}
            Shape {}
            Switch {}
            ParticleSystem { Emitter {} }
            Canvas { width: 9; height: 9; onPaint: getContext("2d").fillRect(0, 0, 9, 9) }
            WorkerScript { source: "echo.mjs"; onReadyChanged: sendMessage("echo")
                onMessage: text => cavoke.sendMove(text) }
        }"""
    )
    assert bench.next_wish() == PlayMove("echo", 0)
    assert not table.shows("problemsButton")
    # Qt says this of every worker.
    assert all("invalid nullptr parameter" in line for line in table.take_warnings())


def test_a_click_may_load_more_qml(bench):
    bench.write({"Page.qml": 'import QtQuick\nimport QtQuick.Shapes\nText { text: "page two" }'})
    table = bench.start(
        """import QtQuick
        MouseArea { objectName: "game"; onClicked: pages.source = "Page.qml"
            Loader { id: pages } }"""
    )
    table.click("game")
    table.wait_for_text("page two")


def test_a_long_list_of_seats_keeps_the_mover_in_view(bench):
    table = bench.start("import QtQuick\nItem {}")
    table.point_in("collapsePanel")
    table.resize(800, 500)
    seats = [SeatCard(seat, f"Player {seat}", to_move=seat == 9) for seat in range(10)]
    bench.show(panel=Panel(seats=seats, can_resign=True), chat=[])
    table.wait_for_text("+")
    table.click("seatStrip")
    table.wait_for("seats", "count", 10)
    pump_until(lambda: table.get("seats", "contentY") > 0 and table.get("seats", "atYEnd"))


def test_files_are_found_in_another_letter_case(bench):
    bench.write(
        {
            "Art/Café.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"/>',
            "Words.js": "var word = 'found';",
            "Page.qml": "import QtQuick\nimport 'words.js' as Words\nText { text: Words.word }",
        }
    )
    table = bench.start(
        r"""import QtQuick
        Item { Image { objectName: "image"; source: "art\\cafe\u0301.SVG" }
            Loader { source: "PAGE.qml" } }"""
    )
    table.wait_for_text("found")
    assert table.get("image", "width") == 4


def test_a_game_that_loads_behind_another_window_gets_the_keys(bench):
    game = """import QtQuick
    Text { objectName: "game"; text: cavoke.state; Keys.onSpacePressed: text = "pressed" }"""
    table = bench.start(game)
    table.wait_for(None, "active", True)
    table.set_in_front(False)
    bench.show(load_number=1, game=None)
    bench.play("again")
    table.wait_for("game", "text", "again")
    table.set_in_front(True)
    table.press("Space")
    table.wait_for("game", "text", "pressed")


def test_f6_takes_the_keyboard_to_the_panel_and_back(bench):
    table = bench.start("import QtQuick\nItem { Keys.onPressed: event => event.accepted = true }")
    table.wait_for("gameLoader", "activeFocus", True)
    table.press("F6")
    table.wait_for("openHowToPlay", "activeFocus", True)
    table.press("F6")
    table.wait_for("gameLoader", "activeFocus", True)


def test_a_long_log_follows_its_newest_line_unless_the_player_reads_back(bench):
    def show_up_to(last):
        lines = [LogEntry(None, f"line {number}") for number in range(last - 99, last + 1)]
        bench.show(log=lines, panel=Panel(headline=f"Up to {last}"))
        table.wait_for_text(f"Up to {last}")

    table = bench.start("import QtQuick\nItem {}")
    show_up_to(100)
    table.wait_for_text("line 100")
    show_up_to(101)
    table.wait_for_text("line 101")
    table.wait_for("log", "atYEnd", True)
    table.set_in_front(True)
    table.press("F6", "Tab", "Tab", "Tab")
    table.wait_for("log", "activeFocus", True)
    table.press(*["Up"] * 10)
    place = table.get("log", "contentY")
    show_up_to(102)
    table.screenshot()
    assert (table.get("log", "contentY"), table.get("log", "count")) == (place, 100)
    assert not table.get("log", "atYEnd")
