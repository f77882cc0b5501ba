"""What a parent can see and do about a child, on every system."""

import contextlib
import os
import signal
import sys

import psutil


def memory_in_use(pid: int, *, alone: bool = False) -> int:
    """Resident bytes of a process and, unless `alone`, all it started; 0 once it is gone."""
    total = 0
    for process in _tree(pid, alone):
        with contextlib.suppress(psutil.Error):
            total += process.memory_info().rss
    return total


def kill_tree(pid: int) -> None:
    """Kill a process of ours and all it started."""
    processes = _tree(pid)
    if sys.platform != "win32" and pid > 1:
        # If it leads a group, this also reaches those whose parent has already ended.
        with contextlib.suppress(OSError):
            os.killpg(pid, signal.SIGKILL)
    for process in processes:
        with contextlib.suppress(psutil.Error):
            process.kill()


def set_suspended(pid: int, is_suspended: bool) -> None:
    """Only on Linux. Elsewhere a suspended child would not notice that its parent has died."""
    if sys.platform == "linux":
        with contextlib.suppress(OSError):
            os.kill(pid, signal.SIGSTOP if is_suspended else signal.SIGCONT)


def _tree(pid: int, alone: bool = False) -> list[psutil.Process]:
    # Qt gives 0 as the id of a process that is not running, and 0 is the parent of everything.
    if pid <= 0:
        return []
    try:
        root = psutil.Process(pid)
        return [root] if alone else [*root.children(recursive=True), root]
    except psutil.Error:
        return []
