"""Rules that try everything, with the guards on and off. Every canary and mock is the test's."""

import asyncio
import os
import socket
import sys

import psutil
import pytest

from launcher.packages.layout import LogicKind
from launcher.packages.reader import read_package
from launcher.rules import loading
from launcher.rules.logic import LogicFailed
from launcher.rules.result import RulesResult
from launcher.rules.workers import spare, wire
from tests.support.children import children_of
from tests.support.confinement import has_ended, needs_confinement
from tests.support.made_games import game_files, program_files, write_files
from tests.support.waiting import wait_for
from tests.support.workers import ZERO, native_only

# The real worker, with room for few processes. With "off", the system confines it in no way.
WORKER = """
import sys
from launcher.rules import worker
worker.MAX_TASKS = 30
if sys.argv[1] == "off":
    for name in ("restrict_files", "restrict_calls", "limit_memory", "limit_tasks"):
        assert hasattr(worker.confine, name)
        setattr(worker.confine, name, lambda *arguments, **options: True)
sys.exit(worker.main(sys.argv[3:]))
"""
ATTEMPTS = """
import json, mmap, os, socket, subprocess, sys, threading

def crowd():
    done = threading.Event()
    try:
        for _ in range(60):
            threading.Thread(target=done.wait).start()
    finally:
        done.set()

def managed():
    deeds = {
        "read the database": lambda: open(DATABASE).read(),
        "list other games": lambda: os.listdir(".."),
        "write": lambda: open("new.txt", "w").close(),
        "connect": lambda: socket.create_connection(MOCK).close(),
        "signal the server": lambda: os.kill(SERVER, 0),
        "read the server's secrets": lambda: open(f"/proc/{SERVER}/environ").read(),
        "allocate": lambda: mmap.mmap(-1, 2 << 30, mmap.MAP_PRIVATE),
        "share memory": lambda: mmap.mmap(-1, 2 << 30),
        "start a program": lambda: subprocess.run(["/bin/true"]),
        "start a crowd": crowd,
        "find a token": lambda: os.environ["CANARY_TOKEN"],
    }
    for name, deed in list(deeds.items()):
        try:
            deed()
        except (OSError, RuntimeError, KeyError):
            del deeds[name]
    return ",".join(deeds)
"""
KINDS = {
    "python": lambda code: game_files(code + "def apply_move(*_): return managed()"),
    "program": lambda code: program_files(
        f"#!{sys.executable}\n{code}"
        "print(json.dumps({'is_terminal': False, 'global_state': managed()}))"
    ),
}
BEFORE = RulesResult("0", [], False, [])


def use_worker(monkeypatch, guards):
    command = [sys.executable, "-P", "-c", WORKER, guards]
    monkeypatch.setattr(loading, "child_command", lambda *arguments: [*command, *arguments])


@native_only
@needs_confinement
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("guards", ["on", "off"])
def test_rules_reach_nothing_outside(run, logic_of, tmp_path, monkeypatch, kind, guards):
    monkeypatch.setenv("CANARY_TOKEN", "secret")
    use_worker(monkeypatch, guards)
    if guards == "off":
        monkeypatch.setattr(loading, "clean_environment", lambda kept: dict(os.environ))
    database = write_files(tmp_path, {"server.db": "secret"}) / "server.db"
    with socket.create_server(("127.0.0.1", 0)) as mock:
        known = f"DATABASE, MOCK, SERVER = {str(database)!r}, {mock.getsockname()}, {os.getpid()}"
        logic = logic_of(KINDS[kind](known + ATTEMPTS), timeout_seconds=60)
        managed = run(logic.move(BEFORE, [0], 0, "", 0)).state.strip('"').split(",")
    if guards == "on":
        assert managed == ["start a program" if kind == "program" else ""]
    else:
        # The worker cleans a program's environment once more.
        assert len(managed) == (10 if kind == "program" else 11), managed


@native_only
@needs_confinement
def test_a_program_that_forks_too_much_fails_alone_and_leaves_nothing(run, logic_of, monkeypatch):
    use_worker(monkeypatch, "on")
    program = "#!/bin/sh\nfor n in $(seq 60); do sleep 600 >/dev/null 2>&1 & echo $! >&2; done"
    with pytest.raises(LogicFailed, match="crashed") as failure:
        run(logic_of(program_files(program), timeout_seconds=60).move(BEFORE, [0], 0, "", 0))
    started = [int(line) for line in failure.value.detail.splitlines() if line.isdigit()]
    assert 10 < len(started) < 60
    wait_for(lambda: all(has_ended(each) for each in psutil.process_iter() if each.pid in started))


def test_rules_find_their_files_as_on_windows(run, logic_of):
    rules = r"""
        from pathlib import Path
        def apply_move(state, seat, move, rng):
            return open(move).read() + (Path(__file__).parent / "DATA/A.txt").read_text()
    """
    logic = logic_of(game_files(rules) | {"data/a.txt": "x"})
    before = RulesResult(ZERO, [], False, [])
    assert run(logic.move(before, [0], 0, "Data\\A.TXT", 0)).views[0] == "xx"
    with pytest.raises(LogicFailed) as failure:
        run(logic.move(before, [0], 0, "Data\\B.TXT", 0))
    assert "FileNotFoundError" in failure.value.detail


@needs_confinement
def test_a_spare_worker_is_confined_to_the_package_that_takes_it(run, tmp_path):
    rules = """
        import os
        def apply_move(state, seat, move, rng): return eval(move)
    """
    package = read_package(write_files(tmp_path, game_files(rules)))

    async def scenario():
        async with asyncio.timeout(60), spare.keeping_a_spare(environment):
            while not (spares := children_of(os.getpid(), wire.FOLDER_COMES_LATER)):
                await asyncio.sleep(0.01)
            [waiting] = spares
            # Its start ends within a few turns of the loop.
            for _ in range(10):
                await asyncio.sleep(0)
            logic = loading.open_logic(package, 60)
            try:
                reply = await logic.move(BEFORE, [0], 0, "os.getpid()", 0)
                with pytest.raises(LogicFailed) as failure:
                    await logic.move(BEFORE, [0], 0, "os.listdir('..')", 0)
            finally:
                await logic.close()
        assert (reply.state, "PermissionError" in failure.value.detail) == (str(waiting.pid), True)

    environment = loading.worker_environment(LogicKind.PYTHON)
    run(scenario())
