"""A player loses only by the rules, by resigning, or by time that they could see run out."""

import time

import pytest

from tests.server.people import Person, open_room, start_game, win_as_crosses
from tests.server.test_original_clients import QtClient
from tests.support.server_process import ServerProcess
from tests.support.waiting import wait_for

TIMING = {"grace_seconds": 0.5, "poll_presence_seconds": 0.3, "restart_allowance_seconds": 0}
DAY = 24 * 3600


@pytest.fixture(scope="module")
def server(tmp_path_factory, games, new_database):
    folder, database = tmp_path_factory.mktemp("fair"), new_database()
    with ServerProcess(folder, [games], "open", database, nudge_seconds=1, **TIMING) as process:
        yield process
    assert "Traceback" not in process.log


def glance(person, session_id):
    with person.live(session_id) as live:
        live.until("update")


def outlast_a_grace_period(server):
    """Waits for another game, begun now, to be lost by absence."""
    waiting, absent = Person(server), Person(server)
    _, session_id = start_game(waiting, absent, game="free")
    glance(absent, session_id)
    with waiting.live(session_id) as live:
        assert live.result()["winners"] == [0]


def last_result(person):
    entry = person.get("/profile/my_history")[0]
    return entry["outcome"], "rating" in entry


def when_allowed(person, path):
    return wait_for(lambda: person.request("POST", path).ok)


def test_with_a_clock_absence_costs_nothing(server, ann, ben):
    _, session_id = start_game(ann, ben, turn_seconds=DAY)
    glance(ben, session_id)
    ann.move(session_id, "X0")
    with ann.live(session_id):
        outlast_a_grace_period(server)
        assert "grace_seconds_left" not in ann.session(session_id)["players"][1]
    assert ben.move(session_id, "O4")["accepted"]


def test_without_a_clock_absence_counts_only_while_the_game_waits_for_you(server, ann, ben):
    _, session_id = start_game(ann, ben)
    glance(ben, session_id)
    with ann.live(session_id) as live:
        outlast_a_grace_period(server)
        assert ann.move(session_id, "X0")["accepted"]
        live.until("session", lambda push: "grace_seconds_left" in push["session"]["players"][1])
        assert live.result()["winners"] == [0]
    assert last_result(ben) == ("loss", True)


@pytest.mark.parametrize("turn_seconds", [0, 1])
def test_a_game_that_someone_never_saw_is_announced_and_called_off(ann, ben, turn_seconds):
    room, session_id = open_room(ann, ben)
    with ben.live() as elsewhere, ann.live(session_id) as live:
        ann.post(f"/sessions/{session_id}/change_role", new_role=0)
        ann.post(f"/sessions/{session_id}/start", {"turn_seconds": turn_seconds})
        ann.move(session_id, "X0")
        alert = elsewhere.until("alert")
        assert (alert["kind"], alert["by"], alert["room_id"]) == ("started", "Ann", room["room_id"])
        assert live.result() == {
            "winners": [],
            "note": "Ben never saw this game.",
            "decided": False,
        }
    assert last_result(ann) == last_result(ben) == ("undecided", False)


def test_at_a_larger_table_a_bot_stands_in_and_only_the_others_are_rated(ann, ben, cy):
    _, session_id = start_game(ann, ben, cy, game="secrets", settings={"passes": 3})
    with ann.live(session_id), cy.live(session_id) as live:
        ann.move(session_id, "pass")
        live.until("update", lambda update: update["turn"] == [2])
        assert ann.session(session_id)["players"][1]["is_bot"]
        cy.move(session_id, "pass")
        ann.move(session_id, "claim")
        live.result()
    assert last_result(ben) == ("undecided", False)
    assert (last_result(ann), last_result(cy)) == (("win", True), ("loss", True))


def test_leaving_a_game_that_is_then_called_off_still_costs_rating(ann, ben, cy):
    _, session_id = start_game(ann, ben, cy, game="race")
    glance(ben, session_id)
    ann.post(f"/sessions/{session_id}/leave")
    assert ann.get("/profile/my_history")[0]["rating"] < 1000
    assert last_result(ben) == ("undecided", False)


def test_an_idle_player_is_nudged_and_then_put_on_a_clock(ann, ben):
    _, session_id = start_game(ann, ben)
    path = f"/sessions/{session_id}"
    with ann.live(session_id) as idle, ben.live(session_id) as live:
        assert ann.refused("POST", f"{path}/nudge") == (400, "Nobody else is to move.")
        assert "Nudge them first" in ben.refused("POST", f"{path}/start_clock")[1]
        nudge = ben.post(f"{path}/nudge")["nudge"]
        assert (nudge["seats"], nudge["then"]) == ([0], "start_clock")
        assert idle.until("alert")["kind"] == "nudged"
        assert ben.refused("POST", f"{path}/call_off") == (400, "This game cannot be called off.")
        assert ann.refused("POST", f"{path}/start_clock")[0] == 403
        when_allowed(ben, f"{path}/start_clock")
        assert list(idle.until("update", lambda now: now["seconds_left"])["seconds_left"]) == ["0"]
        assert live.result()["note"] == "Ann ran out of time."


def test_a_move_answers_a_nudge(ann, ben):
    _, session_id = start_game(ann, ben)
    ben.post(f"/sessions/{session_id}/nudge")
    ann.move(session_id, "X0")
    assert "nudge" not in ben.session(session_id)


def test_nobody_with_a_clock_is_nudged(ann, ben):
    _, session_id = start_game(ann, ben, turn_seconds=DAY)
    assert not ben.session(session_id)["players"][0]["can_be_nudged"]
    assert ben.refused("POST", f"/sessions/{session_id}/nudge") == (400, "Their clock is running.")


def test_a_stalled_game_without_turns_is_called_off_unrated(ann, ben):
    _, session_id = start_game(ann, ben, game="free")
    with ann.live(session_id), ben.live(session_id) as live:
        began = time.monotonic()
        assert ann.post(f"/sessions/{session_id}/nudge")["nudge"]["then"] == "call_off"
        when_allowed(ann, f"/sessions/{session_id}/call_off")
        assert time.monotonic() - began >= 1 and not live.result()["decided"]
    assert last_result(ann) == last_result(ben) == ("undecided", False)


def test_the_originals_client_never_loses_by_a_clock(own_server):
    server = own_server(auth="open", restart_allowance_seconds=0, nudge_seconds=2)
    ann, original = Person(server), QtClient(server)
    room, session_id = open_room(ann)
    path = f"/sessions/{session_id}"
    ann.post(f"{path}/change_role", new_role=1)
    original("POST", "/rooms/join", invite_code=room["invite_code"])
    original("POST", f"{path}/join", position=0)
    ann.post(f"{path}/start", {"turn_seconds": 1})
    assert original("GET", f"/play/{session_id}/get_state").ok
    assert ann.update(session_id)["seconds_left"] == {}
    assert ann.post(f"{path}/nudge")["nudge"]["then"] == "call_off"
    when_allowed(ann, f"{path}/call_off")
    assert ann.update(session_id)["result"]["note"] == "The game stood still and was called off."


def test_a_game_with_one_person_pauses_while_they_are_away(server, ann):
    _, session_id = start_game(ann, game="free", settings={"tick": 0.02})
    with ann.live(session_id) as live:
        live.until("update", lambda update: update["version"] > 1)
    wait_for(lambda: ann.get("/profile/my_activity")["running"][0]["paused"])
    began = time.monotonic()
    with ann.live(session_id) as live:
        assert not live.until("session")["session"]["paused"]
        version = live.until("update")["version"]
    wait_for(lambda: ann.get("/profile/my_activity")["running"][0]["paused"])
    attended = time.monotonic() - began
    outlast_a_grace_period(server)
    with ann.live(session_id) as live:
        assert live.until("update")["version"] <= version + attended / 0.02 + 1


def quick_match(first, second):
    with first.live() as one, second.live() as other:
        one.send("join_queue", game_id="tictactoe")
        one.until("queue")
        other.send("join_queue", game_id="tictactoe")
        return one.until("match_found")


def test_quick_match_has_a_clock_and_no_host(ann, ben):
    found = quick_match(ann, ben)
    room = f"/rooms/{found['room_id']}"
    assert ann.room(found)["among_strangers"]
    assert ann.session(found["session_id"])["turn_seconds"] == 90
    for path, params in (("kick", {"member_id": ben.id}), ("configure", {"listed": True})):
        assert "no host" in ann.refused("POST", f"{room}/{path}", **params)[1]
    ben.post(f"/sessions/{found['session_id']}/leave")
    path = f"/sessions/{ann.post(f'{room}/next_session')['session_id']}"
    assert ann.refused("POST", f"{path}/configure", {"turn_seconds": 1})[0] == 403
    assert "everyone is ready" in ann.refused("POST", f"{path}/start")[1]
    ben.post(f"{room}/set_ready", ready=True)
    ann.post(f"{path}/start")


def test_a_public_rooms_host_removes_a_player_only_between_games(ann, ben):
    room, session_id = start_game(ann, ben)
    path = f"/rooms/{room['room_id']}"
    ann.post(f"{path}/configure", listed=True)
    ann.post(f"{path}/configure", listed=False)
    assert "between games" in ann.refused("POST", f"{path}/kick", member_id=ben.id)[1]
    win_as_crosses(ann, ben, session_id)
    ann.post(f"{path}/kick", member_id=ben.id)
