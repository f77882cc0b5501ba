"""Resigning, dropping out and running out of time: nobody stays stuck at a table."""

import time

import pytest

from tests.server.people import Person, open_room, seating, start_game
from tests.support.server_process import ServerProcess
from tests.support.waiting import wait_for

GRACE, POLL_PRESENCE = 0.3, 0.6


@pytest.fixture(scope="module")
def impatient(tmp_path_factory, games, new_database):
    timing = {"grace_seconds": GRACE, "poll_presence_seconds": POLL_PRESENCE}
    folder = tmp_path_factory.mktemp("impatient")
    with ServerProcess(folder, [games], database=new_database(), **timing) as process:
        yield process


def test_resigning_a_two_player_game_gives_the_other_the_win(ann, ben):
    room, session_id = start_game(ann, ben)
    ann.post(f"/sessions/{session_id}/leave")
    result = ben.update(session_id)["result"]
    assert result == {"winners": [1], "note": "Ann resigned.", "decided": True}
    assert ann.state(session_id)["winners"] == [ben.id]
    assert ann.post(f"/rooms/{room['room_id']}/create_session", game_id="free")["status"] == 0


def test_a_bot_takes_over_in_a_larger_game_and_the_leaver_loses_the_view(ann, ben, cy):
    _, session_id = start_game(ann, ben, cy, game="secrets", settings={"passes": 3})
    ann.post(f"/sessions/{session_id}/leave")
    assert ann.update(session_id)["views"] == {}
    assert ann.refused("GET", f"/play/{session_id}/get_state") == (403, "You have left this game.")
    assert ann.get("/profile/my_activity")["running"] == []
    wait_for(lambda: ben.update(session_id)["turn"] == [1])
    ben.move(session_id, "pass")
    cy.move(session_id, "pass")
    assert wait_for(lambda: ben.update(session_id).get("result"))["winners"] == [0]
    assert ben.state(session_id)["winners"] == []
    assert ann.get("/profile/my_history")[0]["outcome"] == "loss"


@pytest.mark.parametrize("game", ["race", "secrets"])
def test_a_larger_game_is_called_off_with_no_bot_or_no_people_left(ann, ben, cy, game):
    others, bots = ([ben, cy], 0) if game == "race" else ([], 2)
    _, session_id = start_game(ann, *others, game=game, bots=bots)
    ann.post(f"/sessions/{session_id}/leave")
    result = ann.update(session_id)["result"]
    assert result == {"winners": [], "note": "Ann resigned.", "decided": False}


@pytest.mark.parametrize("game", ["tictactoe", "race"])
def test_a_host_cannot_escape_a_loss_by_kicking(ann, ben, cy, game):
    room, session_id = start_game(ann, *([ben, cy] if game == "race" else [ben]), game=game)
    kick = f"/rooms/{room['room_id']}/kick"
    why = "This game cannot go on without them. Finish it or resign first."
    assert ann.refused("POST", kick, member_id=ben.id) == (403, why)
    assert "result" not in ben.update(session_id)
    ann.post(f"/sessions/{session_id}/leave")
    ann.post(kick, member_id=ben.id)


@pytest.mark.parametrize(("on_leave", "goes_on"), [("usual", False), ("win", False), ("go", True)])
def test_a_host_can_kick_only_if_on_leave_lets_the_game_go_on(ann, ben, cy, on_leave, goes_on):
    room, session_id = start_game(ann, ben, cy, game="free", settings={"on_leave": on_leave})
    kick = f"/rooms/{room['room_id']}/kick"
    if goes_on:
        ann.post(kick, member_id=ben.id)
    else:
        assert ann.refused("POST", kick, member_id=ben.id)[0] == 403
    update = cy.update(session_id)
    assert "result" not in update
    assert ("1 left" in update["views"]["2"]) is goes_on


def test_a_host_cannot_give_a_win_by_kicking(ann, ben, cy):
    room, session_id = start_game(ann, ben)
    cy.post("/rooms/join", invite_code=room["invite_code"])
    ann.post(f"/rooms/{room['room_id']}/hand_over", member_id=cy.id)
    cy.post(f"/rooms/{room['room_id']}/kick", member_id=ben.id)
    assert ann.update(session_id)["result"]["winners"] == []
    assert [one.get("/profile/my_history")[0]["outcome"] for one in (ann, ben)] == ["undecided"] * 2


def test_running_out_of_time_loses_a_two_player_game(ann, ben):
    _, session_id = start_game(ann, ben, turn_seconds=1)
    with ben.live(session_id) as live:
        assert live.result() == {"winners": [1], "note": "Ann ran out of time.", "decided": True}


def test_running_out_of_time_costs_one_move_in_a_larger_game(ann, ben, cy):
    _, session_id = open_room(ann, ben, cy, game="secrets")
    with ben.live(session_id) as live:
        live.until("session")
        ann.post(f"/sessions/{session_id}/start", {"turn_seconds": 1})
        assert list(live.until("update", lambda now: now["turn"] == [1])["seconds_left"]) == ["1"]
    assert "departure" not in ann.session(session_id)["players"][0]


def test_someone_who_drops_out_loses_after_the_grace_period(impatient):
    ann, ben = Person(impatient, "Ann"), Person(impatient, "Ben")
    _, session_id = start_game(ann, ben)
    with ben.live(session_id) as glance:
        glance.until("update")
    ann.move(session_id, "X0")
    with ann.live(session_id) as live:
        absent = live.until("session", lambda now: "grace_seconds_left" in str(now))
        assert not absent["session"]["players"][1]["present"]
        assert live.result()["note"] == "Ben dropped out and did not come back."


def test_polling_counts_as_presence_until_it_stops(impatient):
    ann, ben = Person(impatient), Person(impatient)
    _, session_id = open_room(ann, ben, game="free")
    with ann.live(session_id) as live:
        live.until("session")
        last_poll = began = time.time()
        ben.session(session_id)
        ann.post(f"/sessions/{session_id}/start")
        # A pause of this process may end the game early, but never soon after a poll.
        while (now := time.time()) < began + 2 * POLL_PRESENCE:
            if not ben.state(session_id)["is_terminal"]:
                last_poll = now
            time.sleep(0.02)
        assert live.result()["winners"] == [0]
    assert ann.get("/profile/my_history")[0]["finished_at"] >= last_poll + POLL_PRESENCE


def test_a_dropped_player_takes_the_seat_back_and_an_empty_table_keeps(impatient):
    ann, ben, cy = (Person(impatient) for _ in range(3))
    _, solo = start_game(cy, bots=1)
    with cy.live(solo) as live:
        live.until("update")
    _, session_id = start_game(ann, ben, game="secrets", bots=1, settings={"passes": 99})
    ann.move(session_id, "pass")
    with ann.live(session_id) as live:
        live.until("session", lambda now: now["session"]["players"][1]["is_bot"])
        assert ben.get("/profile/my_activity")["running"][0]["session_id"] == session_id
        with ben.live(session_id) as back:
            assert list(back.until("update")["views"]) == ["1"]
            assert not ann.session(session_id)["players"][1]["is_bot"]
    assert not cy.state(solo)["is_terminal"]


def test_an_absent_host_is_replaced(impatient):
    ann, ben = Person(impatient), Person(impatient)
    room, _ = open_room(ann, ben)
    with ben.live(room=room) as live:
        now = live.until("room", lambda push: push["room"]["host_id"] == ben.id)["room"]
    assert now["session"]["host_id"] == ben.id


def test_abandoned_rooms_and_games_expire_but_visited_ones_stay(own_server, new_database):
    # A room has to last from one request to the next, however slow the machine.
    server = own_server(database=new_database(), room_expiry_seconds=4, game_expiry_seconds=0.2)
    ann, ben = Person(server), Person(server)
    visited, _ = open_room(ann)
    with ann.live(room=visited) as live:
        live.until("room")
        lobby = ann.post("/sessions/create", game_id="tictactoe")["session_id"]
        _, abandoned = start_game(ann, ben)
        wait_for(lambda: not any(ben.get("/profile/my_activity").values()))
        assert ann.room(visited)["session"]["status"] == 0
    assert ann.update(abandoned)["result"]["note"] == "The game was abandoned."
    assert ann.refused("GET", f"/sessions/{lobby}/get_info")[0] == 404


def test_a_host_who_leaves_hands_over_to_someone_who_is_there(ann, ben, cy):
    room, _ = open_room(ann, ben, cy)
    with cy.live(room=room) as live:
        live.until("room")
        ann.post(f"/rooms/{room['room_id']}/leave")
        assert cy.room(room)["host_id"] == cy.id


def test_a_room_handed_to_someone_absent_comes_back(impatient):
    ann, ben = Person(impatient), Person(impatient)
    room, _ = open_room(ann, ben)
    with ann.live(room=room) as live:
        live.until("room")
        ann.post(f"/rooms/{room['room_id']}/hand_over", member_id=ben.id)
        for host in (ben, ann):
            live.until("room", lambda push, host=host: push["room"]["host_id"] == host.id)


def test_the_next_game_does_not_wait_for_those_who_have_gone_home(impatient):
    ann, ben, latecomer = (Person(impatient, name) for name in ("Ann", "Ben", "Cy"))
    room, session_id = start_game(ann, ben, game="secrets")
    latecomer.join(room)
    ann.move(session_id, "pass")
    with ann.live(session_id) as live:
        live.result()
    session = ann.post(f"/rooms/{room['room_id']}/next_session")["session"]
    assert seating(session) == {0: "Ann"}
