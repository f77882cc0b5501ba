"""The limits on one user and one WebSocket, each set low."""

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect

from tests.server.people import Live, all_at_once, start_game
from tests.support.server_process import ServerProcess

NEW = "/sessions/start_new"
LIMITS = {
    "max_name_length": 5,
    "max_chat_length": 6,
    "max_move_length": 7,
    "max_body_bytes": 1000,
    "max_rooms_per_user": 2,
    "max_games_per_user": 2,
    "max_watches_per_connection": 1,
    "max_connections_per_user": 1,
    "messages_per_second": 4,
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("limited"), **LIMITS) as process:
        yield process
    assert "Traceback" not in process.log


def refusal_of_quick_match(person):
    with person.live() as live:
        live.send("join_queue", game_id="tictactoe")
        return live.until("gone")["message"]


def test_names_chat_and_moves_have_the_lengths_that_were_set(ann, ben):
    room, session_id = start_game(ann, ben)
    chat = f"/rooms/{room['room_id']}/chat"
    ann.post("/profile/change_name", new_name="x" * 5)
    assert "at most 5" in ann.refused("POST", "/profile/change_name", new_name="x" * 6)[1]
    ann.post(chat, {"text": "x" * 6})
    assert "at most 6" in ann.refused("POST", chat, {"text": "x" * 7})[1]
    assert "at most 7" not in ann.move(session_id, "x" * 7)["message"]
    assert (
        "at most 7" in ann.request("POST", f"/play/{session_id}/send_move", {"move": "x" * 8}).text
    )


def test_a_user_has_only_so_many_rooms_until_they_leave_one(ann, ben):
    rooms = [ann.post("/rooms/create", display_name="Ours") for _ in range(2)]
    code = ben.post("/rooms/create", display_name="Theirs")["invite_code"]
    assert "2 rooms already" in ann.refused("POST", "/rooms/create", display_name="More")[1]
    assert "2 rooms already" in ann.refused("POST", "/rooms/join", invite_code=code)[1]
    assert "2 rooms already" in refusal_of_quick_match(ann)
    ann.join(rooms[1])
    ann.post(f"/rooms/{rooms[0]['room_id']}/leave")
    ann.post("/rooms/join", invite_code=code)


def test_a_user_has_only_so_many_unfinished_games(ann):
    sessions = [ann.post("/sessions/create", game_id="tictactoe") for _ in range(2)]
    assert "2 unfinished" in ann.refused("POST", "/sessions/create", game_id="tictactoe")[1]
    both = {"seats": [0, 1]}
    assert "2 unfinished" in ann.refused("POST", NEW, both, game_id="tictactoe")[1]
    with ann.live() as live:
        live.send("start_new", request_id="third", game_id="tictactoe", **both)
        assert "2 unfinished" in live.until("gone")["message"]
        live.send("join_queue", game_id="tictactoe")
        assert "2 unfinished" in live.until("gone")["message"]
    ann.post(f"/sessions/{sessions[0]['session_id']}/leave")
    # Requests that come together cannot share the last place.
    answers = all_at_once(lambda _: ann.request("POST", NEW, both, game_id="tictactoe"), range(4))
    assert sorted(answer.status_code for answer in answers) == [200, 400, 400, 400]


def test_a_user_has_only_so_many_connections_and_each_so_many_watches(ann, ben, server):
    room, session_id = start_game(ann, ben)
    with ann.live(session_id) as live:
        live.until("update")
        live.send("watch_room", room_id=room["room_id"])
        assert "at most 1" in live.until("gone")["message"]
        with connect(server.url.replace("http", "ws") + "/live", proxy=None) as socket:
            second = Live(socket, [])
            second.send("hello", token=ann.token)
            assert "at most 1 connections" in second.until("problem")["message"]


def test_a_large_message_closes_the_connection(ann):
    with ann.live() as live, pytest.raises(ConnectionClosed, match="1009"):
        live.send("unwatch", id="x" * 1000)
        live.until("problem")


def test_a_flood_of_messages_is_refused(ann):
    with ann.live() as live:
        live.socket.socket.sendall(_frame(b'{"type": "leave_queue"}') * 40)
        assert live.until("problem")["reason"] == "too_fast"


def _frame(text):
    """Many can go in one write, so that the server's close meets none still being sent."""
    return Frame(Opcode.TEXT, text).serialize(mask=True)
