from tests.games.doudizhu.positions import FOLDER, SEATS
from tests.games.staged_game import StagedGame
from tests.support.phone_size import PHONE_SIZES, on_phone, phone_faults, wait_until_still


def sit(stage, game, match, seat=0):
    return StagedGame(stage, FOLDER, game.module, match, SEATS, seat)


def test_bidding_and_the_chart_by_taps(stage, game):
    table = sit(stage, game, game.after(game.dealt(deals=6), "bid 1", "pass"), seat=2)
    assert phone_faults(stage) == []
    stage.click("showChart")
    assert {kind.title for kind in game.combinations.KINDS} <= set(stage.texts())
    assert phone_faults(stage, [PHONE_SIZES[0], PHONE_SIZES[-1]]) == []
    stage.click("chartClose")
    stage.click("bid3")
    assert table.state.deal.landlord == 2
    assert game.module.roles(game.module.public_view(table.state))[1:] == ["Peasant", "Landlord"]


def test_twenty_cards_are_played_out_by_taps_and_sweeps(stage, game):
    hands = "33344456789TJQKA22BR", "555666789TJQKA2", "347899TTJJQKA2"
    table = sit(stage, game, game.holding(*hands))
    on_phone(stage)
    # From the aces' row to the next, over 10 to A.
    stage.drag(stage.corner("hand4"), stage.corner("hand8"))
    assert "Chain, 10 to ace" in stage.texts()
    stage.click("play")
    table.move(1, "pass")
    table.move(2, "pass")
    for index in (4, 5, *range(9, 15)):
        stage.click(stage.corner(f"hand{index}"))
    stage.click("play")
    table.move(1, "play 5556667T")
    table.move(2, "pass")
    names = ["hand", "counter", "showChart", "status", "pass", "play"]
    names += [f"{part}{seat}" for part in ("player", "last") for seat in SEATS]
    for size in PHONE_SIZES:
        assert phone_faults(stage, [size]) == []
        assert stage.overlaps(names) == []
    stage.set_reduced_motion(False)
    wait_until_still(stage)
    stage.set_reduced_motion(True)

    stage.click("hint")
    assert "Rocket" in stage.texts()
    for ranks in ("22", "7", "6", "5"):
        stage.click("play")
        table.move(1, "pass")
        table.move(2, "pass")
        for index in range(len(ranks)):
            stage.click(stage.corner(f"hand{index}"))
    stage.click("play")
    stage.wait(lambda: "You win!" in stage.texts())
    assert phone_faults(stage) == []
