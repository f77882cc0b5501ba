"""Failed requests, put into words."""

import socket
import ssl
from collections.abc import Iterator

import requests
import socks
import urllib3.exceptions
from pydantic import ValidationError

from launcher.client.errors import ClientError, ClientReason, Unreachable
from launcher.protocol.errors import Error, Reason
from launcher.system.networks import LOCAL_NETWORK_ADVICE, is_denial
from launcher.system.text import printable

_LONGEST_MESSAGE = 500
_LONGEST_WAIT_SECONDS = 300
# By OpenSSL's codes.
_CERTIFICATE_FAULTS = {
    9: "is not valid yet. Check this computer's date",
    10: "has expired. Check this computer's date, or tell whoever runs the server",
    62: "is for another name",
    64: "is for another address",
    **dict.fromkeys(
        (2, 18, 19, 20, 21),
        "is not signed by an authority that this computer trusts. "
        "If the server has its own, name that one's file in SSL_CERT_FILE",
    ),
}
_STATUS_REASONS: dict[int, str] = {
    400: Reason.INVALID,
    403: Reason.FORBIDDEN,
    404: Reason.NOT_FOUND,
    429: Reason.TOO_FAST,
    503: Reason.UNAVAILABLE,
}
_STATUS_MESSAGES = {
    401: "{} asks for a kind of sign-in that this launcher does not have.",
    403: "{} does not allow that.",
    404: "{} does not have that.",
    429: "{} has had too many tries. Wait a little.",
}


def refusal(label: str, status: int, body: bytes, retry_after: str = "") -> ClientError:
    """The error that an answer with a failing status stands for."""
    error = _error_in(label, status, body)
    if status in (429, 503):
        error.retry_after = _seconds_in(retry_after)
    return error


def fit_to_show(servers_words: str) -> str:
    return printable(servers_words[:_LONGEST_MESSAGE], " ", keep="").strip()


def nonsense(label: str) -> ClientError:
    return ClientError(f"{label} did not answer like a Cavoke server.", ClientReason.BAD_ANSWER)


def unreachable(label: str, error: BaseException) -> ClientError:
    def caused_by(*kinds: type[BaseException]) -> bool:
        return any(isinstance(cause, kinds) for cause in _causes(error))

    for cause in _causes(error):
        if isinstance(cause, ssl.SSLCertVerificationError):
            return _untrusted(label, cause)
    if caused_by(socks.ProxyError):
        why = "the SOCKS proxy in this computer's settings did not connect"
    elif caused_by(requests.exceptions.ProxyError, requests.exceptions.InvalidSchema):
        why = "the proxy in this computer's settings did not connect"
    elif caused_by(socket.gaierror):
        why = "no computer has that name. Check the spelling and your connection"
    elif caused_by(requests.exceptions.SSLError):
        why = "a secure connection could not be made"
    elif caused_by(ConnectionRefusedError):
        why = "no server is running there"
    elif caused_by(TimeoutError):
        why = "it did not answer in time"
    elif any(map(is_denial, _causes(error))):
        why = f"there is no route to it, or macOS is in the way. {LOCAL_NETWORK_ADVICE}"
    elif caused_by(urllib3.exceptions.NewConnectionError):
        why = "there is no route to it. Check your connection"
    else:
        why = "the connection broke"
    never_connected = caused_by(urllib3.exceptions.ConnectTimeoutError)
    return Unreachable(f"Cannot reach {label}: {why}.", maybe_sent=not never_connected)


def _error_in(label: str, status: int, body: bytes) -> ClientError:
    try:
        error = Error.model_validate_json(body)
    except ValidationError:
        if status in (502, 503, 504):
            return Unreachable(f"The server behind {label} is not answering (HTTP {status}).")
        error = Error(message="")
    fallback = _STATUS_MESSAGES.get(status, f"{{}} could not do that (HTTP {status}).")
    return ClientError(
        fit_to_show(error.message) or fallback.format(label),
        error.reason or _STATUS_REASONS.get(status, ""),
        status,
    )


def _seconds_in(retry_after: str) -> float | None:
    """The header holds a number or a date."""
    try:
        return min(urllib3.Retry().parse_retry_after(retry_after), _LONGEST_WAIT_SECONDS)
    except (urllib3.exceptions.InvalidHeader, ValueError, OverflowError):
        return None


def _untrusted(label: str, error: ssl.SSLCertVerificationError) -> ClientError:
    reason = getattr(error, "verify_message", None) or error.strerror
    why = _CERTIFICATE_FAULTS.get(getattr(error, "verify_code", 0), f"was refused: {reason}")
    return ClientError(f"The certificate of {label} {why}.", ClientReason.UNTRUSTED)


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__cause__ or error.__context__
