"""Creating, seating and starting a session in one call."""

import json
from contextlib import closing
from unittest.mock import Mock

import pytest

from launcher.client.play.plans import open_planned_room, start_planned
from launcher.protocol.sessions import SessionPlan
from tests.server.people import Person, all_at_once, seating
from tests.support.clients import connect_as

NEW = "/sessions/start_new"


def kinds_heard(person, since):
    return [json.loads(frame)["type"] for frame in person.heard[since:]]


def test_one_call_starts_a_game_against_a_bot_or_with_every_seat(ann):
    plan = {"seats": [1], "bots": {"0": ""}, "turn_seconds": 90}
    session = ann.post(NEW, plan, game_id="tictactoe")
    assert (session["status"], session["turn_seconds"], seating(session)[1]) == (1, 90, "Ann")
    assert [player["is_bot"] for player in session["players"]] == [True, False]
    with ann.live(session["session_id"]) as live:
        assert live.until("update", lambda update: update["version"] == 1)["turn"] == [1]

    session = ann.post(NEW, {"seats": [0, 1]}, game_id="tictactoe")
    assert seating(session) == {0: "Ann", 1: "Ann"}
    assert ann.move(session["session_id"], "X0")["accepted"]


@pytest.mark.parametrize(
    ("plan", "open_seats", "cause"),
    [
        ({}, 0, "needs two players"),
        ({}, 2, "cannot be played by 3"),
        ({"seats": [0, 0]}, 0, "That seat is taken."),
        ({"seats": [0], "bots": {"0": ""}}, 0, "That seat is taken."),
        ({"seats": [0, 2]}, 0, "There is no seat 2"),
        ({"bots": {"1": "grandmaster"}}, 0, "not one of this bot's levels"),
        ({"bots": {"0": "", "1": ""}}, 0, "Every seat is taken."),
        ({"seats": [0, 1], "settings": {"board_size": 99}}, 0, "99"),
    ],
)
def test_a_plan_that_cannot_start_is_refused_with_its_cause(sqlite_server, plan, open_seats, cause):
    ann = Person(sqlite_server)
    status, message = ann.refused("POST", NEW, plan, game_id="tictactoe", open_seats=open_seats)
    assert status == 400 and cause in message
    assert ann.get("/profile/my_activity")["running"] == []


def test_only_one_of_those_who_race_for_the_last_seat_gets_it_and_starts_the_game(trio):
    ann, *others = trio
    waiting = ann.post(NEW, game_id="tictactoe", open_seats=1)
    assert (waiting["status"], waiting["starts_with"]) == (0, 2)
    assert waiting["obstacle"] == "Waiting for 1 more player."
    path = f"/sessions/{waiting['session_id']}/join"
    answers = all_at_once(lambda person: person.request("POST", path), others)
    assert sorted(answer.status_code for answer in answers) == [200, 400]
    [session] = [answer.json() for answer in answers if answer.ok]
    assert session["status"] == 1 and "starts_with" not in session
    # Ann was not looking, so the game waits for her as any that starts without her does.
    assert "started" in [entry["kind"] for entry in ann.inbox()]


def test_two_people_get_to_the_board_with_one_message_each_and_no_push_twice(sqlite_server):
    ann, ben, cy = (Person(sqlite_server, name) for name in ("Ann", "Ben", "Cy"))
    with ann.live() as first, ben.live() as second, cy.live() as third:
        marks = len(ann.heard), len(ben.heard)
        first.send("start_new", request_id="mine", game_id="tictactoe", open_seats=1)
        session_id = first.until("new_session")["session_id"]
        second.send("watch_session", session_id=session_id, sit=True)
        session = first.until("session")["session"]
        assert session["status"] == 1 and all(each["present"] for each in session["players"])
        third.send("watch_session", session_id=session_id, sit=True)
        assert third.until("gone")["reason"] == "forbidden"
        first.send("move", session_id=session_id, move="X0", move_id="1")
        for live in (first, second):
            live.until("update", lambda update: update["version"] == 1)
        expected = ["session", "update", "update"]
        assert kinds_heard(ann, marks[0]) == ["session", "new_session", *expected]
        assert kinds_heard(ben, marks[1]) == expected

        first.send("start_new", request_id="other", game_id="missing")
        assert first.until("gone")["id"] == "other"


def test_a_room_is_created_with_its_waiting_session(ann, ben):
    plan = {"seats": [1], "turn_seconds": 60}
    room = ann.post("/rooms/create_with_session", plan, display_name="Ours", game_id="tictactoe")
    assert (room["session"]["status"], room["session"]["turn_seconds"]) == (0, 60)
    assert seating(ben.join(room)["session"]) == {0: "Ben", 1: "Ann"}
    ben.refused("POST", "/rooms/create_with_session", display_name="Lost", game_id="missing")
    assert len(ben.get("/profile/my_activity")["rooms"]) == 1


@pytest.mark.parametrize("takes_plans", [True, False])
def test_our_client_sets_up_the_same_table_in_one_request_or_step_by_step(
    sqlite_server, monkeypatch, takes_plans
):
    plan = SessionPlan(seats=[1], bots={0: ""}, turn_seconds=45)
    with closing(connect_as("Dee", sqlite_server.url)) as dee:
        if not takes_plans:
            monkeypatch.setattr(type(dee), "can", lambda _, name: name != "session_plans")
        monkeypatch.setattr(dee.api.identity, "send", send := Mock(wraps=dee.api.identity.send))
        running = start_planned(dee, "tictactoe", plan)
        waiting = open_planned_room(dee, "Ours", False, "tictactoe", plan).session
        assert (send.call_count == 2) == takes_plans
    for status, session in enumerate((waiting, running)):
        assert (session.status, session.turn_seconds) == (status, 45)
        assert [player.is_bot for player in session.players] == [True, False]
