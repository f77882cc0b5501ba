"""Keeping a process, and those it starts, from outliving its parent."""

import os
import signal
import sys
import threading
from typing import NoReturn


def die_with_parent(parent_pid: int, *, with_children: bool = False) -> None:
    """End this process when the parent ends, even by `kill -9`. Call it before confining.

    On Linux the parent must have started us from a thread that lasts as long as we should.
    `with_children` is for the leader of a process group, and ends the whole group.
    """
    if sys.platform == "linux":
        from launcher.sandbox import linux

        if with_children and os.getpgrp() == os.getpid():
            linux.adopt_orphans()
            signal.signal(signal.SIGTERM, lambda *_: os.kill(0, signal.SIGKILL))
            linux.signal_when_parent_dies(signal.SIGTERM)
        else:
            linux.signal_when_parent_dies(signal.SIGKILL)
        if os.getppid() != parent_pid:
            os._exit(1)
    else:
        threading.Thread(target=_follow, args=(parent_pid,), daemon=True).start()


def end_at_once(exit_code: int = 0) -> NoReturn:
    """With no tidying up. On Windows, even `os._exit` runs the destructors of Qt's libraries."""
    if sys.platform == "win32":
        import _winapi

        _winapi.TerminateProcess(_winapi.GetCurrentProcess(), exit_code)
    os._exit(exit_code)


def has_stray_children() -> bool:
    """Whether a program that we ran and waited for has left processes running."""
    if sys.platform == "win32":
        return False
    try:
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass
    except ChildProcessError:
        return False
    return True


def _follow(parent_pid: int) -> None:
    import psutil

    from launcher.sandbox.watch import kill_tree

    try:
        psutil.Process(parent_pid).wait()
    finally:
        kill_tree(os.getpid())
