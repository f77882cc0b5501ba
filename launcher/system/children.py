"""How the program starts itself again as one of its child processes."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

if TYPE_CHECKING:
    import subprocess

CHILD_FLAG = "--child"
# The exit code of a command that would have run a game unconfined.
NOT_AGREED = 3

# Each module has `main(arguments: list[str]) -> int`.
CHILD_MODULES = {
    "window": "launcher.game_window.main",
    "stream": "launcher.game_window.stream_main",
    "covers": "launcher.game_window.cover_main",
    "doctor": "launcher.game_window.doctor_main",
    "rules": "launcher.rules.worker",
    "load-check": "launcher.rules.load_check_main",
    "runtime": "launcher.rules.webassembly.make_main",
    "schema": "launcher.packages.schema_main",
    "studio": "launcher.authoring.studio.window_main",
    "qml-check": "launcher.authoring.check.qml_main",
    "simulation": "launcher.authoring.simulation.worker_main",
    "server-worker": "launcher.server.run.worker_main",
    "local-server": "launcher.server.run.local_main",
    "gateway": "launcher.phones.main",
}
QT_CHILDREN = ("window", "stream", "covers", "doctor", "studio", "qml-check")

# As `creationflags`, this keeps a child from flashing a console window on Windows.
NO_CONSOLE_WINDOW = 0x08000000 if sys.platform == "win32" else 0
_NEW_GROUP = 0x00000200 if sys.platform == "win32" else 0


def own_command(*arguments: str) -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, *arguments]
    # -P keeps the working folder, which may be a stranger's game, off the import path.
    return [sys.executable, "-P", "-m", "launcher", *arguments]


def child_command(child: str, *arguments: str) -> list[str]:
    return own_command(CHILD_FLAG, child, *arguments)


def shell_words(*words: str) -> str:
    """Quoted so that they can be pasted into this system's shell."""
    import shlex
    import subprocess

    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def spawn_options(child: str) -> dict[str, Any]:
    """Each child leads a group of its own, away from the terminal and its Ctrl+C."""
    # A server's workers log to its console, so they must not be given another.
    no_console = 0 if child == "server-worker" else NO_CONSOLE_WINDOW
    return {"start_new_session": sys.platform != "win32", "creationflags": _NEW_GROUP | no_console}


def spawn(child: str, *arguments: str, **options: Any) -> "subprocess.Popen[bytes]":
    """Start one of `CHILD_MODULES`. `options` are those of `Popen`."""
    # Every start of the program reads this module, and few need this.
    import subprocess

    return subprocess.Popen(child_command(child, *arguments), **spawn_options(child), **options)


def run_child(child: str, *arguments: str, **options: Any) -> "subprocess.CompletedProcess[bytes]":
    """Wait for one to end, and take what it wrote. `options` are those of `subprocess.run`."""
    import subprocess

    command = child_command(child, *arguments)
    return subprocess.run(command, capture_output=True, **spawn_options(child), **options)


def start_detached(
    command: list[str], log: BinaryIO, folder: Path | None = None
) -> "subprocess.Popen[bytes]":
    """It outlives this process, and writes to the log."""
    import subprocess

    from launcher.system.folders import portable_home

    return subprocess.Popen(
        command,
        # Windows lets nobody rename or delete the folder that a process works in.
        cwd=folder,
        env=os.environ | portable_home(),
        stdin=subprocess.DEVNULL,
        stdout=log,
        stderr=log,
        **spawn_options(""),
    )
