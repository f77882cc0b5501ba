"""What a game's window can really do on this computer, found by trying it in a real child."""

import hashlib
import importlib.util
import logging
import os
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from launcher.protocol.lines import decode, encode
from launcher.sandbox import window_sandbox
from launcher.system.display import NO_DISPLAY, display_problem
from launcher.system.files import write_atomically
from launcher.system.folders import RESOURCES, cache_folder
from launcher.system.input_methods import INPUT_BUS
from launcher.windowing.environment import window_environment

if TYPE_CHECKING:
    from launcher.windowing.trial import Outcome

_log = logging.getLogger(__name__)

# Each gap, and the attempts from QML that show it.
_GAPS = {
    "reading": {"image", "svg", "rich text", "canvas", "request", "document", "qml"},
    "writing": {"grab.png", "own.png", "canvas.png", "document.txt"},
    # On Windows, merely looking for a path can sign in to another machine.
    "network": {"/request", "/image", *(["looking"] if sys.platform == "win32" else [])},
    "clipboard": {"clipboard"},
    "urls": {"link"},
}
# The same for native code, which only the system's own sandbox can stop.
_SYSTEM_GAPS = {
    "reading": {"file"},
    "writing": {"file.txt"},
    "network": {"/socket"},
    "programs": {"program"},
}
GAPS, SYSTEM_GAPS = tuple(_GAPS), tuple(_SYSTEM_GAPS)
_IN_SOFTWARE = {"QT_QUICK_BACKEND": "software"}
_NO_SANDBOX = {window_sandbox.LEFT_OFF: "1"}
# They differ from run to run, and change no answer.
_PASSING_VARIABLES = (INPUT_BUS, "CAVOKE_PRIVATE_PATHS")


@dataclass(frozen=True)
class Findings:
    # Stands for everything that could change them.
    conditions: str
    gaps: list[str]
    system_gaps: list[str]
    # Why nothing was proved.
    failure: str = ""
    # What a window said as it failed in the system's sandbox, if it works without.
    sandbox_failure: str = ""
    # The same for the graphics driver, if it works in software.
    graphics_failure: str = ""
    qt: str = ""
    platform: str = ""
    graphics: str = ""
    fonts: int = 0


_probing = threading.Lock()
_known: dict[str, Findings] = {}


def window_gaps() -> list[str]:
    """Which of `GAPS` a game's QML could use here. It blocks for seconds the first time."""
    return list(findings().gaps)


def findings(*, afresh: bool = False) -> Findings:
    """Blocks. Unless it fails, the probe runs once for each installation and desktop."""
    with _probing:
        conditions = _conditions()
        found = None if afresh else _known.get(conditions) or _stored()
        if found is None or found.conditions != conditions:
            found = _probe(conditions)
            _log.info("The probe found: %s", found)
            with suppress(OSError):
                write_atomically(_file(), b"" if found.failure else encode(found))
        if found.failure:
            _known.pop(conditions, None)
        else:
            _known[conditions] = found
        return found


def sandbox_setting() -> dict[str, str]:
    """For a new window's environment. It goes by what is known, and never waits for the probe."""
    known = [each for each in (_stored(), *_known.copy().values()) if each]
    if not any(each.sandbox_failure for each in known):
        return {}
    conditions = _conditions()
    current = [each for each in known if each.conditions == conditions]
    return dict(_NO_SANDBOX) if current and current[-1].sandbox_failure else {}


def _probe(conditions: str) -> Findings:
    # Every start of the launcher reads this module, and few need these.
    from concurrent.futures import ThreadPoolExecutor

    from launcher.windowing.trial import NoAnswer, run_trial

    unproved = Findings(conditions, list(GAPS), list(SYSTEM_GAPS))
    environment = window_environment() | (NO_DISPLAY if display_problem() else {})
    with ThreadPoolExecutor(1) as pool:
        control = pool.submit(run_trial, "control", environment | NO_DISPLAY)
        try:
            window, found = _first_window_that_draws(environment, unproved)
            works_unguarded = control.result().worked
        except NoAnswer as error:
            return replace(unproved, failure=str(error))
    report = window.report
    found = replace(
        found, qt=report.qt, platform=report.platform, graphics=report.graphics, fonts=report.fonts
    )
    if idle := set[str]().union(*_GAPS.values(), *_SYSTEM_GAPS.values()) - works_unguarded:
        failure = f"Even with no guard, these attempts do nothing: {', '.join(sorted(idle))}."
        return replace(found, failure=failure)
    return replace(
        found,
        gaps=[gap for gap, attempts in _GAPS.items() if attempts & window.worked],
        system_gaps=[gap for gap, attempts in _SYSTEM_GAPS.items() if attempts & window.worked],
    )


def _first_window_that_draws(
    environment: dict[str, str], found: Findings
) -> tuple["Outcome", Findings]:
    """The sandbox is given up last, and only if a window fails in it both before and after."""
    from launcher.windowing.trial import NoAnswer, run_trial

    def draw(settings: dict[str, str]) -> tuple["Outcome", Findings]:
        try:
            return run_trial("window", settings), found
        except NoAnswer as error:
            if _IN_SOFTWARE.items() <= settings.items():
                raise
            outcome = run_trial("window", settings | _IN_SOFTWARE)
            return outcome, replace(found, graphics_failure=str(error))

    with suppress(NoAnswer):
        return draw(environment)
    outcome, without = draw(environment | _NO_SANDBOX)
    try:
        return draw(environment)
    except NoAnswer as error:
        return outcome, replace(without, sandbox_failure=str(error))


def _conditions() -> str:
    ours = Path(__file__).parents[1]
    qt = importlib.util.find_spec("PySide6")
    files = [Path(sys.executable), Path((qt and qt.origin) or sys.executable)]
    for folder in ("game_window", "sandbox", "windowing"):
        files += sorted((ours / folder).glob("*.py"))
    files.append(RESOURCES / "qml" / "game_window" / "Probe.qml")
    stamps = [(str(f), f.stat().st_mtime_ns, f.stat().st_size) for f in files if f.exists()]
    if sys.platform == "win32":
        system = sys.getwindowsversion()
    else:
        system = os.uname()
    settings = [each for each in window_environment().items() if each[0] not in _PASSING_VARIABLES]
    everything = repr((stamps, sys.version, system, window_sandbox.parts(), sorted(settings)))
    return hashlib.sha256(everything.encode(errors="replace")).hexdigest()


def _stored() -> Findings | None:
    try:
        stored: Findings = decode(_file().read_bytes(), Findings | None)
    except (OSError, ValueError):
        return None
    return stored


def _file() -> Path:
    return cache_folder() / "probe.json"
