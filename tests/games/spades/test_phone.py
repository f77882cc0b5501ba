from tests.games.spades.positions import fresh, holding, logic
from tests.games.spades.test_client import sit
from tests.support.phone_size import PHONE_SIZES, on_phone, phone_faults, wait_until_still

# Sideways, the page's bar takes width.
BESIDE_THE_BAR = (768, 330)


def overlaps(stage, *names):
    names = [*names, "hand", "showSheet", *(f"seat{seat}" for seat in range(4))]
    found = []
    for size in [*PHONE_SIZES, BESIDE_THE_BAR]:
        found += phone_faults(stage, [size])
        found += [(size, *pair) for pair in stage.overlaps(names)]
    return found


def test_bidding_and_a_trick_by_taps(stage):
    game = sit(stage, fresh())
    assert overlaps(stage, "bidding") == []
    stage.click("bid13")
    stage.click("confirmBid")
    assert game.state.deal.bids[0] == 13
    for seat in (1, 2, 3):
        game.move(seat, "bid 0")
    on_phone(stage)
    card = logic.view(game.state, 0)["playable"][0]
    stage.click(stage.corner(f"hand{stage.item('hand').property('cards').index(card)}"))
    assert card not in game.state.deal.hands[0]
    for seat in (1, 2):
        game.move(seat, logic.legal_moves(game.state, seat)[0])
    assert overlaps(stage, "trick0") + overlaps(stage, "trick1") + overlaps(stage, "trick2") == []
    stage.set_reduced_motion(False)
    wait_until_still(stage)


def test_the_score_sheet_and_the_next_deal_by_taps(stage):
    game = sit(stage, holding("AH", "2H", "3H", "4H", bids=(3, 0, 3, 7), tricks=(3, 0, 3, 6)))
    on_phone(stage)
    stage.click("showSheet")
    assert "Nothing has been scored yet." in stage.texts()
    assert phone_faults(stage) == []
    stage.click("peekClose")
    stage.click("hand0")
    for seat, card in [(1, "2H"), (2, "3H"), (3, "4H")]:
        game.move(seat, card)
    stage.click("trick0")
    assert "Deal 1 is over" in stage.texts()
    assert phone_faults(stage) == []
    stage.click("outcomeAction")
    assert game.state.deal.ready == [0]
