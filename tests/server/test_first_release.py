"""A data folder that the first release played in opens whole.

`first_server.zip` holds it as that release left it, less the unplayed games' copies, and in
`facts.json` some of that server's answers. It must never be made again by a later version.
"""

import json
import zipfile
from pathlib import Path

import pytest

from tests.server.people import Person, seating
from tests.support.administering import PASSWORD, admin_of, contents, served
from tests.support.old_answers import as_far_as
from tests.support.server_process import ServerProcess
from tests.support.waiting import wait_for


@pytest.fixture
def facts(tmp_path):
    with zipfile.ZipFile(Path(__file__).parents[1] / "fixtures" / "first_server.zip") as folder:
        folder.extractall(tmp_path)
    return json.loads((tmp_path / "facts.json").read_text("utf-8"))


def assert_whole(server, facts):
    ann, ben = (Person(server, token=token) for token in facts["tokens"])
    assert ben.post("/auth/sign_in", {"name": "ann", "password": PASSWORD})["user_id"] == ann.id
    for path, answer in facts["answers"].items():
        assert as_far_as(answer, ann.get(path)) == answer
    assert ann.request("GET", f"/clients/{ann.session(facts['finished'])['client_hash']}").ok
    room = ben.room({"room_id": facts["room"]})
    assert as_far_as(facts["chat"], room["chat"]) == facts["chat"]
    assert seating(room["session"]) == {0: "Анна", 1: "Ben"}
    ann.post(f"/sessions/{room['session']['session_id']}/start")

    assert ann.move(facts["against_bot"], "X4", move_id="first")["accepted"]
    wait_for(lambda: "O" in ann.state(facts["against_bot"])["state"])
    assert ben.move(facts["published"], "claim")["accepted"]
    assert [entry["outcome"] for entry in ben.get("/profile/my_history")] == ["win", "loss"]
    admin_of(server)("approve", facts["waiting_submission"])
    wait_for(lambda: {"published", "waiting"} <= set(served(server)))
    assert "Traceback" not in server.log


def test_it_is_backed_up_untouched_and_then_served(facts, tmp_path):
    server, data = ServerProcess(tmp_path), tmp_path / "data"
    (data / "installed" / "damaged.zip").write_text("no zip")
    before = contents(data)
    admin_of(server)("backup", tmp_path)
    assert contents(data) == before
    restored = admin_of(ServerProcess(tmp_path / "restored"))
    restored("restore", next(tmp_path.glob("cavoke-*.backup")))
    restored("approve", facts["waiting_submission"])
    restored("withdraw", "published")

    with server:
        assert "damaged.zip" in server.log
        assert [path.name for path in data.glob("[is]*/*")] == ["damaged.zip"]
        assert_whole(server, facts)


def test_it_moves_to_postgresql(facts, postgres, tmp_path):
    database = postgres.new_database()
    admin_of(ServerProcess(tmp_path, database=database))("move-to-postgres")
    with ServerProcess(tmp_path / "another machine", database=database) as server:
        assert_whole(server, facts)
