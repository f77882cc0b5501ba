"""Finding the interpreter that a script names, and what that needs to read."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from launcher.rules.logic import LogicFailed
from launcher.system.children import NO_CONSOLE_WINDOW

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
    is_python = re.fullmatch(r"python[\d.]*", name)
    found = shutil.which(name)
    if is_python and found and Path(found).parent.name == "shims":
        found = _behind_shim(found)
    # Windows has a stub of this name that opens its store.
    if is_python and (not found or sys.platform == "win32") and not hasattr(sys, "frozen"):
        found = sys.executable
    return Path(found).absolute() if found else None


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


def _behind_shim(shim: str) -> str | None:
    """Version managers' shims are slow, and need more of the home folder than logic may see."""
    question = [shim, "-I", "-c", "import sys; print(sys.executable)"]
    answer = subprocess.run(
        question, capture_output=True, text=True, check=False, creationflags=NO_CONSOLE_WINDOW
    )
    return answer.stdout.strip() if answer.returncode == 0 else None
