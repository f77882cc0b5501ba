"""Fetching a game's repository with the `git` program."""

import os
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from launcher.packages.errors import PackageError
from launcher.system.children import NO_CONSOLE_WINDOW

_CLONE_SECONDS = 300


def clone(repository: str, folder: Path, meanwhile: Callable[[], object] = lambda: None) -> None:
    """`meanwhile` is called again and again, and may raise to give up."""
    environment = {**os.environ, "GIT_ALLOW_PROTOCOL": "http:https", "GIT_TERMINAL_PROMPT": "0"}
    try:
        git = subprocess.Popen(
            # With Windows' line ends, the same repository would give another package.
            ["git", "-c", "core.autocrlf=false", "clone", "--quiet", "--", repository, str(folder)],
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            creationflags=NO_CONSOLE_WINDOW,
        )
    except OSError as error:
        raise PackageError(
            f"Cannot fetch {repository} with git: {error.strerror}. Is git installed?"
        ) from None
    with git:
        try:
            complaint = _wait_for(git, meanwhile)
        finally:
            if git.poll() is None:
                _end_with_helpers(git.pid)
    if git.returncode:
        raise PackageError(f"Cannot fetch {repository}: {' '.join(complaint.split()):.400}")


def _wait_for(git: "subprocess.Popen[bytes]", meanwhile: Callable[[], object]) -> str:
    deadline = time.monotonic() + _CLONE_SECONDS
    while time.monotonic() < deadline:
        meanwhile()
        with suppress(subprocess.TimeoutExpired):
            return git.communicate(timeout=0.1)[1].decode(errors="replace")
    return f"git took more than {_CLONE_SECONDS // 60} minutes."


def _end_with_helpers(pid: int) -> None:
    import psutil

    with suppress(psutil.Error):
        git = psutil.Process(pid)
        for process in [git, *git.children(recursive=True)]:
            with suppress(psutil.Error):
                process.kill()
