import asyncio
import os
import subprocess
import sys

import psutil
import pytest

from launcher.packages.reader import read_package
from launcher.rules import IllegalMove, loading
from launcher.rules.logic import Failure, LogicFailed
from launcher.rules.result import RulesResult
from launcher.rules.workers import process
from launcher.sandbox.watch import kill_tree
from tests.support.confinement import has_ended, pid_has_ended
from tests.support.made_games import game_files, program_files, write_files
from tests.support.sample_games import SECRETS_GAME
from tests.support.waiting import wait_for
from tests.support.workers import ZERO

# Each move is a Python expression, and its value is the new state.
OBEDIENT = game_files("""
    import os, socket, subprocess, sys, time
    def apply_move(state, seat, move, rng): return eval(move)
    def bot_move(view, legal_moves, level, rng): return str(eval(level))
""") | {"words.txt": "beside"}
HANG = "time.sleep(600)"


async def ask(logic, expression):
    return (await logic.move(RulesResult(ZERO, [], False, []), [0], 0, expression, 1)).views[0]


async def outcomes(logic, *expressions):
    return await asyncio.gather(*(ask(logic, each) for each in expressions), return_exceptions=True)


def test_many_calls_each_get_their_own_answer(run, logic_of):
    logic, numbers = logic_of(OBEDIENT), [str(number) for number in range(700)]
    assert run(outcomes(logic, *numbers)) == numbers
    assert run(ask(logic, "'é\\n' * 500_000")) == "é\n" * 500_000


def test_what_the_rules_print_can_be_listened_to(run, logic_of):
    heard = []
    logic = logic_of(OBEDIENT, on_print=heard.append)

    async def listen():
        await ask(logic, "print('a move') or 0")
        await logic.bot_move(ZERO, 0, "", "print('a bot')", 1)
        async with asyncio.timeout(30):
            while b"a bot" not in b"".join(heard):
                await asyncio.sleep(0.01)

    run(listen())
    assert b"a move" in b"".join(heard)


def test_rules_may_print_and_read_their_own_files(run, logic_of):
    logic = logic_of(OBEDIENT)
    noisy = "[print('=1'), os.write(1, b'=2\\n'), sys.stdin.read(), open('words.txt').read()][-1]"
    assert run(outcomes(logic, noisy, "3")) == ["beside", "3"]


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ("{}['canary']", "crashed in apply_move"),
        ("[print('canary'), os._exit(3)]", "stopped without answering"),
        ("len(bytearray(3 << 29))", "too much memory"),
        ("'canary' * 2_000_000", "too long"),
        ("[print('canary' * 100_000) for _ in range(100)]", "printed too much"),
    ],
)
def test_a_fault_fails_its_own_call_alone(run, logic_of, expression, message):
    before, failure, after = run(outcomes(logic_of(OBEDIENT), "1", expression, "2"))
    assert (before, type(failure), after) == ("1", LogicFailed, "2")
    assert message in str(failure)
    assert "canary" not in str(failure)


def test_memory_is_also_weighed_from_outside(run, logic_of):
    logic = logic_of(OBEDIENT, timeout_seconds=60, most_bytes=100 << 20)
    with pytest.raises(LogicFailed, match="too much memory"):
        run(ask(logic, f"[b'x' * (120 << 20), {HANG}]"))


def test_the_operator_sees_the_traceback_and_what_was_printed(run, logic_of):
    [failure] = run(outcomes(logic_of(OBEDIENT), "print('clue') or 1 / 0"))
    assert "ZeroDivisionError" in failure.detail
    assert "clue" in failure.detail


def test_calls_overtake_those_that_hang(run, logic_of):
    logic = logic_of(OBEDIENT, timeout_seconds=600)

    async def scenario():
        stuck = [ask(logic, HANG), ask(logic, HANG), logic.bot_move(ZERO, 0, "", HANG, 1)]
        hung = asyncio.gather(*stuck, return_exceptions=True)
        assert await outcomes(logic, "1", "2") == ["1", "2"]
        await ask(logic, "setattr(sys, 'for_moves', True) or 0")
        assert await logic.bot_move(ZERO, 0, "", "hasattr(sys, 'for_moves')", 1) == "False"
        await logic.close()
        assert ["shut down" in str(failure) for failure in await hung] == [True] * 3

    run(scenario())


def test_a_hang_is_ended_but_a_slow_start_is_no_hang(run, logic_of, monkeypatch):
    slow = OBEDIENT["logic.py"] + "time.sleep(0.5); print('loaded')"
    logic, killed = logic_of(OBEDIENT | {"logic.py": slow}, timeout_seconds=0.2), []
    monkeypatch.setattr(process, "kill_tree", lambda pid: (killed.append(pid), kill_tree(pid)))
    with pytest.raises(LogicFailed, match=r"within 0\.2 seconds") as failure:
        run(ask(logic, HANG))
    assert "loaded" in failure.value.detail
    wait_for(lambda: pid_has_ended(killed[0]))


def test_the_pool_is_bounded_and_every_hang_fails(run, logic_of, monkeypatch):
    logic = logic_of(
        game_files("def apply_move(s, seat, move, r): return eval(move)\nimport time"),
        timeout_seconds=0.6,
        most_workers=2,
    )
    # One that has been killed may wait a while for a core to die on.
    others = {each.pid for each in psutil.Process().children()}
    monkeypatch.setattr(process, "kill_tree", lambda pid: (others.add(pid), kill_tree(pid)))

    async def scenario():
        calls, most = asyncio.ensure_future(outcomes(logic, HANG, HANG, HANG, "1")), 0
        while not (await asyncio.wait([calls], timeout=0.1))[0]:
            most = max(most, len({each.pid for each in psutil.Process().children()} - others))
        return most, calls.result()

    most, answers = run(scenario())
    assert most <= 2
    assert [answer.kind for answer in answers[:3]] == [Failure.HANG] * 3
    assert isinstance(answers[3], str)


@pytest.mark.parametrize(
    ("source", "seconds", "message"),
    [("import missing", 30, "failed to load"), ("while 1: pass", 1, "within")],
)
def test_rules_that_do_not_load_fail_all_who_wait(run, logic_of, source, seconds, message):
    failures = run(outcomes(logic_of(game_files(source), start_seconds=seconds), "1", "2"))
    assert [message in str(failure) for failure in failures] == [True, True]


def test_a_cancelled_call_disturbs_no_other(run, logic_of):
    logic = logic_of(OBEDIENT)

    async def scenario():
        await ask(logic, "0")
        call = asyncio.ensure_future(ask(logic, "time.sleep(0.1) or 1"))
        while not any(worker.calls for worker in logic._moves._workers):
            await asyncio.sleep(0)
        assert call.cancel()
        assert await ask(logic, "2") == "2"

    run(scenario())


def test_an_idle_worker_ends_and_the_next_is_just_like_it(run, logic_of):
    logic = logic_of(OBEDIENT, idle_seconds=0.1)
    text_hash = run(ask(logic, "hash('a')"))
    worker = psutil.Process(logic._moves._workers[0]._transport.get_pid())
    run(asyncio.to_thread(wait_for, lambda: has_ended(worker), "the worker to end"))
    assert run(ask(logic, "hash('a')")) == text_hash


@pytest.mark.skipif(os.name == "nt", reason="uvloop is not for Windows")
def test_an_unshelved_package_on_uvloop():
    import uvloop

    async def scenario():
        logic = loading.open_logic(read_package(SECRETS_GAME))
        game = await logic.start({"passes": 0}, [0, 1], 2**127)
        with pytest.raises(IllegalMove, match="not your turn"):
            await logic.move(game, [0, 1], 1, "claim", 1)
        game = await logic.move(game, [0, 1], 0, "claim", 1)
        await logic.close()
        return game.winners

    assert uvloop.run(scenario()) == [0]


SERVER = """
import asyncio, pathlib, sys
from launcher.packages.store import PackageStore
from launcher.rules.loading import open_logic
folder = pathlib.Path(sys.argv[1])
asyncio.run(open_logic(PackageStore(folder / "shelf").add(folder / "game"), 600).validate({}, [0]))
"""
BUSY = {
    "python": game_files("def validate_settings(*_): 9 ** 9 ** 9 ** 9"),
    "program": program_files("#!/bin/sh\n(sleep 600 &)\nsleep 600"),
}


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a busy worker cannot be woken")
@pytest.mark.parametrize("kind", BUSY)
def test_busy_logic_dies_with_a_killed_server(tmp_path, kind):
    write_files(tmp_path / "game", BUSY[kind])

    def family_at_work():
        family = psutil.Process(server.pid).children(recursive=True)
        if kind == "python":
            return family and family[0].cpu_times().user > 1 and family
        return [each.name() for each in family].count("sleep") == 2 and family

    with subprocess.Popen([sys.executable, "-c", SERVER, tmp_path]) as server:
        try:
            family = wait_for(lambda: ignoring_races(family_at_work), "the logic to start")
        finally:
            server.kill()
    try:
        assert wait_for(lambda: all(map(has_ended, family)), "the logic to end")
    finally:
        for each in family:
            ignoring_races(each.kill)


def ignoring_races(look):
    try:
        return look()
    except psutil.NoSuchProcess:
        return None
