"""Two server processes on one PostgreSQL, with no disk in common: what crosses."""

import json
from contextlib import ExitStack

import psycopg
import pytest
import requests

from tests.server.people import (
    WINNING_MOVES,
    Person,
    all_at_once,
    befriend,
    open_room,
    seating,
    start_game,
    win_as_crosses,
)
from tests.server.several import (
    is_present,
    log_of,
    notices_held_up,
    process_of,
    through,
)
from tests.support.postgres import query
from tests.support.waiting import wait_for


@pytest.fixture
def ann(pair):
    return Person(pair[0], "Ann")


@pytest.fixture
def ben(pair):
    return Person(pair[1], "Ben")


def test_both_are_one_server(pair):
    ids = {requests.get(f"{server.url}/server/info").json()["server_id"] for server in pair}
    assert len(ids) == 1


def test_a_room_and_its_game_are_the_same_through_either(pair, ann, ben):
    room, session_id = open_room(ann)
    with ann.live(room=room, session=session_id) as anns:
        ben.join(room)
        assert seating(ann.session(session_id)) == {0: "Ann", 1: "Ben"}
        ben.post(f"/rooms/{room['room_id']}/chat", {"text": "Hello"})
        anns.until("room", lambda push: push["room"]["chat"])
        with ben.live(session=session_id) as bens:
            bens.until("session")
            ann.post(f"/sessions/{session_id}/start")
            for number, move in enumerate(WINNING_MOVES):
                # Sent at once, maybe before this process has heard of the move before.
                mover = (anns, bens)[number % 2]
                mover.send("move", session_id=session_id, move=move)
                assert mover.until("move_answer")["accepted"]
            assert bens.result()["winners"] == [0]
    for person in (ann, ben):
        pushes = map(json.loads, (text for text in person.heard if '"type":"update"' in text))
        assert [push["version"] for push in pushes] == list(range(6))
    [entry] = through(pair[1], ann).get("/profile/my_history")
    assert entry["outcome"] == "win"


def test_moves_and_chat_sent_to_both_at_once_each_apply_once(pair, ann, ben):
    room, session_id = start_game(ann, ben, game="free")
    doors = [through(server, person) for server in pair for person in (ann, ben)]

    def act(door):
        for number in range(8):
            # The same id goes through both processes.
            move = f"{door.id} {number}"
            assert door.move(session_id, move, move_id=str(number))["accepted"]
            door.post(f"/rooms/{room['room_id']}/chat", {"text": move})

    all_at_once(act, doors)
    expected = [f"{person.id} {number}" for person in (ann, ben) for number in range(8)]
    assert sorted(log_of(ann.update(session_id))) == sorted(expected)
    assert sorted(line["text"] for line in ben.room(room)["chat"]) == sorted(expected * 2)


def test_a_step_too_large_for_a_notice_still_crosses(ann, ben):
    _, session_id = start_game(ann, ben, game="free")
    with ben.live(session=session_id) as live:
        live.until("update")
        assert ann.move(session_id, "ж" * 9000)["accepted"]
        assert log_of(live.until("update")) == ["ж" * 9000]


def test_a_games_end_crosses_without_a_read(pair, ann, ben):
    _, session_id = start_game(ann, ben)
    with (
        ann.live(session=session_id) as anns,
        ben.live(session=session_id) as bens,
        psycopg.connect(pair[0].database) as obstacle,
    ):
        for number, move in enumerate(WINNING_MOVES[:-1]):
            assert (ann, ben)[number % 2].move(session_id, move)["accepted"]
        anns.until("update", lambda push: push["version"] == 4)
        with notices_held_up(pair[0]):
            assert ann.move(session_id, WINNING_MOVES[-1])["accepted"]
            obstacle.execute("LOCK TABLE sessions")
        assert bens.result()["winners"] == [0]


def test_a_process_learns_whether_a_restart_must_load_a_game(pair, ann, ben):
    _, session_id = open_room(ann, ben)
    asking = "SELECT due_at IS NOT NULL FROM sessions WHERE id = %s"
    with ann.live(session=session_id), ben.live(session=session_id) as bens:
        bens.until("session")
        ann.post(f"/sessions/{session_id}/start", {"turn_seconds": 600})
        bens.until("update")
        assert query(pair[0].database, asking, session_id) == [(True,)]
        ben.post(f"/sessions/{session_id}/leave")
        assert query(pair[0].database, asking, session_id) == [(False,)]


def test_a_rematch_without_a_room_is_the_same_through_either(ann, ben):
    first = ann.post("/sessions/create", game_id="tictactoe")["session_id"]
    ben.post(f"/sessions/{first}/join")
    ann.post(f"/sessions/{first}/start")
    win_as_crosses(ann, ben, first)
    ann.post(f"/sessions/{first}/rematch")
    second = ben.post(f"/sessions/{first}/rematch")["rematch_id"]
    with ann.live(session=second) as live:
        live.until("update")
        assert ben.move(second, "X0")["accepted"]
        assert ann.update(second)["version"] == live.until("update")["version"] == 1


def test_presence_crosses(ann, ben):
    room, session_id = start_game(ann, ben, game="free")
    ann.post(f"/rooms/{room['room_id']}/configure", listed=True)
    with ann.live(session=session_id) as live:
        wait_for(lambda: room["invite_code"] in json.dumps(ben.get("/rooms/list")))
        with ben.live(session=session_id):
            live.until("session", lambda push: is_present(push["session"], ben))
        away = live.until("session", lambda push: not is_present(push["session"], ben))
    assert away["session"]["players"][1]["grace_seconds_left"] > 0


def test_a_process_hears_only_of_its_own_rooms_and_of_its_users_friends(pair, ann, ben):
    cy, di = Person(pair[0], "Cy"), Person(pair[0], "Di")
    befriend(ben, di)
    with ben.live(watch="friends") as bens, psycopg.connect(pair[1].database) as tap:
        tap.execute(f"LISTEN cavoke; LISTEN cavoke_{process_of(ben)}")
        tap.commit()
        room, session_id = start_game(ann, cy)
        with ann.live(session_id, room) as anns, cy.live(session_id, watch="inbox"):
            ann.post(f"/rooms/{room['room_id']}/chat", {"text": "Hello"})
            win_as_crosses(ann, cy, session_id)
            anns.result()
        with di.live():
            bens.until("friends", lambda push: push["friends"][0]["online"])
        heard = ""
        # Notices keep their order, and Di came last.
        while di.id not in heard:
            heard += "".join(each.payload for each in tap.notifies(timeout=30, stop_after=1))
    assert [key for key in (room["room_id"], session_id, ann.id, cy.id) if key in heard] == []


def test_a_watcher_who_arrives_unnoticed_misses_no_move(pair, ann):
    cy = Person(pair[0], "Cy")
    _, session_id = start_game(ann, cy, game="free")
    with cy.live(session=session_id) as first, ExitStack() as stack:
        first.until("update")
        with notices_held_up(pair[0]):
            second = stack.enter_context(through(pair[1], cy).live(session=session_id))
            second.until("update")
            # Ann's arrival would be news too, and have the other process read the room anyway.
            assert cy.move(session_id, "untold")["accepted"]
        assert log_of(second.until("update")) == ["untold"]


def test_a_process_that_comes_to_a_room_knows_who_is_there(pair, ann):
    cy = Person(pair[0], "Cy")
    _, session_id = start_game(ann, cy)
    with cy.live(session=session_id):
        finding = "SELECT 1 FROM visits WHERE place_id = %s"
        wait_for(lambda: query(pair[0].database, finding, session_id))
        assert is_present(through(pair[1], ann).session(session_id), cy)


def test_quick_match_seats_each_person_once(pair):
    people = [Person(pair[number % 2]) for number in range(8)]
    with ExitStack() as stack:
        lives = [stack.enter_context(person.live()) for person in people]
        for live in lives:
            live.send("join_queue", game_id="tictactoe")
        found = [live.until("match_found")["session_id"] for live in lives]
    assert [found.count(session_id) for session_id in found] == [2] * 8
    for person, session_id in zip(people, found, strict=True):
        [running] = person.get("/profile/my_activity")["running"]
        assert running["session_id"] == session_id


def test_a_search_through_the_other_process_replaces_the_first(pair, ann):
    with ann.live() as first, through(pair[1], ann).live() as second:
        first.send("join_queue", game_id="tictactoe")
        first.until("queue")
        second.send("join_queue", game_id="tictactoe")
        assert "another search" in first.until("gone")["message"]
        assert second.until("queue", lambda status: status["bots_offered"])["waiting"] == 1
        second.send("accept_bots")
        second.until("match_found")


def test_games_that_end_on_both_at_once_are_rated_one_after_another(pair, ann, ben):
    games = [(through(server, ann), start_game(ann, ben, game="free")[1]) for server in pair * 4]
    for _, session_id in games:
        ben.update(session_id)
    all_at_once(lambda game: game[0].move(game[1], "win"), games)
    assert len({entry["rating"] for entry in ann.get("/profile/my_history")}) == len(games)


def test_a_clock_that_both_watch_runs_out_once(ann, ben):
    _, session_id = start_game(ann, ben, turn_seconds=1)
    with ann.live(session=session_id) as anns, ben.live(session=session_id) as bens:
        assert anns.result() == bens.result()
    assert ann.update(session_id)["version"] == 1
    assert len(ben.get("/profile/my_history")) == 1
