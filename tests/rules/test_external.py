import asyncio
import json
import os
import socket
import sys
import threading
import time

import pytest

from launcher.rules import IllegalMove, InvalidSettings
from launcher.rules.limits import MAX_REPLY_BYTES
from launcher.rules.logic import LogicFailed
from launcher.rules.result import RulesResult
from tests.support.confinement import needs_confinement, pid_has_ended
from tests.support.made_games import game_files, program_files, write_files, write_zip
from tests.support.sample_games import (
    build_original_style_game,
    serve_original_style_logic,
    serve_posts,
)
from tests.support.waiting import wait_for
from tests.support.workers import native_only

pytestmark = native_only
needs_sh = pytest.mark.skipif(os.name == "nt", reason="needs a shell")
STATE = {"is_terminal": False, "global_state": "g", "players_state": ["a"], "winners": []}
BEFORE = RulesResult("old", ["a"], False, [])
# Runs each move as a shell command, and answers with what that printed.
OBEDIENT = program_files(r"""#!/bin/sh
said=$(eval "$(sed 's/.*"move":"\(.*\)","player_id.*/\1/')" 2>/dev/null)
echo "{\"is_terminal\": false, \"global_state\": \"$said\"}"
""")


@pytest.fixture
def service(logic_of):
    """Opens a game whose service gives `replies` by route and notes what it was asked."""
    replies, asked = {}, []

    def answer(request, body):
        asked.append((request.path, json.loads(body)))
        reply = replies[request.path.removeprefix("/base/")]
        return reply(request) if callable(reply) else (200, json.dumps(reply).encode())

    def service(features=(), timeout_seconds=30, **given):
        replies.update(given)
        files = game_files(app_type="EXTERNAL", url=f"{address}/base/", features=features)
        return logic_of(files, timeout_seconds=timeout_seconds), asked

    with serve_posts(answer) as address:
        yield service


@pytest.mark.parametrize("app_type", ["LOCAL", "EXTERNAL"])
def test_a_game_in_the_originals_style(run, logic_of, tmp_path, app_type):
    seats = [1, 2]
    with serve_original_style_logic() as url:
        logic = logic_of(build_original_style_game(tmp_path, app_type, url))
        with pytest.raises(InvalidSettings, match="Not enough players"):
            run(logic.validate({"goal": 3}, [1]))
        game = run(logic.start({"goal": 3}, seats, 0))
        with pytest.raises(IllegalMove):
            run(logic.move(game, seats, 2, "1", 0))
        with pytest.raises(LogicFailed) as failure:
            run(logic.move(game, seats, 1, "oops", 0))
        assert "luck" in failure.value.detail
        assert "luck" not in str(failure.value)
        game = run(logic.move(run(logic.move(game, seats, 1, "1", 0)), seats, 2, "2", 0))
    assert (game.finished, game.winners, game.turn) == (True, [2], None)


def test_logic_that_declares_nothing_is_sent_nothing_new(run, service):
    logic, asked = service(
        apply_move=STATE | {"turn": "mine", "public_state": "x", "wake_after": 1}
    )
    assert run(logic.move(BEFORE, [0, 1], 1, "é", 5)) == RulesResult("g", ["a"], False, [])
    assert run(logic.legal_moves("g", 0)) == []
    assert run(logic.bot_move("g", 0, "a", "", 5)) is None
    assert asked == [("/base/apply_move", {"global_state": "old", "move": "é", "player_id": 1})]


def test_declared_features_use_the_optional_commands(run, service):
    state = STATE | {"turn": 0, "public_state": "all", "wake_after": 2}
    logic, asked = service(
        ["turn", "legal_moves", "tick", "leave", "bot", "public_view"],
        init_state=state,
        tick=state | {"may_act": []},
        leave=None,
        legal_moves={"moves": ["x"]},
        bot_move={"move": "x"},
    )
    assert run(logic.start({}, [0, 2], 0)) == RulesResult(
        "g", ["a"], False, [], "all", [0], (2,), 2
    )
    assert run(logic.tick("g", [0, 2], 0)).may_act == ()
    assert run(logic.leave("g", [0, 2], 2, 0)) is None
    assert run(logic.bot_move("g", 0, "a", "hard", 0)) == "x"
    assert asked[-1][1] == {
        "player_id": 0,
        "player_state": "a",
        "legal_moves": ["x"],
        "level": "hard",
    }


def test_loose_replies(run, service):
    ending = {"is_terminal": True, "global_state": "old", "winners": [0, 1, 2, 9]}
    logic, _ = service(apply_move=ending)
    assert run(logic.move(BEFORE, [0, 2], 0, "", 0)) == RulesResult("old", [], True, [0, 2])
    logic, _ = service(apply_move=ending | {"is_terminal": False, "refusal": "Too high."})
    with pytest.raises(IllegalMove, match="Too high"):
        run(logic.move(BEFORE, [0, 2], 0, "", 0))
    logic, _ = service(apply_move=STATE | {"global_state": "old", "players_state": ["peeked"]})
    assert run(logic.move(BEFORE, [0], 0, "", 0)).views == ["peeked"]


def redirect(request):
    request.wfile.write(b"HTTP/1.0 307 Moved\r\nLocation: /base/elsewhere\r\n\r\n")


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ({"global_state": "canary"}, "makes no sense"),
        (lambda _: (200, b"canary"), "makes no sense"),
        (lambda _: (200, b"\xff"), "makes no sense"),
        (lambda _: (200, b" " * (MAX_REPLY_BYTES + 1)), "too long"),
        (lambda _: None, "could not be reached"),
        (redirect, "status 307"),
    ],
)
def test_a_faulty_service_fails_the_call(run, service, reply, message):
    logic, asked = service(init_state=reply)
    with pytest.raises(LogicFailed, match=message) as failure:
        run(logic.start({}, [0], 0))
    assert "canary" not in str(failure.value)
    assert len(asked) == 1


def test_a_service_that_drips_is_cut_off(run, service, monkeypatch):
    is_dripping, was_cut = threading.Event(), threading.Event()

    def drip(request):
        try:
            while not was_cut.wait(0.05):
                request.wfile.write(b"H")
                is_dripping.set()
        except OSError:
            was_cut.set()

    async def start_and_let_time_run_out():
        starting = asyncio.ensure_future(logic.start({}, [0], 0))
        assert await asyncio.to_thread(is_dripping.wait, 30)
        monkeypatch.setattr(asyncio.get_running_loop(), "time", lambda: time.monotonic() + 600)
        await starting

    logic, _ = service(timeout_seconds=600, init_state=drip)
    with pytest.raises(LogicFailed, match="did not answer"):
        run(start_and_let_time_run_out())
    assert was_cut.wait(30)


def test_a_proxy_in_the_environment_is_ignored(run, service, monkeypatch):
    logic, asked = service(validate={"success": True})
    with serve_posts(lambda *_: (500, b"")) as proxy:
        monkeypatch.setenv("http_proxy", proxy)
        monkeypatch.setenv("no_proxy", "")
        run(logic.validate({}, [0]))
    assert len(asked) == 1


ECHO = """
import json, sys
sys.stdout.write(" " * 200_000)
print(json.dumps({"is_terminal": False, "global_state": sys.stdin.read() + open("x.txt").read()}))
"""


@pytest.mark.parametrize(
    "program",
    [
        f"#!/usr/bin/env python3{ECHO}".replace("\n", "\r\n"),
        f"#!{sys.executable}{ECHO}",
        f"#!/home/author/venv/bin/python3 -u{ECHO}",
        pytest.param("#!/bin/sh\r\nexec python3 echo.py\r\n", marks=needs_sh),
    ],
    ids=["env with crlf", "this environment", "another machine's", "shell wrapper"],
)
def test_scripts_run_from_a_zip_with_large_input_and_output(run, logic_of, tmp_path, program):
    files = program_files(program) | {"x.txt": " é", "echo.py": ECHO}
    before = RulesResult("s" * 300_000, [], False, [])
    game = run(logic_of(write_zip(tmp_path / "game.zip", files)).move(before, [0], 0, "é", 0))
    assert game.state == f'MOVE {{"global_state":"{before.state}","move":"é","player_id":0}} é'


@needs_sh
@pytest.mark.parametrize(
    ("program", "message"),
    [
        ("#!/bin/sh\nyes", "too long"),
        ("#!/bin/sh\nsleep 600", "did not answer"),
        ("#!/bin/sh\nexit 0", "makes no sense"),
        ("#!/usr/bin/env no-such-language", "needs no-such-language"),
        (b"\xcf\xfa\xed\xfe for another system", "cannot run on this server"),
    ],
)
def test_a_faulty_program_fails_the_call(run, logic_of, program, message):
    logic = logic_of(program_files(program), timeout_seconds=0.5 if "answer" in message else 30)
    with pytest.raises(LogicFailed, match=message):
        run(logic.start({}, [0], 0))


@needs_confinement
def test_a_program_is_confined_and_leaves_nothing_running(run, logic_of, tmp_path):
    connects = "import socket, sys; socket.create_connection(('127.0.0.1', int(sys.argv[1])))"
    logic = logic_of(OBEDIENT | {"connect.py": connects})
    write_files(tmp_path, {"canary": "secret"})

    def shell(command):
        return run(logic.move(BEFORE, [0], 0, command, 0)).state

    assert shell("ls connect.py; python3 -c 'print(1)' >/dev/null || echo broken") == "connect.py"
    assert shell(f"cat {tmp_path}/canary || echo refused") == "refused"
    assert shell("touch new || echo refused") == "refused"
    assert shell("echo $HOME$CAVOKE_HOME") == ""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        assert shell(f"python3 connect.py {listener.getsockname()[1]} || echo refused") == "refused"
    stray = int(shell("sleep 600 >/dev/null & echo $!"))
    wait_for(lambda: pid_has_ended(stray))
    assert shell("echo next") == "next"


@needs_sh
def test_a_hung_program_delays_no_other_call(run, logic_of):
    logic = logic_of(OBEDIENT, timeout_seconds=600)

    async def scenario():
        calls = [logic.move(BEFORE, [0], 0, move, 0) for move in ("sleep 600", "echo quick")]
        hung, quick = map(asyncio.ensure_future, calls)
        assert (await quick).state == "quick"
        assert hung.cancel()

    run(scenario())


def test_a_service_can_number_its_turns_and_key_its_timer(run, service):
    state = STATE | {"turn": 0, "turn_number": 7, "wake_after": 2, "wake_key": ["white", 7]}
    logic, _ = service(["turn", "tick"], init_state=state)
    game = run(logic.start({}, [0, 1], 0))
    assert (game.turn_number, game.wake_after, game.wake_key) == ("7", 2, '["white",7]')
