"""The local server shows guests the hosted room and nothing else."""

import subprocess
import sys

import pytest
import requests

from launcher.protocol.local import OWNER_KEY_HEADER
from tests.server.people import Person, open_room, start_game, win_as_crosses
from tests.support.local_server import local_server
from tests.support.ports import is_free
from tests.support.waiting import wait_for


@pytest.fixture(scope="module")
def local(tmp_path_factory, games):
    with local_server(tmp_path_factory.mktemp("local")) as server:
        server.as_owner("add_package", path=str(games / "secrets"))
        yield server


def is_closed(port):
    return is_free(("127.0.0.1", port.status.port))


def test_owner_routes_need_the_key(local):
    for headers in ({}, {OWNER_KEY_HEADER: "guéss"}):
        assert requests.get(f"{local.url}/local/hosting", headers=headers).status_code == 403


def test_a_guest_plays_in_the_hosted_room_until_hosting_stops(local):
    ann = Person(local, "Ann")
    room, session_id = open_room(ann)
    port = local.host(room)
    ben = Person(port, "Ben")
    ben.join(room)
    ben.post(f"/sessions/{session_id}/start")
    assert ben.request("GET", f"/clients/{ben.session(session_id)['client_hash']}").ok
    with ben.live(session_id) as live:
        win_as_crosses(ann, ben, session_id)
        assert live.result()["winners"] == [0]
    local.as_owner("stop_hosting")
    wait_for(lambda: is_closed(port))
    ben.server = local.host(room)
    assert ben.server.status.port == port.status.port
    assert not is_closed(port)
    for person in (ben, ann):
        person.post(f"/rooms/{room['room_id']}/leave")
    wait_for(lambda: is_closed(port))


def test_hosting_ends_with_the_launcher_that_began_it(local):
    room, _ = open_room(Person(local))
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as launcher:
        port = local.host(room, launcher.pid)
        assert requests.get(f"{port.url}/health", timeout=30).ok
        launcher.kill()
    wait_for(lambda: is_closed(port))


def test_a_guest_reaches_nothing_else(local):
    ann = Person(local, "Ann")
    room, _ = open_room(ann)
    other_room, other_session = start_game(ann, game="secrets", bots=1)
    other_client = ann.session(other_session)["client_hash"]
    # Even the host's own token opens nothing more through the tunnel.
    guest = Person(local.host(room), token=ann.token)

    assert [game["id"] for game in guest.get("/games/list")] == ["tictactoe"]
    capabilities = guest.get("/server/info")["capabilities"]
    assert capabilities == ["live", "days_to_move", "library", "friends", "inbox"]
    activity = guest.get("/profile/my_activity")
    assert ([each["room_id"] for each in activity["rooms"]], activity["running"]) == (
        [room["room_id"]],
        [],
    )
    for method, path in [
        ("GET", "/games/secrets/get_client"),
        ("GET", f"/clients/{other_client}"),
        ("GET", f"/invites/{other_room['invite_code']}"),
        ("GET", f"/rooms/{other_room['room_id']}/get_info"),
        ("GET", f"/play/{other_session}/get_state"),
        ("GET", "/rooms/list"),
        ("GET", "/profile/my_games"),
        ("GET", "/friends/find?name=Ann"),
        ("POST", f"/challenges/create?game_id=secrets&other_id={ann.id}"),
        ("GET", f"/statistics/user/{ann.id}"),
        ("GET", "/openapi.json"),
        ("GET", "/local/hosting"),
        ("POST", "/sessions/create?game_id=tictactoe"),
        ("POST", "/rooms/create?display_name=mine"),
        ("POST", f"/rooms/{room['room_id']}/create_session?game_id=secrets&replace=true"),
    ]:
        assert guest.refused(method, path)[0] in (403, 404), path
    with guest.live(other_session, other_room) as live:
        live.send("join_queue", game_id="tictactoe")
        assert len({live.until("gone")["id"] for _ in range(3)}) == 3
        live.send("move", session_id=other_session, move="pass")
        assert not live.until("move_answer")["accepted"]

    ann.post(f"/sessions/{other_session}/leave")
    assert ann.get("/profile/my_history") and guest.get("/profile/my_history") == []


def test_guests_play_a_tournament_of_another_game_and_read_its_history(local):
    ann = Person(local, "Ann")
    room, _ = open_room(ann)
    guest = Person(local.host(room), "Ben")
    guest.join(room)
    path, options = f"/rooms/{room['room_id']}/start_tournament", {"format": "knockout"}
    [[match]] = ann.post(path, options, game_id="secrets")["tournament"]["rounds"]
    [session_id] = match["session_ids"]
    assert guest.request("GET", f"/clients/{guest.session(session_id)['client_hash']}").ok
    ann.post(f"/sessions/{session_id}/leave")
    assert guest.room(room)["tournament"]["winners"][0]["user_id"] == guest.id
    assert [entry["outcome"] for entry in guest.get("/profile/my_history")] == ["win"]
