"""On Linux, starts servers and windows by forking a process that has done their imports.

Imports are most of what they cost a test. Each is still a child of the test's process, with the
command line, environment, folder and pipes that `Popen` was given, and runs from its usual entry.
Only /proc/PID/environ and the seed of its hashes are those of the process that it was forked from.
"""

import ctypes
import inspect
import json
import os
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

_PRELOADER = Path(__file__).with_name("preloader.py")
_DRIVEN = [
    str(Path(__file__).with_name(f"{each}_table_child.py")) for each in ("driven", "audited")
]
_WINDOWS = ("window", "covers", "studio", "qml-check")
# Python, the linker and some libraries read these only as they load.
_READ_AT_START = ("PY", "LD_", "LC_", "TZ")
# With these a test gets its own code into a process, which then starts the usual way.
_INJECTING = ("PYTHONPATH", "LD_PRELOAD")
# `Popen` is left to honour these.
_UNUSUAL = ("executable", "preexec_fn", "pass_fds", "shell", "uid", "gid", "gids")
_PR_SET_CHILD_SUBREAPER = 36
_execute_child = subprocess.Popen._execute_child


class _Preloader:
    def __init__(self, kind, environment):
        self._channel, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            # The last argument makes room for the forks' command lines.
            command = [sys.executable, "-P", _PRELOADER, f"--{kind}", " " * 8000]
            self._process = subprocess.Popen(
                command, stdin=theirs, stdout=subprocess.DEVNULL, env=environment
            )
        assert self._channel.recv(32), f"The imports for {kind} failed."

    def fork(self, request, streams):
        """Returns the process's id."""
        with _adopting_orphans():
            socket.send_fds(self._channel, [json.dumps(request).encode()], streams)
            # The fork says who it is, and the preloader that the fork is now an orphan.
            return max(int(self._channel.recv(32)) for _ in range(2))

    def stop(self):
        self._channel.close()
        self._process.wait()


@contextmanager
def _adopting_orphans():
    prctl = ctypes.CDLL(None).prctl
    prctl(_PR_SET_CHILD_SUBREAPER, ctypes.c_ulong(1))
    try:
        yield
    finally:
        prctl(_PR_SET_CHILD_SUBREAPER, ctypes.c_ulong(0))


class Forking:
    """While it is entered and `is_on`, every `Popen` of a server or a window is forked."""

    def __init__(self):
        self.is_on = True
        self._usual = [*map(os.environ.get, _INJECTING)]
        self._preloaders = {}
        self._lock = threading.Lock()

    def __enter__(self):
        def execute_child(*arguments):
            options = inspect.signature(_execute_child).bind(*arguments).arguments
            if not (self.is_on and self._fork(options.pop("self"), **options)):
                _execute_child(*arguments)

        if sys.platform == "linux":
            subprocess.Popen._execute_child = execute_child
        return self

    def __exit__(self, *error):
        subprocess.Popen._execute_child = _execute_child
        for preloader in self._preloaders.values():
            preloader.stop()

    def _fork(self, popen, args, env, cwd, start_new_session, **options):
        if not isinstance(args, list) or any(options[name] for name in _UNUSUAL):
            return False
        command, environment = [*map(os.fsdecode, args)], dict(os.environ if env is None else env)
        if not (kind := _kind_of(command)) or [*map(environment.get, _INJECTING)] != self._usual:
            return False
        request = {
            "command": command,
            "environment": {name: os.fsdecode(value) for name, value in environment.items()},
            "folder": os.fsdecode(cwd or Path.cwd()),
            "new_session": start_new_session,
        }
        ends = ("p2cread", "p2cwrite", "c2pread", "c2pwrite", "errread", "errwrite")
        given = (options[name] for name in ("p2cread", "c2pwrite", "errwrite"))
        streams = [own if stream == -1 else stream for own, stream in enumerate(given)]
        with self._lock:
            popen.pid = self._preloader(kind, environment).fork(request, streams)
        popen._child_created = True
        popen._close_pipe_fds(*(options[name] for name in ends))
        return True

    def _preloader(self, kind, environment):
        early = {
            name: value
            for name, value in environment.items()
            if name == "LANG" or (name.startswith(_READ_AT_START) and not name.startswith("PYTEST"))
        }
        key = kind, frozenset(early.items())
        if key not in self._preloaders:
            self._preloaders[key] = _Preloader(kind, early)
        return self._preloaders[key]


def _kind_of(command):
    if command[0] == sys.executable:
        match [word for word in command[1:] if word != "-P"]:
            case ["-m", "launcher", "serve", *_] | ["-m", "launcher", "--child", "local-server", _]:
                return "server"
            case ["-m", "launcher", "--child", child] if child in _WINDOWS:
                return "window"
            case [script, *_] if script in _DRIVEN:
                return "window"
    return None
