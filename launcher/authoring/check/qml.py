"""Has a confined process load the client's QML, and reads what Qt had to say."""

import json
import os
import posixpath
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from launcher.authoring.check.client import Client
from launcher.authoring.check.problem import Problem, error, likely_meant, warning
from launcher.packages.files import write_folder
from launcher.packages.layout import APP
from launcher.protocol.table import GameFrame
from launcher.sandbox.environment import clean_environment
from launcher.system.children import NO_CONSOLE_WINDOW, child_command
from launcher.system.display import NO_DISPLAY, display_problem

MOST_SECONDS = 60.0
_FONT_VARIABLES = ("HOME", "FONTCONFIG_FILE", "FONTCONFIG_PATH", "XDG_CACHE_HOME")
# The child sends a stage ("load", "run", "remark" or "done") and a text on each line.
_read_report = TypeAdapter(tuple[str, str]).validate_json
_PLACED = re.compile(r"(.+?\.(?:qml|m?js))(?::(-?\d+))?(?::\d+)?:? (.*)", re.DOTALL)
# Qt says this of each file on the way to the one that is at fault.
_ECHO = re.compile(r"(Type|Script) .* unavailable")
_FIXES = (
    ("is not a type", "Import its module, or add a file of that name."),
    ("is not defined", "Declare the name, or correct its spelling."),
    ("of (null|undefined)", "Compare the QML with what the rules' view returns."),
    ("non-existent property", "Correct the property's name, or declare it."),
    ("Unable to assign", "Give the binding a value of the property's type, as with `?? 0`."),
    ("Binding loop", "Make one of the properties independent of the other."),
    ("Cannot open", "Add the file to the client's folder, or correct its path."),
    ("", "Mend the QML here. `cavoke dev` shows the result as you save."),
)


def qml_problems(client: Client, frames: list[list[GameFrame]]) -> Iterator[Problem]:
    app = client.prefix + APP
    if lack := display_problem(offscreen=True):
        yield error("qml-load", app, None, "Qt cannot start here to load the QML.", lack)
        return
    output, timed_out = _run_child(client, frames)
    is_done, seen = False, set()
    for raw in output.splitlines():
        try:
            stage, text = _read_report(raw)
        except ValidationError:
            continue
        placed = _PLACED.fullmatch(text)
        name, line, message = placed.groups() if placed else (APP, None, text)
        if name not in client.files:
            name, line, message = APP, None, re.sub(r"file:\S*/qml/(?=Cavoke/)", "", text)
        is_done |= stage == "done"
        if stage == "done" or _ECHO.match(message) or (name, line, message) in seen:
            continue
        seen.add((name, line, message))
        place = client.prefix + name, max(int(line or 0), 0) or None
        report = warning if stage == "remark" else error
        code = "qml-load" if stage == "load" else "qml-run"
        yield report(code, *place, message, _fix(client, name, message))
    if not is_done:
        ending = f"was still busy after {MOST_SECONDS:g} seconds" if timed_out else "ended early"
        fix = "Look for an endless loop, a huge allocation or a Qt.quit() that runs at the start."
        yield error("qml-run", app, None, f"The game's window {ending}.", fix)


def _run_child(client: Client, frames: list[list[GameFrame]]) -> tuple[bytes, bool]:
    with tempfile.TemporaryDirectory(prefix="cavoke-check-", ignore_cleanup_errors=True) as folder:
        bundle = Path(folder, "client").resolve()
        write_folder(bundle, client.files)
        try:
            run = subprocess.run(
                child_command("qml-check", str(bundle), str(os.getpid())),
                input=json.dumps([list(map(asdict, shown)) for shown in frames]).encode(),
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=clean_environment(_FONT_VARIABLES) | NO_DISPLAY,
                timeout=MOST_SECONDS,
                creationflags=NO_CONSOLE_WINDOW,
                start_new_session=sys.platform != "win32",
                check=False,
            )
        except subprocess.TimeoutExpired as late:
            return late.stdout or b"", True
        return run.stdout, False


def _fix(client: Client, name: str, message: str) -> str:
    if unknown := re.match(r"(\w+) is not a type", message):
        wanted = posixpath.join(posixpath.dirname(name), f"{unknown[1]}.qml")
        if wanted not in client.files and (meant := likely_meant(wanted, client.files, 0.85)):
            return f"Did you mean {meant}? A type is spelled as its file, from a capital letter."
    return next(fix for pattern, fix in _FIXES if re.search(pattern, message))
