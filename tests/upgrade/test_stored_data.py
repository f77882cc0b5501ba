"""What people stored with the release opens whole, and its running games go on.

`stored_by_release.tar.xz` holds a server's data folder (database revision 3), its backup, a folder
of games and a launcher's home, as `make_stored_data.py` left them. `facts.json` has what the
release answered then. Never make the archive again with later code: add another beside it.
"""

import json
import sqlite3
import tarfile
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from launcher.client.play import starting
from launcher.client.servers.consents import Consents
from launcher.client.servers.servers import Servers
from launcher.client.storage.local_games import installed_games
from launcher.client.storage.profile import Profile
from launcher.protocol.sessions import Move
from tests.server.people import Person, start_game
from tests.support.administering import PASSWORD, admin_of, served
from tests.support.made_library import made_package
from tests.support.old_answers import as_far_as
from tests.support.server_process import ServerProcess
from tests.support.stored import count_rows
from tests.support.waiting import wait_for

ARCHIVE = Path(__file__).parents[1] / "fixtures" / "stored_by_release.tar.xz"
CENTURY = 100 * 365 * 24 * 3600


@pytest.fixture
def facts(tmp_path, monkeypatch):
    with tarfile.open(ARCHIVE) as archive:
        # Python 3.12 warns without a filter, and early 3.11 has no such parameter.
        archive.extraction_filter = lambda member, _: member
        archive.extractall(tmp_path)
    monkeypatch.setenv("CAVOKE_HOME", str(tmp_path / "home"))
    # The archive gets older every day, and abandoned rooms and games are cleared away.
    monkeypatch.setenv("CAVOKE_ROOM_EXPIRY_SECONDS", str(CENTURY))
    monkeypatch.setenv("CAVOKE_GAME_EXPIRY_SECONDS", str(CENTURY))
    monkeypatch.setenv("CAVOKE_BOT_PACE_SECONDS", "0.02")
    return json.loads((tmp_path / "facts.json").read_text("utf-8"))


def play(people, session_id, moves=10):
    """Makes up to that many of the people's moves, and returns the first person's update."""

    def mover():
        for person in people:
            update = person.update(session_id)
            if "result" in update or str(update["turn"][0]) in update["views"]:
                return person
        return None

    for _ in range(moves):
        person = wait_for(mover, "a person's turn")
        if "result" in person.update(session_id):
            break
        move = person.state(session_id, legal_moves=True)["legal_moves"][-1]
        assert person.move(session_id, move)["accepted"]
    return people[0].update(session_id)


def assert_played_out(people, session_id):
    """In the games that need their state's JSON form, seat 1 plays the last of six cards."""
    update = play(people, session_id)
    assert update["result"] == {"winners": [1], "note": "", "decided": True}
    assert len(json.loads(update["views"]["0"])["pile"]) == 6


def assert_whole(server, facts):
    ann, ben = people = [Person(server, token=token) for token in facts["tokens"]]
    for path, answer in facts["answers"].items():
        assert as_far_as(answer, ann.get(path)) == answer, path
    assert ben.post("/auth/sign_in", {"name": "ann", "password": PASSWORD})["user_id"] == ann.id
    name = ben.get("/profile/get_me")["display_name"].upper()
    assert [user["user_id"] for user in ann.get("/friends/find", name=name)] == [ben.id]

    running = facts["running"]
    for session_id in running.values():
        assert ann.request("GET", f"/clients/{ann.session(session_id)['client_hash']}").ok
    assert play(people, running["clock"])["result"]["winners"] == [0]
    assert play([ann], running["tictactoe"])["result"]["note"] == ""
    for game in ("lastcard", "doudizhu"):
        before = ann.update(running[game])["version"]
        assert play(people, running[game], moves=4)["version"] >= before + 4
    assert_played_out(people, running["published"])
    assert_played_out([ann], running["folder"])

    def bingo():
        return json.loads(ann.state(facts["bingo"])["state"])

    called = facts["bingo_view"]["called"]
    wait_for(lambda: len(bingo()["called"]) > len(called), "the next number")
    assert bingo()["called"][: len(called)] == called
    assert bingo()["card"] == facts["bingo_view"]["card"]

    ann.post(f"/sessions/{facts['lobby']}/start")
    assert ann.get("/submissions/mine")[0]["is_live"]
    ann.post("/submissions/withdraw", game_id="published")
    assert ann.post("/submissions/roll_back", game_id="published", number=1)["is_live"]
    admin_of(server)("approve", "2", "--trust")
    wait_for(lambda: "waiting" in served(server))
    for game in ("published", "waiting", "folder"):
        assert_played_out(people, start_game(ann, ben, game=game)[1])

    # By now the release's finished games are packed, or soon will be.
    location = server.database or server.folder / "data" / "cavoke.sqlite3"
    replays = {path: answer for path, answer in facts["answers"].items() if "get_replay" in path}
    assert len(replays) == 2
    for path, answer in replays.items():
        rows = f"steps WHERE session_id = '{answer['session']['session_id']}'"
        wait_for(lambda rows=rows: count_rows(location, rows) == 0, "the game to be packed")
        assert as_far_as(answer, ann.get(path)) == answer, path
    assert "Traceback" not in server.log


@pytest.mark.parametrize("lacks_sandbox", ["0", "1"])
def test_a_data_folder_opens_and_its_games_go_on(facts, tmp_path, monkeypatch, lacks_sandbox):
    monkeypatch.setenv("CAVOKE_WEBASSEMBLY", lacks_sandbox)
    with ServerProcess(tmp_path, [tmp_path / "games"]) as server:
        assert_whole(server, facts)


def test_a_backup_is_restored_and_its_games_go_on(facts, new_database, tmp_path):
    server = ServerProcess(tmp_path / "restored", [tmp_path / "games"], database=new_database())
    admin_of(server)("restore", tmp_path / "server.backup")
    with server:
        assert_whole(server, facts)


@pytest.mark.usefixtures("fresh_processes")
def test_a_turn_clock_resumes_with_the_time_it_had(facts, tmp_path):
    clock = facts["running"]["clock"]
    had = facts["answers"][f"/play/{clock}/get_update"]["seconds_left"]["1"]
    with ServerProcess(tmp_path) as server:
        has = Person(server, token=facts["tokens"][0]).update(clock)["seconds_left"]["1"]
    assert has == pytest.approx(had, abs=60)


def test_a_launcher_keeps_its_settings_sign_in_and_consent(facts, tmp_path):
    with ServerProcess(tmp_path) as server:
        # The release's server had a port that may be taken now.
        for path in (tmp_path / "home" / "config").rglob("*.json"):
            path.write_text(path.read_text("utf-8").replace(facts["url"], server.url), "utf-8")
        profile = Profile()
        preferences = facts["home"]["preferences"] | {"last_server": server.url}
        assert as_far_as(preferences, profile.preferences.model_dump(mode="json")) == preferences
        assert profile.display_name == "Zoë"
        assert [saved.url for saved in profile.servers] == [server.url]
        with closing(Servers(profile)) as servers:
            connection = servers.connect(server.url)
            assert connection.me.user_id == facts["home"]["remote_user"]
            assert Consents().cover_window(connection, SimpleNamespace(client_hash="any game"))
        assert profile.notice == ""


@pytest.mark.parametrize("lacks_sandbox", ["0", "1"])
def test_a_launcher_keeps_its_installed_games_and_the_one_in_progress(
    facts, monkeypatch, lacks_sandbox
):
    monkeypatch.setenv("CAVOKE_WEBASSEMBLY", lacks_sandbox)
    home = facts["home"]

    def play_out(session_id, cards):
        for card in cards:
            wait_for(lambda: api.get_update(session_id).turn == [0])
            assert api.send_move(session_id, Move(move=card)).accepted
        assert wait_for(lambda: api.get_update(session_id).result).winners == [1]
        assert len(json.loads(api.get_state(session_id).state)["pile"]) == 6

    with closing(Servers(Profile())) as servers:
        database = servers.local_server.folder.root / "data" / "cavoke.sqlite3"
        with closing(sqlite3.connect(database)) as file:
            file.executescript("CREATE TABLE old AS SELECT zeroblob(30000000); DROP TABLE old")
        assert database.stat().st_size > 30_000_000
        local = servers.local()
        api = local.api
        assert local.me.user_id == home["local_user"]
        assert [entry.session_id for entry in api.my_history()] == [home["finished"]]
        assert api.get_replay(home["finished"]).steps[-1].kind == "leave"
        assert api.get_state(home["running"]).state == home["view"]
        play_out(home["running"], "13")
        # No server of the release ever saw the second.
        for game in ("installed", "unplayed"):
            play_out(starting.play_against_bots(local, api.get_game(game)).session_id, "123")
    wait_for(lambda: not servers.local_server.folder.server_is_running())
    # It gives free space back as it ends.
    assert database.stat().st_size < 15_000_000


def test_a_game_in_progress_outlives_an_update_of_its_installed_game(facts, monkeypatch):
    monkeypatch.setenv("CAVOKE_WEBASSEMBLY", "1")
    installed, session_id = installed_games(), facts["home"]["running"]
    stored = installed.path_of("installed").read_bytes()
    installed.add(made_package(id="installed"))
    with closing(Servers(Profile())) as servers:
        api = servers.local().api
        for card in "13":
            wait_for(lambda: api.get_update(session_id).turn == [0])
            assert api.send_move(session_id, Move(move=card)).accepted
        assert wait_for(lambda: api.get_update(session_id).result).winners == [1]
    installed.go_back("installed")
    assert installed.path_of("installed").read_bytes() == stored
    wait_for(lambda: not servers.local_server.folder.server_is_running())
