"""Games with days to move, and pauses that the players agree to."""

import pytest

from tests.server.people import Person, befriend, open_room, start_game, win_as_crosses
from tests.support.waiting import wait_for

DAY = 24 * 3600


def test_days_take_the_place_of_a_games_own_clock(sqlite_server):
    ann = Person(sqlite_server)
    configure = f"/sessions/{open_room(ann, game='chess')[1]}/configure"

    def times(**options):
        session = ann.post(configure, options)
        return session["days_per_turn"], session["turn_seconds"], "clock" in session

    assert times(days_per_turn=3) == (3, 3 * DAY, False)
    assert times(days_per_turn=0) == (0, 0, True)
    assert times(turn_seconds=DAY) == (1, DAY, False)
    assert times(clock={"bank": 60}) == (0, DAY, True)
    for other in ({"turn_seconds": 30}, {"clock": {"bank": 60}}):
        refusal = ann.refused("POST", configure, {"days_per_turn": 1, **other})
        assert refusal == (400, "A game with days to move can have no other clock.")
    assert ann.refused("POST", configure, {"days_per_turn": 15})[0] == 400


def test_a_game_of_days_its_room_and_its_chat_outlast_expiry_and_absence(own_server):
    def restart_with_short(*times):
        server.stop()
        server.timing |= {f"{name}_seconds": 0.2 for name in times}
        server.start()

    server = own_server()
    ann, ben = Person(server), Person(server)
    finished_room, finished = start_game(ann, ben, days_per_turn=1)
    win_as_crosses(ann, ben, finished)
    room, session_id = start_game(ann, ben, days_per_turn=1)
    ann.post(f"/rooms/{room['room_id']}/chat", {"text": "Good luck"})
    ann.move(session_id, "X0")
    live_room, _ = start_game(ann, ben)
    restart_with_short("room_expiry", "game_expiry", "grace")
    with ann.live(session_id):
        wait_for(lambda: len(ben.get("/profile/my_activity")["rooms"]) == 2)
    assert ann.refused("GET", f"/rooms/{live_room['room_id']}/get_info")[0] == 404
    assert ben.room(finished_room)["session_id"] == finished
    assert ben.room(room)["chat"][0]["text"] == "Good luck"
    assert ben.move(session_id, "O1")["accepted"]

    befriend(ann, ben)
    ann.challenge(ben)
    restart_with_short("days_expiry")
    wait_for(lambda: len(ben.get("/profile/my_activity")["rooms"]) == 1)
    wait_for(lambda: [entry["kind"] for entry in ann.inbox() + ben.inbox()] == ["turn"])


def test_a_pause_needs_everyone_and_stops_the_clock(trio):
    ann, ben, _ = trio
    _, session_id = start_game(ann, ben, game="tally")
    pause, resume = f"/sessions/{session_id}/pause", f"/sessions/{session_id}/resume"
    with ann.live(session_id), ben.live(session_id) as live:
        asked = ann.post(pause, seconds=600)
        assert not asked["paused"] and asked["pause"]["waiting"] == [ben.id]
        assert "pause" not in ben.post(resume)
        ann.post(pause, seconds=600)
        assert ben.post(pause, seconds=900)["pause"]["waiting"] == [ann.id]
        paused = ann.post(pause)
        assert paused["paused"] and 800 < paused["pause"]["seconds_left"] <= 900

        clock = live.until("update", lambda now: not now["clocks"]["0"]["running"])["clocks"]["0"]
        assert ann.move(session_id, "1") == {"accepted": False, "message": "The game is paused."}
        assert ann.post(resume)["pause"]["waiting"] == [ben.id]
        assert ann.update(session_id)["clocks"]["0"]["seconds"] == pytest.approx(
            clock["seconds"], abs=0.02
        )
        going_on = ben.post(resume)
        assert not going_on["paused"] and "pause" not in going_on
        assert ann.move(session_id, "1")["accepted"]


def test_a_pause_ends_by_itself_so_nobody_can_hide_in_it(trio):
    ann, ben, _ = trio
    _, session_id = start_game(ann, ben, game="tally")
    with ann.live(session_id) as live:
        live.until("update")
        for person in (ben, ann):
            person.post(f"/sessions/{session_id}/pause", seconds=1)
        live.until("session", lambda push: push["session"]["paused"])
        assert "pause" not in live.until("session", lambda p: not p["session"]["paused"])["session"]
    assert ann.move(session_id, "1")["accepted"]


def test_a_pause_does_not_wait_for_a_player_who_has_left(trio):
    ann, ben, cy = trio
    _, session_id = start_game(ann, ben, cy, game="secrets")
    for person in trio:
        person.post(f"/sessions/{session_id}/pause")
    for person in (ann, ben):
        assert person.post(f"/sessions/{session_id}/resume")["paused"]
    cy.post(f"/sessions/{session_id}/leave")
    wait_for(lambda: not ann.session(session_id)["paused"])
