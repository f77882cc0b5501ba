"""A failure of a game's logic, placed in the author's files and told with its cause."""

import re

from launcher.authoring.check.problem import Problem, error, line_at, warning
from launcher.authoring.tracebacks import FRAME
from launcher.packages import layout
from launcher.packages.layout import LogicKind
from launcher.packages.reader import Package
from launcher.rules.logic import Failure, LogicFailed

_INVALID_FIELD = re.compile(r"^(\S+)\n  (.+?) \[type=", re.MULTILINE)
_EXCEPTION = re.compile(r"^[\w.]*(?:Error|Exception|Exit|IllegalMove|Settings)\b.*", re.MULTILINE)
_MAX_CAUSE_LENGTH = 400
_CODES = {Failure.LOAD: "crash", Failure.CRASH: "crash", Failure.HANG: "slow"}
_FIXES = {
    LogicKind.PYTHON: "“Writing rules” (docs/rules.md) says what each function takes and returns.",
    LogicKind.PROGRAM: "It must read one command from stdin, print one JSON reply and exit with 0.",
    LogicKind.SERVICE: "It must answer each POST with status 200 and one JSON reply.",
}


def failure_problem(
    package: Package, failure: LogicFailed, occasion: str, *, on_bad_move: bool
) -> Problem:
    function = "init_state" if failure.kind is Failure.STATE_LOST else failure.function
    file, line = _deepest_frame(package, failure.detail) or place_of(package, function)
    message = f"{str(failure).removesuffix('.')} ({occasion}). {_cause(failure.detail)}".strip()
    if failure.kind is Failure.UNREACHABLE:
        fix = 'The rules were not checked. Start the service, or correct "url".'
        return warning("unreachable", file, line, message, fix)
    if on_bad_move:
        fix = "A client can send any text. Raise IllegalMove for what you cannot read."
        return warning("bad-move", file, line, message, fix)
    code = _CODES.get(failure.kind, "protocol")
    return error(code, file, line, message, _FIXES[package.logic_kind])


def place_of(package: Package, function: str) -> tuple[str, int | None]:
    """Where a function of Python rules is written; for other logic, the file that stands for it."""
    if package.logic_kind is LogicKind.SERVICE:
        return layout.CONFIG, None
    if package.logic_kind is LogicKind.PROGRAM:
        return next(name for name in layout.PROGRAMS if name in package.files), None
    for name in (layout.PYTHON_RULES, *(name for name in package.files if name.endswith(".py"))):
        text = package.files[name].decode(errors="replace")
        if found := list(re.finditer(rf"^def {re.escape(function)}\(", text, re.MULTILINE)):
            return name, line_at(text, found[-1].start())
    return layout.PYTHON_RULES, None


def _deepest_frame(package: Package, detail: str) -> tuple[str, int] | None:
    frames = [
        (file.replace("\\", "/").rpartition("/package/")[2], int(line))
        for file, line, _ in FRAME.findall(detail)
    ]
    return next((frame for frame in reversed(frames) if frame[0] in package.files), None)


def _cause(detail: str) -> str:
    if fields := _INVALID_FIELD.findall(detail):
        cause = "; ".join(f"{name}: {complaint}" for name, complaint in fields)
    else:
        cause = (_EXCEPTION.findall(detail) or [detail])[-1]
    return " ".join(cause.split())[:_MAX_CAUSE_LENGTH]
