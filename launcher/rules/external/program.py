"""Running a package's executable, once per call, from inside a worker.

The program inherits the worker's confinement, so no Python has to start for each move.
"""

import contextlib
import os
import subprocess
import sys
import threading
from pathlib import Path
from typing import IO

from launcher.rules.external.interpreters import (
    find_interpreter,
    installation_of,
    interpreter_command,
)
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
