"""Fetching a game's repository with the `git` program."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from launcher.packages.errors import PackageError
from launcher.packages.limits import MAX_PACKAGE_BYTES, MAX_ZIP_ENTRIES
from launcher.packages.zips import refuse_excess
from launcher.system.children import NO_CONSOLE_WINDOW

_CLONE_SECONDS = 300
_LABEL = "The repository"


class CannotClone(PackageError):
    """Git itself failed, as when there is no repository."""


def clone(repository: str, folder: Path, meanwhile: Callable[[], object] = lambda: None) -> None:
    """As with a zip, the limits hold both for the download and for what it unpacks to.

    `meanwhile` is called again and again, and may raise to give up.
    """
    deadline = time.monotonic() + _CLONE_SECONDS

    def run(*words: str) -> None:
        with _git(repository, *words) as git:
            complaint = None
            while complaint is None:
                meanwhile()
                if time.monotonic() > deadline:
                    raise _failed(repository, f"git took more than {_CLONE_SECONDS // 60} minutes.")
                with suppress(subprocess.TimeoutExpired):
                    complaint = git.communicate(timeout=0.1)[1].decode(errors="replace")
                refuse_excess(_LABEL, 0, _size_of(folder / ".git"), MAX_PACKAGE_BYTES)
        if git.returncode:
            raise _failed(repository, complaint)

    fetch = ("clone", "--quiet", "--no-checkout", "--single-branch")
    try:
        run(*fetch, "--depth=1", "--", repository, str(folder))
    except CannotClone as error:
        # A host of plain files can only send the whole history.
        if "support shallow" not in str(error):
            raise
        run(*fetch, "--", repository, str(folder))
    if _checked_count(repository, folder):
        run("-C", str(folder), "reset", "--quiet", "--hard")


def _checked_count(repository: str, folder: Path) -> int:
    """Of the files and folders that would be unpacked. A small download can hold any number."""
    count = size = 0
    with _git(repository, "-C", str(folder), "ls-tree", "-r", "-t", "--long", "HEAD") as git:
        for count, line in enumerate(git.stdout or (), 1):
            length = line.split()[3]
            size += int(length) if length.isdigit() else 0
            # As in a zip, some may be litter, which the package's own count leaves out.
            refuse_excess(_LABEL, count if count > MAX_ZIP_ENTRIES else 0, size, MAX_PACKAGE_BYTES)
    return count


def _size_of(folder: Path) -> int:
    size = 0
    for parent, _, names in os.walk(folder):
        for name in names:
            # Git renames files as it works.
            with suppress(OSError):
                size += Path(parent, name).stat().st_size
    return size


@contextmanager
def _git(repository: str, *words: str) -> Iterator["subprocess.Popen[bytes]"]:
    settings = {"GIT_ALLOW_PROTOCOL": "http:https", "GIT_TERMINAL_PROMPT": "0", "LANGUAGE": "en"}
    try:
        git = subprocess.Popen(
            # With Windows' line ends, the same repository would give another package.
            ["git", "-c", "core.autocrlf=false", *words],
            env=os.environ | settings,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            creationflags=NO_CONSOLE_WINDOW,
        )
    except OSError as error:
        raise CannotClone(
            f"Cannot fetch {repository} with git: {error.strerror}. Is git installed?"
        ) from None
    with git:
        try:
            yield git
        finally:
            if git.poll() is None:
                _end_with_helpers(git.pid)


def _failed(repository: str, complaint: str) -> CannotClone:
    return CannotClone(f"Cannot fetch {repository}: {' '.join(complaint.split()):.400}")


def _end_with_helpers(pid: int) -> None:
    import psutil

    with suppress(psutil.Error):
        git = psutil.Process(pid)
        for process in [git, *git.children(recursive=True)]:
            with suppress(psutil.Error):
                process.kill()
