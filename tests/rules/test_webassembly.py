"""What holds only for rules in WebAssembly. Every canary and mock is the test's."""

import asyncio
import socket
import sys

import pytest

from launcher.packages.errors import CannotConfine, PackageError
from launcher.packages.reader import read_package
from launcher.rules import loading
from launcher.rules.load_check import require_loadable
from launcher.rules.logic import Failure, LogicFailed
from launcher.rules.result import RulesResult
from launcher.sandbox import webassembly
from launcher.system.folders import BUNDLED_GAMES
from tests.support.made_games import game_files, program_files, write_files
from tests.support.workers import ZERO, webassembly_only

pytestmark = [webassembly_only, pytest.mark.usefixtures("worker_kind")]

OBEDIENT = game_files("""
    import functools, os, socket, subprocess, sys, threading
    @functools.cache
    def deep(n): return deep(n - 1) + 1 if n else 0
    def apply_move(state, seat, move, rng): return eval(move)
""") | {"words.txt": "beside"}
# The real worker, on a system that confines it in no way.
UNGUARDED = """
import sys
from launcher.rules import worker
for name in ("restrict_files", "restrict_calls", "limit_memory", "limit_tasks"):
    assert hasattr(worker.confine, name)
    setattr(worker.confine, name, lambda *arguments, **options: True)
sys.exit(worker.main(sys.argv[2:]))
"""


async def ask(logic, expression):
    return (await logic.move(RulesResult(ZERO, [], False, []), [0], 0, expression, 1)).views[0]


def test_rules_reach_nothing_outside_and_go_on(run, logic_of, tmp_path, monkeypatch):
    command = [sys.executable, "-P", "-c", UNGUARDED]
    monkeypatch.setattr(loading, "child_command", lambda *arguments: [*command, *arguments])
    canary = write_files(tmp_path, {"canary.txt": "secret"}) / "canary.txt"
    with socket.create_server(("127.0.0.1", 0)) as mock:
        deeds = [
            f"open({str(canary)!r}).read()",
            "os.listdir('..')",
            "os.environ['PATH']",
            f"socket.create_connection({mock.getsockname()})",
            "socket.socket(type=socket.SOCK_DGRAM).bind(('127.0.0.1', 0))",
            f"subprocess.run([{sys.executable!r}, '-c', ''])",
            "threading.Thread().start()",
            "bytearray(3 << 29)",
            f"open({str(canary)!r}, 'w').write('changed')",
            "open('new.txt', 'w').close()",
            "open('words.txt', 'a').write('more')",
            "os.mkdir('folder')",
            "os.remove('words.txt')",
        ]
        confined = logic_of(OBEDIENT, timeout_seconds=60)
        for deed in deeds:
            with pytest.raises(LogicFailed, match=r"crashed in apply_move|too much memory"):
                run(ask(confined, f"[{deed}, 1][1]"))
        assert run(ask(confined, "open('words.txt').read()")) == "beside"
        assert canary.read_text() == "secret"

        free = logic_of(OBEDIENT, timeout_seconds=60, native=True, most_bytes=4 << 30)
        assert [run(ask(free, f"[{deed}, 1][1]")) for deed in deeds] == ["1"] * len(deeds)


def test_the_standard_library_is_there_behind_the_games_own_modules(run, logic_of):
    logic = logic_of(OBEDIENT | {"queue.py": "NAME = 'ours'", "deck/__init__.py": "SIZE = 52"})
    modules = "bisect csv decimal difflib heapq hashlib logging secrets statistics tomllib uuid"
    assert run(ask(logic, f"len([__import__(name) for name in {modules.split()}])")) == "11"
    assert run(ask(logic, "'é'.encode('cp1252')[0] + __import__('deck').SIZE")) == "285"
    assert run(ask(logic, "__import__('queue').NAME")) == "ours"


def test_each_worker_has_dice_of_its_own(run, logic_of):
    rolls = {run(ask(logic_of(OBEDIENT), "__import__('random').random()")) for _ in range(2)}
    assert len(rolls) == 2


def test_deep_recursion_works_and_endless_recursion_fails_alone(run, logic_of):
    logic = logic_of(OBEDIENT)
    assert run(ask(logic, "deep(450)")) == "450"
    with pytest.raises(LogicFailed) as failure:
        run(ask(logic, "sys.setrecursionlimit(10**6) or deep(10**5)"))
    assert failure.value.kind is Failure.CRASH
    assert run(ask(logic, "deep(3)")) == "3"


def test_a_traceback_names_the_real_file(run, tmp_path):
    package = read_package(write_files(tmp_path / "游戏 one", OBEDIENT))
    logic = loading.open_logic(package)
    with pytest.raises(LogicFailed) as failure:
        run(ask(logic, "1 / 0"))
    run(logic.close())
    assert 'package/logic.py", line' in failure.value.detail.replace("\\", "/")
    assert "cavoke-package" not in failure.value.detail
    assert "return eval(move)" in failure.value.detail


def test_a_bundled_game_is_known_by_its_hash_and_not_its_id(tmp_path):
    bundled = read_package(BUNDLED_GAMES / "tictactoe")
    copy = read_package(write_files(tmp_path / "copy", bundled.files))
    changed = bundled.files | {"logic.py": bundled.files["logic.py"] + b"\n"}
    impostor = read_package(write_files(tmp_path / "impostor", changed))
    assert impostor.info.id == "tictactoe"
    assert [*map(loading.runs_natively, (bundled, copy, impostor))] == [True, True, False]


def test_an_executable_does_not_run_unasked(run, logic_of, tmp_path):
    mark = tmp_path / "ran"
    logic = logic_of(program_files(f"#!{sys.executable}\nopen({str(mark)!r}, 'w')"))
    with pytest.raises(LogicFailed, match="cannot confine"):
        run(logic.validate({}, [0]))
    assert not mark.exists()


@pytest.mark.parametrize(
    ("rules", "error", "told"),
    [
        ("import pydantic", CannotConfine, "need the module pydantic"),
        ("import ctypes", CannotConfine, "need the module _ctypes"),
        ("import no_such_module", PackageError, "no_such_module is not available"),
    ],
)
def test_rules_that_need_native_code_are_told_from_broken_ones(run, tmp_path, rules, error, told):
    with pytest.raises(error, match=told) as failure:
        run(require_loadable(read_package(write_files(tmp_path, game_files(rules)))))
    assert failure.type is error


def test_a_runtime_that_cannot_be_made_runs_nothing(run, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv(webassembly.FOLDER, str(tmp_path / "file" / "folder"))
    package = read_package(write_files(tmp_path / "game", OBEDIENT))
    with pytest.raises(PackageError, match=r"could not be made\. .*file") as failure:
        run(require_loadable(package))
    assert failure.type is PackageError


def test_a_damaged_runtime_is_made_again_outside_the_time_limits(
    run, logic_of, tmp_path, monkeypatch
):
    webassembly.make_runtime()
    sound = webassembly.runtime_file().read_bytes()
    monkeypatch.setenv(webassembly.FOLDER, str(tmp_path))
    webassembly.runtime_file().write_bytes(sound[:1000])
    logic = logic_of(OBEDIENT)
    with pytest.raises(LogicFailed, match="damaged"):
        run(ask(logic, "1"))
    assert webassembly.must_be_made()

    async def while_it_is_made():
        # Compiling it again would take as long as all these tests.
        made = webassembly.Future()
        monkeypatch.setattr(webassembly, "start_making", lambda: made)
        call = asyncio.ensure_future(ask(logic, "2"))
        pool, begun = logic._moves, logic._moves._heartbeat
        while pool._heartbeat < begun + 3:
            await asyncio.sleep(0.01)
        assert [worker.heartbeats for worker in pool._workers] == [0]
        webassembly.runtime_file().write_bytes(sound)
        made.set_result(None)
        return await call

    assert run(while_it_is_made()) == "2"
