"""A room's tally and its tournaments, on SQLite and across two processes."""

from tests.server.people import Person, kinds_in, open_room, start_game, win_as_crosses
from tests.support.waiting import wait_for


def tally(person, room):
    rows = person.room(room)["tally"]
    return [(row["user"]["display_name"], row["wins"], row["draws"], row["losses"]) for row in rows]


def begin(host, room, kind, game="tictactoe", **options):
    body = {"format": kind, "break_seconds": 0, **options}
    return host.post(f"/rooms/{room['room_id']}/start_tournament", body, game_id=game)["tournament"]


def next_table(person, room, known=()):
    """The id of the running game that is not among those, and its players in seat order."""

    def find():
        matches = person.room(room)["tournament"]["rounds"][-1]
        running = [match["session_ids"][-1] for match in matches if match["playing"]]
        return next((session_id for session_id in running if session_id not in known), None)

    session_id = wait_for(find, "a table")
    return session_id, [each["user"]["user_id"] for each in person.session(session_id)["players"]]


def draw(players, session_id):
    for number, square in enumerate("012435768"):
        assert players[number % 2].move(session_id, "XO"[number % 2] + square)["accepted"]


def test_a_tally_counts_each_game_once_across_rematches_and_other_games(trio):
    ann, ben, _ = trio
    room, first = start_game(ann, ben)
    path = f"/rooms/{room['room_id']}"
    with ben.live(room=room) as live:
        win_as_crosses(ann, ben, first)
        live.until("room", lambda push: push["room"]["tally"])
    assert tally(ben, room) == [("Ann", 1, 0, 0), ("Ben", 0, 0, 1)]
    ann.post(f"{path}/next_session")
    ann.post(f"/sessions/{first}/rematch")
    draw([ben, ann], ben.post(f"/sessions/{first}/rematch")["rematch_id"])
    other = ann.post(f"{path}/create_session", game_id="secrets")["session_id"]
    ann.post(f"/sessions/{other}/start")
    ben.post(f"/sessions/{other}/leave")
    assert tally(ben, room) == [("Ann", 2, 1, 0), ("Ben", 0, 1, 2)]
    ann.post(f"{path}/clear_tally")
    assert tally(ben, room) == []
    ann.post(f"{path}/next_session")
    assert tally(ben, room) == []


def test_a_round_robin_is_played_to_its_standings(trio):
    ann, ben, cy = trio
    by_id = {person.id: person for person in trio}
    room, waiting = open_room(ann, ben, cy)
    assert begin(ann, room, "round_robin")["round_count"] == 3
    busy = (403, "This room's tournament has not finished.")
    assert ann.refused("POST", f"/sessions/{waiting}/start") == busy

    played = []
    for _ in range(3):
        session_id, user_ids = next_table(ben, room, played)
        played.append(session_id)
        assert ann.session(session_id)["turn_seconds"] == 90
        if ann.id in user_ids:
            by_id[next(one for one in user_ids if one != ann.id)].post(
                f"/sessions/{session_id}/leave"
            )
        else:
            draw([by_id[user_id] for user_id in user_ids], session_id)
    tournament = cy.room(room)["tournament"]
    assert tournament["finished"] and [one["user_id"] for one in tournament["winners"]] == [ann.id]
    rows = [(row["rank"], row["points"]) for row in tournament["standings"]]
    assert rows == [(1, 2), (2, 0.5), (2, 0.5)]
    assert sorted(tally(ann, room)) == [("Ann", 2, 0, 0), ("Ben", 0, 1, 1), ("Cy", 0, 1, 1)]


def test_a_drawn_knockout_game_is_played_again_and_rounds_have_breaks(trio):
    ann, ben, cy = trio
    by_id = {person.id: person for person in trio}
    room, _ = open_room(ann, ben, cy)
    begin(ann, room, "knockout", player_ids=[ben.id, cy.id])
    first, order = next_table(ann, room)
    with ben.live(room=room) as live:
        draw([by_id[user_id] for user_id in order], first)
        second = live.until("alert", lambda alert: alert["session_id"] != first)["session_id"]
    assert next_table(ann, room) == (second, order[::-1])
    win_as_crosses(by_id[order[1]], by_id[order[0]], second)
    assert ann.room(room)["tournament"]["winners"][0]["user_id"] == order[1]

    begin(ann, room, "knockout", break_seconds=600)
    session_id, order = next_table(ann, room)
    by_id[order[0]].post(f"/sessions/{session_id}/leave")
    tournament = ben.room(room)["tournament"]
    assert 500 < tournament["seconds_left"] <= 605 and not tournament["rounds"][1][0]["playing"]


def test_people_who_leave_lose_their_matches_and_the_rest_go_on(doors, trio):
    ann, ben, cy = trio
    di = Person(doors[1], "Di")
    room, _ = open_room(ann, ben, cy, di)
    path = f"/rooms/{room['room_id']}"
    begin(ann, room, "round_robin")
    ben.post(f"{path}/leave_tournament")
    cy.post(f"{path}/leave")
    di.post("/auth/delete_account")
    tournament = ben.room(room)["tournament"]
    assert [one["user_id"] for one in tournament["winners"]] == [ann.id]
    assert {ben.id, cy.id} <= {
        row["user"]["user_id"] for row in tournament["standings"] if row["left"]
    }
    assert tournament["standings"][0]["points"] == 3
    assert ann.get("/profile/my_activity")["running"] == []


def test_a_host_cannot_escape_a_game_by_a_kick_or_by_ending_the_tournament(trio):
    ann, ben, _ = trio
    room, _ = open_room(ann, ben)
    path = f"/rooms/{room['room_id']}"
    begin(ann, room, "knockout")
    session_id, _ = next_table(ann, room)
    assert ann.refused("POST", f"{path}/kick", member_id=ben.id)[0] == 403
    ann.post(f"{path}/end_tournament")
    assert ben.session(session_id)["status"] == 1
    ann.post(f"/sessions/{session_id}/leave")
    tournament = ben.room(room)["tournament"]
    assert (tournament["note"], tournament["winners"]) == ("The host ended the tournament.", [])
    assert not begin(ann, room, "knockout")["finished"]


def test_a_tournament_that_cannot_be_played_is_refused_by_cause(trio):
    ann, ben, cy = trio
    room, waiting = open_room(ann, ben)

    def why(game="tictactoe", **options):
        path, body = f"/rooms/{room['room_id']}/start_tournament", {"format": "knockout", **options}
        return ann.refused("POST", path, body, game_id=game)[1]

    assert why("doudizhu") == "A tournament needs a game that two can play."
    assert why(player_ids=[ann.id, ann.id]) == "A tournament needs from 2 to 64 players."
    assert why(player_ids=[ann.id, cy.id]) == "One of those players is not in the room."
    assert why("secrets", settings={"passes": -1}) == "Passes must be from 0 to 1000."
    assert why(format="swiss").startswith("format:")
    ann.post(f"/sessions/{waiting}/start")
    assert why() == "This room's game has not finished."


def test_a_player_who_never_comes_loses_and_a_restart_in_a_break_costs_no_round(own_server):
    server = own_server(grace_seconds=0.3, restart_allowance_seconds=0)
    ann, ben, cy = people = [Person(server) for _ in range(3)]
    by_id = {person.id: person for person in people}
    room, _ = open_room(ann, ben, cy)
    [_, first] = sorted(
        begin(ann, room, "knockout", turn_seconds=0, break_seconds=1)["rounds"][0],
        key=lambda match: match["playing"],
    )
    [session_id], winner = first["session_ids"], by_id[first["players"][0]["user_id"]]
    with winner.live(session_id) as live:
        # Unless it is the absent player who begins.
        winner.request("POST", f"/play/{session_id}/send_move", {"move": "X0"})
        assert "never saw this game" in live.result()["note"]
    server.kill()
    server.start()
    # Reading the inbox loads no room, so the server has to remember by itself.
    wait_for(lambda: "started" in kinds_in(winner.inbox()))
    assert winner.id in next_table(ann, room, [session_id])[1]
