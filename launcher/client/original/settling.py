"""The original replies before it commits, so what it has confirmed may not be readable yet."""

import time
from collections.abc import Callable

from launcher.client.errors import ClientError

SETTLE_SECONDS = 1.5
_FIRST_PAUSE_SECONDS = 0.02


def settled(is_visible: Callable[[], object]) -> bool:
    """Waits a short while for a change to show. Until then, reading it may also be refused."""
    deadline = time.monotonic() + SETTLE_SECONDS
    pause = _FIRST_PAUSE_SECONDS
    while True:
        # Read first, so that one look comes after the deadline however long the one before took.
        left = deadline - time.monotonic()
        try:
            if is_visible():
                return True
        except ClientError as error:
            if error.is_temporary:
                raise
        if left <= 0:
            return False
        time.sleep(min(pause, left))
        pause *= 1.5
