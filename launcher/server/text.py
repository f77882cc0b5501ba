"""Names and chat lines as the server keeps them."""

import unicodedata

from launcher.protocol.base import MAX_NAME_LENGTH
from launcher.protocol.errors import Reason
from launcher.server.errors import Refused

# These turn the text around them backwards, also beyond the name that holds them.
_DIRECTION_CONTROLS = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_MOST_SHRINKAGE = 4


def one_line(text: str, what: str, limit: int = MAX_NAME_LENGTH) -> str:
    """`text` without control characters or stray space. Refuses an empty or long one."""
    too_long = Refused(Reason.INVALID, f"{what} can have at most {limit} characters.")
    spaced = " ".join(text.split())
    # Going through a whole request body letter by letter would hold up everyone.
    if len(spaced) > limit * _MOST_SHRINKAGE:
        raise too_long
    line = "".join(
        letter
        for letter in unicodedata.normalize("NFC", spaced)
        if unicodedata.category(letter) not in ("Cc", "Cs") and letter not in _DIRECTION_CONTROLS
    ).strip()
    if all(unicodedata.category(letter) in ("Cf", "Zs") for letter in line):
        raise Refused(Reason.INVALID, f"{what} cannot be empty.")
    if len(line) > limit:
        raise too_long
    return line
