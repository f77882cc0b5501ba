"""Plays on a release, and packs up all that it stored. Run it in that release's own checkout:

    PYTHONPATH=. .venv/bin/python /path/to/make_stored_data.py OUTPUT.tar.xz

An archive is made once. Made again by later code, it would prove nothing.
"""

import json
import os
import shutil
import sys
import tarfile
import tempfile
import time
from contextlib import closing
from pathlib import Path

from launcher.client.play import starting
from launcher.client.servers.consents import Consents
from launcher.client.servers.servers import Servers
from launcher.client.storage.profile import Profile
from launcher.protocol.sessions import Move
from tests.server.people import Person, open_room, start_game, win_as_crosses
from tests.support.administering import PASSWORD, admin_of, served, upload
from tests.support.commands import cavoke
from tests.support.made_games import game_files, write_files
from tests.support.server_process import ServerProcess
from tests.support.waiting import wait_for

# Each step writes number keys and a tuple, and the next reads them as text keys and a list.
RULES_THAT_NEED_JSON = """
from dataclasses import dataclass
from typing import Any

@dataclass
class State:
    hands: dict
    pile: Any
    turn: int

def init_state(settings, seats, rng) -> State:
    return State({seat: [1, 2, 3] for seat in seats}, (), 0)

def apply_move(state, seat, move, rng):
    if move not in legal_moves(state, seat):
        raise IllegalMove("You cannot play that.")
    state.hands[str(seat)].remove(int(move))
    hands = {int(key): hand for key, hand in state.hands.items()}
    state = State(hands, tuple(state.pile + [int(move)]), 1 - seat)
    return state if any(hands.values()) else GameOver(state, [seat])

def view(state, seat):
    return {"hand": state.hands[str(seat)], "pile": state.pile}

def turn(state):
    return state.turn

def legal_moves(state, seat):
    return [str(card) for card in state.hands[str(seat)] if seat == state.turn]
"""


def json_game(folder, game_id):
    config = {"id": game_id, "display_name": game_id.title(), "players_num": 2}
    return write_files(folder / game_id, game_files(RULES_THAT_NEED_JSON, **config))


def play(people, session_id, moves):
    """Stops on a person's turn, so that the game waits."""

    def mover():
        turn = people[0].update(session_id)["turn"]
        return next((p for p in people if str(turn[0]) in p.update(session_id)["views"]), None)

    for _ in range(moves):
        person = wait_for(mover)
        move = person.state(session_id, legal_moves=True)["legal_moves"][-1]
        assert person.move(session_id, move)["accepted"]
    wait_for(mover)
    return session_id


def fill_server(server, sources):
    ann, ben = Person(server, "Анна"), Person(server, "Ben")
    ann.post("/auth/register", {"name": "ann", "password": PASSWORD})
    upload(ann, json_game(sources, "published")).raise_for_status()
    admin_of(server)("approve", "1")
    upload(ann, json_game(sources, "waiting")).raise_for_status()
    wait_for(lambda: "published" in served(server))

    room, won = start_game(ann, ben)
    win_as_crosses(ann, ben, won)
    for person, text in [(ann, "Ещё раз? <b>🙂</b>"), (ben, "Tomorrow.")]:
        person.post(f"/rooms/{room['room_id']}/chat", {"text": text})
    ann.post(f"/rooms/{room['room_id']}/next_session")
    resigned = play([ann, ben], start_game(ben, ann, game="published")[1], 2)
    ann.post(f"/sessions/{resigned}/leave")
    lobby = open_room(ann, ben, game="lastcard")[1]

    games = {
        "clock": start_game(ann, ben, turn_seconds=24 * 3600),
        "tictactoe": start_game(ann, bots=1),
        "lastcard": start_game(ann, ben, game="lastcard", bots=1),
        "doudizhu": start_game(ann, ben, game="doudizhu", bots=1),
        "published": start_game(ann, ben, game="published"),
        "folder": start_game(ann, game="folder", bots=1),
    }
    moves = {"lastcard": 4, "doudizhu": 4}
    running = {}
    for name, (_, session_id) in games.items():
        people = [ann] if name in ("tictactoe", "folder") else [ann, ben]
        running[name] = play(people, session_id, moves.get(name, 1))

    finished = [won, resigned]
    paths = ["/profile/get_me", "/profile/my_history", "/profile/my_games", "/submissions/mine"]
    paths += ["/statistics/leaderboard/tictactoe", "/statistics/game/tictactoe"]
    paths += [f"/rooms/{room['room_id']}/get_info"]
    paths += [f"/sessions/{each}/get_replay" for each in finished]
    paths += [f"/sessions/{each}/get_info" for each in [lobby, *running.values()]]
    paths += [f"/play/{each}/get_update" for each in running.values()]
    return (ann, ben), {
        "tokens": [ann.token, ben.token],
        "room": room["room_id"],
        "lobby": lobby,
        "running": running,
        "answers": {path: ann.get(path) for path in paths},
    }


def fill_home(server, sources):
    cavoke("install", json_game(sources, "installed"), "--yes")
    profile = Profile()
    profile.set_display_name("Zoë")
    profile.set_preferences(theme="dark", volume=0.25, window_size=(1100, 700))
    profile.remember_game_settings("bingo", {"draw_ms": 100})
    with closing(Servers(profile)) as servers:
        remote, local = servers.connect(server.url), servers.local()
        profile.set_preferences(last_server=remote.key)
        Consents().give(remote)
        lost = starting.play_against_bots(local, local.api.get_game("tictactoe")).session_id
        local.api.leave_session(lost)
        running = starting.play_against_bots(local, local.api.get_game("installed")).session_id
        assert local.api.send_move(running, Move(move="2")).accepted
        wait_for(lambda: local.api.get_update(running).version == 2)
        facts = {
            "preferences": profile.preferences.model_dump(mode="json"),
            "local_user": local.me.user_id,
            "remote_user": remote.me.user_id,
            "finished": lost,
            "running": running,
            "view": local.api.get_state(running).state,
        }
    wait_for(lambda: not servers.local_server.folder.server_is_running())
    # No server has seen this one.
    cavoke("install", json_game(sources, "unplayed"), "--yes")
    return facts


def start_bingo(ann, ben):
    """Last of all, since it does not wait."""
    session_id = start_game(ann, ben, game="bingo", bots=1, settings={"draw_ms": 2000})[1]
    wait_for(lambda: ann.update(session_id)["version"])
    return session_id


def anonymous(entry):
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    return entry


def make(root, output):
    stored, sources = root / "stored", root / "sources"
    os.environ["CAVOKE_HOME"] = str(stored / "home")
    os.environ["PYTHON_KEYRING_BACKEND"] = "keyring.backends.fail.Keyring"
    json_game(stored / "games", "folder")
    with ServerProcess(stored, [stored / "games"], grace_seconds=3600) as server:
        (ann, ben), facts = fill_server(server, sources)
        facts["home"] = fill_home(server, sources)
        facts["bingo"] = start_bingo(ann, ben)
        facts["bingo_view"] = json.loads(ann.state(facts["bingo"])["state"])
    admin_of(server)("backup", stored / "server.backup")
    facts |= {"url": server.url, "made_at": int(time.time())}
    (stored / "facts.json").write_text(json.dumps(facts), "utf-8")
    # Logs name this machine's folders.
    server.log_path.unlink()
    shutil.rmtree(stored / "home" / "log")
    with tarfile.open(output, "w:xz") as archive:
        archive.add(stored, ".", filter=anonymous)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        make(Path(folder), sys.argv[1])
