"""`cavoke logic`, as a real process on loopback."""

import json
import signal
import subprocess
import sys

import pytest
import requests

from launcher.authoring.logic_service_commands import Signer
from launcher.client.play import starting
from launcher.client.servers.connection import Connection
from launcher.client.storage.profile import Profile
from launcher.protocol.sessions import Move
from tests.support.commands import cavoke
from tests.support.interrupting import ask_to_stop
from tests.support.made_games import CONFIG, game_files, write_files
from tests.support.server_process import ServerProcess
from tests.support.waiting import wait_for

# A tick opens the game. Then the seats count in turn, and the bot always adds two.
RULES = """
def validate_settings(settings, seats):
    if len(seats) < 2: raise InvalidSettings("Two, please.")
def init_state(settings, seats, rng) -> list[int]: return []
def wake_after(state): return None if state else 0.01
def tick(state, rng): return [0]
def turn(state): return (len(state) - 1) % 2 if state else None
def legal_moves(state, seat): return ["1", "2"] if seat == turn(state) else []
def view(state, seat): return tuple(state)
def public_view(state): return sum(state)
def bot_move(view, legal_moves, level, rng): return "2" if type(view) is tuple else None
def on_leave(state, seat, rng): return GameOver(state, [seat]) if state else None
def apply_move(state, seat, move, rng):
    if move == "crash": raise KeyError("the secret")
    if move not in legal_moves(state, seat): raise IllegalMove("Add one or two.")
    state.append(int(move))
    return GameOver(state, [seat]) if sum(state) >= 6 else state
"""


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    """The config lines that it printed."""
    folder = write_files(tmp_path_factory.mktemp("rules"), game_files(RULES))
    command = [sys.executable, "-m", "launcher", "logic", str(folder), "--port", "0", "--native"]
    # As a script's background job begins. It must still stop when it is told to.
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
    signal.signal(signal.SIGINT, before)
    with process:
        try:
            lines = []
            while (line := process.stdout.readline()) and not line.startswith("Serving"):
                lines.append(line)
            yield json.loads("{" + "".join(lines[1:]) + "}")
        finally:
            ask_to_stop(process)
        assert process.wait(30) == 0


def post(service, route, status=200, **argument):
    with requests.Session() as session:
        session.trust_env = False
        response = session.post(f"{service['url']}/{route}", data=json.dumps(argument), timeout=60)
    assert response.status_code == status, response.text
    return response.json()


def test_a_server_plays_it_as_an_external_game(service, tmp_path):
    assert service["url"].startswith("http://127.0.0.1:")
    # Its worker starts now, and not within the server's patience for one call.
    assert post(service, "validate", settings={}, occupied_positions=[0, 1])["success"]
    files = game_files() | {"config.json": json.dumps(CONFIG | service | {"players_num": 2})}
    del files["logic.py"]
    with ServerProcess(tmp_path, games=[write_files(tmp_path / "game", files)]) as server:
        connection = Connection.open(server.url, Profile("ann"))
        try:
            api = connection.api
            session_id = starting.play_against_bots(connection, api.get_game("made")).session_id
            for _ in range(2):
                wait_for(
                    lambda: api.get_state(session_id, legal_moves=True).legal_moves, "a turn", 60
                )
                api.send_move(session_id, Move(move="1"))
            assert wait_for(lambda: api.get_update(session_id).result, "the end", 60).winners == [1]
            assert api.get_state(session_id).state == "[0,1,2,1,2]"
        finally:
            connection.close()


def test_refusals_leaving_and_bad_requests(service):
    verdict = post(service, "validate", settings={}, occupied_positions=[0])
    assert verdict == {"success": False, "message": "Two, please."}
    start = post(service, "init_state", settings={}, occupied_positions=[0, 1])
    assert post(service, "leave", player_id=0, global_state=start["global_state"]) is None
    game = post(service, "tick", global_state=start["global_state"])
    assert (game["turn"], game["public_state"]) == ([0], "0")
    at = {"player_id": 0, "global_state": game["global_state"]}
    assert post(service, "apply_move", move="9", **at) == game | {"refusal": "Add one or two."}
    assert post(service, "leave", **at)["winners"] == [0]
    assert "secret" not in post(service, "apply_move", 500, move="crash", **at)["message"]
    assert "move" in post(service, "apply_move", 400, **at)["message"]
    assert "global_state" in post(service, "tick", 400, global_state="?")["message"]
    assert "view" in post(service, "bot_move", 400, player_id=0, player_state="?")["message"]
    assert "/init_state" in post(service, "start", 404)["message"]


def test_a_port_in_use_is_named(service, tmp_path):
    port = service["url"].rpartition(":")[2]
    # The config may already point at the service.
    folder = write_files(tmp_path, game_files(RULES, **service))
    assert f"port {port}" in cavoke("logic", folder, "--port", port, exit_code=1)


def test_a_state_that_it_did_not_sign_is_never_loaded(service):
    stored = post(service, "init_state", settings={}, occupied_positions=[0, 1])["global_state"]
    forged = json.loads(stored)
    forged["reply"]["state"] += "AAAA"
    refusal = post(service, "tick", 400, global_state=json.dumps(forged))
    assert "not signed" in refusal["message"]
    # As a game that began when states were JSON has it.
    forged["reply"]["state"], forged["signature"] = "[]", ""
    assert post(service, "tick", global_state=json.dumps(forged))["players_state"][0] == "[0]"


def test_its_key_outlasts_a_restart_and_belongs_to_one_game():
    signature = Signer("made").sign("state")
    assert Signer("made").has_signed("state", signature)
    assert not Signer("other").has_signed("state", signature)
