"""Names and chat lines as the server keeps them."""

from launcher.protocol.errors import Reason
from launcher.protocol.lengths import MAX_NAME_LENGTH
from launcher.server.errors import Refused
from launcher.system.text import tidy_line

_MOST_SHRINKAGE = 4


def one_line(text: str, what: str, limit: int = MAX_NAME_LENGTH) -> str:
    """`text` without control characters or stray space. Refuses an empty or long one."""
    too_long = Refused(Reason.INVALID, f"{what} can have at most {limit} characters.")
    spaced = " ".join(text.split())
    # Going through a whole request body letter by letter would hold up everyone.
    if len(spaced) > limit * _MOST_SHRINKAGE:
        raise too_long
    if not (line := tidy_line(spaced)):
        raise Refused(Reason.INVALID, f"{what} cannot be empty.")
    if len(line) > limit:
        raise too_long
    return line
