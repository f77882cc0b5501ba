"""The body of every error reply."""

from enum import IntEnum, StrEnum

from launcher.protocol.base import WireModel


class ErrorCode(IntEnum):
    UNKNOWN = 0
    INVALID_INPUT = 1
    NOT_FOUND = 2
    INVALID_SETTINGS = 3


class Reason(StrEnum):
    """Why a request failed, for programs. People get the message."""

    INVALID = "invalid"
    INVALID_SETTINGS = "invalid_settings"
    NOT_FOUND = "not_found"
    # The operator keeps replays only for a time.
    REPLAY_REMOVED = "replay_removed"
    NO_USER = "no_user"
    WRONG_PASSWORD = "wrong_password"
    FORBIDDEN = "forbidden"
    KICKED = "kicked"
    # A host takes neither this link nor this guest any more.
    NOT_INVITED = "not_invited"
    NO_RELAY = "no_relay"
    OLDER_LAUNCHER = "older_launcher"
    FULL = "full"
    TOO_FAST = "too_fast"
    LOGIC_FAILED = "logic_failed"
    UNAVAILABLE = "unavailable"


class Error(WireModel):
    code: int = ErrorCode.UNKNOWN
    message: str
    reason: str = ""
