"""The original Cavoke's clients, and their habits, against our server."""

import io
import json
import uuid
import zipfile

import cavoke_openapi_client as generated
import pytest
import requests
from cavoke_openapi_client.api.default_api import DefaultApi
from cavoke_openapi_client.model.game_move import GameMove

from tests.server.people import WINNING_MOVES, Person, all_at_once, open_room
from tests.support.sample_games import build_original_style_game, serve_original_style_logic
from tests.support.server_process import ServerProcess


@pytest.fixture(scope="module")
def open_server(tmp_path_factory, games, new_database):
    folder = tmp_path_factory.mktemp("open")
    with ServerProcess(folder, [games], auth="open", database=new_database()) as process:
        yield process


class QtClient:
    """Sends what the original's desktop client sends."""

    def __init__(self, server, bearer=""):
        self.url, self.id, self.bearer = server.url, str(uuid.uuid4()), bearer

    def __call__(self, method, path, body="{}", **params):
        headers = {
            "Authorization": f"Bearer {self.bearer}".strip(),
            "Content-Type": "application/x-www-form-urlencoded",
        }
        return requests.request(
            method,
            self.url + path,
            params={"user_id": self.id, **params},
            data=body if method == "POST" else None,
            headers=headers,
        )


def generated_client(server):
    token = requests.post(f"{server.url}/auth/guest").json()["token"]
    configuration = generated.Configuration(host=server.url, access_token=token)
    return DefaultApi(generated.ApiClient(configuration, "Authorization", f"Bearer {token}"))


def test_the_generated_client_plays_a_game_and_reads_its_records(server):
    host, guest = generated_client(server), generated_client(server)
    assert host.health() == "OK"
    assert "tictactoe" in [game.id for game in host.list_games()]
    assert host.config_game("tictactoe").role_names == ["Crosses", "Noughts"]
    with host.download_client("tictactoe") as download:
        assert "client/app.qml" in zipfile.ZipFile(io.BytesIO(download.read())).namelist()

    host.profile_change_name_post(new_name="Ann")
    ann, ben = host.profile_get_me_get(), guest.profile_get_me_get()
    assert guest.users_get_user_get(req_user_id=ann.user_id).display_name == "Ann"

    room = host.room_create(display_name="Club")
    code = room.invite_code.value
    assert guest.room_info_by_code(code).room_id == room.room_id
    assert len(guest.room_join(code).members) == 2
    session_id = host.room_new_session(room.room_id, "tictactoe").session_id
    assert guest.room_info(room.room_id).session_id == session_id
    assert not host.validate_session(session_id).success

    host.change_role(session_id, 1)
    assert len(guest.join_session(session_id).players) == 2
    assert host.validate_session(session_id).success
    guest.start_session(session_id)
    for number, move in enumerate(WINNING_MOVES):
        (guest, host)[number % 2].send_move(session_id, game_move=GameMove(move=move))
    final = host.get_update(session_id)
    assert (final.state, final["is_terminal"]) == ("XXXOO    ", True)
    assert final["winners"] == [ben.user_id]
    assert host.session_info(session_id).status == 2

    guest.leave_session(session_id)
    guest.room_leave(room.room_id)
    assert guest.user_auth_statistics().total_games_played == 1
    assert guest.user_game_auth_statistics("tictactoe").win_rate == 1.0
    assert host.user_statistics(ben.user_id).total_games_played == 1
    assert host.user_game_statistics(ann.user_id, "tictactoe").win_rate == 0.0
    assert host.game_statistics("tictactoe").average_players_count == 2
    assert host.create_session("tictactoe").players[0].player_id == 0


def test_the_qt_client_shares_a_table_with_ours(open_server):
    ours, theirs = Person(open_server, "Ann"), QtClient(open_server, bearer="from.another.issuer")
    me = theirs("GET", "/profile/get_me").json()
    assert (me["user_id"], me["display_name"]) == (theirs.id, "Guest")
    room, session_id = open_room(ours)
    theirs("POST", "/rooms/join", invite_code=room["invite_code"])
    theirs("POST", f"/sessions/{session_id}/join")
    assert theirs("POST", f"/sessions/{session_id}/start").content == b""

    with ours.live(session_id) as live:
        live.send("move", session_id=session_id, move="X4", move_id="1")
        live.until("move_answer")
        answer = theirs("POST", f"/play/{session_id}/send_move", '{"move": "X0"}')
        assert answer.json()["accepted"]
        assert live.until("update")["views"] == {"0": "O   X    "}
    state = theirs("GET", f"/play/{session_id}/get_state").json()
    assert state == {"state": "O   X    ", "is_terminal": False}
    assert ours.session(session_id)["players"][1]["present"]


def test_open_auth_warns_and_never_trusts_the_id_of_a_token_holder(open_server):
    assert "WARNING Authentication is open" in open_server.log
    impostor = QtClient(open_server)
    for claimed in (Person(open_server).id, "bot:Comet", "", "x" * 200, "a\0b"):
        impostor.id = claimed
        assert impostor("GET", "/profile/get_me").status_code == 401


def test_a_new_user_id_may_arrive_in_several_requests_at_once(open_server):
    client = QtClient(open_server)
    statuses = all_at_once(lambda _: client("GET", "/profile/get_me").status_code, range(8))
    assert statuses == [200] * 8


def test_user_id_counts_for_nothing_by_default(server):
    assert QtClient(server)("GET", "/profile/get_me").status_code == 401


UNKNOWN = str(uuid.UUID(int=1))


@pytest.mark.parametrize(
    ("method", "path", "params", "status", "code"),
    [
        ("GET", "/games/nope/get_config", {}, 404, 2),
        ("GET", "/games/nope/get_client", {}, 404, 2),
        ("GET", "/clients/..%2Fcavoke.sqlite3", {}, 404, 2),
        ("GET", "/clients/" + "0" * 64, {}, 404, 2),
        ("POST", "/sessions/create", {}, 400, 1),
        ("POST", "/sessions/create", {"game_id": "nope"}, 404, 2),
        ("POST", f"/sessions/{UNKNOWN}/join", {}, 400, 1),
        ("POST", f"/sessions/{UNKNOWN}/leave", {}, 404, 2),
        ("POST", f"/sessions/{UNKNOWN}/change_role", {"new_role": 0}, 404, 2),
        ("POST", f"/sessions/{UNKNOWN}/change_role", {"new_role": "x"}, 400, 1),
        ("GET", "/sessions/no-uuid/get_info", {}, 404, 2),
        ("POST", f"/sessions/{UNKNOWN}/validate", {}, 404, 2),
        ("POST", f"/sessions/{UNKNOWN}/start", {}, 404, 2),
        ("POST", f"/play/{UNKNOWN}/send_move", {}, 400, 1),
        ("GET", f"/play/{UNKNOWN}/get_state", {}, 404, 2),
        ("POST", "/rooms/create", {}, 400, 1),
        ("POST", "/rooms/create", {"display_name": " \u200b "}, 400, 1),
        ("POST", "/rooms/join", {}, 400, 1),
        ("POST", "/rooms/join", {"invite_code": "abcdef"}, 404, 2),
        ("GET", "/rooms/no-uuid/get_info", {}, 404, 2),
        ("POST", f"/rooms/{UNKNOWN}/leave", {}, 404, 2),
        ("POST", "/profile/change_name", {"new_name": ""}, 400, 1),
        ("GET", "/users/get_user", {"req_user_id": UNKNOWN}, 404, 2),
        ("GET", "/statistics/game/nope", {}, 404, 2),
        ("GET", "/profile/my_user_game_statistics/nope", {}, 404, 2),
    ],
)
def test_errors_have_the_originals_status_and_code(ann, method, path, params, status, code):
    response = ann.request(method, path, {"move": "X0"}, **params)
    assert (response.status_code, response.json()["code"]) == (status, code)


@pytest.mark.parametrize(
    "body",
    [b"", b"X4", b"[]", b'{"move": 4}', b'{"move": "\\ud800"}', b"\xff", b"[" * 100_000],
    ids=range(7),
)
def test_a_bad_move_body_is_a_bad_request(open_server, body):
    client = QtClient(open_server)
    session_id = client("POST", "/sessions/create", game_id="free").json()["session_id"]
    client("POST", f"/sessions/{session_id}/start")
    assert client("POST", f"/play/{session_id}/send_move", body).status_code == 400


def play_race_with_seat_zero_empty(server):
    ann, ben = Person(server), Person(server)
    session_id = ann.post("/sessions/create", game_id="race")["session_id"]
    ann.post(f"/sessions/{session_id}/change_role", new_role=2)
    ben.post(f"/sessions/{session_id}/join", position=1)
    ann.post(f"/sessions/{session_id}/start", {"settings": {"goal": 5}})

    assert not ann.move(session_id, "1")["accepted"]
    failed = ben.move(session_id, "no number")
    assert not failed["accepted"] and "Traceback" not in failed["message"]
    for player, move in ((ben, "2"), (ann, "1"), (ben, "2")):
        assert player.move(session_id, move)["accepted"]
    final = ann.state(session_id)
    assert (json.loads(final["state"])["count"], final["winners"]) == (5, [ben.id])

    # This logic rolls its own dice, so only stored views can give the same game again.
    replay = ann.get(f"/sessions/{session_id}/get_replay")
    assert replay["steps"][-1]["update"]["views"] == {"2": final["state"]}


def test_an_executable_logic_plays(server):
    play_race_with_seat_zero_empty(server)


def test_an_http_logic_plays_and_its_address_stays_private(own_server, tmp_path):
    with serve_original_style_logic() as url:
        server = own_server([build_original_style_game(tmp_path, "external", url)])
        assert url not in requests.get(f"{server.url}/games/list").text
        play_race_with_seat_zero_empty(server)
