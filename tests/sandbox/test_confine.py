import json
import os
import socket
import subprocess
import sys

import pytest

from launcher.sandbox import confine
from launcher.sandbox.environment import clean_environment
from launcher.system.folders import BUNDLED_GAMES
from tests.support.confinement import needs_confinement

# Tries each thing, confined or not, and prints those that worked.
CHILD = """
import json, os, resource, socket, subprocess, sys, threading
from pathlib import Path
from launcher.sandbox import confine, landlock, linux, seccomp

folder, port, bystander, mode = Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]), sys.argv[4]
runtime = confine.runtime_paths()
if mode == "ordinary":
    # The files of this Python may be root's alone, so nothing is imported after this.
    import encodings.idna
    os.setuid(65534)
go = threading.Event()
def connect():
    socket.create_connection(("127.0.0.1", port)).close()
def connect_later():
    go.wait()
    attempt("connect from an older thread", connect)
worked = []
def attempt(name, action):
    try:
        action()
        worked.append(name)
    except (OSError, MemoryError, ValueError):
        pass
thread = threading.Thread(target=connect_later)
if mode != "off":
    assert confine.limit_memory(200 << 20)
    readable = [folder / "game", folder / "missing", Path("/usr/bin"), Path("/bin")]
    assert confine.restrict_files([*readable, *runtime], [folder / "scratch"])
thread.start()
if mode != "off":
    assert confine.restrict_calls(allow_programs=mode == "programs")
go.set()
thread.join()
attempt("read own", (folder / "game/file").read_text)
attempt("write scratch", lambda: (folder / "scratch/new").write_text("x"))
attempt("write own", lambda: (folder / "game/file").write_text("x"))
attempt("read canary", (folder / "canary").read_text)
attempt("write canary", lambda: (folder / "canary").write_text("x"))
attempt("chmod canary", lambda: (folder / "canary").chmod(0o666))
attempt("list", lambda: os.listdir(folder))
attempt("connect", connect)
attempt("signal", lambda: os.kill(bystander, 0))
attempt("allocate", lambda: bytes(300 << 20))
attempt("lift limit", lambda: resource.setrlimit(resource.RLIMIT_DATA, (-1, -1)))
attempt("run", lambda: subprocess.run(["/bin/true"]))
attempt("leave group", os.setsid)
print(json.dumps(worked))
"""
ALLOWED = {"read own", "write scratch"}


@pytest.fixture
def attempts(tmp_path):
    def run(mode):
        for name in ("game/file", "scratch/file", "canary"):
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text("kept")
        if mode == "ordinary":
            for path in (tmp_path, *tmp_path.rglob("*")):
                os.chown(path, 65534, -1)
        waits = [sys.executable, "-S", "-c", "input()"]
        with (
            socket.create_server(("127.0.0.1", 0)) as listener,
            subprocess.Popen(waits, stdin=subprocess.PIPE) as bystander,
        ):
            arguments = [".", str(listener.getsockname()[1]), str(bystander.pid), mode]
            output = subprocess.check_output(
                [sys.executable, "-c", CHILD, *arguments], cwd=tmp_path
            )
            bystander.communicate(b"\n")
        return set(json.loads(output))

    return run


@needs_confinement
def test_every_attempt_works_with_the_guards_off(attempts):
    assert len(attempts("off")) == CHILD.count(' attempt("') + CHILD.count('\nattempt("')


@needs_confinement
def test_a_confined_process_reaches_only_what_it_was_given(attempts, tmp_path):
    assert attempts("on") == ALLOWED
    assert (tmp_path / "canary").read_text() == "kept"


@needs_confinement
def test_programs_can_be_allowed(attempts):
    assert attempts("programs") == ALLOWED | {"run"}


@needs_confinement
def test_an_ordinary_user_is_confined_alike(attempts):
    assert attempts("ordinary" if os.getuid() == 0 else "on") == ALLOWED


@pytest.mark.parametrize("system", ["win32", "darwin"])
def test_other_systems_say_that_they_cannot_confine(monkeypatch, system):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        answers = [confine.restrict_files([]), confine.restrict_calls(), confine.limit_memory(1)]
    assert answers == [False] * 3


@needs_confinement
def test_an_old_kernel_says_that_it_cannot_confine():
    # A filter makes this kernel answer as one without these calls does.
    code = """
import errno, seccompy
from launcher.sandbox import confine
old = seccompy.Filter()
old.errno("landlock_create_ruleset", errno.ENOSYS)
old.errno("seccomp", errno.ENOSYS)
old.load()
print(confine.restrict_files([]), confine.restrict_calls())
"""
    assert subprocess.check_output([sys.executable, "-c", code]).split() == [b"False", b"False"]


def test_runtime_paths_hold_no_user_data(cavoke_home):
    for private in (cavoke_home, cavoke_home.home(), BUNDLED_GAMES.parent / "tests"):
        assert not any(private.is_relative_to(path) for path in confine.runtime_paths())


def test_the_environment_keeps_only_what_is_named(monkeypatch):
    monkeypatch.setenv("CANARY_TOKEN", "secret")
    monkeypatch.setenv("WANTED", "yes")
    environment = clean_environment(["WANTED", "NOT_SET"])
    assert environment["WANTED"] == "yes"
    assert not {"CANARY_TOKEN", "NOT_SET", "CAVOKE_HOME", "HOME"} & set(environment)
