import json

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

FIVE = ["3S", "4H", "4H", "KD", "RJ"]


def show_hand(stage, cards=FIVE, extra=""):
    stage.show(f"""TableHand {{
        id: hand; objectName: "hand"; focus: true
        width: parent.width; anchors.bottom: parent.bottom
        cards: {json.dumps(cards)}
        onActivated: index => root.note(index)
        onAccepted: root.note(selectedCards.join())
        {extra}
    }}""")


def selection(stage):
    return stage.run("Array.from(hand.selection)")


@pytest.mark.parametrize("count", [1, 13, 30, 54])
def test_every_card_is_in_the_window_and_its_corner_can_be_clicked(stage, count):
    show_hand(stage, ["7C"] * count)
    for index in range(count):
        assert stage.view.contentItem().boundingRect().contains(stage.box(f"hand{index}"))
        stage.click(stage.corner(f"hand{index}"))
    assert stage.run("log") == list(range(count))


def test_arrows_start_on_a_playable_card_and_wrap(stage):
    show_hand(stage, extra='playable: ["KD"]')
    stage.press("Right", "Space", "Right", "Right", "Return", "End", "Left", "Enter")
    assert stage.run("log") == [3, 0, 3]
    assert [stage.item(f"hand{n}").property("dimmed") for n in (2, 3)] == [True, False]


def test_the_cursor_goes_to_a_card_that_becomes_playable(stage):
    show_hand(stage)
    stage.press("Home")
    stage.run("hand.playable = ['RJ']")
    stage.press("Space")
    assert stage.run("log") == [4]


def test_space_shows_the_cursor_before_it_plays_anything(stage):
    show_hand(stage)
    stage.press("Space")
    assert stage.run("log") == []
    assert stage.item("hand0").property("highlighted")


def test_a_card_is_played_by_throwing_it_and_not_by_putting_it_back(stage):
    show_hand(stage)
    stage.drag(stage.corner("hand1"), stage.corner("hand1") + QPoint(90, 0))
    stage.drag(stage.corner("hand3"), stage.corner("hand3") - QPoint(0, 150))
    assert stage.run("log") == [3]


def test_a_double_click_plays_one_card(stage):
    show_hand(stage)
    QTest.mouseDClick(stage.view, Qt.LeftButton, Qt.NoModifier, stage.corner("hand2"))
    assert stage.run("log") == [2]


def test_clicks_and_sweeps_select_and_deselect(stage):
    show_hand(stage, extra="multiSelect: true")
    stage.click(stage.corner("hand0"))
    stage.drag(stage.corner("hand4"), stage.corner("hand2"))
    assert selection(stage) == [0, 2, 3, 4]
    stage.drag(stage.corner("hand2"), stage.corner("hand3"))
    stage.press("Return")
    assert stage.run("log") == ["3S,RJ"]


def test_keys_select(stage):
    show_hand(stage, extra="multiSelect: true")
    stage.press("Home", "Space", "Right", "Right", "Shift+Right")
    assert selection(stage) == [0, 2, 3]
    stage.press("Escape")
    assert selection(stage) == []


def test_the_selection_follows_its_cards(stage):
    show_hand(stage, extra="multiSelect: true")
    stage.run("hand.selection = [0, 3]; hand.cards = ['2C', 'AS', 'KD', '4H']")
    assert selection(stage) == [2]
    assert stage.run("hand.cards.map((_, n) => hand.itemAt(n).card).join()") == "2C,AS,KD,4H"


def test_a_hand_remembers_where_a_card_left_from(stage):
    show_hand(stage)
    centre = stage.point("hand4").x()
    stage.run("hand.cards = ['3S']")
    assert stage.run("hand.originOf('RJ').x") == pytest.approx(centre, abs=1)


@pytest.mark.parametrize(("cards", "extra"), [([], ""), (FIVE, "interactive: false")])
def test_an_empty_or_idle_hand_ignores_input(stage, cards, extra):
    show_hand(stage, cards, extra)
    stage.click("hand")
    stage.press("Right", "Space", "Return")
    assert stage.run("log") == []
