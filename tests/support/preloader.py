"""Does the imports of one kind of process, then forks one for each request. See forking.py."""

import atexit
import ctypes
import gc
import importlib
import json
import os
import runpy
import signal
import socket
import sys
import threading
from pathlib import Path

from launcher.desktop.qt_start import import_pyside

_MODULES = {
    "--server": """
        launcher.cli.commands launcher.server.run.serve launcher.server.run.local_main
        launcher.server.web.site launcher.server.store.postgres launcher.server.store.link
        launcher.packages.bounded_schema launcher.sandbox.landlock launcher.sandbox.seccomp
        sqlalchemy.dialects.sqlite sqlalchemy.dialects.postgresql uvloop idna platformdirs
    """,
    "--window": "launcher.cli launcher.game_window.main launcher.game_window.cover_main",
}


def preload(kind):
    gc.disable()
    if kind == "--window":
        import_pyside()
    for module in _MODULES[kind].split():
        importlib.import_module(module)
    if kind == "--server":
        build_validators()
    gc.freeze()
    gc.enable()
    assert len([*Path("/proc/self/task").iterdir()]) == 1, "A fork would lack the other threads."


def build_validators():
    """A server builds each when it is first needed."""
    from pydantic import BaseModel, TypeAdapter

    gc.unfreeze()
    for each in gc.get_objects():
        if type(each) is TypeAdapter:
            each.rebuild(raise_errors=False)
        elif type(each) is type(BaseModel) and each.__module__.startswith("launcher."):
            each.model_rebuild(raise_errors=False)


def wait_to_be_a_fork():
    """Returns the request and its streams, in the fork. The preloader ends with its channel."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    channel = socket.socket(fileno=os.dup(0))
    channel.send(b"ready")
    while True:
        request, streams, *_ = socket.recv_fds(channel, 2**20, 3)
        if not request:
            os._exit(0)
        if not (between := os.fork()):
            # An orphan, so that the tests' process can adopt it.
            if os.fork():
                os._exit(0)
            return channel, json.loads(request), streams
        os.waitpid(between, 0)
        channel.send(b"0")
        for stream in streams:
            os.close(stream)


def take_on(streams, command, environment, folder, new_session):
    signal.signal(signal.SIGINT, signal.default_int_handler)
    for number, stream in enumerate(streams):
        os.dup2(stream, number)
        os.close(stream)
    # Python's own objects remember what kind of file each was.
    sys.stdin = sys.__stdin__ = os.fdopen(0, closefd=False)
    sys.stdout = sys.__stdout__ = os.fdopen(1, "w", buffering=1, closefd=False)
    sys.stderr = sys.__stderr__ = os.fdopen(
        2, "w", buffering=1, errors="backslashreplace", closefd=False
    )
    if new_session:
        os.setsid()
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    # Where the kernel reads the command line: see proc_pid_stat(5).
    start, end = map(int, Path("/proc/self/stat").read_text().rpartition(")")[2].split()[45:47])
    line = b"\0".join(map(os.fsencode, command)).ljust(end - start, b"\0")
    ctypes.memmove(start, line, end - start)


def run(command):
    words = command[2:] if command[1] == "-P" else command[1:]
    if words[0] == "-m":
        sys.argv = words[1:]
        runpy.run_module(words[1], run_name="__main__", alter_sys=True)
    else:
        sys.argv = words
        runpy.run_path(words[0], run_name="__main__")


def end(code):
    """As Python does, short of freeing every object, which would copy all the shared memory."""
    threading._shutdown()
    atexit._run_exitfuncs()
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(code)


if __name__ == "__main__":
    preload(sys.argv[1])
    channel, request, streams = wait_to_be_a_fork()
    with channel:
        take_on(streams, **request)
        channel.send(b"%d" % os.getpid())
    try:
        run(request["command"])
    except SystemExit as leaving:
        if isinstance(leaving.code, int):
            end(leaving.code)
        raise
