from itertools import combinations

import pytest
from PySide6.QtGui import QWindow

from launcher.authoring.gallery import open_gallery
from launcher.system.folders import RESOURCES


def test_every_standard_card_looks_different(stage):
    stage.show('TableCard { id: one; objectName: "card"; width: 60 }')
    cards = [rank + suit for rank in "23456789TJQKA" for suit in "SHDC"] + ["BJ", "RJ", "", "?"]
    stage.view.resize(60, 84)
    pictures = set()
    for card in cards:
        stage.run(f"one.card = '{card}'")
        picture = stage.view.grabWindow()
        pictures.add(bytes(picture.constBits()))
    assert len(pictures) == len(cards)


def test_a_custom_face_follows_its_card(stage):
    stage.show("""TableCard {
        id: one; card: "fox"; face: PlainLabel { required property string card; text: card }
    }""")
    stage.run("one.card = 'owl'")
    assert stage.texts() == ["owl"]


@pytest.mark.parametrize(("width", "height"), [(5.6, 3.9), (5.6, 6), (12, 3.9)])
def test_two_to_ten_seats_never_overlap(stage, width, height):
    stage.show(f"""TableSeats {{
        id: ring; objectName: "seat"; ownSeat: 2; width: {92 * width}; height: {92 * height}
    }}""")
    area = stage.box("seat").adjusted(-1, -1, 1, 1)
    for count in range(2, 11):
        stage.run(f"ring.players = Array.from({{length: {count}}}, (_, n) => ({{seat: 2 * n}}))")
        boxes = [stage.box(f"seat{2 * n}") for n in range(count)]
        assert all(area.contains(box) for box in boxes)
        inner = [box.adjusted(1, 1, -1, -1) for box in boxes]
        assert not any(a.intersects(b) for a, b in combinations(inner, 2)), count
        assert max(boxes, key=lambda box: box.y()) is boxes[1]


def test_seats_show_turn_counts_and_plain_names_in_either_direction(stage):
    stage.show("""TableSeats {
        id: ring; objectName: "seat"; anchors.fill: parent; turn: [4]; counts: ({4: 17})
        players: [{seat: 0, name: "<b>Ann"}, {seat: 4, name: "Bo"}, {seat: 7, name: "Chen"}]
    }""")
    assert {"<b>Ann", "17"} <= set(stage.texts())
    assert stage.run("[0, 4, 7, 5].map(n => ring.itemOf(n)?.active).join()") == "false,true,false,"
    assert stage.box("seat4").x() < stage.box("seat7").x()
    stage.run("ring.clockwise = false")
    assert stage.box("seat4").x() > stage.box("seat7").x()
    stage.evaluate("ring.itemOf(7).say('Pass')")
    assert "Pass" in stage.texts()


def show_events(stage, extra=""):
    stage.show(f"""TableEvents {{
        id: feed; limit: 3
        onHappened: event => root.note(event.number); onJumped: root.note("jump")
        {extra}
    }}""")

    def told(numbers, also=""):
        stage.run(f"log = []; feed.events = {numbers}.map(number => ({{number}})); {also}")
        return stage.run("log")

    return told


def test_only_events_that_follow_on_are_told_and_only_once(stage):
    told = show_events(stage)
    assert told([1, 2]) == ["jump"]
    assert told([2, 3, 4]) == [3, 4]
    assert told([2, 3, 4]) == []
    assert told([6]) == ["jump"]
    assert told([5]) == ["jump"]
    assert told([6]) == [6]
    assert told([7], "feed.seat = 1") == ["jump"]
    assert told([8, 9, 10, 11]) == ["jump"]


@pytest.mark.parametrize(("first", "expected"), [([1, 2], [1, 2]), ([2], ["jump"])])
def test_an_opening_is_told_only_from_the_start(stage, first, expected):
    assert show_events(stage, "tellsOpening: true")(first) == expected


@pytest.fixture
def flying(stage):
    stage.show("""
        TableSeat { id: seat }
        TablePile { id: pile; x: 300; y: 300; cards: ["AS"] }
        TableFlights { id: flights; anchors.fill: parent; duration: 40 }
        function send() {
            flights.fly({card: "AS", from: seat, to: pile.topCard, landed: () => note("landed")});
            return pile.topCard._awaited;
        }""")
    return stage


def test_a_flight_hides_its_target_until_it_lands(flying):
    flying.set_reduced_motion(False)
    assert flying.run("send()") == 1
    flying.wait(lambda: not flying.run("flights.busy"))
    assert flying.run("[log.join(), pile.topCard._awaited]") == ["landed", 0]


def test_a_cleared_flight_shows_its_target_and_never_lands(flying):
    flying.set_reduced_motion(False)
    assert flying.run("send(); flights.clear(); pile.topCard._awaited") == 0
    flying.wait(lambda: not flying.run("flights.busy"))
    assert flying.run("log") == []


def test_a_flight_outlives_its_target(stage):
    stage.show("""
        TableSeat { id: seat }
        Loader { id: doomed; x: 300; sourceComponent: TableCard {} }
        TableFlights { id: flights; anchors.fill: parent; duration: 300 }
        function send() {
            flights.fly({card: "AS", from: seat, to: doomed.item, landed: () => note("landed")});
            doomed.active = false;
        }""")
    stage.set_reduced_motion(False)
    stage.run("send()")
    stage.wait(lambda: stage.run("log") == ["landed"])


def test_with_reduced_motion_a_flight_lands_at_once(flying):
    assert flying.run("[send(), log.join(), flights.busy]") == [0, "landed", False]


def test_a_chooser_takes_the_keyboard_and_gives_it_back(stage):
    stage.show("""
        Item { focus: true; Keys.onSpacePressed: root.note("table") }
        TableChooser {
            id: chooser; objectName: "choice"
            options: ["a", "b", "c"].map(value => ({value, text: value}))
            onChosen: value => root.note(value)
            onDismissed: shown = false
        }""")
    stage.run("chooser.shown = true")
    stage.press("Left", "Space", "2", "9")
    stage.click("choice0")
    stage.press("Escape", "Space")
    assert stage.run("log") == ["c", "b", "a", "table"]


def test_a_sheet_shown_in_a_background_window_still_gives_the_keyboard_back(stage):
    stage.show("""
        Item { focus: true; Keys.onSpacePressed: root.note("table") }
        TableChooser { id: chooser; onDismissed: shown = false }""")
    other = QWindow()
    other.show()
    other.requestActivate()
    stage.wait(other.isActive)
    stage.run("chooser.shown = true")
    other.close()
    stage.take_over(stage.view)
    stage.press("Escape", "Space")
    assert stage.run("log") == ["table"]


def test_a_sheet_does_not_interrupt_typing(stage):
    stage.show("""
        FocusScope { focus: true; TextBox { id: chat; focus: true } }
        FocusScope { anchors.fill: parent; TableResult { id: result } }""")
    stage.run("result.shown = true")
    stage.press("7")
    assert stage.run("chat.text") == "7"


def test_a_result_can_be_put_aside_and_brought_back(stage):
    stage.show("""TableResult {
        objectName: "result"; shown: true; title: "Bo wins"; actionText: "Again"
        rows: [{name: "Bo", score: 0, cards: ["AS"]}]
        onAccepted: root.note("again")
        PlainLabel { text: "Doubled" }
    }""")
    assert {"Bo wins", "Bo", "0", "Doubled"} <= set(stage.texts())
    stage.click("resultHide")
    assert "Bo wins" not in stage.texts()
    stage.click("resultShow")
    stage.press("Return")
    stage.click("resultAction")
    assert stage.run("log") == ["again", "again"]


def test_the_gallery_can_be_played(stage):
    stage.take_over(open_gallery())
    stage.click(stage.corner("hand2"))
    assert stage.item("discards").property("cards")[-1] == "AS"
    stage.click("stock")
    assert len(stage.item("hand").property("cards")) == 13
    stage.click("showChooser")
    stage.press("2")
    assert stage.run("String(color)") == "#245a8c"
    stage.click("showResult")
    assert "You win!" in stage.texts()


def test_the_gallerys_switches_leave_the_keyboard_with_the_hand(stage):
    stage.take_over(open_gallery())
    stage.click("selectMode")
    stage.press("Return")
    assert "Beat that!" not in stage.texts()
    stage.press("Home", "Space", "Shift+Right", "Return")
    assert stage.item("discards").property("cards")[-2:] == ["RJ", "BJ"]
    stage.press("Space")
    stage.click("selectMode")
    assert not stage.item("hand").property("selectedCards")


def test_every_public_type_is_documented():
    manual = (RESOURCES.parent / "docs/authors/kit.md").read_text(encoding="utf-8")
    types = [path.stem for path in (RESOURCES / "qml" / "Cavoke").glob("*.qml")]
    assert [name for name in types if name not in manual] == []
