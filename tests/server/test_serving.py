"""Starting, stopping and restarting the server."""

import hashlib
import json
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime

import pytest
import requests
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import create_engine

from launcher.server.store import migrate, schema
from launcher.system.folders import BUNDLED_GAMES
from tests.server.people import Person, open_room, start_game, win_as_crosses
from tests.support.server_process import ServerProcess, failed_start
from tests.support.waiting import wait_for


@pytest.mark.usefixtures("fresh_processes")
def test_a_kill_loses_no_move_room_clock_bot_or_tick(own_server):
    server = own_server(bot_pace_seconds=600, restart_allowance_seconds=0)
    ann, ben = Person(server, "Ann"), Person(server, "Ben")
    room, free = start_game(ann, ben, game="free")
    ann.move(free, "first", move_id="1")
    _, against_bot = start_game(ann, bots=1)
    ann.move(against_bot, "X4")
    _, ticking = start_game(ann, game="free", settings={"tick": 0.2})
    _, timed = start_game(ann, ben, turn_seconds=2)
    server.kill()
    server.timing["bot_pace_seconds"] = 0.02
    server.start()

    # Read from the history, which does not wake the game as reading the game itself would.
    assert wait_for(lambda: ben.get("/profile/my_history"))[0]["session_id"] == timed
    assert ann.move(free, "first", move_id="1")["accepted"]
    assert json.loads(ben.state(free)["state"]) == ["first"]
    assert len(ben.room(room)["members"]) == 2
    wait_for(lambda: "O" in ann.state(against_bot)["state"])
    version = ann.update(ticking)["version"]
    wait_for(lambda: ann.update(ticking)["version"] > version)
    assert len(ann.get("/profile/my_activity")["running"]) == 3


def test_games_and_replays_keep_the_package_version_they_started_with(own_server, tmp_path):
    package = shutil.copytree(BUNDLED_GAMES / "tictactoe", tmp_path / "mine" / "tictactoe")
    server = own_server([tmp_path / "mine"])
    ann, ben = Person(server), Person(server)
    _, old = start_game(ann, ben)
    old_hash = ann.session(old)["client_hash"]

    server.stop()
    rules = package / "logic.py"
    rules.write_text(rules.read_text().replace("It is not your turn.", "Wait."))
    (package / "client" / "new.txt").write_text("changed")
    server.start()
    _, new = start_game(ann, ben)
    assert ben.move(new, "O0")["message"] == "Wait."
    assert ben.move(old, "O0")["message"] == "It is not your turn."
    assert ann.session(new)["client_hash"] != old_hash
    win_as_crosses(ann, ben, old)

    server.stop()
    server.start()
    replay = ann.get(f"/sessions/{old}/get_replay")
    assert [step["update"]["views"]["0"] for step in replay["steps"][:2]] == [
        " " * 9,
        "X" + " " * 8,
    ]
    client = requests.get(f"{server.url}/clients/{replay['session']['client_hash']}").content
    assert hashlib.sha256(client).hexdigest() == old_hash


def test_a_broken_package_is_skipped_with_its_reason(tmp_path):
    broken = shutil.copytree(BUNDLED_GAMES / "tictactoe", tmp_path / "mine" / "broken")
    (broken / "logic.py").write_text("def view(:")
    server = ServerProcess(tmp_path, [tmp_path / "mine"])
    # Unlike the other tests' servers, this one picks its own port and names it in its log.
    server.port = 0
    with server:
        assert requests.get(f"{server.url}/games/tictactoe/get_config").ok
    [line] = [line for line in server.log.splitlines() if str(broken) in line]
    assert "Skipped" in line and "logic.py" in line and "Traceback" not in server.log


def test_a_write_that_fails_refuses_the_move_and_changes_nothing(own_server):
    server = own_server()
    ann = Person(server)
    _, session_id = start_game(ann, game="free")
    with closing(sqlite3.connect(server.folder / "data" / "cavoke.sqlite3")) as other:
        other.execute("ALTER TABLE steps RENAME TO hidden")
        with ann.live() as live:
            live.send("move", session_id=session_id, move="lost")
            assert "could not save" in live.until("move_answer")["message"]
        other.execute("ALTER TABLE hidden RENAME TO steps")
    assert ann.move(session_id, "kept")["accepted"]
    assert json.loads(ann.state(session_id)["state"]) == ["kept"]


def test_a_server_that_cannot_start_says_why(sqlite_server, tmp_path):
    assert "Cannot listen" in failed_start("--port", sqlite_server.port)
    assert "Another server is using" in failed_start("--data-dir", sqlite_server.folder / "data")
    assert "no games folder" in failed_start("--games", tmp_path / "missing")
    assert "CAVOKE_GRACE_SECONDS must be a number" in failed_start(CAVOKE_GRACE_SECONDS="2m")


@pytest.mark.parametrize("kind", ["newer", "rubbish"])
def test_a_database_that_is_not_ours_to_open_is_left_untouched(tmp_path, kind):
    path = tmp_path / "cavoke.sqlite3"
    if kind == "rubbish":
        path.write_bytes(b"not a database" * 100)
    else:
        with closing(sqlite3.connect(path)) as database:
            database.executescript(
                "PRAGMA journal_mode=WAL;"
                "CREATE TABLE alembic_version (version_num TEXT);"
                "INSERT INTO alembic_version VALUES ('999');"
            )
    before = path.read_bytes()
    expected = {"newer": "newer Cavoke", "rubbish": "not a database"}[kind]
    assert expected in failed_start("--data-dir", tmp_path)
    assert path.read_bytes() == before


def test_the_migrations_build_todays_schema():
    with create_engine("sqlite://").begin() as connection:
        migrate.upgrade(connection)
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_openapi_describes_the_routes(sqlite_server):
    paths = requests.get(f"{sqlite_server.url}/openapi.json").json()["paths"]
    assert paths["/play/{session_id}/send_move"]["post"]["security"]
    assert not [path for path in paths if path.startswith("/local")]


def test_a_game_whose_package_is_lost_keeps_nobody_at_the_table(own_server):
    server = own_server()
    ann, ben, cy = (Person(server) for _ in range(3))
    _, running = start_game(ann, ben, cy, game="secrets")
    room, _ = open_room(ann, ben, game="secrets")
    server.stop()
    shutil.rmtree(server.folder / "data" / "packages")
    with closing(sqlite3.connect(server.folder / "data" / "cavoke.sqlite3")) as database, database:
        database.execute("DELETE FROM files")
    server.games = []
    server.start()

    assert "no longer has" in ann.move(running, "pass")["message"]
    ann.post(f"/sessions/{running}/leave")
    assert "no longer has" in wait_for(lambda: ben.update(running).get("result"))["note"]
    ann.post(f"/rooms/{room['room_id']}/leave")
    assert "no longer has" in ben.room(room)["session"]["obstacle"]


def test_while_writes_fail_ticks_are_retried_slowly_and_rooms_stay_alive(own_server):
    server = own_server(arguments=["--verbose"])
    ann = Person(server)
    room, session_id = start_game(ann, game="free", settings={"tick": 0.05})
    ann.post(f"/rooms/{room['room_id']}/configure", listed=True)
    database = sqlite3.connect(server.folder / "data" / "cavoke.sqlite3")
    with closing(database), ann.live(session_id, room) as live:
        live.until("update")
        for table, change in (("steps", "INSERT"), ("rooms", "UPDATE")):
            database.execute(
                f"CREATE TRIGGER full_{table} BEFORE {change} ON {table} "
                "BEGIN INSERT INTO missing VALUES (1); END"
            )
        assert ann.refused("POST", f"/rooms/{room['room_id']}/chat", {"text": "Hi"})[0] == 503
        assert len(ann.get("/rooms/list")) == 1

        def failures():
            lines = [line for line in server.log.splitlines() if "database failed" in line]
            return [datetime.strptime(line[:23], "%Y-%m-%d %H:%M:%S,%f") for line in lines]

        wait_for(lambda: len(failures()) >= 3)
        stalled = ann.update(session_id)["version"]
        database.execute("DROP TRIGGER full_steps")
    wait_for(lambda: ann.update(session_id)["version"] > stalled)
    assert len(failures()) < 3 + (failures()[-1] - failures()[0]).total_seconds()
