"""What the lobby shows, and waiting for several games at once."""

from tests.server.people import Person, open_room, start_game


def join(live, *game_ids):
    for game_id in game_ids:
        live.send("join_queue", game_id=game_id, keep_others=True)
        live.until("queue", lambda status, game_id=game_id: status["game_id"] == game_id)


def waiting(lobby):
    lists = {key: game["waiting"] for key, game in lobby["games"].items() if game["waiting"]}
    return {key: [user["display_name"] for user in users] for key, users in lists.items()}


def watchable(lobby):
    return [each["session_id"] for game in lobby["games"].values() for each in game["watchable"]]


def test_the_first_of_several_searches_to_find_a_game_ends_the_others(trio):
    ann, ben, cy = trio
    with ann.live() as anns, ben.live(watch="lobby") as bens:
        join(anns, "chess", "tictactoe", "secrets")
        anns.send("leave_queue", game_id="secrets")
        bens.until("lobby", lambda now: waiting(now) == {"chess": ["Ann"], "tictactoe": ["Ann"]})
        bens.send("join_queue", game_id="tictactoe")
        session_id = anns.until("match_found")["session_id"]
        anns.send("watch_session", session_id=session_id)
        assert waiting(bens.until("lobby", lambda now: session_id in watchable(now))) == {}
        assert cy.post(f"/sessions/{session_id}/spectate")["game_id"] == "tictactoe"
        assert cy.update(session_id)["views"] == {}


def test_one_who_waits_for_two_games_is_seated_at_only_one(doors, trio):
    ann, ben, cy = trio
    with ben.live() as bens, cy.live() as cys, ann.live() as anns:
        join(anns, "chess", "tictactoe")
        bens.send("join_queue", game_id="chess")
        cys.send("join_queue", game_id="tictactoe")
        game_id = ann.session(anns.until("match_found")["session_id"])["game_id"]
        other, left_over = ("tictactoe", cys) if game_id == "chess" else ("chess", bens)
        di = Person(doors[0], "Di")
        with di.live() as dis:
            dis.send("join_queue", game_id=other)
            assert dis.until("match_found") == left_over.until("match_found")
    assert len(ann.get("/profile/my_activity")["running"]) == 1


def test_bots_are_accepted_for_the_game_that_is_named(trio):
    with trio[0].live() as live:
        join(live, "chess", "tictactoe")
        live.send("accept_bots", game_id="tictactoe")
        assert trio[0].session(live.until("match_found")["session_id"])["game_id"] == "tictactoe"


def test_the_lobby_shows_only_what_is_public_and_attended(trio):
    ann, ben, cy = trio
    room, session_id = start_game(ann, cy)
    seats, _ = open_room(ann, game="secrets")
    with ann.live(session_id, seats) as live:
        live.until("update")
        assert session_id not in watchable(cy.get("/server/lobby"))
        for each in (room, seats):
            ann.post(f"/rooms/{each['room_id']}/configure", listed=True)
        lobby = cy.get("/server/lobby")
        assert session_id in watchable(lobby) and lobby["online"] >= 1
        [summary] = lobby["games"]["secrets"]["rooms"]
        assert (summary["invite_code"], summary["free_seats"]) == (seats["invite_code"], 3)
        ben.post(f"/sessions/{session_id}/spectate")
        ann.post(f"/rooms/{room['room_id']}/set_locked", locked=True)
        assert session_id not in watchable(cy.get("/server/lobby"))
