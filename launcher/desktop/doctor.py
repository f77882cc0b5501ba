"""What `cavoke doctor` finds. Qt runs in other processes, since a missing library aborts it."""

import platform
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from launcher import __version__
from launcher.client.servers.consents import Consents
from launcher.sandbox import webassembly, window_sandbox
from launcher.system import libraries
from launcher.system.display import display_problem
from launcher.windowing import probe
from launcher.windowing.trial import NoAnswer, ask_child

_DEEDS = {
    "reading": "read your files",
    "writing": "write files",
    "network": "use the network",
    "programs": "start programs",
    "clipboard": "read the clipboard unasked",
    "urls": "open links",
}
# What Windows' sandbox is not meant to stop.
_EXPECTED_GAPS = {"reading", "network"} if sys.platform == "win32" else set()
_ASKS_FIRST = "The bundled games play. Any other runs only once you have agreed."


@dataclass(frozen=True)
class Finding:
    subject: str
    grade: Literal["ok", "warning", "problem"]
    text: str


def examine() -> Iterator[Finding]:
    system = f"{platform.system()} {platform.release()} {platform.machine()}"
    python = f"Python {platform.python_version()}"
    yield Finding("System", "ok", f"Cavoke {__version__}, {python}, {system}")
    if lack := display_problem(offscreen=True):
        yield Finding("Libraries", "problem", lack)
        return
    found = probe.findings(afresh=True)
    if found.qt:
        yield _libraries(found)
        yield _display(found)
        yield _confinement(found)
        yield _sandbox(found)
    else:
        yield Finding("Display", "problem", f"A game's window does not start: {found.failure}")
    yield _rules()
    yield from _consents()
    yield _sound()


def _libraries(found: probe.Findings) -> Finding:
    if not found.fonts:
        return Finding("Libraries", "problem", f"Qt {found.qt} finds no fonts, so shows no text.")
    return Finding("Libraries", "ok", f"Qt {found.qt}, {found.fonts} font families")


def _display(found: probe.Findings) -> Finding:
    if problem := display_problem():
        return Finding("Display", "problem", problem)
    drawn = f"{found.platform}, drawn with {found.graphics}"
    if found.graphics_failure:
        failed = f"With the graphics driver, a window failed: {found.graphics_failure}"
        return Finding("Display", "warning", f"{drawn}\n{failed}")
    return Finding("Display", "ok", drawn)


def _confinement(found: probe.Findings) -> Finding:
    """What a game's QML can do, whichever guard stops it."""
    if found.failure:
        unproved = f"The guards could not be tested. {found.failure}"
        return Finding("Confinement", "warning", f"{unproved}\n{_ASKS_FIRST}")
    if found.gaps:
        can = f"A game's QML can {_deeds(found.gaps, 'and')}."
        return Finding("Confinement", "warning", f"{can}\n{_ASKS_FIRST}")
    return Finding("Confinement", "ok", f"A game's QML cannot {_deeds(probe.GAPS, 'or')}.")


def _sandbox(found: probe.Findings) -> Finding:
    """What the system itself stops, should a game break out of QML."""
    parts = window_sandbox.parts()
    sandbox = " and ".join(name for name, has in parts.items() if has)
    stopped = [gap for gap in probe.SYSTEM_GAPS if gap not in found.system_gaps]
    lines = []
    if lacking := [name for name, has in parts.items() if not has]:
        lines.append(f"This system has no {' and no '.join(lacking)}.")
    if found.sandbox_failure:
        lines.append(f"With {sandbox}, a window failed: {found.sandbox_failure}")
        lines.append("So windows now start without.")
    elif found.failure:
        return Finding("Sandbox", "warning", "\n".join([*lines, "It could not be tested."]))
    elif stopped:
        lines.append(f"With {sandbox}, the system lets no window {_deeds(stopped, 'or')}.")
    elif sandbox:
        lines.append(f"This system accepts the calls for {sandbox}, but enforces nothing.")
    if found.system_gaps:
        could = _deeds(found.system_gaps, "and")
        lines.append(f"A game that got past the guards inside its process could {could}.")
    is_whole = set(found.system_gaps) <= _EXPECTED_GAPS
    return Finding("Sandbox", "ok" if is_whole else "warning", "\n".join(lines))


def _deeds(gaps: Iterable[str], conjunction: str) -> str:
    *deeds, last = (_DEEDS[gap] for gap in gaps)
    return f"{', '.join(deeds)} {conjunction} {last}" if deeds else last


def _rules() -> Finding:
    if not webassembly.is_used():
        return Finding("Rules", "ok", "They run natively, in the system's sandbox.")
    lines = ["Python rules run in WebAssembly. An executable runs only once you have agreed."]
    if webassembly.must_be_made():
        lines.append("The runtime will be made when a game that you add first needs it.")
    return Finding("Rules", "ok", "\n".join(lines))


def _consents() -> Iterator[Finding]:
    consents = Consents()
    if names := consents.names():
        given = f"Allowed to run unconfined: {', '.join(names)}."
        yield Finding("Consents", "ok", f"{given}\nTo undo, delete {consents.file.path}.")


def _sound() -> Finding:
    if sys.platform == "linux" and (needs := libraries.missing_for_sound()):
        return Finding("Sound", "warning", libraries.install_advice(needs, "Sound"))
    try:
        device = ask_child("sound").decode(errors="replace")
    except NoAnswer as error:
        return Finding("Sound", "warning", f"Qt's sound does not start: {error}")
    if not device:
        return Finding("Sound", "warning", "There is no audio output, so games will be silent.")
    return Finding("Sound", "ok", device)
