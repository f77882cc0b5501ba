from tests.games.chess.seated import PLAYERS, Seated


def test_moves_are_sent_by_click_drag_and_key(stage):
    game = Seated(stage)
    game.click("e2", "e5", "e2", "e4")
    game.play("e4")
    game.click("e7", "e5")
    game.play("d5")
    stage.drag(game.square("e4"), game.square("d5"))
    game.play("exd5 e6")
    stage.press("F", "1", "Space", "B", "5", "Return")
    game.play("Bb5+")
    assert game.sent == ["e2e4", "e4d5", "f1b5"]
    assert game.sounds == ["move", "move", "capture", "move", "check"]
    assert {"In check", "+1", PLAYERS[1].name} <= set(stage.texts())
    assert stage.run("[Array.from(board.lastMove), Array.from(board.alarms)]") == [[61, 25], [4]]


def test_a_promotion_asks_and_can_be_put_back(stage):
    game = Seated(stage, "4k3/8/8/8/8/8/1p6/6K1 b - -", seat=1)
    game.click("b2", "b1")
    stage.press("Escape")
    assert stage.box("boardPiece49") == stage.box("board49")
    game.click("b2", "b1")
    stage.click("promotion3")
    assert game.sent == ["b2b1n"]
    game.cavoke.refuse("Too late.")
    assert stage.box("boardPiece49") == stage.box("board49") and "Too late." in stage.texts()
    game.click("b2", "b1")
    game.play("Kd7")
    assert not stage.item("promotion").property("shown")


def test_the_board_follows_the_seat_and_the_preferences(stage):
    game = Seated(stage, seat=1, preferences={"coordinates": True})

    def is_white_below():
        return game.square("a1").y() > game.square("a8").y()

    assert not is_white_below() and "h" in stage.texts()
    stage.press("X")
    assert is_white_below()
    stage.click("flip")
    walnut = stage.run("board.darkColor")
    game.show(preferences={"coordinates": False, "own_side": False, "board": "Blue"})
    stage.wait(is_white_below)
    assert "h" not in stage.texts() and stage.run("board.darkColor") != walnut


def test_a_spectator_sees_everything_at_any_size_and_then_the_result(stage):
    clocks = {seat: {"seconds": 61, "running": False} for seat in "01"}
    game = Seated(stage, seat=-1, clocks=clocks)
    game.click("f2", "f3")
    for size in ((360, 720), (380, 420), (720, 360), (1200, 800)):
        stage.view.resize(*size)
        stage.wait(lambda width=size[0]: stage.run("width") == width)
        board, *others = map(stage.box, ("board", "clock0", "clock1", "flip"))
        assert all(map(stage.view.contentItem().boundingRect().contains, (board, *others)))
        assert board.width() > 280 and not any(map(board.intersects, others))
    game.play("f3 e5 g4 Qh4")
    stage.wait(lambda: "Checkmate" in stage.texts())
    assert (game.sent, game.sounds[-1]) == ([], "win")
