"""A server's data survives a backup and a move to PostgreSQL."""

import itertools
import shutil
import sqlite3
import stat
import sys
from contextlib import closing
from functools import partial
from types import SimpleNamespace

import pytest
from filelock import FileLock

from launcher.server.store.database import open_engine
from tests.server.people import Person, befriend, kinds_in, start_game, win_as_crosses
from tests.support.administering import admin_of, contents, renamed, served, upload, with_account
from tests.support.commands import cavoke
from tests.support.postgres import query
from tests.support.sample_games import build_secrets_game
from tests.support.server_process import ServerProcess
from tests.support.waiting import wait_for


@pytest.fixture(scope="module")
def club(tmp_path_factory, games):
    """A stopped server with a bit of everything, and a backup taken while a game ticked."""
    folder = tmp_path_factory.mktemp("club")
    live, waiting = (renamed(build_secrets_game(folder)) for _ in range(2))
    with ServerProcess(folder, [games]) as server:
        admin = admin_of(server)
        ann, ben = with_account(Person(server, "Анна")), Person(server, "Ben")
        admin("approve", upload(ann, live).json()["number"])
        number = upload(ann, waiting).json()["number"]
        win_as_crosses(ann, ben, start_game(ann, ben)[1])
        _, running = start_game(ann, ben, game="secrets", settings={"passes": 0})
        _, ticking = start_game(ben, game="free", settings={"tick": 0.01})
        befriend(ann, ben)
        challenge = ben.challenge(ann, days_per_turn=2)
        admin("backup", folder / "club.backup")
        assert ben.move(ticking, "win", move_id="nul\0")["accepted"]
        client_hash = ann.get("/games/race/get_config")["client_hash"]
    return SimpleNamespace(**locals(), backup=folder / "club.backup")


def assert_whole(server, club):
    """On a server that was never given the sample games."""
    ann = Person(server, token=club.ann.token)
    assert ann.post("/auth/sign_in", club.ann.login)["user_id"] == ann.id
    assert [entry["outcome"] for entry in ann.get("/profile/my_history")] == ["win"]
    assert ann.request("GET", f"/clients/{club.client_hash}").ok
    assert ann.move(club.running, "claim")["accepted"] and ann.update(club.running)["result"]
    assert {"challenge", "friend_added"} <= set(kinds_in(ann.inbox()))
    assert ann.get("/friends/find", name="ben")[0]["user_id"] == club.ben.id
    assert ann.post(f"/challenges/{club.challenge}/accept")["days_per_turn"] == 2
    admin_of(server)("approve", club.number)
    assert {club.live.name, club.waiting.name} <= set(served(server))
    assert upload(ann, club.live).json()["number"] == club.number + 1


def copy_of(club, folder):
    shutil.copytree(club.folder / "data", folder / "data")
    return ServerProcess(folder)


def test_a_backup_of_a_running_server_restores_and_its_game_finishes(club, tmp_path):
    folder = tmp_path / ("ünusual #1" if sys.platform == "win32" else "ünusual #1?")
    server, before = ServerProcess(folder), club.backup.read_bytes()
    admin_of(server)("restore", club.backup)
    assert club.backup.read_bytes() == before
    assert sys.platform == "win32" or stat.S_IMODE(club.backup.stat().st_mode) == 0o600
    with server:
        assert_whole(server, club)
        assert "Stop it first" in admin_of(server)("restore", club.backup, exit_code=1)
    assert "is in the way" in admin_of(server)("restore", club.backup, exit_code=1)


def test_a_folder_moves_to_postgresql_and_is_backed_up_from_there(club, postgres, tmp_path):
    source = copy_of(club, tmp_path / "old")
    source.database = postgres.new_database()
    move = partial(admin_of(source), "move-to-postgres")
    with FileLock(source.folder / "data" / "data.lock"):
        assert "Stop it first" in move(exit_code=1)
    assert "Users: 2, games: 3, published packages: 1" in move()
    assert "used that database already" in move(exit_code=1)

    with ServerProcess(tmp_path / "new", database=source.database) as moved:
        admin_of(moved)("backup", tmp_path / "from-postgresql")
        assert_whole(moved, club)
    restored = ServerProcess(tmp_path / "restored", database=postgres.new_database())
    admin_of(restored)("restore", tmp_path / "from-postgresql")
    admin_of(restored)("ban", club.ben.id, "--reason", "While no server ran")
    with restored:
        ann = Person(restored, token=club.ann.token)
        assert wait_for(lambda: ann.update(club.running).get("result"))["note"] == "Ben resigned."


def test_a_move_that_changes_a_value_leaves_the_target_empty(club, postgres, tmp_path):
    source = copy_of(club, tmp_path)
    source.database = postgres.new_database()
    open_engine(source.database).dispose()
    query(source.database, "ALTER TABLE tokens ALTER created_at TYPE real")
    assert "tokens arrived changed" in admin_of(source)("move-to-postgres", exit_code=1)
    assert query(source.database, "SELECT count(*) FROM sessions") == [(0,)]


COMMANDS = [
    *(["users"], ["user", "Ben"], ["ban", "Ben", "--reason", "x"], ["unban", "Ben"]),
    *(["reset-password", "Ben"], ["delete-user", "Ben", "--yes"], ["submissions"]),
    *(["unpack", 2, "out"], ["approve", 2], ["reject", 2], ["withdraw", "x"], ["backup", "out"]),
]


def test_a_newer_database_is_refused_untouched(club, postgres, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    newer, file = copy_of(club, tmp_path), tmp_path / "data" / "cavoke.sqlite3"
    shared = ServerProcess(tmp_path, database=postgres.new_database())
    admin_of(shared)("move-to-postgres")
    upgrade = "UPDATE alembic_version SET version_num = '999'"
    query(shared.database, upgrade)
    with closing(sqlite3.connect(file)) as database, database:
        database.execute(upgrade)
    before = contents(tmp_path), query(shared.database, "SELECT * FROM users")
    for server, command in itertools.product([newer, shared], COMMANDS):
        assert "newer Cavoke" in admin_of(server)(*command, exit_code=1)
    assert "newer Cavoke" in admin_of(shared)("move-to-postgres", exit_code=1)
    assert "newer Cavoke" in admin_of(shared)("restore", club.backup, exit_code=1)
    assert "newer Cavoke" in cavoke("admin", "restore", file, "--data-dir", "new", exit_code=1)
    shutil.rmtree("new")
    assert (contents(tmp_path), query(shared.database, "SELECT * FROM users")) == before


def test_mistakes_are_named_and_write_nothing(club, postgres, tmp_path):
    admin, empty = admin_of(club.server), postgres.new_database()
    assert "already exists" in admin("backup", club.backup, exit_code=1)
    assert "Cannot write in" in admin("backup", tmp_path / "missing" / "file", exit_code=1)
    assert "--database" in admin("move-to-postgres", exit_code=1)
    assert "No server keeps" in cavoke("admin", "users", "--database", empty, exit_code=1)
    assert not query(empty, "SELECT * FROM pg_tables WHERE schemaname = 'public'")

    fresh, file = admin_of(ServerProcess(tmp_path)), tmp_path / "file"
    for content in (b"", b"words" * 100, club.backup.read_bytes()[:200_000]):
        file.write_bytes(content)
        assert str(file) in fresh("restore", file, exit_code=1)
        assert not list(tmp_path.glob("data/*sqlite*"))
