import pytest

from tests.games.lastcard.positions import Position, flow
from tests.games.lastcard.seated import Seated
from tests.support.phone_size import PHONE_SIZES, on_phone, phone_faults, wait_until_still

SPARE = "G1 G2 G3"


def test_a_round_by_taps_while_the_phone_is_turned(stage):
    game = Seated(stage, Position("WW R1", "B7 G2 G3", stock="Y1 Y2 Y3"))
    assert phone_faults(stage) == []
    stage.click("call")
    game.click_card("WW")
    assert phone_faults(stage) == []
    stage.click("chooser3")
    assert game.position.state.exposed == -1
    game.move(1, "play B7")
    on_phone(stage)
    stage.click("draw")
    game.move(1, "draw")
    game.click_card("Y1")
    assert "Play a blue card, any 7 or a wild, or draw." in stage.texts()
    assert phone_faults(stage) == []
    game.position.state.hands[0] = ["B1"]
    game.show()
    game.click_card("B1")
    assert "You win!" in stage.texts()
    assert phone_faults(stage) == []


@pytest.mark.parametrize("others", [3, 9])
def test_a_full_table_fits_and_lies_still(stage, others):
    position = Position(" ".join(flow.DECK[::5][:20]), *[SPARE] * (others - 1), "WF R1")
    position.state.current = others
    Seated(stage, position.move(others, "play WF G"))
    names = [f"seat{seat}" for seat in range(others + 1)]
    names += ["stock", "discards", "call", "draw", "challenge", "catch", "prompt", "hand"]
    for size in PHONE_SIZES:
        assert phone_faults(stage, [size]) == []
        assert stage.overlaps(names) == []
    stage.set_reduced_motion(False)
    wait_until_still(stage)
