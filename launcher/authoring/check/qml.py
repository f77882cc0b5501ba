"""Has a confined process load the client's QML, and reads what Qt had to say."""

import posixpath
import queue
import re
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from launcher.authoring.check.client import Client
from launcher.authoring.check.problem import CheckProblem, error, likely_meant, warning
from launcher.authoring.check.qml_messages import Complaint, Rehearse, Report, decode_report
from launcher.packages.files import write_folder
from launcher.packages.layout import APP
from launcher.protocol.table import GameFrame
from launcher.protocol.window import Open
from launcher.system.display import NO_DISPLAY, display_problem
from launcher.windowing.process import WatchedProcess

# The players' watch over a window ends a hang sooner.
MOST_SECONDS = 180.0
_PLACED = re.compile(r"(.+?\.(?:qml|m?js))(?::(-?\d{1,9}))?(?::\d+)?:? (.*)", re.DOTALL)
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


def qml_problems(client: Client, frames: list[list[GameFrame]]) -> Iterator[CheckProblem]:
    app = client.prefix + APP
    if lack := display_problem(offscreen=True):
        yield error("qml-load", app, None, "Qt cannot start here to load the QML.", lack)
        return
    complaints, bad_end = _rehearse(client, frames)
    for complaint in complaints:
        placed = _PLACED.fullmatch(complaint.text)
        name, line, message = placed.groups() if placed else ("", None, "")
        if name not in client.files:
            name, line, message = APP, None, re.sub(r"file:\S*/(?=Cavoke/)", "", complaint.text)
        if not _ECHO.match(message):
            report = error if complaint.is_error else warning
            code = "qml-load" if complaint.while_loading else "qml-run"
            place = client.prefix + name, max(int(line or 0), 0) or None
            yield report(code, *place, message, _fix(client, name, message))
    if bad_end:
        fix = "Look for an endless loop, a huge allocation or a Qt.quit() that runs at the start."
        yield error("qml-run", app, None, bad_end, fix)


def _rehearse(client: Client, frames: list[list[GameFrame]]) -> tuple[list[Complaint], str]:
    """What Qt said, and why the process did not finish, if it did not."""
    heard: queue.SimpleQueue[Report | str] = queue.SimpleQueue()
    complaints = []
    deadline = time.monotonic() + MOST_SECONDS
    with tempfile.TemporaryDirectory(prefix="cavoke-check-", ignore_cleanup_errors=True) as folder:
        bundle = Path(folder, "client")
        write_folder(bundle, client.files)
        process = WatchedProcess("qml-check", decode_report, NO_DISPLAY)
        try:
            process.listen(heard.put, heard.put)
            process.send(Open(str(bundle)))
            process.send(Rehearse(frames))
            while isinstance(
                last := heard.get(timeout=max(0, deadline - time.monotonic())), Complaint
            ):
                complaints.append(last)
        except queue.Empty:
            last = f"The game was still busy after {MOST_SECONDS:g} seconds."
        finally:
            process.stop()
    return complaints, (last or "The game closed its window.") if isinstance(last, str) else ""


def _fix(client: Client, name: str, message: str) -> str:
    if unknown := re.match(r"(\w+) is not a type", message):
        wanted = posixpath.join(posixpath.dirname(name), f"{unknown[1]}.qml")
        if wanted not in client.files and (meant := likely_meant(wanted, client.files, 0.85)):
            return f"Did you mean {meant}? A type is spelled as its file, from a capital letter."
    return next(fix for pattern, fix in _FIXES if re.search(pattern, message))
