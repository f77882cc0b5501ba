"""What `cavoke doctor` finds. Qt runs in other processes, since a missing library aborts it."""

import json
import platform
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from launcher import __version__
from launcher.client.servers.consents import Consents
from launcher.sandbox import confine
from launcher.system import libraries
from launcher.system.children import run_child
from launcher.system.display import NO_DISPLAY, display_problem
from launcher.windowing.process import window_environment

_MOST_SECONDS = 60
_GUARDS = {
    "reading": "read other files",
    "writing": "write files",
    "sockets": "open sockets",
    "programs": "start programs",
    "clipboard": "read the clipboard unasked",
    "urls": "open links",
}


@dataclass(frozen=True)
class Finding:
    subject: str
    grade: Literal["ok", "warning", "problem"]
    text: str


class _NoAnswer(Exception):
    pass


def examine() -> Iterator[Finding]:
    system = f"{platform.system()} {platform.release()} {platform.machine()}"
    python = f"Python {platform.python_version()}"
    yield Finding("System", "ok", f"Cavoke {__version__}, {python}, {system}")
    if lack := display_problem(offscreen=True):
        yield Finding("Libraries", "problem", lack)
        yield _confinement(None)
        return
    problem = display_problem()
    try:
        with tempfile.NamedTemporaryFile(prefix="cavoke-doctor-") as canary:
            environment = window_environment() | (NO_DISPLAY if problem else {})
            window = _ask("window", canary.name, environment=environment)
    except _NoAnswer as error:
        yield Finding("Display", "problem", f"A game's window does not start: {error}")
        yield _confinement(None)
    else:
        fonts = f"Qt {window['qt']}, {window['fonts']} font families"
        yield Finding("Libraries", "ok" if window["fonts"] else "problem", fonts)
        if problem:
            yield Finding("Display", "problem", problem)
        else:
            yield Finding("Display", "ok", f"{window['platform']}, drawn with {window['graphics']}")
        yield _confinement(window["possible"])
    yield _sound()


def _confinement(possible: dict[str, bool] | None) -> Finding:
    """`possible` is what a real, confined process managed to do, if one could be started."""
    if not confine.is_possible():
        lacking = " and no ".join(name for name, has in confine.mechanisms().items() if not has)
        consents = Consents().file
        lines = [
            f"This system has no {lacking}, so games are only partly confined.",
            "The launcher asks before it runs a server's games. Serve only rules that you trust.",
        ]
        if servers := consents.read().servers:
            lines.append(f"Allowed so far: {', '.join(servers)}. To undo, delete {consents.path}.")
        if possible and possible["urls"]:
            lines.append("With this Qt, a game can open links of unusual schemes.")
        return Finding("Confinement", "warning", "\n".join(lines))
    if possible is None:
        return Finding("Confinement", "warning", "Landlock and seccomp are there, but not tried.")
    if gaps := [deed for name, deed in _GUARDS.items() if possible[name]]:
        return Finding("Confinement", "warning", f"A game's process can {' and '.join(gaps)}.")
    *deeds, last = _GUARDS.values()
    tried = f"A game's process cannot {', '.join(deeds)} or {last}."
    return Finding("Confinement", "ok", f"Landlock and seccomp are in force.\n{tried}")


def _sound() -> Finding:
    if sys.platform == "linux" and (needs := libraries.missing_for_sound()):
        return Finding("Sound", "warning", libraries.install_advice(needs, "Sound"))
    try:
        device = _ask("sound")
    except _NoAnswer as error:
        return Finding("Sound", "warning", f"Qt's sound does not start: {error}")
    if not device:
        return Finding("Sound", "warning", "There is no audio output, so games will be silent.")
    return Finding("Sound", "ok", device)


def _ask(*arguments: str, environment: dict[str, str] | None = None) -> Any:
    try:
        run = run_child(
            "doctor",
            *arguments,
            env=environment,
            timeout=_MOST_SECONDS,
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise _NoAnswer(error) from None
    try:
        return json.loads(run.stdout.splitlines()[-1])
    except (IndexError, ValueError):
        last_words = run.stderr.decode(errors="replace").strip().splitlines()[-3:]
        raise _NoAnswer("\n".join(last_words) or f"exit code {run.returncode}") from None
