from itertools import combinations

from tests.games.spades.positions import FOLDER, fresh, holding, logic, play_on
from tests.games.staged_game import StagedGame


def sit(stage, state, **options):
    return StagedGame(stage, FOLDER, logic, state, range(4), **options)


def on_table(stage):
    return [stage.item(f"trick{seat}").property("card") for seat in range(4)]


def test_a_bid_is_picked_and_then_confirmed(stage):
    game = sit(stage, fresh())
    stage.press("Return", "1", "2")
    assert "Bid 12" in stage.texts()
    stage.press("N", "Right", "Down")
    assert "Bid 6" in stage.texts()
    stage.click("bid0")
    stage.press("S")
    assert "Nothing has been scored yet." in stage.texts()
    stage.press("Return")
    assert not stage.item("peek").property("shown")
    assert game.state.deal.bids[0] is None
    stage.click("confirmBid")
    assert game.state.deal.bids[0] == 0
    assert game.sounds == ["deal", "turn", "nil"]


def test_a_finished_trick_stays_on_show_after_the_next_lead(stage):
    game = sit(stage, holding("AS 5H 2C", "KS 3H 3C", "2S 4H 5C", "AH 6C 7C"))
    stage.click(stage.corner("hand0"))
    assert "You cannot lead a spade until one has been played." in stage.texts()
    stage.click(stage.corner("hand1"))
    for seat, card in [(1, "3H"), (2, "4H"), (3, "AH"), (3, "6C")]:
        game.move(seat, card)
    assert on_table(stage) == ["5H", "3H", "4H", "AH"]
    assert "<b>Femi</b> takes the trick" in stage.texts()
    stage.wait(lambda: on_table(stage) == ["", "", "", "6C"])
    assert "Play a club" in stage.texts()
    assert stage.shows("lastTrick")
    stage.press("Return", "Return")
    assert game.state.deal.hands[0] == ["AS"]


def test_the_score_sheet_follows_the_last_trick_and_leads_to_the_next_deal(stage):
    game = sit(stage, holding("AH", "2H", "3H", "4H", bids=(3, 0, 3, 7), tricks=(3, 0, 3, 6)))
    for seat, card in enumerate(["AH", "2H", "3H", "4H"]):
        game.move(seat, card)
    logic.apply_move(game.state, 1, "next", None)
    game.move(2, "next")
    assert not stage.item("outcome").property("shown")
    stage.click("trick0")
    assert {"Deal 1 is over", "61", "30", "Bid 7, took 6 · Nil made"} <= set(stage.texts())
    stage.press("Return")
    assert "Waiting for <b>Femi</b>" in stage.texts()
    for seat, move in [(3, "next"), (1, "3"), (2, "3"), (3, "3")]:
        game.move(seat, move)
    stage.press("4", "Return")
    assert game.state.deal.bids == [4, 3, 3, 3]


def test_the_winners_are_told(stage):
    game = sit(stage, holding("AH", "2H", "3H", "4H", tricks=(3, 3, 3, 3), target=50), seat=2)
    for seat, card in enumerate(["AH", "2H", "3H", "4H"]):
        game.move(seat, card)
    stage.click("trick0")
    assert {"You win!", "Reached 50 points"} <= set(stage.texts())
    assert game.sounds[-1] == "win"


def test_nothing_overlaps_for_a_player_or_a_spectator_at_any_size(stage):
    game = sit(stage, play_on(fresh(), 11))
    names = ["seat0", "seat1", "seat2", "seat3", "lastTrick"]
    for game.seat in (0, -1):
        game.show()
        for size in [(380, 420), (360, 740), (1400, 800)]:
            stage.view.resize(*size)
            stage.wait(lambda size=size: stage.view.rootObject().height() == size[1])
            boxes = [stage.box(name) for name in names]
            cards = [stage.box(f"trick{seat}") for seat in range(4)]
            assert all(stage.view.rootObject().boundingRect().contains(box) for box in boxes)
            assert not any(a.intersects(b) for a, b in combinations(boxes, 2))
            assert not any(card.intersects(box) for card in cards for box in boxes)
