from tests.support.driven_table import pump_until

# A hand leaves only the corner of a card uncovered.
CORNER = (0.14, 0.2)


def shown_event(table):
    return (table.get("board", "view") or {}).get("event")


def wait_for_turn(open_game):
    """The view, once it is this seat's turn and the window shows it. None at the end."""
    if not open_game.wait_for_moves():
        return None
    view = open_game.view
    pump_until(lambda: shown_event(open_game.table) == view["event"], "the window to catch up")
    return view


def lead_by_mouse(open_game, view):
    """As the landlord with twenty cards, high to low on the screen."""
    table, cards = open_game.table, view["cards"][::-1]
    table.wait_for("status", "text", "Your lead: play any combination")
    table.wait_for("stake", "text", "3")
    table.wait_for(f"player{view['seat']}", "note", "Landlord")

    table.click("hand5", *CORNER)
    table.click("hand19", *CORNER)
    table.wait_for("status", "text", "Not a combination")
    table.click("play")
    table.wait_for("refusal", "text", "A pair is two cards of the same rank.")
    table.press("Escape")

    table.click("hint")
    table.wait_for("hint", "text", f"Hint 1/{len(view['hints'])}")
    table.press("H")
    table.wait_for("hint", "text", f"Hint 2/{len(view['hints'])}")
    table.press("Escape")

    # The first on the screen of two alike is not the one that its rank alone would take.
    index = next(index for index in range(19) if cards[index][0] == cards[index + 1][0])
    table.click(f"hand{index}", *CORNER)
    table.wait_for_text("Solo ")
    with open_game.moving():
        table.click("play")
    assert set(cards) - set(open_game.view["cards"]) == {cards[index]}


def test_a_whole_deal_by_clicks_and_keys(arrive, game):
    ann = arrive("Ann")
    # A bot that bids 3 first takes the landlord's cards, which this test needs.
    for _ in range(30):
        open_game = ann.play_bots("doudizhu")
        if wait_for_turn(open_game)["phase"] == "bidding":
            break
        ann.windows.close_all()
    table = open_game.table
    with open_game.moving():
        table.click("bid3")
    lead_by_mouse(open_game, wait_for_turn(open_game))

    while view := wait_for_turn(open_game):
        for ranks in view["hints"][:1]:
            table.press(*ranks)
            table.wait_for("status", "text", game.classify(ranks).name)
        with open_game.moving():
            table.press("Return")

    view = open_game.view
    won = view["players"][view["seat"]]["points"] > 0
    table.wait_for_text("You win!" if won else "The peasants win")
    table.wait_for_text("Winning bid")
    # Bots this quick outrun the window, and a skipped step is rightly silent.
    assert open_game.sounds
    assert ("lose.wav" if won else "win.wav") not in open_game.sounds

    ann.windows.close_all()
    open_game.sounds.clear()
    replay = ann.open_replay(open_game.session_id).table
    replay.click("replayLast")
    replay.wait_for_text("Winning bid")
    replay.click("replayFirst")
    replay.wait_for_text("No bid yet")
    replay.wait_for("score", "shown", False)
    assert not {"win.wav", "lose.wav", "play.wav"} & set(open_game.sounds)


def test_a_match_goes_on_to_the_next_deal_in_front_of_a_spectator(arrive):
    ann, bob = arrive("Ann"), arrive("Bob")
    room = ann.open_room("doudizhu", settings={"deals": 2, "card_counter": False})
    for _ in range(2):
        ann.api.add_bot(room.session_id)
    ann.api.start(room.session_id)
    bob.api.join_room(room.invite_code)
    open_game = ann.open(room.session_id)
    table = open_game.table
    while (moves := open_game.wait_for_moves()) != ["next"]:
        with open_game.moving():
            ann.connection.feed.send_move(room.session_id, moves[-1], 0)

    table.wait_for_text("Deal 1 of 2. ")
    assert not table.shows("counter")
    watching = bob.open(room.session_id).table
    watching.wait_for_text("Winning bid")
    assert not watching.shows("scoreAction")

    table.click("scoreAction")
    for window in (table, watching):
        window.wait_for_text("Deal 2 of 2")
        window.wait_for("score", "shown", False)
    assert set(watching.get("hand", "cards")) == {""}
