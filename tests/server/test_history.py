"""What a finished game leaves: its entry, ratings, head-to-head and replay."""

from tests.server.people import Person, start_game, win_as_crosses


def test_history_has_scores_endings_rating_changes_and_head_to_head(trio):
    ann, ben, cy = trio
    win_as_crosses(ann, ben, start_game(ann, ben)[1])
    ann.post(f"/sessions/{start_game(ann, bots=1)[1]}/leave")
    _, given_up = start_game(ann, ben, turn_seconds=60)
    ben.session(given_up)
    ann.post(f"/sessions/{given_up}/leave")
    win_as_crosses(ann, cy, start_game(ann, cy)[1])
    _, scored = start_game(ann, ben, game="tally")
    for person in (ann, ben, ann, ben, ann):
        person.move(scored, "2")

    tallied, _, resigned, unrated, first = history = ann.get("/profile/my_history")
    scores = [(each["user"]["user_id"], each["score"], each["rank"]) for each in tallied["players"]]
    assert scores == [(ann.id, 6, 1), (ben.id, 4, 2)] and tallied["reason"] == "Five reached"
    assert (resigned["note"], resigned["turn_seconds"]) == ("Ann resigned.", 60)
    assert [each["departure"] for each in resigned["players"]] == ["resigned", ""]
    assert [each["outcome"] for each in resigned["players"]] == ["loss", "win"]
    assert "rating_change" not in unrated and unrated["players"][1]["is_bot"]
    assert first["rating_change"] == first["rating"] - 1000 == tallied["rating_change"] > 0
    assert resigned["rating_change"] == resigned["rating"] - first["rating"] < 0

    chart = ann.get("/profile/my_ratings/tictactoe")
    assert [point["rating"] for point in chart] == [history[n]["rating"] for n in (4, 2, 1)]
    assert ann.get("/profile/my_history", other_id=ben.id) == [tallied, resigned, first]
    assert ben.get("/profile/head_to_head", other_id=ann.id) == [
        {"game_id": "tictactoe", "games": 2, "wins": 1, "losses": 1, "draws": 0},
        {"game_id": "tally", "games": 1, "wins": 0, "losses": 1, "draws": 0},
    ]
    assert ben.get("/profile/head_to_head", other_id=cy.id) == []


def test_a_replay_shows_all_hands_only_where_the_game_allows_it(sqlite_server):
    ann, ben = Person(sqlite_server), Person(sqlite_server)
    for game, is_open in (("secrets", False), ("open", True)):
        _, session_id = start_game(ann, ben, game=game, settings={"passes": 0})
        replay = f"/sessions/{session_id}/get_replay"
        assert ben.refused("GET", replay, all_hands=True)[0] == 400
        ann.move(session_id, "claim")
        assert ben.get(replay)["session"]["open_replay"] is is_open
        assert not [text for text in ben.heard if "secret-0" in text]
        answer = ben.request("GET", replay, all_hands=True)
        assert (answer.status_code, "secret-0" in answer.text) == (200 if is_open else 403, is_open)
    assert answer.json()["steps"][-1]["move"] == "claim"
