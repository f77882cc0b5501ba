from copy import deepcopy

from launcher.protocol.table import GameResult
from tests.games.lastcard.positions import Position, flow
from tests.games.lastcard.seated import Seated
from tests.support.screen_audit import contrast

SPARE = "G1 G2 G3"


def test_a_card_that_does_not_fit_is_explained(stage):
    game = Seated(stage, Position("R1 G2 G3", SPARE))
    game.click_card("G2")
    assert "Play a red card, any 5 or a wild, or draw." in stage.texts()
    game.click_card("R1")
    assert not any("or draw." in text for text in stage.texts())


def test_a_wild_asks_for_a_colour_and_can_be_taken_back(stage):
    game = Seated(stage, Position("WW B1 B2 G1", SPARE))
    game.click_card("WW")
    stage.press("Escape")
    assert game.position.counts == [4, 3]
    stage.press("End", "Space", "Return")
    assert game.position.state.color == "B"
    assert stage.item("color").property("text") == "Blue"


def test_the_colours_names_can_be_read(stage):
    Seated(stage, Position("WW B1", SPARE)).click_card("WW")
    for tile in (stage.item(f"chooser{n}") for n in range(4)):
        assert contrast(tile.property("color"), tile.property("ink")) >= 4.5


def test_the_first_colour_must_be_chosen(stage):
    position = Position(SPARE, SPARE, stock="WW B1")
    flow.turn_first_card(position.state, position.rng)
    game = Seated(stage, position)
    stage.press("Escape")
    stage.click("chooser1")
    assert game.position.state.color == "Y"
    stage.press("D")
    assert game.position.counts == [4, 3]


def test_draw_by_the_pile_then_keep_by_key(stage):
    game = Seated(stage, Position(SPARE, SPARE, stock="R9 B1"))
    stage.click("stock")
    assert "Play the card you drew, or keep it" in stage.texts()
    assert stage.item("news").property("text").startswith("Ann drew a ")
    stage.press("D", "K")
    assert (game.position.counts, game.position.state.current) == ([4, 3], 1)


def test_a_call_made_in_advance_goes_with_the_card(stage):
    game = Seated(stage, Position("R1 R2", SPARE))
    stage.click("call")
    game.click_card("R1")
    assert game.position.state.exposed == -1
    assert game.sounds == ["play", "last-card"]


def test_a_late_call_and_a_catch(stage):
    game = Seated(stage, Position("R1 R2", "R3 R4", SPARE))
    game.click_card("R1")
    stage.press("L")
    assert game.position.state.exposed == -1
    game.move(1, "play R3")
    stage.click("catch")
    assert game.position.counts == [1, 3, 3]


def test_a_challenge_shows_the_hand_until_it_is_closed(stage):
    game = Seated(stage, Position("WF R1 Y8", SPARE, SPARE).move(0, "play WF G"), seat=1)
    stage.press("X")
    assert "A bluff! Ann held red." in stage.texts()
    assert stage.item("evidenceCard").property("cards") == ["R1", "Y8"]
    stage.press("Escape")
    assert not stage.shows("evidence")
    assert game.position.counts == [6, 3, 3]


def test_a_round_is_explained_and_the_next_begins(stage):
    game = Seated(stage, Position("R1", "WW G7", match=True))
    game.click_card("R1")
    assert {"You win round 1", "Went out: +57", "Cards worth 57"} <= set(stage.texts())
    stage.press("Return")
    game.move(1, "next")
    assert stage.item("hand").hasActiveFocus() or stage.item("chooser").property("shown")


def test_a_resignation_ends_the_game_on_screen(stage):
    game = Seated(stage, Position(SPARE, SPARE))
    game.show(GameResult([1], "Ann resigned."))
    assert {"Bo wins", "Ann resigned."} <= set(stage.texts())
    assert not stage.shows("draw")


def test_a_spectator_hears_the_call_and_has_nothing_to_press(stage):
    game = Seated(stage, Position("R1 R2", SPARE), seat=-1)
    game.move(0, "play R1")
    assert not any(stage.shows(name) for name in ("draw", "call", "catch"))
    game.move(0, "call")
    assert game.sounds == ["play", "last-card"]


def test_cards_fly_for_a_move_but_not_for_a_repeat_a_step_back_or_a_new_seat(stage):
    game = Seated(stage, Position(f"RD {SPARE}", SPARE, SPARE), seat=1)
    stage.set_reduced_motion(False)
    start = deepcopy(game.position)
    flights, was_busy = stage.item("flights"), []
    flights.busyChanged.connect(lambda: was_busy.append(flights.property("busy")))
    game.move(0, "play RD")
    assert any(was_busy)
    assert game.sounds == ["special", "draw"]
    game.show()
    game.position = start
    game.show()
    game.seat = 2
    game.move(0, "play RD")
    assert game.sounds == ["special", "draw"]
    stage.wait(lambda: not flights.property("busy"))


def test_ten_players_and_thirty_cards_fit_the_smallest_table(stage):
    Seated(stage, Position(" ".join(flow.DECK[::3][:30]), *[SPARE] * 9))
    window = stage.view.contentItem().boundingRect()
    assert all(window.contains(stage.point(f"hand{n}", 0.25, 0.36)) for n in range(30))
    names = [*(f"seat{n}" for n in range(10)), "stock", "discards", "call", "draw", "hand"]
    assert stage.overlaps(names) == []
