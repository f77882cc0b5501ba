"""What a call to a server can raise. The text of each is fit for the player."""

from enum import StrEnum

from launcher.protocol.errors import Reason


class ClientReason(StrEnum):
    """Reasons that the client finds by itself, beside the server's `Reason`."""

    UNREACHABLE = "unreachable"
    BAD_ADDRESS = "bad_address"
    BAD_ANSWER = "bad_answer"
    BAD_DOWNLOAD = "bad_download"
    BAD_INVITE = "bad_invite"
    CANCELLED = "cancelled"
    HOST_OFFLINE = "host_offline"
    NO_HOSTS = "no_hosts"
    NO_IROH = "no_iroh"
    SIGNED_OUT = "signed_out"
    STORAGE = "storage"
    UNSUPPORTED = "unsupported"
    UNTRUSTED = "untrusted"
    WRONG_CODE = "wrong_code"


class ClientError(Exception):
    def __init__(self, message: str, reason: str = "", status: int = 0) -> None:
        super().__init__(message)
        self.message = message
        self.reason = reason
        # The HTTP status, where there was an answer.
        self.status = status
        # The seconds for which a busy server asked to be left alone.
        self.retry_after: float | None = None

    @property
    def is_temporary(self) -> bool:
        """Whether the same request could succeed a moment later."""
        return self.reason in (
            ClientReason.UNREACHABLE,
            ClientReason.BAD_ANSWER,
            ClientReason.UNTRUSTED,
            ClientReason.HOST_OFFLINE,
            Reason.NO_RELAY,
            Reason.TOO_FAST,
            Reason.UNAVAILABLE,
        )


class Unreachable(ClientError):
    def __init__(
        self, message: str, reason: str = ClientReason.UNREACHABLE, *, maybe_sent: bool = True
    ) -> None:
        super().__init__(message, reason)
        self.maybe_sent = maybe_sent


class Cancelled(ClientError):
    def __init__(self) -> None:
        super().__init__("Cancelled.", ClientReason.CANCELLED)
