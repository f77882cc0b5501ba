"""The lines on a worker's pipe. Calls are JSON; each answer is one mark, then JSON, in order."""

import json

from launcher.rules.api import IllegalMove, InvalidSettings
from launcher.rules.json_text import to_json
from launcher.rules.limits import MAX_MESSAGE_LENGTH, MAX_REPLY_BYTES, nonsense, too_long
from launcher.rules.logic import Failure, LogicFailed

# In place of a worker's folder: the first line that it is sent names the folder.
FOLDER_COMES_LATER = "-"
# In place of a worker's kind: Python rules, with the calls that a simulation adds.
INSPECTED = "inspected"
READY = b"+"
# Sent ahead of an answer, by a worker that wants to be ended after it.
RETIRING = b"-"
VALUE = b"="
_ILLEGAL_MOVE = b"!"
_INVALID_SETTINGS = b"?"
_FAILED = b"x"

# An executable's reply travels as a JSON string, which escaping makes longer.
MAX_LINE_BYTES = 3 * MAX_REPLY_BYTES
_MAX_DETAIL_LENGTH = 8000


def value_line(value: object) -> bytes:
    encoded = to_json(value)
    # A lone text is an executable's reply, which was measured before it was escaped.
    if len(encoded) > (MAX_LINE_BYTES - 1 if isinstance(value, str) else MAX_REPLY_BYTES):
        raise too_long()
    return VALUE + encoded + b"\n"


def error_line(error: IllegalMove | InvalidSettings | LogicFailed) -> bytes:
    if isinstance(error, LogicFailed):
        mark, rest = _FAILED, (error.detail[-_MAX_DETAIL_LENGTH:], error.kind, error.function)
    else:
        mark = _ILLEGAL_MOVE if isinstance(error, IllegalMove) else _INVALID_SETTINGS
        rest = ("".join(getattr(error, "__notes__", ())), Failure.OTHER, "")
    return mark + to_json([_unicode(text) for text in (str(error), *rest)]) + b"\n"


def error_from(line: bytes, method: str) -> Exception:
    try:
        message, detail, named_kind, function = map(_unicode, json.loads(line[1:]))
        kind = Failure(named_kind)
    except (ValueError, TypeError, AttributeError, RecursionError):
        return nonsense(repr(line[:200]))
    message = message[:MAX_MESSAGE_LENGTH]
    if line.startswith(_ILLEGAL_MOVE) and method == "move":
        refusal = IllegalMove(message)
        if detail:
            refusal.add_note(detail[-_MAX_DETAIL_LENGTH:])
        return refusal
    if line.startswith(_INVALID_SETTINGS) and method in ("validate", "start"):
        return InvalidSettings(message)
    return LogicFailed(message, detail[-_MAX_DETAIL_LENGTH:], kind, function[:100])


def _unicode(text: str) -> str:
    return text.encode(errors="replace").decode()
