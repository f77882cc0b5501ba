"""What a game can declare, as the server keeps it: results, seats, time, offers and the log."""

import pytest

from tests.fixtures.declaring import declaring_files
from tests.server.people import Person, open_room, seating, start_game
from tests.support.made_games import write_files
from tests.support.server_process import ServerProcess
from tests.support.waiting import wait_for

GAMES = {
    "duel": {"clock": {"bank": 3000, "increment": 500}},
    "hidden": {"hidden_information": True},
    "pairs": {"players_num": 6, "teams": [[0, 1, 2], [3, 4, 5]], "player_counts": [4, 6]},
}


@pytest.fixture(scope="module")
def server(tmp_path_factory, new_database):
    folder = tmp_path_factory.mktemp("declaring")
    for name, config in GAMES.items():
        write_files(folder / "games" / name, declaring_files(id=name, **config))
    timing = {"gather_seconds": 0.1, "restart_allowance_seconds": 0, "bot_offer_seconds": 0}
    with ServerProcess(folder, [folder / "games"], database=new_database(), **timing) as process:
        yield process
    assert "Traceback" not in process.log


def play(session_id, *turns):
    for person, move in turns:
        assert person.move(session_id, move)["accepted"]


def offer(person, session_id, kind):
    return person.post(f"/sessions/{session_id}/offer", kind=kind)


def answer(person, session_id, accept, **more):
    return person.post(f"/sessions/{session_id}/answer_offer", accept=accept, **more)


def last_game(person):
    return person.get("/profile/my_history")[0]


def test_teams_are_seated_scored_rated_and_kept_together(server, ann, ben, cy):
    dee = Person(server, "Dee")
    room, session_id = open_room(ann, ben, cy, game="pairs")
    assert ann.session(session_id)["obstacle"] == "Waiting for 1 more player."
    dee.join(room)
    assert seating(ann.session(session_id)) == {0: "Ann", 3: "Ben", 1: "Cy", 4: "Dee"}
    dee.post(f"/sessions/{session_id}/change_role", new_role=2)
    assert "uneven" in ann.refused("POST", f"/sessions/{session_id}/start")[1]
    dee.post(f"/sessions/{session_id}/change_role", new_role=4)
    ann.post(f"/sessions/{session_id}/start")

    play(session_id, (ann, "50"), (cy, "6"), (ben, "1"), (dee, "53"))
    assert dee.update(session_id)["scores"] == {"0": 50, "1": 6, "3": 1, "4": 53}
    play(session_id, (ann, "end"))
    result = ben.update(session_id)["result"]
    assert (result["winners"], result["reason"]) == ([0, 1], "Counted")
    assert result["ranks"] == {"0": 1, "1": 1, "3": 2, "4": 2}
    ratings = [last_game(person)["rating"] for person in (ann, cy, ben, dee)]
    assert ratings[0] == ratings[1] > 1000 > ratings[2] == ratings[3]
    entry = last_game(cy)
    assert (entry["partners"], entry["opponents"]) == (["Ann"], ["Ben", "Dee"])
    assert (entry["score"], entry["rank"], entry["outcome"]) == (6, 1, "win")

    for person in (ann, ben, cy, dee):
        rematch_id = person.post(f"/sessions/{session_id}/rematch")["rematch_id"]
    assert seating(ann.session(rematch_id)) == {0: "Ben", 1: "Dee", 3: "Cy", 4: "Ann"}


def test_quick_match_fills_even_teams_with_bots(ann, ben):
    with ann.live() as first, ben.live() as second:
        for live in (first, second):
            live.send("join_queue", game_id="pairs")
        first.until(
            "queue", lambda it: (it["waiting"], it["needed"]) == (2, 4) and it["bots_offered"]
        )
        first.send("accept_bots")
        session_id = second.until("match_found")["session_id"]
    assert sorted(seating(ann.session(session_id))) == [0, 1, 2, 3, 4, 5]


def test_each_seat_gets_its_own_moves_and_log_also_in_the_replay(ann, ben, cy):
    room, session_id = start_game(ann, ben, game="hidden")
    cy.join(room)
    play(session_id, (ann, "7"))
    assert [one.update(session_id)["legal_moves"] for one in (ann, ben, cy)] == [
        {"0": []},
        {"1": ["1", "2"]},
        {},
    ]
    line = {"version": 1, "seat": 0, "text": "scored", "own": {"0": "scored secret-7"}}
    assert [ann.update(session_id)["log"]] == ann.get(f"/play/{session_id}/get_log") == [line]
    assert cy.get(f"/play/{session_id}/get_log") == [line | {"own": {}}]
    assert "finished" in ann.refused("GET", f"/sessions/{session_id}/get_export")[1]
    ben.post(f"/sessions/{session_id}/leave")

    steps = ben.get(f"/sessions/{session_id}/get_replay")["steps"]
    assert [step["update"].get("log") for step in steps] == [None, line | {"own": {}}, None]
    assert "secret-7" not in "".join(ben.heard + cy.heard)
    exported = ben.get(f"/sessions/{session_id}/get_export")
    assert exported["name"] == "game.txt"
    for part in ("{0: 7, 1: 0}", "{0: 'Ann', 1: 'Ben'}", "'winners': [0]", "Ben resigned."):
        assert part in exported["text"]


def test_a_draw_needs_everyone_and_lapses_with_their_move(ann, ben):
    _, session_id = start_game(ann, ben, game="duel")
    first = offer(ann, session_id, "draw")["offer"]
    assert (first["kind"], first["waiting"]) == ("draw", [ben.id])

    def refuse(person, **how):
        return person.refused("POST", f"/sessions/{session_id}/answer_offer", **how)[1]

    assert "for the others" in refuse(ann, accept=True)
    assert "Another offer" in ben.refused("POST", f"/sessions/{session_id}/offer", kind="draw")[1]
    assert answer(ben, session_id, False)["declined"]["kind"] == "draw"
    assert "again after" in ann.refused("POST", f"/sessions/{session_id}/offer", kind="draw")[1]

    play(session_id, (ann, "1"), (ben, "1"))
    offer(ann, session_id, "draw")
    play(session_id, (ann, "1"))
    assert "no longer stands" in refuse(ben, accept=True, number=first["number"])
    assert "offer" in ben.session(session_id)
    play(session_id, (ben, "1"))
    assert "no longer stands" in refuse(ben, accept=True)

    offer(ben, session_id, "draw")
    answer(ann, session_id, True)
    result = ben.update(session_id)["result"]
    assert (result["winners"], result["reason"], result["decided"]) == (
        [],
        "Draw by agreement",
        True,
    )
    assert (last_game(ann)["outcome"], last_game(ann)["rating"]) == ("draw", 1000)


@pytest.mark.parametrize(
    ("game", "move", "stays_rated"),
    [("duel", "5", True), ("duel", "roll", False), ("hidden", "5", False)],
)
def test_a_takeback_keeps_the_rating_only_without_secrets_or_chance(
    ann, ben, game, move, stays_rated
):
    _, session_id = start_game(ann, ben, game=game)
    assert "no move" in ann.refused("POST", f"/sessions/{session_id}/offer", kind="takeback")[1]
    play(session_id, (ann, "1"), (ben, "2"), (ann, "3"), (ben, move))
    assert offer(ann, session_id, "takeback")["offer"]["unrates"] != stays_rated
    answer(ben, session_id, True)
    update = ann.update(session_id)
    assert (update["version"], update["back_to"], update["turn"]) == (5, 2, [0])
    assert update["scores"] == {"0": 1, "1": 2}
    assert [line["version"] for line in ann.get(f"/play/{session_id}/get_log")] == [1, 2]
    play(session_id, (ann, "end"))
    assert ("rating" in last_game(ann)) == stays_rated


def test_against_a_bot_a_takeback_is_undo_again_and_again(ann):
    _, session_id = start_game(ann, game="duel", bots=1)
    assert "Bots" in ann.refused("POST", f"/sessions/{session_id}/offer", kind="draw")[1]
    for move in ("10", "20"):
        play(session_id, (ann, move))
        wait_for(lambda: ann.update(session_id)["turn"] == [0], "the bot's move")
    for left in (10, 0):
        assert "offer" not in offer(ann, session_id, "takeback")
        update = ann.update(session_id)
        assert (update["scores"]["0"], update["turn"], list(update["clocks"])) == (left, [0], ["0"])


@pytest.mark.parametrize("flag", ["usual", "draw", "go on"])
def test_the_host_sets_the_clock_and_the_rules_say_what_a_flag_means(ann, ben, flag):
    _, session_id = open_room(ann, ben, game="duel")
    with ann.live(session_id) as live, ben.live(session_id) as other:
        for each in (live, other):
            each.until("session")
        ann.post(
            f"/sessions/{session_id}/start", {"settings": {"flag": flag}, "clock": {"bank": 1}}
        )
        after = live.until("update", lambda update: update["version"] == 1)
    if flag == "go on":
        assert (after["log"]["seat"], after["log"]["text"]) == (0, "ran out of time")
        assert after["clocks"]["0"]["seconds"] > 1 and after["clocks"]["1"]["seconds"] == 1
    elif flag == "draw":
        assert (after["result"]["winners"], after["result"]["reason"]) == ([], "Flag")
    else:
        assert (after["result"]["winners"], after["result"]["note"]) == (
            [1],
            "Ann ran out of time.",
        )
        assert after["clocks"]["0"] == {"seconds": 0, "running": False}


def test_clocks_offers_and_the_log_outlast_a_restart(server, ann, ben):
    _, session_id = start_game(ann, ben, game="duel")
    play(session_id, (ann, "1"))
    offer(ann, session_id, "takeback")
    before = ben.update(session_id)
    assert 3300 < before["clocks"]["0"]["seconds"] <= 3500
    assert [before["clocks"][seat]["running"] for seat in "01"] == [False, True]
    server.kill()
    server.start()
    after = ben.update(session_id)
    assert (after["clocks"]["0"], after["log"]) == (before["clocks"]["0"], before["log"])
    assert 2800 < after["clocks"]["1"]["seconds"] <= 3003
    answer(ben, session_id, True)
    assert ben.update(session_id)["clocks"]["1"] == {"seconds": 3000, "running": False}

    _, unclocked = start_game(ann, ben, game="duel", clock={"bank": 0})
    assert "clocks" not in ann.update(unclocked)


def test_a_reason_names_its_player_in_history_and_in_an_export(ann, ben):
    _, session_id = start_game(ann, ben, game="duel")
    play(session_id, (ann, "blame"))
    assert last_game(ben)["reason"] == "Ann gave up"
    assert "'reason': 'Ann gave up'" in ben.get(f"/sessions/{session_id}/get_export")["text"]
