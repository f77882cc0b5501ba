from launcher.authoring.gallery import open_gallery
from tests.support.phone_size import on_phone


def show_dice(stage, extra=""):
    return stage.show(f"""TableDice {{
        id: dice; objectName: "die"; x: 40; y: 40; focus: true; values: [3, 1, 6, 0, 6]
        onActivated: index => root.note(index)
        onAccepted: root.note("keep " + selection.join(" "))
        onRolled: root.note("rolled")
        {extra}
    }}""")


def test_every_face_looks_different(stage):
    stage.show("TableDice { id: dice }")
    stage.view.resize(56, 56)
    pictures = set()
    for value in (0, 1, 2, 3, 4, 5, 6, 7, 20):
        stage.run(f"dice.values = [{value}]")
        picture = stage.view.grabWindow()
        pictures.add(bytes(picture.constBits()))
    assert len(pictures) == 9


def test_a_finger_may_land_beside_a_small_die(stage):
    show_dice(stage, "interactive: true; dieSize: 34; spacing: 12")
    stage.click(stage.point("die1", 1.1))
    on_phone(stage)
    stage.click(stage.point("die2", 1.1))
    assert stage.run("log") == [2]


def test_dice_are_picked_only_when_interactive(stage):
    show_dice(stage).click("die1")
    stage.press("Space", "3")
    assert stage.run("log") == []
    stage.run("dice.interactive = true")
    stage.click("die1")
    stage.press("Right", "Space", "Home", "Left", "Return", "1", "6")
    assert stage.run("log") == [1, 2, 4, 0]
    assert stage.run("dice.selection.length") == 0


def test_dice_are_held_and_let_go(stage):
    show_dice(stage, "interactive: true; multiSelect: true").click("die4")
    assert stage.box("die4").y() < stage.box("die3").y()
    stage.press("1", "3", "1", "Return")
    assert stage.run("log")[-1] == "keep 2 4"
    assert stage.run("dice.values = [1, 2, 3]; dice.selection.join()") == "2"
    stage.press("Escape", "Return")
    assert stage.run("log")[-1] == "keep "


def test_a_roll_spares_held_dice_keeps_hidden_ones_hidden_and_lands_on_the_values(stage):
    show_dice(stage, "selection: [1]")
    each = "[0, 1, 2, 3, 4].map(n => dice.itemAt(n).{}).join()".format
    assert stage.run("dice.roll(); [log.join(), dice.rolling]") == ["rolled", False]
    stage.set_reduced_motion(False)
    during = stage.evaluate(f"log = []; dice.roll(); [{each('rolling')}, {each('shownValue')}]")
    assert during[0] == "true,false,true,true,true"
    assert during[1].split(",")[1::2] == ["1", "0"]
    stage.wait(lambda: stage.run("log") == ["rolled"])
    stage.wait(lambda: stage.run(each("shownValue")) == "3,1,6,0,6")
    assert stage.run(f"dice.roll([1]); dice.stop(); {each('rolling')}") == ",".join(["false"] * 5)


def test_dice_wrap_take_a_face_and_have_names(stage):
    show_dice(stage, "columns: 3; face: PlainLabel { required property int value; text: value }")
    assert stage.texts() == ["3", "1", "6", "6"]
    assert stage.box("die3").x() == stage.box("die0").x()
    assert stage.box("die").contains(stage.box("die4").adjusted(1, 1, -1, -1))
    names = stage.run("[2, 3].map(n => dice.itemAt(n).Accessible.name)")
    assert names == ["Die showing 6", "Hidden die"]


def test_the_gallerys_dice_can_be_held_thrown_and_scored(stage):
    stage.take_over(open_gallery()).click("dicePage")
    stage.press("1", "2", "3", "4", "5", "Return", "Return")
    stage.click("throw")
    assert {"18", "53"} <= set(stage.texts())
