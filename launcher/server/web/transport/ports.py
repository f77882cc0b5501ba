"""The port that a server listens on, and its certificate."""

import asyncio
import logging
import math
import socket
import ssl
import sys
from collections.abc import Callable
from contextlib import suppress

from launcher.server.model.errors import CannotStart
from launcher.server.model.settings import ServerSettings

log = logging.getLogger(__name__)

# ERROR_UNEXP_NET_ERR, ERROR_NETNAME_DELETED and WSAENOTCONN, for which Python has no class.
_WINDOWS_HANGUPS = (59, 64, 10057)


def bind(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    except (OSError, OverflowError, UnicodeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise CannotStart(f"Cannot listen on {host}, port {port}: {cause}.") from None


async def accept_forever(bound: socket.socket, take: Callable[[socket.socket], None]) -> None:
    bound.setblocking(False)
    while True:
        try:
            connection, _ = await asyncio.get_running_loop().sock_accept(bound)
        except OSError as error:
            if not is_hangup(error):
                log.warning("Cannot accept a connection: %s.", error.strerror)
                await asyncio.sleep(1)
        else:
            take(connection)


def is_hangup(error: object) -> bool:
    """Whether the other end has only reset its connection, as anyone may."""
    return isinstance(error, ConnectionError) or getattr(error, "winerror", 0) in _WINDOWS_HANGUPS


def tls_context(settings: ServerSettings) -> ssl.SSLContext | None:
    if settings.tls_cert is None:
        if settings.tls_key:
            raise CannotStart("tls_key is set, but tls_cert is not.")
        return None
    key = settings.tls_key or settings.tls_cert

    def refuse_to_ask() -> str:
        raise CannotStart(f"{key} is locked with a password. Save the key without one.")

    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        for path in (settings.tls_cert, key):
            # OpenSSL does not say which file it could not read.
            path.open("rb").close()
        context.load_cert_chain(settings.tls_cert, key, refuse_to_ask)
    except ssl.SSLError as error:
        if error.reason == "KEY_VALUES_MISMATCH":
            raise CannotStart(f"{key} is not the key of {settings.tls_cert}.") from None
        raise CannotStart(
            f"tls_cert must be a certificate and tls_key its key, both in PEM form, "
            f"but {settings.tls_cert} and {key} are not."
        ) from None
    except OSError as error:
        raise CannotStart(f"Cannot read {error.filename}: {error.strerror}.") from None
    return context


# How long a stop waits for requests in progress.
STOP_SECONDS = 10


def most_open_files() -> float:
    """Each connection is one, and most systems allow far more than they start a process with."""
    if sys.platform == "win32":
        return math.inf
    import resource

    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS reports no ceiling, but has one.
    for wanted in (min(most, 2**20), 65_536, 10_240):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(wanted, allowed), most))
            return max(wanted, allowed)
    return allowed
