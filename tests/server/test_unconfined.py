"""A server on a system without a sandbox of its own."""

import sys

import pytest

from tests.server.people import Person, open_room, start_game
from tests.support.administering import admin_of, served, upload, with_account
from tests.support.made_games import game_files, program_files, write_files
from tests.support.server_process import ServerProcess
from tests.support.waiting import wait_for

TELLING = "import sys\ndef view(state, seat): return sys.platform"


@pytest.fixture
def games(tmp_path, monkeypatch):
    monkeypatch.setenv("CAVOKE_WEBASSEMBLY", "1")
    monkeypatch.delenv("CAVOKE_TRUST", raising=False)
    write_files(tmp_path / "games" / "plain", game_files(TELLING, id="plain"))
    write_files(tmp_path / "games" / "needy", game_files(f"import pydantic\n{TELLING}", id="needy"))
    write_files(tmp_path / "games" / "program", program_files("#!/bin/sh", id="program"))
    return tmp_path / "games"


def platform_of(person, game):
    return person.state(start_game(person, game=game)[1])["state"]


def test_it_runs_only_what_it_can_confine(games, tmp_path):
    with ServerProcess(tmp_path, [games]) as server:
        ann = with_account(Person(server))
        assert platform_of(ann, "plain") == "wasi"
        for game, told in (
            ("needy", "not available in WebAssembly"),
            ("program", "cannot confine"),
        ):
            session_id = open_room(ann, game=game)[1]
            assert told in ann.refused("POST", f"/sessions/{session_id}/start")[1]
        assert "The rules of program are an executable" in server.log and "--trust" in server.log

        sent = write_files(tmp_path / "sent", game_files("import pydantic", id="sent"))
        number = upload(ann, sent).json()["number"]
        assert "need the module pydantic" in admin_of(server)("approve", number, exit_code=1)
        admin_of(server)("approve", number, "--trust")
        wait_for(lambda: "sent" in served(server))


def test_trust_unconfines_only_what_must_be(games, tmp_path):
    with ServerProcess(tmp_path, [games], arguments=["--trust"]) as server:
        ann = Person(server)
        assert [platform_of(ann, game) for game in ("plain", "needy")] == ["wasi", sys.platform]
        assert "will run anyway" in server.log
