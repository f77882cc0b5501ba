"""What a game's logic may use."""

import hashlib

from launcher.rules.json_text import to_json
from launcher.rules.logic import Failure, LogicFailed

_MEGABYTE = 1024 * 1024

MAX_MEMORY_BYTES = 1024 * _MEGABYTE
# Processes and threads, at once.
MAX_TASKS = 512
MAX_REPLY_BYTES = 8 * _MEGABYTE
MAX_PRINTED_BYTES = 16 * _MEGABYTE
MAX_MESSAGE_LENGTH = 500
MAX_ROLE_LENGTH = 40
MAX_LISTED_MOVES = 10_000
_MAX_KEY_LENGTH = 64
MIN_WAKE_SECONDS = 0.01
MAX_WAKE_SECONDS = 365 * 24 * 3600


def too_slow(seconds: float, detail: str = "") -> LogicFailed:
    return LogicFailed(
        f"The game's rules did not answer within {seconds:g} seconds.", detail, Failure.HANG
    )


def too_long(detail: str = "") -> LogicFailed:
    return LogicFailed("The game's rules gave an answer that is too long.", detail)


def too_hungry(detail: str = "") -> LogicFailed:
    return LogicFailed("The game's rules used too much memory.", detail)


def nonsense(detail: str) -> LogicFailed:
    return LogicFailed(
        "The game's rules gave an answer that makes no sense.", detail, Failure.BAD_ANSWER
    )


def wake_delay(seconds: float | None) -> float | None:
    if seconds is None:
        return None
    # Written so that NaN fails too.
    if not -MAX_WAKE_SECONDS <= seconds <= MAX_WAKE_SECONDS:
        raise nonsense(f"wake_after is {seconds}; it must be a number of seconds, up to a year.")
    return max(float(seconds), MIN_WAKE_SECONDS)


def as_key(value: object) -> str | None:
    """A turn number or a timer's key as short text. Raises ValueError."""
    if value is None:
        return None
    text = to_json(value)
    return text.decode() if len(text) <= _MAX_KEY_LENGTH else hashlib.sha256(text).hexdigest()
