from contextlib import suppress

import psutil

from launcher.system import children
from launcher.system.children import child_command
from tests.support.systems import ON_WINDOWS


def children_of(pid, kind, recursive=True):
    """Those of a kind such as "window". Others, like the one that draws covers, end meanwhile."""
    found = []
    for child in psutil.Process(pid).children(recursive):
        # Windows raises a plain OSError for a process that is starting or ending.
        with suppress(psutil.NoSuchProcess, psutil.AccessDenied, OSError):
            if kind in child.cmdline():
                found.append(child)
    return found


def is_zombie(process):
    """Windows has none, and Wine cannot tell a process's status."""
    return not ON_WINDOWS and process.status() == psutil.STATUS_ZOMBIE


def start_windows_with(monkeypatch, command):
    """`command` is given the kind of a child that shows a game, and returns what to run."""

    def command_of(child, *arguments):
        is_window = child in ("window", "studio", "qml-check")
        return command(child) if is_window else child_command(child, *arguments)

    monkeypatch.setattr(children, "child_command", command_of)
