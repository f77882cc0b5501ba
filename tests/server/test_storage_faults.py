"""A database that cannot be written refuses the move and says so. Afterwards all is well."""

import json
import sqlite3
import sys
import time
from contextlib import closing, contextmanager

import psutil
import psycopg
import pytest

from launcher.server.model.errors import CannotStart
from launcher.server.model.settings import DataFolder
from launcher.server.model.timers import RETRY_SECONDS
from launcher.server.store.database import open_engine
from tests.server.people import Person, start_game
from tests.support.postgres import query
from tests.support.server_process import failed_start
from tests.support.waiting import wait_for

# Fails as a full disk does, with an error that blames no one write.
OVERFLOW = "abs(-9223372036854775808)"


def database_of(server):
    return DataFolder(server.folder / "data").database


@contextmanager
def full_disk(server):
    """No file of the server's can grow past where its write-ahead log now ends."""
    process, database = psutil.Process(server.process.pid), database_of(server)
    limits = process.rlimit(psutil.RLIMIT_FSIZE)
    # SQLite writes over a log that has once been long. The padding leaves other files room.
    with closing(sqlite3.connect(database, timeout=30)) as other:
        other.executescript(
            "PRAGMA wal_checkpoint(TRUNCATE);"
            "CREATE TABLE padding AS SELECT zeroblob(500000); DROP TABLE padding"
        )
    # A little more, so that a commit is cut off halfway.
    size = database.with_name(database.name + "-wal").stat().st_size + 1000
    process.rlimit(psutil.RLIMIT_FSIZE, (size, limits[1]))
    yield
    process.rlimit(psutil.RLIMIT_FSIZE, limits)


@contextmanager
def locked(server):
    with closing(sqlite3.connect(database_of(server))) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def locked_table(server):
    with psycopg.connect(server.database) as other:
        other.execute("LOCK TABLE steps IN SHARE MODE")
        yield


def check_refused_then_kept(server, ann, session_id, fault, cause):
    before = json.loads(ann.state(session_id)["state"])
    with ann.live(session_id) as live:
        live.until("update")
        with fault(server):
            told = len(ann.heard)
            live.send("move", session_id=session_id, move=cause, move_id=cause)
            answer = live.until("move_answer")
            assert not answer["accepted"]
            assert "could not save" in answer["message"] and cause in answer["message"]
            assert not any('"type":"update"' in frame for frame in ann.heard[told:])
            assert json.loads(ann.state(session_id)["state"]) == before
        for _ in range(2):
            assert ann.move(session_id, cause, move_id=cause)["accepted"]
        assert json.loads(live.until("update")["views"]["0"]) == [*before, cause]


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits another process's files.")
def test_a_full_disk_and_a_locked_file_refuse_moves_and_lose_none(own_server):
    server = own_server()
    ann = Person(server)
    _, session_id = start_game(ann, game="free")
    check_refused_then_kept(server, ann, session_id, full_disk, "disk")
    check_refused_then_kept(server, ann, session_id, locked, "locked")
    with full_disk(server):
        assert ann.refused("POST", f"/play/{session_id}/send_move", {"move": "win"})[0] == 503
    server.kill()
    server.start()
    assert json.loads(ann.state(session_id)["state"]) == ["disk", "locked"]
    assert ann.move(session_id, "win")["accepted"]
    assert len(ann.get("/profile/my_history")) == 1


def test_a_clock_that_ran_out_while_nothing_could_be_stored_gives_time_again(own_server):
    allowance = RETRY_SECONDS + 0.5
    server = own_server(restart_allowance_seconds=allowance)
    ann, ben = Person(server), Person(server)
    writes = {
        "steps": "INSERT ON steps WHEN new.version > 0",
        "sessions": "UPDATE OF record ON sessions WHEN old.status = 1",
    }
    with closing(sqlite3.connect(database_of(server))) as database:
        for name, write in writes.items():
            database.execute(f"CREATE TRIGGER {name} BEFORE {write} BEGIN SELECT {OVERFLOW}; END")
        _, session_id = start_game(ann, ben, turn_seconds=1)
        wait_for(lambda: "database failed" in server.log)
        mended_at = time.time()
        for name in writes:
            database.execute(f"DROP TRIGGER {name}")
    [entry] = wait_for(lambda: ann.get("/profile/my_history"))
    assert entry["session_id"] == session_id and entry["finished_at"] >= mended_at + allowance


def test_a_locked_table_of_postgresql_refuses_the_move(postgresql_server):
    ann = Person(postgresql_server)
    _, session_id = start_game(ann, game="free")
    check_refused_then_kept(postgresql_server, ann, session_id, locked_table, "locked")


def test_a_backup_from_a_newer_version_keeps_every_byte(sqlite_server, tmp_path):
    """Unlike a database in use, a copy is not yet in write-ahead mode."""
    copy = DataFolder(tmp_path).database
    with closing(sqlite3.connect(database_of(sqlite_server))) as original:
        original.execute("VACUUM INTO ?", [str(copy)])
    with closing(sqlite3.connect(copy)) as newer, newer:
        newer.execute("UPDATE alembic_version SET version_num = '999'")
    before = copy.read_bytes()
    assert "newer Cavoke" in failed_start("--data-dir", tmp_path)
    assert copy.read_bytes() == before


def test_a_postgresql_database_from_a_newer_version_is_not_written_to(postgres, tmp_path):
    url = postgres.new_database()
    query(url, "CREATE TABLE alembic_version AS SELECT '999' AS version_num")
    assert "newer Cavoke" in failed_start("--data-dir", tmp_path, "--database", url)
    assert query(url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'") == [
        ("alembic_version",)
    ]
    assert query(url, "SELECT * FROM alembic_version") == [("999",)]


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits another process's files.")
@pytest.mark.parametrize("fault", [full_disk, locked])
def test_a_server_that_cannot_write_is_not_ready_and_counts_it(own_server, fault):
    server = own_server()
    ann = Person(server)
    with fault(server):
        assert ann.refused("GET", "/ready")[0] == 503
    assert 'cavoke_failed_writes_total{worker="1"} 1.0' in ann.request("GET", "/metrics").text
    wait_for(lambda: ann.request("GET", "/ready").ok)


def test_an_old_sqlite_is_refused_at_the_start(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(CannotStart, match=r"SQLite 3\.34\.1, and the server needs 3\.35"):
        open_engine(tmp_path / "cavoke.sqlite3")
