"""Running a package's executable, once per call, from inside a worker.

The program inherits the worker's confinement, so no Python has to start for each move.
"""

import contextlib
import os
import re
import shutil
import subprocess
import sys
import threading
from itertools import chain
from pathlib import Path
from typing import IO

from launcher.rules.limits import MAX_REPLY_BYTES, nonsense, too_long
from launcher.rules.logic import Failure, LogicFailed
from launcher.sandbox.environment import clean_environment
from launcher.system.children import NO_CONSOLE_WINDOW

_SYSTEM_TOOLS = (
    "/bin",
    "/usr/bin",
    "/usr/local/bin",
    "/usr/libexec",
    "/usr/share",
    "/etc/ssl/openssl.cnf",
)

# An app that Finder opens lacks these in its PATH.
_HOMEBREW = ("/opt/homebrew/bin", "/usr/local/bin")

# What a worker needs from the server's environment in order to look.
SEARCH_VARIABLES = ("PATH", "HOME", "PYENV_ROOT", "PYENV_VERSION")


def interpreter_command(first_line: str) -> list[str]:
    """The start of the command that runs a script with this `#!` line."""
    words = first_line.removeprefix("#!").split()
    if words and Path(words[0]).name == "env":
        words = words[2:] if words[1:2] == ["-S"] else words[1:]
    if not words:
        raise LogicFailed("The first line of the game's logic names no interpreter.")
    named = Path(words[0])
    # A path from the author's own machine is looked up here by its last part.
    found = named if named.is_absolute() and shutil.which(named) else find_interpreter(named.name)
    if found is None:
        raise LogicFailed(f"The game's logic needs {named.name:.40}, which the server lacks.")
    return [str(found), *words[1:]]


def find_interpreter(name: str) -> Path | None:
    is_python = bool(re.fullmatch(r"python[\d.]*", name))
    ours = [sys.executable] if is_python and not hasattr(sys, "frozen") else []
    # Windows' installers make no python3, so what has that name there is seldom the right one.
    if ours and sys.platform == "win32":
        return Path(sys.executable)
    folders = [*os.get_exec_path(), *(_HOMEBREW if sys.platform == "darwin" else ())]
    names = [name, "python"] if is_python and sys.platform == "win32" else [name]
    found = filter(None, (shutil.which(n, path=f) for n in names for f in filter(None, folders)))
    usable = filter(None, map(_real_python, found)) if is_python else found
    first = next(chain(usable, ours), None)
    return Path(first).absolute() if first else None


def installation_of(interpreter: Path) -> list[Path]:
    """The program and its libraries, also where it is a link or copy in a virtual environment."""
    programs = [interpreter, interpreter.resolve()]
    marker = interpreter.parent.parent / "pyvenv.cfg"
    settings = marker.read_text("utf-8", "replace") if marker.is_file() else ""
    if home := re.search(r"^home *= *(.+)", settings, re.M):
        programs.append(Path(home[1], interpreter.name))
    paths = []
    for program in programs:
        # The package chose this path, so only what looks like an installation is opened to it.
        if program.parent.name == "bin" and os.access(program, os.X_OK):
            prefix = program.parent.parent
            paths += [program, prefix / "lib", prefix / "lib64", prefix / "pyvenv.cfg"]
    return paths


def _real_python(found: str) -> str | None:
    """None for a stub that only offers to install Python, as Windows and macOS have."""
    if sys.platform == "darwin" and found == "/usr/bin/python3":
        # Running the stub would open a dialog.
        return found if _output_of(["/usr/bin/xcode-select", "--print-path"]) else None
    # Version managers' shims are slow, and need more of the home folder than logic may see.
    if Path(found).parent.name in ("shims", "WindowsApps"):
        return _output_of([found, "-I", "-c", "import sys; print(sys.executable)"])
    return found


def _output_of(question: list[str]) -> str | None:
    answer = subprocess.run(
        question, capture_output=True, text=True, check=False, creationflags=NO_CONSOLE_WINDOW
    )
    return answer.stdout.strip() if answer.returncode == 0 else None


class Program:
    def __init__(self, folder: Path) -> None:
        names = ("logic.exe", "logic") if sys.platform == "win32" else ("logic", "logic.exe")
        path = next((folder / name for name in names if (folder / name).is_file()), None)
        if path is None:
            raise LogicFailed("The game's logic is missing from the server.")
        with path.open("rb") as file:
            first_line = file.readline(1024).decode(errors="replace")
        self._command = [str(path)]
        interpreters = []
        if first_line.startswith("#!"):
            self._command = [*interpreter_command(first_line), str(path)]
            interpreters.append(Path(self._command[0]))
            # A shell script is often only a wrapper around Python.
            if interpreters[0].stem.endswith("sh") and (python := find_interpreter("python3")):
                interpreters.insert(0, python)
        self.needs = [Path(tools) for tools in _SYSTEM_TOOLS]
        self.needs += [path for each in interpreters for path in installation_of(each)]
        self._environment = clean_environment() | {"PYTHONDONTWRITEBYTECODE": "1"}
        search_path = [*(str(each.parent) for each in interpreters), self._environment["PATH"]]
        self._environment["PATH"] = os.pathsep.join(search_path)
        for own_setting in ("PYTHONHOME", "PYTHONPATH"):
            self._environment.pop(own_setting, None)

    def run(self, request: str) -> str:
        try:
            process = subprocess.Popen(
                self._command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=self._environment,
                creationflags=NO_CONSOLE_WINDOW,
            )
        except OSError as error:
            raise LogicFailed(
                "The game's logic cannot run on this server. It may be built for another system.",
                str(error),
            ) from None
        assert process.stdin and process.stdout
        # It may write before it has read everything.
        threading.Thread(target=_feed, args=(process.stdin, request), daemon=True).start()
        with process.stdout:
            output = process.stdout.read(MAX_REPLY_BYTES + 1)
        if len(output) > MAX_REPLY_BYTES:
            raise too_long()
        if status := process.wait():
            raise LogicFailed("The game's rules crashed.", f"Exit status {status}.", Failure.CRASH)
        try:
            return output.decode("utf-8-sig")
        except UnicodeDecodeError as error:
            raise nonsense(str(error)) from None


def _feed(pipe: IO[bytes], request: str) -> None:
    with contextlib.suppress(OSError), pipe:
        pipe.write(request.encode())
