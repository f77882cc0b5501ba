"""The inbox, on SQLite and across two processes."""

from tests.server.people import befriend, kinds_in, open_room, start_game


def say(person, room, text):
    person.post(f"/rooms/{room['room_id']}/chat", {"text": text})


def mark_read(person, entries):
    return person.post("/inbox/mark_read", {"entry_ids": [each["entry_id"] for each in entries]})


def test_requests_and_challenges_are_pushed_and_stay_until_answered(trio):
    ann, ben, cy = trio
    with ben.live(watch="inbox") as live:
        live.entries()
        ann.post("/friends/add", other_id=ben.id)
        [request] = live.entries("friend_request")
        assert (request["by"]["user_id"], request["read"]) == (ann.id, False)
        assert mark_read(cy, [request])["entries"] == []
        assert mark_read(ben, [request])["unread"] == 0
        assert live.entries("friend_request")[0]["read"]
        ben.post("/friends/add", other_id=ann.id)
        live.entries()
        challenge_id = ann.challenge(ben)
        [challenge] = live.entries("challenge")
        assert (challenge["challenge_id"], challenge["read"]) == (challenge_id, False)
        ann.post(f"/challenges/{challenge_id}/withdraw")
        live.entries()
    assert kinds_in(ann.inbox()) == ["friend_added"]


def test_chat_reaches_a_member_who_is_away_and_is_read_by_going_there(trio):
    ann, ben, cy = trio
    room, _ = open_room(ann, ben, cy)
    with ann.live(room=room) as present, ben.live(watch="inbox") as live:
        present.until("room")
        say(cy, room, "Hello")
        [first] = live.entries("chat")
        say(cy, room, "<b>Anyone?</b>")
        [line] = live.until("inbox", lambda now: now["entries"][0]["lines"] == 2)["entries"]
        assert (line["text"], line["room_name"]) == ("<b>Anyone?</b>", "Games night")
        assert mark_read(ben, [first])["unread"] == 1
        assert mark_read(ben, [line])["unread"] == 0
        say(cy, room, "Still here")
        assert [(each["lines"], each["read"]) for each in ben.inbox()] == [(1, False)]
        assert ann.inbox() == cy.inbox() == []

        live.until("inbox", lambda now: now["entries"][0]["text"] == "Still here")
        live.send("watch_room", room_id=room["room_id"])
        live.until("inbox", lambda now: now["unread"] == 0)
    ben.post("/friends/block", other_id=cy.id)
    assert ben.inbox() == []


def test_a_live_game_tells_only_a_player_who_is_away(trio):
    ann, ben, _ = trio
    _, session_id = start_game(ann, ben, game="tally")
    with ben.live(watch="inbox") as live, ann.live(session_id) as table:
        [started] = live.entries("started")
        assert [other["user_id"] for other in started["others"]] == [ann.id]
        table.until("update")
        assert ann.inbox() == []
        ann.move(session_id, "2")
        turn, _ = live.entries("turn", "started")
        assert turn["session_id"] == session_id and 0 < turn["seconds_left"] <= 600

        live.send("watch_session", session_id=session_id)
        assert live.until("inbox", lambda now: now["unread"] == 0)["entries"][0]["read"]
        live.send("unwatch", id=session_id)
        live.entries("turn", "started")
        ann.post(f"/sessions/{session_id}/leave")
        [result] = live.entries("result")
        assert (result["outcome"], result["read"]) == ("win", False)
    assert ann.inbox() == []


def test_a_game_against_bots_asks_for_no_attention(trio):
    start_game(trio[0], bots=1)
    assert trio[0].inbox() == []


def test_games_with_days_to_move_wait_in_order_of_urgency(trio):
    ann, ben, _ = trio
    befriend(ben, ann)
    slow, urgent = (start_game(ann, ben, days_per_turn=days)[1] for days in (3, 1))
    _, unlimited = start_game(ann, ben)
    activity = ann.get("/profile/my_activity")
    assert activity["your_turn"] == [urgent, slow, unlimited]
    assert [round(left / 3600) for left in activity["seconds_left"].values()] == [24, 72]
    turns = ann.inbox()
    assert [turn["session_id"] for turn in turns] == activity["your_turn"]

    assert mark_read(ann, turns)["unread"] == 0
    with ann.live(urgent, watch="inbox") as live:
        ann.move(urgent, "X0")
        assert live.entries("turn", "turn")[0]["session_id"] == slow
        ben.move(urgent, "O1")
        again = live.entries("turn", "turn", "turn")[0]
    assert (again["session_id"], again["read"]) == (urgent, False)
    assert again["entry_id"] != turns[0]["entry_id"]
