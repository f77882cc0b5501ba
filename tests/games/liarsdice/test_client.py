from itertools import combinations

from tests.games.liarsdice.positions import FOLDER, logic, play, rolled
from tests.games.staged_game import StagedGame


def sit(stage, state, **options):
    return StagedGame(stage, FOLDER, logic, state, state.counts, **options)


def test_only_a_raise_can_be_made_up_by_mouse_or_keys(stage):
    game = sit(stage, play(rolled("125", "346"), "2 4"), seat=1)
    assert "Bid 3 fours" in stage.texts()
    stage.click("face3")
    stage.click("fewer")
    assert "Bid 2 fives" in stage.texts()
    stage.click("more")
    stage.click("raise")
    game.move(0, "5 5")
    stage.press("1", "Up", "Up", "2", "Return")
    assert game.state.bids[1::2] == [(1, 3, 5), (1, 6, 2)]
    game.move(0, "6 5")
    stage.press("3")
    assert "Bid 6 sixes" in stage.texts()


def test_a_challenge_shows_the_dice_until_the_player_goes_on(stage):
    game = sit(stage, play(rolled("125", "346"), "6 6"), seat=1)
    assert "No bid is higher" in stage.texts()
    assert stage.item("dice0-0").property("value") == 0
    stage.press("Return", "L")
    assert {"You challenged", "Found 2: a lie", "Ann loses a die"} <= set(stage.texts())
    assert [stage.item(f"dice0-{n}").property("dimmed") for n in range(3)] == [False, True, True]
    stage.click("next")
    assert "Waiting for Ann" in stage.texts()
    game.move(0, "next")
    assert "Ann opens the bidding" in stage.texts()
    assert game.sounds[-2:] == ["challenge", "roll"]


def test_a_challenge_stays_on_show_for_one_who_is_out_and_before_the_result(stage):
    game = sit(stage, play(rolled("2", "3", "4"), "3 6"))
    for seat, move in [(1, "liar"), (1, "next"), (2, "next")]:
        game.move(seat, move)
    assert {"Found 0: a lie", "You are out"} <= set(stage.texts())
    game.state.dice |= {1: [2], 2: [2]}
    game.move(1, "1 2")
    game.move(2, "liar")
    assert "Found 2: true" in stage.texts()
    assert not stage.item("result").property("shown")
    stage.wait(lambda: "Bo wins" in stage.texts())
    assert game.sounds[-1] == "lose"


def test_two_to_eight_players_fit_at_any_size(stage):
    game = sit(stage, rolled(*["12345"] * 8), seat=-1)
    for count in (2, 4, 6, 7, 8):
        game.state = rolled(*["12345"] * count)
        game.show()
        for size in [(380, 420), (360, 740), (1400, 800)]:
            stage.view.resize(*size)
            stage.wait(lambda size=size: stage.view.rootObject().height() == size[1])
            seats = [stage.box(f"seat{n}").united(stage.box(f"dice{n}-")) for n in range(count)]
            boxes = [*seats, stage.box("tray")]
            assert all(stage.view.rootObject().boundingRect().contains(box) for box in boxes)
            assert not any(a.intersects(b) for a, b in combinations(boxes, 2)), (count, size)
