"""The ids of everything that the server stores."""

import secrets
import time
import uuid


def new_id() -> str:
    """A UUID of version 7. It begins with the time, so new rows share the pages of an index."""
    milliseconds = time.time_ns() // 1_000_000
    number = milliseconds << 80 | 7 << 76 | secrets.randbits(12) << 64 | 2 << 62
    return str(uuid.UUID(int=number | secrets.randbits(62)))
