import json
import os
import platform
import signal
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
import fcntl, json, mmap, os, resource, socket, subprocess, sys, threading
from pathlib import Path
from launcher.sandbox import confine, landlock, linux, seccomp

folder, port, bystander, mode = Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]), sys.argv[4]
runtime = confine.runtime_paths()
resource.setrlimit(resource.RLIMIT_NOFILE, (2048, 2048))
if mode.startswith("Landlock"):
    import landlockpy._syscall as calls
    version = min(int(mode.split()[1]), calls.abi_version())
    calls.abi_version = landlock.landlockpy.abi_version = lambda: version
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
    assert confine.restrict_calls(allow_programs="programs" in mode, allow_shared_memory=False)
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
attempt("signal through a file", lambda: fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, bystander))
attempt("pin to a core", lambda: os.sched_setaffinity(bystander, os.sched_getaffinity(0)))
attempt("open for nothing", lambda: os.open(folder / "canary", os.O_ACCMODE))
attempt("empty own", lambda: os.open(folder / "game/file", os.O_RDONLY | os.O_TRUNC))
attempt("share memory", lambda: mmap.mmap(-1, 300 << 20))
attempt("map as a stack", lambda: mmap.mmap(-1, 300 << 20, mmap.MAP_PRIVATE | 0x100))
attempt("allocate", lambda: bytes(300 << 20))
attempt("hoard pipes", lambda: os.dup2(os.pipe()[0], 2000))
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
@pytest.mark.parametrize("version", [1, 3, 5])
def test_the_landlock_of_older_kernels_confines_alike(attempts, version):
    assert attempts(f"Landlock {version} programs") == ALLOWED | {"run"}


@needs_confinement
def test_an_ordinary_user_is_confined_alike(attempts):
    assert attempts("ordinary" if os.getuid() == 0 else "on") == ALLOWED


@needs_confinement
@pytest.mark.skipif(platform.machine() != "x86_64", reason="only x86-64 has these numberings")
def test_other_numberings_of_the_calls_are_no_way_round():
    code = """
import ctypes, errno, mmap, sys
from launcher.sandbox import confine
libc = ctypes.CDLL(None, use_errno=True)
page = mmap.mmap(-1, 4096, prot=7)
# getpid as a 32-bit program calls it: mov eax, 20; int 0x80; ret
page.write(bytes.fromhex("b814000000cd80c3"))
if sys.argv[1] == "on":
    assert confine.restrict_calls()
# socket, clone and x32's own execve and ptrace, each with arguments that do nothing.
for number in (41, 56, 520, 521):
    assert libc.syscall(0x40000000 | number, -1, 0, 0, 0) == -1
    print(ctypes.get_errno() == errno.EPERM, flush=True)
ctypes.CFUNCTYPE(ctypes.c_int)(ctypes.addressof(ctypes.c_char.from_buffer(page)))()
"""
    on, off = (
        subprocess.run([sys.executable, "-c", code, mode], capture_output=True, check=False)
        for mode in ("on", "off")
    )
    assert (on.stdout.split(), off.stdout.split()) == ([b"True"] * 4, [b"False"] * 4)
    # A kernel may have no 32-bit calls at all.
    assert (on.returncode, off.returncode) in [(-signal.SIGSYS, 0), (-signal.SIGSEGV,) * 2]


@needs_confinement
@pytest.mark.parametrize("who", ["this user", "an ordinary user", "one with no namespaces"])
def test_threads_and_processes_are_limited_for_any_user(who):
    code = """
import os, sys, threading
from launcher.sandbox import confine, linux
if sys.argv[1] != "this user" and os.getuid() == 0:
    os.setuid(65534)
if "namespaces" in sys.argv[1]:
    linux.try_own_user_namespace = lambda: None
assert confine.limit_tasks(40)
try:
    for _ in range(200):
        threading.Thread(target=threading.Event().wait, daemon=True).start()
except RuntimeError:
    print(threading.active_count())
"""
    assert 1 < int(subprocess.check_output([sys.executable, "-c", code, who])) < 200


@pytest.mark.parametrize("system", ["win32", "darwin"])
def test_other_systems_say_that_they_cannot_confine(monkeypatch, system):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        answers = [confine.restrict_files([]), confine.restrict_calls()]
        answers += [confine.limit_tasks(1), confine.is_possible()]
    assert answers == [False] * 4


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
print(confine.restrict_files([]), confine.restrict_calls(), confine.is_possible())
"""
    assert subprocess.check_output([sys.executable, "-c", code]).split() == [b"False"] * 3


def test_runtime_paths_hold_no_user_data(cavoke_home):
    for private in (cavoke_home, cavoke_home.home(), BUNDLED_GAMES.parent / "tests"):
        assert not any(private.is_relative_to(path) for path in confine.runtime_paths())


def test_the_environment_keeps_only_what_is_named(monkeypatch):
    monkeypatch.setenv("CANARY_TOKEN", "secret")
    monkeypatch.setenv("WANTED", "yes")
    environment = clean_environment(["WANTED", "NOT_SET"])
    assert environment["WANTED"] == "yes"
    assert not {"CANARY_TOKEN", "NOT_SET", "CAVOKE_HOME", "HOME"} & set(environment)
