"""The games with a board or dice, and the templates of `cavoke new`, at a phone's sizes."""

from random import Random

import pytest
from PySide6.QtCore import QTranslator

from launcher.authoring.phone_sizes import PHONE_SIZES
from launcher.game_window.game_texts import use_texts
from launcher.packages.languages import translation_in
from launcher.rules.python.rules import PythonRules
from launcher.system.folders import BUNDLED_GAMES, RESOURCES
from tests.games.chess.seated import Seated
from tests.games.liarsdice import positions as dice
from tests.games.staged_game import StagedGame
from tests.kit.stage import stage  # noqa: F401
from tests.support.phone_size import on_phone, phone_faults, wait_until_still

# ruff: noqa: F811

SMALLEST = PHONE_SIZES[-1]


@pytest.fixture
def in_spanish(stage, qapp):
    """Its words are the longest. Call it once the game has loaded.

    A translator in Python needs the GIL, which a `Stage` holds while QML loads on another thread.
    """

    def in_spanish(game):
        use_texts(translation_in(BUNDLED_GAMES / game / "client", ["es"]).texts)
        stage.view.engine().retranslate()

    others = qapp.findChildren(QTranslator)
    yield in_spanish
    for translator in set(qapp.findChildren(QTranslator)) - set(others):
        qapp.removeTranslator(translator)
        translator.setParent(None)


def start(stage, folder, seats, seat=0, **settings):
    logic = PythonRules.from_folder(folder).module
    state = logic.init_state(settings, list(seats), Random(1))
    return StagedGame(stage, folder, logic, state, seats, seat)


def test_tic_tac_toe_is_tapped_and_heard(stage, in_spanish):
    game = start(stage, BUNDLED_GAMES / "tictactoe", range(2), board_size=5)
    in_spanish("tictactoe")
    assert phone_faults(stage) == []
    assert {"Ann", "Bo", "Juegan las cruces"} <= set(stage.texts())
    for cell in range(4):
        stage.click(f"cell{cell}")
        if cell < 3:
            game.move(1, str(5 + cell))
    assert game.sounds == ["cross", "nought"] * 3 + ["win"]
    assert phone_faults(stage) == []
    # A jump, as in a replay, is silent.
    game.state, game.result, game.sounds = "OO XX    ", None, []
    game.show()
    stage.settle()
    game.move(0, "8")
    game.move(1, "2")
    assert game.sounds == ["cross", "lose"]
    wait_until_still(stage)


def test_chess_fits_with_clocks_a_promotion_and_the_result(stage, in_spanish):
    clocks = {seat: {"seconds": 3700, "running": False} for seat in "01"}
    game = Seated(stage, "7k/P5pp/8/8/8/8/8/K7 w - -", clocks=clocks)
    in_spanish("chess")
    assert phone_faults(stage) == []
    for size in PHONE_SIZES:
        on_phone(stage, size)
        assert stage.box("board0").width() >= (31 if size == SMALLEST else 44)
    stage.click("flip")
    assert game.square("a1").y() < game.square("a8").y()
    game.click("a7", "a8")
    assert phone_faults(stage) == []
    stage.click("promotion0")
    assert game.sent == ["a7a8q"]
    game.play("a8=Q")
    stage.wait(lambda: stage.item("result").property("shown"))
    assert phone_faults(stage) == []


def test_bingo_fits_a_crowd_and_stands_still_between_balls(stage, in_spanish):
    game = start(stage, BUNDLED_GAMES / "bingo", [2, *range(3, 10)], seat=9, draw_ms=1000)
    in_spanish("bingo")
    state, card = game.state, game.state.cards[9]
    on_phone(stage)
    stage.set_reduced_motion(False)
    state.drum = [card[0], card[0]]
    game.logic.tick(state, Random(0))
    game.show()
    stage.click("cell0")
    assert state.marks[9] == "100000000" and game.sounds == ["draw", "mark"]
    game.move(2, "bingo")
    assert phone_faults(stage) == []
    assert stage.shows("standing9") and not stage.shows("standing8")
    state.called, state.penalties[2] = [*state.called, *state.cards[2]], 0
    game.move(2, "bingo")
    assert phone_faults(stage) == []
    wait_until_still(stage)


@pytest.mark.parametrize("count", [3, 8])
def test_liars_dice_fits_a_bid_and_a_challenge(stage, in_spanish, count):
    state = dice.play(dice.rolled(*["12345"] * count, wild_ones=False), "2 4", "3 4", "4 4")
    game = StagedGame(stage, dice.FOLDER, dice.logic, state, state.counts, state.turn)
    in_spanish("liarsdice")
    assert phone_faults(stage) == []
    stage.click("face5")
    stage.click("more")
    assert "Apostar 5 seises" in stage.texts()
    stage.click("liar")
    assert game.state.challenge and phone_faults(stage) == []
    wait_until_still(stage)


@pytest.mark.parametrize(
    ("template", "players", "settings"),
    [
        ("board", 2, {}),
        ("cards", 4, {"cards": 7}),
        ("dice", 3, {"rounds": 5}),
        ("stones", 2, {"rows": 4}),
    ],
)
def test_a_template_fits(stage, template, players, settings):
    start(stage, RESOURCES / "templates" / template, range(players), **settings)
    assert phone_faults(stage) == []


def test_stones_are_shown_by_one_tap_and_taken_by_a_second(stage):
    game = start(stage, RESOURCES / "templates" / "stones", range(2), rows=2)
    on_phone(stage)
    stage.click("stone11")
    assert game.state.rows == [2, 3] and "Tap again to take 2" in stage.texts()
    stage.click("stone11")
    assert game.state.rows == [2, 1]
