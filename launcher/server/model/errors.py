"""How any part of the server says no."""

from launcher.protocol.errors import Reason
from launcher.protocol.lengths import MAX_NAME_LENGTH
from launcher.system.text import tidy_line

_MOST_SHRINKAGE = 4


class Refused(Exception):
    """The text is for the player."""

    def __init__(self, reason: Reason, message: str, retry_after: int | None = None) -> None:
        super().__init__(message)
        self.reason = reason
        # In seconds. It promises that nothing was done, so a client may send the same again.
        self.retry_after = retry_after


class NoSuchSession(Refused):
    def __init__(self) -> None:
        super().__init__(Reason.NOT_FOUND, "This game no longer exists.")


class NoSuchRoom(Refused):
    def __init__(self) -> None:
        super().__init__(Reason.NOT_FOUND, "This room no longer exists.")


class VersionLost(Refused):
    def __init__(self) -> None:
        super().__init__(Reason.NOT_FOUND, "The server no longer has this version of the game.")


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


class CannotStart(Exception):
    """The server cannot run as it was asked to. The text says why."""
