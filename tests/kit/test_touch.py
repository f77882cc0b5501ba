"""The kit on a touch screen."""

import json
from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from tests.support.phone_size import on_phone, phone_faults

UPRIGHT = (390, 694)


def show_hand(stage, count, extra=""):
    stage.show(f"""TableHand {{
        id: hand; objectName: "hand"; width: parent.width; anchors.bottom: parent.bottom
        curve: 0; cards: {json.dumps(["7C"] * count)}
        onActivated: index => root.note(index)
        {extra}
    }}""")
    on_phone(stage, UPRIGHT)


def raised(stage):
    return stage.run("hand.currentIndex")


@pytest.mark.parametrize("count", [2, 13, 20])
def test_each_card_has_a_strip_for_a_finger_and_one_tap_chooses_it(stage, count):
    show_hand(stage, count)
    assert stage.box("hand").height() <= 0.4 * UPRIGHT[1] + 1
    for index in range(count):
        corner = stage.box(f"hand{index}").topLeft().toPoint()
        for point in (corner + QPoint(1, 1), corner + QPoint(43, 43)):
            stage.click(point)
    assert stage.run("log") == [index for index in range(count) for _ in range(2)]


def test_in_a_crowded_hand_a_tap_raises_a_card_and_a_second_chooses_it(stage):
    show_hand(stage, 13, "maximumHeight: 110")
    assert stage.box("hand").height() <= 110.01
    stage.click(stage.corner("hand4"))
    there = stage.corner("hand8")
    stage.click(there)
    assert (stage.run("log"), raised(stage)) == ([], 8)
    assert stage.box("hand9").x() - stage.box("hand8").x() >= 44
    stage.click(there)
    assert (stage.run("log"), raised(stage)) == ([8], -1)
    QTest.mouseDClick(stage.view, Qt.LeftButton, Qt.NoModifier, stage.corner("hand2"))
    stage.drag(stage.corner("hand5"), stage.corner("hand5") - QPoint(0, 120))
    assert stage.run("log") == [8, 2, 5]


def test_a_finger_that_slides_along_the_cards_chooses_none(stage):
    show_hand(stage, 6)
    stage.drag(stage.corner("hand0"), stage.corner("hand4"))
    assert (stage.run("log"), raised(stage)) == ([], 4)


@pytest.mark.parametrize("area", [(382, 420), (836, 232), (836, 382)])
def test_up_to_ten_seats_keep_clear_of_each_other_and_of_the_middle(stage, area):
    stage.show("""TableSeats {
        id: ring; objectName: "seat"; anchors.fill: parent; seatWidth: 76; ownPosition: 0
    }""")
    on_phone(stage, area)
    for count in range(2, 11):
        player = "({seat, name: 'Maximiliana Theodora'})"
        stage.run(f"ring.players = Array.from({{length: {count}}}, (_, seat) => {player})")
        boxes = [stage.box(f"seat{seat}").adjusted(3, 3, -3, -3) for seat in range(count)]
        middle = stage.item("seat").property("middle")
        assert min(middle.width(), middle.height()) >= 60
        assert not any(a.intersects(b) for a, b in combinations([*boxes, middle], 2)), count
        assert phone_faults(stage, [area]) == []


def test_a_sheet_scrolls_and_can_be_closed(stage):
    stage.show("""TableSheet {
        objectName: "sheet"; title: "Chart"; shown: true; onDismissed: root.note("closed")
        Item { objectName: "long"; width: 10; height: 900 }
    }""")
    assert phone_faults(stage) == []
    top = stage.box("long").y()
    stage.press("Down")
    assert stage.box("long").y() < top
    stage.click("sheetClose")
    stage.press("Escape", "Return")
    assert stage.run("log") == ["closed"] * 3


def test_a_card_that_is_scrolled_out_of_a_sheet_is_not_drawn_beside_it(stage):
    stage.show("""TableSheet {
        shown: true
        Item { width: 10; height: 490 }
        TableCard { objectName: "card"; card: "2S" }
    }""")

    def lightness(across, down):
        point = stage.point("card", across, down)
        return stage.view.grabWindow().pixelColor(point).lightness()

    # Between the panel's foot and the window's.
    assert 548 < stage.point("card", 0.7, 0.05).y() < 560
    assert lightness(0.7, 0.05) < 80
    stage.press("Down", "Down", "Down")
    assert lightness(0.5, 0.22) < 80
