import json
import re

import psutil
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.server.people import Live, Person, all_at_once, open_room, start_game, win_as_crosses
from tests.support.sample_games import build_secrets_game
from tests.support.systems import ON_WINDOWS
from tests.support.waiting import wait_for


def test_a_refused_move_answers_200_with_the_reason(ann, ben):
    _, session_id = start_game(ann, ben)
    assert ben.move(session_id, "O4") == {"accepted": False, "message": "It is not your turn."}
    assert ann.state(session_id, legal_moves=True)["legal_moves"][:2] == ["X0", "X1"]
    assert ben.state(session_id, legal_moves=True)["legal_moves"] == []
    win_as_crosses(ann, ben, session_id)
    assert ben.state(session_id)["winners"] == [ann.id]
    assert ben.refused("POST", f"/play/{session_id}/send_move", {"move": "O8"})[0] == 403


def test_a_game_that_has_not_started_has_no_state(ann):
    session_id = ann.post("/sessions/create", game_id="tictactoe")["session_id"]
    assert ann.refused("GET", f"/play/{session_id}/get_state")[0] == 404
    assert ann.refused("POST", f"/play/{session_id}/send_move", {"move": "X0"})[0] == 404


def test_simultaneous_moves_all_apply_and_are_pushed_in_order(ann, ben):
    _, session_id = start_game(ann, ben, game="free")
    with ben.live(session_id) as live:
        live.until("update")
        all_at_once(lambda n: (ann, ben)[n % 2].move(session_id, str(n)), range(20))
        updates = [live.until("update") for _ in range(20)]
    assert [update["version"] for update in updates] == list(range(1, 21))
    assert sorted(map(int, json.loads(updates[-1]["views"]["1"]))) == list(range(20))


def test_moves_from_one_connection_keep_their_order_and_apply_once(ann, ben):
    _, session_id = start_game(ann, ben, game="free")
    with ann.live() as live:
        for number in [*range(100), 3, 99]:
            live.send("move", session_id=session_id, move=str(number), move_id=str(number))
        assert all(live.until("move_answer")["accepted"] for _ in range(102))
    assert ben.move(session_id, "mine", move_id="3")["accepted"]
    assert json.loads(ann.state(session_id)["state"]) == [*map(str, range(100)), "mine"]


def test_the_winning_move_may_be_sent_again(ann):
    _, session_id = start_game(ann, game="free")
    assert [ann.move(session_id, "win", move_id="a")["accepted"] for _ in range(2)] == [True] * 2


def test_hanging_logic_fails_one_move(own_server):
    ann = Person(own_server(logic_timeout_seconds=3))
    _, stuck = start_game(ann, game="free")
    answer = ann.move(stuck, "hang")
    assert not answer["accepted"] and "3 seconds" in answer["message"]
    assert ann.move(stuck, "again")["accepted"]
    assert json.loads(ann.state(stuck)["state"]) == ["again"]


def test_a_thinking_bot_or_a_hanging_move_holds_up_nobody(own_server, games, tmp_path):
    game = build_secrets_game(tmp_path)
    with (game / "logic.py").open("a") as rules:
        rules.write("\ndef bot_move(*arguments):\n    __import__('time').sleep(600)\n")
    server = own_server([game, games / "free"], logic_timeout_seconds=600)
    ann = Person(server)
    room, session_id = start_game(ann, game="secrets", bots=1)
    workers = psutil.Process(server.process.pid).children
    before = len(workers())
    ann.move(session_id, "pass")
    wait_for(lambda: len(workers()) > before, "the bot's own worker")
    ann.post(f"/rooms/{room['room_id']}/chat", {"text": "Take your time"})
    assert ann.update(session_id)["turn"] == [1]

    (_, stuck), (_, other) = start_game(ann, game="free"), start_game(ann, game="free")
    with ann.live() as live:
        live.send("move", session_id=stuck, move="hang", move_id="hang")
        live.send("move", session_id=other, move="fine", move_id="fine")
        answer = live.until("move_answer")
    assert (answer["move_id"], answer["accepted"]) == ("fine", True)
    server.kill()


def test_nothing_shows_a_seat_the_secret_of_another(server, ann, ben, cy):
    room, session_id = start_game(ann, ben, game="secrets", settings={"passes": 1})
    cy.join(room)
    with ann.live(session_id, room) as a, cy.live(session_id, room) as c:
        assert not ann.move(session_id, "crash")["accepted"]
        assert ann.refused("GET", f"/play/{session_id}/get_state", seat=1)[0] == 403
        assert ann.refused("POST", f"/play/{session_id}/send_move", {"move": "", "seat": 1})[0]
        assert ann.refused("GET", f"/sessions/{session_id}/get_replay")[0] == 400
        ann.move(session_id, "pass")
        ben.move(session_id, "claim")
        assert a.result()["winners"] == c.result()["winners"] == [1]
    replay = ann.get(f"/sessions/{session_id}/get_replay")
    assert [step.get("move") for step in replay["steps"]] == [None, "pass", None]
    for person in (ann, ben, cy):
        for path in ("/profile/my_activity", "/profile/my_history"):
            person.get(path)
        person.update(session_id)

    def secrets_in(text):
        return set(re.findall(r"secret-(\d)-[0-9a-f]{12}", text))

    assert [secrets_in("".join(one.heard)) for one in (ann, ben, cy)] == [{"0"}, {"1"}, set()]
    assert secrets_in(server.log) == set()


def test_a_spectator_gets_the_public_view(ann, ben, cy):
    room, session_id = start_game(ann, ben)
    ann.move(session_id, "X4")
    cy.join(room)
    update = cy.update(session_id)
    assert (update["views"], update["public_view"]) == ({}, "    X    ")


def test_one_user_can_hold_every_seat(ann):
    session_id = ann.post("/sessions/create", game_id="tictactoe")["session_id"]
    ann.post(f"/sessions/{session_id}/take_seat")
    ann.post(f"/sessions/{session_id}/start")
    assert not ann.move(session_id, "O0", seat=1)["accepted"]
    win_as_crosses(ann, ann, session_id)
    assert set(ann.update(session_id)["views"]) == {"0", "1"}
    assert ann.get("/profile/my_history")[0]["outcome"] == "undecided"


def test_bots_play_a_game_to_its_end(ann):
    session_id = ann.post("/sessions/create", game_id="tictactoe")["session_id"]
    path = f"/sessions/{session_id}"
    assert "easy, hard" in ann.refused("POST", f"{path}/add_bot", level="genius")[1]
    ann.post(f"{path}/add_bot", level="hard")
    ann.post(f"{path}/start")
    with ann.live(session_id) as live:
        while "result" not in (update := live.until("update")):
            if update["turn"] == [0]:
                live.send("move", session_id=session_id, move=f"X{update['views']['0'].index(' ')}")
    assert update["result"]["winners"] == [1]
    assert ann.state(session_id)["winners"] == ["bot:Comet"]
    assert ann.get("/users/get_user", req_user_id="bot:Comet")["display_name"] == "Bot Comet"


def test_the_server_ticks_and_calls_off_a_game_whose_tick_keeps_failing(ann):
    _, ticking = start_game(ann, game="free", settings={"tick": 0.05})
    wait_for(lambda: ann.state(ticking)["state"].count("tick") >= 3)
    ann.move(ticking, "win")
    _, broken = start_game(ann, game="free", settings={"tick": 0.01, "broken": True})
    result = wait_for(lambda: ann.update(broken).get("result"))
    assert not result["decided"] and result["note"]


def test_rubbish_on_the_socket_is_named_and_the_connection_lives(ann):
    with ann.live() as live:
        for frame in ("", "{", '{"type": "dance"}', '{"type": "move"}', b"\xff"):
            live.socket.send(frame)
            assert live.until("problem")["reason"] == "invalid"
        live.send("move", session_id="nowhere", move="X0", move_id="1")
        assert live.until("move_answer")["message"] == "This game no longer exists."


def test_the_socket_needs_a_known_token(server):
    with connect(server.url.replace("http", "ws") + "/live", proxy=None) as socket:
        live = Live(socket, [])
        live.send("hello", token="guess")
        assert live.until("problem")["reason"] == "no_user"
        with pytest.raises(ConnectionClosed):
            live.until("welcome")


@pytest.mark.parametrize("value", ["[" * 199 + "]" * 199, "[1e999]"], ids=["deep", "endless"])
def test_settings_that_could_not_be_read_back_are_refused(ann, value):
    room, session_id = open_room(ann, game="race")
    response = ann.http.post(
        f"{ann.server.url}/sessions/{session_id}/configure",
        data=f'{{"settings": {{"extra": {value}}}}}',
        headers={"Authorization": f"Bearer {ann.token}"},
    )
    # On Windows pydantic allows less depth, and so finds the whole request malformed.
    assert response.status_code == 400 and (response.json()["code"] == 3 or ON_WINDOWS)
    assert "extra" not in ann.room(room)["session"]["settings"]
