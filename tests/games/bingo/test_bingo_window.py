"""Rounds played through the real QML."""

from launcher.protocol.sessions import Move, SessionOptions


def mark_with_keys(table, place):
    table.press("Up", "Up", "Up", "Left", "Left")
    table.press(*["Down"] * (place // 3), *["Right"] * (place % 3), "Space")


def test_a_round_is_marked_and_won_by_clicks_and_keys(arrive):
    ann, bob = arrive("Ann"), arrive("<b>Bob</b> %1")
    room = ann.open_room("patient-bingo", bob, settings={"draw_ms": 100})
    ann.api.start(room.session_id)
    game = ann.open(room.session_id)
    table, card = game.table, game.view["card"]
    table.wait_for_text("Eyes down!")
    bob.api.send_move(room.session_id, Move(move="bingo"))

    for turn in range(9):
        place = markable(game.wait_for_view(markable))[0]
        table.wait_for(f"lamp{card[place]}", "lit", True)
        if turn % 2:
            mark_with_keys(table, place)
        else:
            table.click(f"cell{place}")
        table.wait_for(f"cell{place}", "marked", True)
    table.wait_for("ticketNote", "text", "Full!")
    ann.windows.set_reduced_motion(False)
    table.press("B")

    table.wait_for("verdict", "text", "Bingo! You win")
    assert game.result.winners == [0]
    assert all(table.get(f"lamp{number}", "lit") for number in card)
    assert table.get("standing1", "toGo") == 9 and "<b>Bob</b> %1" in table.texts()
    game.wait_for_sound("win.wav")
    assert {"mark.wav", "tick.wav"} <= set(game.sounds)

    # A jump through the replay shows the position and makes no sound.
    replay = bob.open_replay(room.session_id)
    replay.table.click("replayLast")
    replay.table.wait_for("verdict", "text", "Bingo! Ann wins")
    assert replay.table.get("verdictDetail").startswith("The card was full after")
    replay.table.click("replayFirst")
    replay.table.wait_for_text("Eyes down!")
    assert not replay.table.get(f"lamp{card[0]}", "lit") and replay.sounds == []


def markable(view):
    marks = view["marks"][view["seat"]]
    return [
        n for n, number in enumerate(view["card"]) if number in view["called"] and marks[n] == "0"
    ]


def test_early_marks_false_calls_and_leavers_are_explained(arrive):
    ann, bob = arrive("Ann"), arrive("Bob")
    room = ann.open_room("bingo", bob)
    ann.api.start(room.session_id, SessionOptions(settings={"draw_ms": 60_000}))
    game = ann.open(room.session_id)
    table = game.table

    table.click("cell0")
    table.wait_for("notice", "text", f"{game.view['card'][0]} has not been called yet")
    table.click("claim")
    table.wait_for("claim", "text", "False call: wait for 3 more balls")
    assert not table.get("claim", "enabled")
    bob.api.send_move(room.session_id, Move(move="bingo"))
    table.wait_for("notice", "text", "False call from Bob")
    bob.api.leave_session(room.session_id)
    table.wait_for("standing1", "gone", True)
    assert game.result is None
    game.wait_for_sound("wrong.wav")


def test_a_latecomer_watches_a_speed_round_and_plays_the_next(arrive):
    ann, bob = arrive("Ann"), arrive("Bob")
    room = ann.open_room("bingo", settings={"draw_ms": 20, "auto": True})
    ann.connection.feed.watch_session(room.session_id)
    ann.api.start(room.session_id)
    bob.api.join_room(room.invite_code)
    watched = bob.open(room.session_id)
    assert watched.update.views == {} and watched.view["card"] == []
    watched.table.wait_for("ticketTitle", "text", "Ann")
    watched.table.wait_for("verdict", "text", "Bingo! Ann wins")

    next_round = ann.api.rematch(room.session_id).rematch_id
    played = bob.open(next_round)
    played.table.wait_for("ticketTitle", "text", "Your card")
    assert played.table.get("cell8", "number") == played.view["card"][8]
    assert len(bob.api.get_session(next_round).players) == 2
