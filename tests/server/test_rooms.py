import re

import pytest
import requests

from tests.server.people import Person, all_at_once, open_room, seating, start_game
from tests.support.waiting import wait_for


def test_a_code_is_six_digits_and_may_be_typed_loosely(server, ann, ben):
    room, _ = open_room(ann)
    code = room["invite_code"]
    assert re.fullmatch(r"[0-9]{6}", code)
    summary = requests.get(f"{server.url}/invites/{code}").json()
    assert (summary["host_name"], summary["game_name"]) == ("Ann", "Tic-tac-toe")
    wide = "".join(chr(ord(digit) + 0xFEE0) for digit in code)
    for typed in (f"{code[:3]}-{code[3:]}", f" {code[:3]} {code[3:]} ", wide):
        assert len(ben.post("/rooms/join", invite_code=typed)["members"]) == 2


def test_guessing_codes_is_slowed_even_when_done_all_at_once(own_server):
    ann = Person(own_server(wrong_guesses_per_minute=3))
    room, _ = open_room(ann)
    for _ in range(5):
        ann.join(room)
    guess = lambda _: ann.refused("POST", "/rooms/join", invite_code="abcdef")[0]  # noqa: E731
    assert sorted(all_at_once(guess, range(8))) == [404] * 3 + [429] * 5
    assert ann.refused("GET", f"/invites/{room['invite_code']}")[0] == 429


def test_the_obstacle_says_why_the_game_cannot_start(ann, ben):
    room, session_id = open_room(ann, game="secrets")
    assert ann.session(session_id)["obstacle"] == "Waiting for 1 more player."
    assert ann.request("POST", f"/sessions/{session_id}/start").json()["code"] == 3
    assert ben.join(room)["session"]["obstacle"] == ""
    session = ann.post(f"/sessions/{session_id}/configure", {"settings": {"passes": -1}})
    assert session["obstacle"] == "Passes must be from 0 to 1000."


def test_only_the_host_sets_settings_and_the_schema_checks_them(ann, ben):
    _, session_id = open_room(ann, ben)
    big = {"settings": {"board_size": 5}}
    assert ben.refused("POST", f"/sessions/{session_id}/start", big)[0] == 403
    status, message = ann.refused(
        "POST", f"/sessions/{session_id}/start", {"settings": {"board_size": 4}}
    )
    assert status == 400 and "[3, 5]" in message
    ann.post(f"/sessions/{session_id}/start", big)
    assert ben.state(session_id)["state"] == " " * 25


def test_a_clock_and_bots_are_refused_where_the_logic_cannot_have_them(ann):
    _, session_id = open_room(ann, game="race")
    path = f"/sessions/{session_id}"
    assert ann.refused("POST", f"{path}/add_bot") == (400, "This game has no bot.")
    assert "whose turn" in ann.refused("POST", f"{path}/configure", {"turn_seconds": 30})[1]


def test_one_of_many_gets_the_last_seat_and_the_room_never_overfills(server, ann):
    room, session_id = open_room(ann)
    crowd = [Person(server) for _ in range(8)]
    code = room["invite_code"]
    joined = all_at_once(lambda one: one.request("POST", "/rooms/join", invite_code=code), crowd)
    assert sorted(response.status_code for response in joined) == [200] * 5 + [400] * 3
    assert {each.json()["message"] for each in joined if not each.ok} == {"That room is full."}
    sat = all_at_once(lambda one: one.request("POST", f"/sessions/{session_id}/join"), crowd)
    assert sorted(response.status_code for response in sat) == [200] + [400] * 4 + [403] * 3


def test_simultaneous_starts_start_once(ann, ben):
    _, session_id = open_room(ann, ben)
    start = f"/sessions/{session_id}/start"
    statuses = all_at_once(lambda one: one.request("POST", start).status_code, [ann, ben] * 3)
    assert sorted(statuses) == [200] + [400] * 5


def test_changing_role_touches_one_session_and_only_before_the_start(ann, ben):
    _, running = start_game(ann, ben)
    first, second = (ann.post("/sessions/create", game_id="secrets") for _ in range(2))
    ann.post(f"/sessions/{first['session_id']}/change_role", new_role=3)
    assert seating(ann.session(first["session_id"])) == {3: "Ann"}
    assert seating(ann.session(second["session_id"])) == {0: "Ann"}
    assert ann.refused("POST", f"/sessions/{running}/change_role", new_role=1)[0] == 400
    assert ann.refused("POST", f"/sessions/{first['session_id']}/change_role", new_role=4)[0] == 400


def test_a_leaving_host_hands_over_and_the_last_one_out_ends_the_room(ann, ben):
    room, session_id = open_room(ann, ben)
    ann.post(f"/rooms/{room['room_id']}/leave")
    now = ben.room(room)
    assert now["host_id"] == now["session"]["host_id"] == ben.id
    assert seating(now["session"]) == {1: "Ben"}
    ben.post(f"/rooms/{room['room_id']}/leave")
    assert ben.refused("GET", f"/rooms/{room['room_id']}/get_info")[0] == 404
    assert ben.refused("GET", f"/sessions/{session_id}/get_info")[0] == 404


def test_standing_up_keeps_the_session_but_the_last_to_leave_ends_it(ann):
    room, session_id = open_room(ann)
    ann.post(f"/sessions/{session_id}/stand_up")
    assert ann.room(room)["session"]["players"] == []
    ann.post(f"/sessions/{session_id}/join")
    ann.post(f"/sessions/{session_id}/leave")
    assert ann.room(room)["session_id"] == "" and "session" not in ann.room(room)


def test_changing_the_game_keeps_people_seated_and_clears_ready_marks(ann, ben):
    room, _ = open_room(ann, ben)
    path = f"/rooms/{room['room_id']}"
    ben.post(f"{path}/set_ready", ready=True)
    assert ann.room(room)["members"][1]["ready"]
    assert ann.refused("POST", f"{path}/create_session", game_id="secrets")[0] == 403
    assert ben.refused("POST", f"{path}/create_session", game_id="secrets", replace=True)[0] == 403
    session = ann.post(f"{path}/create_session", game_id="secrets", replace=True)
    assert seating(session) == {0: "Ann", 1: "Ben"}
    assert not ann.room(room)["members"][1]["ready"]


def test_someone_kicked_is_told_and_stays_out(ann, ben):
    room, session_id = open_room(ann, ben)
    told = (403, "The host removed you from this room.")
    with ben.live(session_id, room) as live:
        live.until("session")
        assert ben.refused("POST", f"/rooms/{room['room_id']}/kick", member_id=ann.id)[0] == 403
        ann.post(f"/rooms/{room['room_id']}/kick", member_id=ben.id)
        ended = {gone["id"]: gone["reason"] for gone in (live.until("gone"), live.until("gone"))}
    assert ended == {session_id: "kicked", room["room_id"]: "kicked"}
    assert ben.refused("POST", "/rooms/join", invite_code=room["invite_code"]) == told
    assert ben.refused("POST", f"/sessions/{session_id}/join") == told


def test_presence_names_and_chat_are_pushed(ann, ben):
    room, _ = open_room(ann, ben)
    with ann.live(room=room) as live:

        def until(matches):
            return live.until("room", lambda push: matches(push["room"]))["room"]

        with ben.live(room=room):
            until(lambda now: now["members"][1]["present"])
        until(lambda now: not now["members"][1]["present"])
        ben.post("/profile/change_name", new_name="  Бен \t🎲\x1b\u202e ")
        until(lambda now: now["members"][1]["display_name"] == "Бен 🎲")
        ben.post(f"/rooms/{room['room_id']}/chat", {"text": "<b>'); DROP TABLE rooms;"})
        line = until(lambda now: now["chat"])["chat"][0]
    assert (line["user"]["user_id"], line["text"]) == (ben.id, "<b>'); DROP TABLE rooms;")


def test_simultaneous_chat_lines_all_arrive_but_only_for_members(ann, ben):
    room, _ = open_room(ann)
    all_at_once(lambda n: ann.post(f"/rooms/{room['room_id']}/chat", {"text": str(n)}), range(10))
    assert sorted(int(line["text"]) for line in ann.room(room)["chat"]) == list(range(10))
    assert ben.get("/rooms/get_info_by_invite_code", invite_code=room["invite_code"])["chat"] == []


def test_only_listed_rooms_with_someone_in_them_can_be_browsed(ann, ben):
    room, _ = open_room(ann)

    def is_shown():
        return room["invite_code"] in [each["invite_code"] for each in ben.get("/rooms/list")]

    with ann.live(room=room) as live:
        live.until("room")
        assert not is_shown()
        ann.post(f"/rooms/{room['room_id']}/configure", listed=True)
        assert is_shown()
    wait_for(lambda: not is_shown())


ROOM_ROUTES = ["next_session", "set_ready", "configure", "kick", "hand_over", "chat"]
SESSION_ROUTES = ["join", "take_seat", "change_role", "stand_up", "add_bot", "remove_bot"]


@pytest.mark.parametrize("started", [False, True])
def test_a_stranger_can_read_and_change_nothing(ann, ben, cy, started):
    room, session_id = (start_game if started else open_room)(ann, ben)
    room_path, session_path = f"/rooms/{room['room_id']}", f"/sessions/{session_id}"
    posts = [f"{room_path}/{route}" for route in [*ROOM_ROUTES, "create_session"]]
    posts += [f"{session_path}/{route}" for route in [*SESSION_ROUTES, "configure", "validate"]]
    posts += [f"{session_path}/start", f"{session_path}/rematch", f"/play/{session_id}/send_move"]
    gets = [f"{room_path}/get_info", f"{session_path}/get_info", f"{session_path}/get_replay"]
    gets += [f"/play/{session_id}/get_state", f"/play/{session_id}/get_update"]
    params = {"ready": 1, "member_id": ben.id, "game_id": "free", "new_role": 0, "position": 0}

    for method, paths in (("POST", posts), ("GET", gets)):
        for path in paths:
            assert cy.refused(method, path, {"text": "hi", "move": "X0"}, **params)[0] == 403, path
    with cy.live(session_id, room) as live:
        assert [live.until("gone")["reason"] for _ in range(2)] == ["forbidden"] * 2
    cy.post(f"{session_path}/leave")
    assert seating(ann.session(session_id)) == {0: "Ann", 1: "Ben"}


def test_a_visited_room_is_listed_behind_any_number_of_empty_ones(own_server):
    server = own_server(max_rooms_per_user=2000)
    ann, crowd = Person(server), Person(server)
    room = ann.post("/rooms/create", display_name="Here", listed=True)
    for _ in range(1001):
        crowd.post("/rooms/create", display_name="Empty", listed=True)
    with ann.live(room=room) as live:
        live.until("room")
        assert [each["display_name"] for each in ann.get("/rooms/list")] == ["Here"]
