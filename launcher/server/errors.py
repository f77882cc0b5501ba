"""How any part of the server says no."""

from launcher.protocol.errors import Reason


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
