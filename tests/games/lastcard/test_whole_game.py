def play_card(table, view, by_keys):
    card = view["playable"][0]
    index = table.get("hand", "cards").index(card)
    if by_keys:
        table.press("Home", *["Right"] * index, "Space")
    else:
        table.click(f"hand{index}", 0.14, 0.2)
    if card[0] == "W":
        table.click("chooser2")


def test_a_game_against_bots_by_clicks_and_keys(arrive):
    # With automatic calls nobody moves out of turn, so a view holds until we act on it.
    game = arrive("Ann").play_bots("lastcard", players=4, settings={"auto_call": True})
    table, turns = game.table, 0
    while game.wait_for_moves():
        view, turns = game.view, turns + 1
        table.wait_for("flights", "latest", view["events"][-1]["number"])
        with game.moving():
            if view["phase"] == "color":
                table.click("chooser0")
            elif view["playable"]:
                play_card(table, view, by_keys=turns % 2)
            elif turns % 2:
                table.press("D")
            else:
                table.click("stock")
    won = game.result.winners == [game.view["seat"]]
    table.wait_for_text("You win!" if won else " wins")
    table.wait_for_text(f"Went out: +{sum(game.view['points'].values())}")
