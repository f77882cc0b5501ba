import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QAccessible

from launcher.system.folders import RESOURCES
from tests.support.phone_size import on_phone

# Three columns and four rows. The piece on b1 may go to a2, or take on c2.
DRAUGHTS = """columns: 3; rows: 4; pieces: "b.." + "..." + "..b" + ".ww"
    moves: [{from: 10, to: 6, text: "b1a2"}, {from: 10, to: 8, text: "b1c2"}]"""


def show_board(stage, body=DRAUGHTS):
    stage.show(f"""TableBoard {{
        id: board; objectName: "b"; focus: true; anchors.fill: parent
        onChosen: move => root.note(move.text)
        onClicked: cell => root.note(cell)
        {body}
    }}""")


def stands_on(stage, piece, cell):
    return stage.box(f"bPiece{piece}") == stage.box(f"b{cell}")


@pytest.mark.parametrize("flipped", ["false", "true"])
def test_a_move_is_made_by_two_clicks_or_a_drag(stage, flipped):
    show_board(stage, f"{DRAUGHTS}; flipped: {flipped}")
    assert (stage.point("b0").y() > stage.point("b11").y()) == (flipped == "true")
    stage.click("b10")
    assert stage.shows("bMark6") and stage.shows("bMark8")
    stage.click("b8")
    assert stands_on(stage, 10, 8)
    stage.run("board.clear()")
    assert stands_on(stage, 10, 10)
    stage.drag(stage.point("b10"), stage.point("b6"))
    assert stage.run("log") == ["b1c2", "b1a2"]


@pytest.mark.parametrize(("height", "log"), [(140, ["b1a2"]), (240, [9, 7])])
def test_a_finger_may_miss_a_cell_only_if_that_is_small(stage, height, log):
    show_board(stage)
    on_phone(stage, (400, height))
    stage.click(stage.point("b9", 0.95))
    stage.click(stage.point("b7", 0.05))
    assert stage.run("log") == log


def test_nothing_but_a_listed_move_is_chosen(stage):
    show_board(stage)
    for end in (stage.point("b7"), QPoint(2, 2)):
        stage.drag(stage.point("b10"), end)
        assert stands_on(stage, 10, 10)
    stage.drag(stage.point("b11"), stage.point("b8"))
    for cell in ("b10", "b10", "b6"):
        stage.click(cell)
    assert stage.run("log") == [10, 6]
    stage.click("b10")
    stage.run("board.interactive = false")
    stage.click("b6")
    assert stage.run("[board.selected, log.length]") == [-1, 2]


def test_keys_follow_the_screen_and_the_coordinates(stage):
    show_board(stage, f"{DRAUGHTS}; flipped: true; coordinates: true")
    stage.press("Space")
    assert stage.box("bCursor") == stage.box("b10")
    stage.press("Space", "Up", "Down", "Left", "Left", "Return")
    stage.press("B", "1", "Space", "Escape", "A", "2", "Space")
    stage.press("PgDown", "Space", "PgUp", "Space")
    assert stage.run("log") == ["b1c2", 6, "b1a2"]


def test_pieces_slide_even_when_crowned_and_taken_ones_go(stage):
    show_board(stage)
    mover = stage.item("bPiece10")
    stage.set_reduced_motion(False)
    stage.evaluate("board.pieces = 'b...W......w'; board.lastMove = [10, 4]; board._follow()")
    assert stage.item("bPiece4") is mover and mover.property("piece") == "W"
    assert not stands_on(stage, 4, 4)
    stage.wait(lambda: stands_on(stage, 4, 4))
    stage.wait(lambda: not _fading(mover))
    stage.run("board.pieces = [null, 'b', '', ' ', 'W']")
    stage.wait(lambda: stands_on(stage, 1, 1))


def _fading(piece):
    return any(item.property("taken") for item in piece.parentItem().childItems())


def test_a_click_anywhere_in_a_column_drops_a_piece(stage):
    show_board(
        stage,
        """columns: 7; rows: 6; drops: true; moves: [{to: 38, text: "4"}]
        face: PlainLabel { required property string piece; text: piece }
        ground: PlainLabel { required property int cell; text: "hole"; visible: cell === 3 }""",
    )
    stage.click("b3")
    stage.click("b4")
    stage.run("board.pieces = '.'.repeat(38) + 'R'")
    assert stage.run("log") == ["4", 4]
    stage.wait(lambda: stands_on(stage, 38, 38))
    assert sorted(stage.texts()) == ["R", "hole"]


def test_a_screen_reader_can_read_and_play_it(stage):
    show_board(stage, DRAUGHTS + '; describe: piece => piece === "w" ? "white" : "black"')
    cells = [QAccessible.queryAccessibleInterface(stage.item(f"b{cell}")) for cell in (10, 8)]
    cells[0].actionInterface().doAction("Press")
    assert [cell.text(QAccessible.Name) for cell in cells] == [
        "b1, white",
        "c2, black, possible move",
    ]
    cells[1].actionInterface().doAction("Press")
    assert stage.run("[log, board.cellOf('c2'), board.cellOf('d1')]") == [["b1c2"], 8, -1]


def test_a_clock_shows_its_seat_and_runs_on_between_updates(stage):
    stage.show('TableClock { id: clock; objectName: "clock"; seat: 1 }')
    assert not stage.shows("clock")
    shown = {3600: "1:00:00", 299.2: "5:00", 61: "1:01", 9.95: "0:10", 9.41: "0:09.5", 0: "0:00.0"}
    for seconds, text in shown.items():
        stage.run(f"clock.clocks = {{1: {{seconds: {seconds}, running: false}}}}")
        assert stage.texts() == [text]
    update = "clock.clocks = {0: {seconds: 50, running: false}, 1: {seconds: 0.2, running: true}}"
    stage.run(update)
    stage.wait(lambda: stage.texts() == ["0:00.0"])
    assert stage.evaluate(f"{update}; [clock.seconds, clock.low]") == [0, True]
    assert stage.run("clock.seat = 0; [clock.text, clock.low]") == ["0:50", False]
    due = 'clock.resources.find(each => each.objectName === "tenths").interval'
    assert stage.evaluate(f"clock.clocks = {{0: {{seconds: 50.03, running: true}}}}; {due}") == 31


def test_the_gallerys_board_can_be_played(stage):
    stage.load(RESOURCES / "gallery" / "DemoBoard.qml")
    for start, end in ((42, 35), (21, 28), (35, 21)):
        stage.drag(stage.point(f"board{start}"), stage.point(f"board{end}"))
        stage.settle()
    assert stage.run("[cells[21], cells[28], white.running, red.running]") == ["w", ".", 0, 1]
