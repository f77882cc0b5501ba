"""Games run on their own clock: not on the system's, and not while the server is down."""

import json
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from launcher.server.model.settings import DataFolder
from tests.server.people import Person, start_game
from tests.support.waiting import wait_for

FAKETIME = next(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"), None)


def time_left(person, session_id):
    return person.update(session_id)["seconds_left"]["0"]


@pytest.mark.skipif(FAKETIME is None, reason="Needs libfaketime.")
@pytest.mark.parametrize("shift", ["-1h", "+1h"])
def test_setting_the_systems_clock_changes_no_game(own_server, tmp_path, monkeypatch, shift):
    setting = tmp_path / "faketime"
    setting.write_text("+0")
    with monkeypatch.context() as patch:
        patch.setenv("LD_PRELOAD", str(FAKETIME))
        patch.setenv("FAKETIME_TIMESTAMP_FILE", str(setting))
        patch.setenv("FAKETIME_NO_CACHE", "1")
        patch.setenv("FAKETIME_DONT_FAKE_MONOTONIC", "1")
        # With this workaround for timed waits on, the server is several times slower.
        patch.setenv("FAKETIME_FORCE_MONOTONIC_FIX", "0")
        server = own_server()
    ann, ben = Person(server), Person(server)
    room, clocked = start_game(ann, ben, turn_seconds=300)
    _, ticking = start_game(ann, ben, game="free", settings={"tick": 0.05})
    setting.write_text(shift)
    ann.post(f"/rooms/{room['room_id']}/chat", {"text": "What time is it?"})
    assert abs(ann.room(room)["chat"][0]["sent_at"] - time.time()) > 3000
    ticks = len(json.loads(ann.state(ticking)["state"]))
    wait_for(lambda: len(json.loads(ann.state(ticking)["state"])) > ticks + 3)
    assert 200 < time_left(ann, clocked) <= 300


@pytest.mark.parametrize("outage", ["stop", "kill", "freeze"])
def test_no_time_runs_while_the_server_is_down(own_server, new_database, outage):
    if outage == "freeze" and sys.platform == "win32":
        pytest.skip("Needs SIGSTOP.")
    server = own_server(database=new_database(), restart_allowance_seconds=0)
    ann, ben = Person(server), Person(server)
    _, session_id = start_game(ann, ben, turn_seconds=300)
    began, before = time.monotonic(), time_left(ann, session_id)
    process = psutil.Process(server.process.pid)
    process.suspend() if outage == "freeze" else getattr(server, outage)()
    down_at = time.monotonic()
    # The outage itself, which must outlast the few seconds that a frozen clock runs on.
    time.sleep(6 if outage == "freeze" else 1)
    down = time.monotonic() - down_at - (4 if outage == "freeze" else 0)
    process.resume() if outage == "freeze" else server.start()
    after = time_left(ann, session_id)
    assert before - after <= time.monotonic() - began - down + 0.02
    assert after < 304


def test_a_server_that_crashes_within_seconds_keeps_the_time_that_passed(own_server):
    def stored_reading():
        with closing(sqlite3.connect(DataFolder(server.folder / "data").database)) as database:
            [(value,)] = database.execute("SELECT value FROM facts WHERE name = 'clock'")
        return float(value)

    server = own_server()
    ann, ben = Person(server), Person(server)
    _, session_id = start_game(ann, ben, turn_seconds=300)
    server.stop()
    before = stored_reading()
    server.start()
    left = time_left(ann, session_id)
    wait_for(lambda: time_left(ann, session_id) < left - 1.2)
    server.kill()
    assert stored_reading() > before + 0.6
    server.start()


def test_the_time_given_to_reconnect_is_shown(own_server):
    server = own_server(restart_allowance_seconds=100)
    ann, ben = Person(server), Person(server)
    _, session_id = start_game(ann, ben, turn_seconds=1)
    assert 30 < time_left(ann, session_id) <= 100
