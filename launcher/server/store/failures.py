"""What a database's errors mean to the rest of the server."""

import logging
import time
from collections.abc import Iterator
from functools import lru_cache
from itertools import count

from sqlalchemy.exc import DataError, DBAPIError, IntegrityError

from launcher.protocol.errors import Reason
from launcher.server.model.errors import Refused

log = logging.getLogger(__name__)

_REPEAT_SECONDS = 1
_DEADLOCK = "40P01"
_CAUSES = {"53100": "its database's disk is full", "55P03": "its database is locked"}


class Conflict(Refused):
    """Another writer stored the same key or version first."""

    def __init__(self) -> None:
        super().__init__(Reason.UNAVAILABLE, "Something else changed this first. Try again.")


def blames_one_write(error: Exception) -> bool:
    """If so, those that shared its commit are not to fail with it."""
    of_the_database = isinstance(error, DBAPIError)
    return not of_the_database or isinstance(error, DataError) or _is_conflict(error)


def explained(error: Exception, action: str) -> Exception:
    if _is_conflict(error):
        return Conflict()
    if isinstance(error, DataError | UnicodeError | OverflowError):
        return Refused(Reason.INVALID, "This holds a character or number that cannot be stored.")
    if not isinstance(error, DBAPIError):
        return error
    # Later lines can quote a row, and with it a game's secrets.
    cause = str(error.orig).partition("\n")[0]
    # During an outage every move fails, and all for the same reason.
    said = _said(cause, int(time.monotonic() // _REPEAT_SECONDS))
    log.log(logging.DEBUG if next(said) else logging.ERROR, "The database failed: %s", cause)
    # Only SQLite's messages, such as "database or disk is full", name no host or account.
    if hasattr(error.orig, "sqlstate"):
        cause = _CAUSES.get(_state_of(error), "its database is unavailable")
    return Refused(Reason.UNAVAILABLE, f"The server could not {action}: {cause}.")


@lru_cache(maxsize=16)
def _said(cause: str, period: int) -> Iterator[int]:
    """Counts how often this cause has come up in this period."""
    return count()


def _is_conflict(error: Exception) -> bool:
    return isinstance(error, IntegrityError) or _state_of(error) == _DEADLOCK


def _state_of(error: Exception) -> str:
    return getattr(getattr(error, "orig", None), "sqlstate", None) or ""
