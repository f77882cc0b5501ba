"""Whose certificates are believed and which proxy is used, and `requests` set up that way."""

import os
import re
import socket
import ssl
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any
from weakref import WeakSet

import requests
import requests.utils
from requests.adapters import HTTPAdapter
from requests.utils import get_environ_proxies, select_proxy
from urllib3.connection import HTTPConnection

from launcher.client.address import Address, parse_address
from launcher.client.errors import ClientError, ClientReason
from launcher.system.folders import with_home

# Each names a file of authorities, or a folder of them as OpenSSL hashes it.
_VARIABLES = ("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE")


def tls_context() -> ssl.SSLContext:
    """The system's authorities, Mozilla's, and any that the environment names."""
    named = ((variable, os.environ.get(variable, "")) for variable in _VARIABLES)
    return _context(tuple((variable, path) for variable, path in named if path))


@cache
def _context(named: tuple[tuple[str, str], ...]) -> ssl.SSLContext:
    context = ssl.create_default_context()
    # Python 3.13 began to refuse authorities that browsers accept, such as one made by hand.
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    # Python on macOS, and a standalone build, may find no authorities in the system.
    context.load_verify_locations(requests.utils.DEFAULT_CA_BUNDLE_PATH)
    for variable, text in named:
        path = with_home(text)
        try:
            context.load_verify_locations(*((None, path) if path.is_dir() else (path,)))
        except OSError:
            raise ClientError(
                f"{variable} names {path}, which is not a file of PEM certificates.",
                ClientReason.UNTRUSTED,
            ) from None
    return context


def proxy_for(address: Address) -> str | None:
    if address.is_nearby:
        return None
    known = get_environ_proxies(address.url)
    if proxy := select_proxy(address.url, known):
        # Desktops write socks:// for version 5.
        return re.sub(
            r"(?i)^socks://", "socks5h://", proxy if "://" in proxy else f"http://{proxy}"
        )
    # A system's own SOCKS setting comes labelled as HTTP, or not at all.
    socks = known.get("socks")
    return socks and re.sub(r"(?i)^(?:(?:http|socks)://|(?!\w+://))", "socks5h://", socks)


class Adapter(HTTPAdapter):
    def __init__(self, open_socket: Callable[[], socket.socket] | None) -> None:
        super().__init__()
        self.open_socket = open_socket
        self.connections: WeakSet[HTTPConnection] = WeakSet()

    def build_connection_pool_key_attributes(
        self, request: requests.PreparedRequest, verify: Any, cert: Any = None
    ) -> Any:
        host, options = super().build_connection_pool_key_attributes(request, True, cert)
        if host["scheme"] == "https":
            options["ssl_context"] = tls_context()
        return host, options

    def cert_verify(self, conn: Any, url: str, verify: Any, cert: Any) -> None:
        """The context verifies. This would load a bundle into it again for each connection."""

    def get_connection_with_tls_context(self, *arguments: Any, **options: Any) -> Any:
        pool: Any = super().get_connection_with_tls_context(*arguments, **options)
        make, connections = type(pool).ConnectionCls, self.connections
        open_socket = self.open_socket

        def make_and_note(**settings: Any) -> Any:
            connections.add(connection := make(**settings))
            if open_socket:
                connection._new_conn = open_socket
            return connection

        pool.ConnectionCls = make_and_note
        return pool


class HttpSession(requests.Session):
    """For one request at a time."""

    def __init__(self, open_socket: Callable[[], socket.socket] | None = None) -> None:
        super().__init__()
        # Without any `auth`, an entry in ~/.netrc would replace the token.
        self.auth = lambda request: request
        self.trust_env = False
        self._adapter = Adapter(open_socket)
        self._response: requests.Response | None = None
        for scheme in ("http://", "https://"):
            self.mount(scheme, self._adapter)

    def send(self, request: requests.PreparedRequest, **options: Any) -> requests.Response:
        proxy = not self._adapter.open_socket and proxy_for(parse_address(request.url or ""))
        options["proxies"] = {"all": proxy} if proxy else {}
        self._response = super().send(request, **options)
        return self._response

    def get_redirect_target(self, resp: requests.Response) -> None:
        """Keeps `requests` from reading a redirect's body, of any size, to prepare the next hop."""

    def cut(self) -> None:
        """Ends the read that another thread is in, be it of the headers or the body."""
        with suppress(OSError, RuntimeError, AttributeError):
            for connection in list(self._adapter.connections):
                if connection.sock is not None:
                    connection.sock.shutdown(socket.SHUT_RDWR)
        # A connection hands its socket over to a reply that will be its last.
        with suppress(OSError, RuntimeError, ValueError):
            if self._response is not None:
                self._response.raw.shutdown()
