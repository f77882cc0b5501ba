"""`requests`, set up to trust what we trust and to be cut off from another thread."""

import socket
from contextlib import suppress
from typing import Any
from weakref import WeakSet

import requests
from requests.adapters import HTTPAdapter
from urllib3.connection import HTTPConnection

from launcher.client.address import parse_address
from launcher.client.http.network import proxy_for, tls_context


class Adapter(HTTPAdapter):
    def __init__(self) -> None:
        super().__init__()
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

        def make_and_note(**settings: Any) -> Any:
            connections.add(connection := make(**settings))
            return connection

        pool.ConnectionCls = make_and_note
        return pool


class Session(requests.Session):
    """For one request at a time."""

    def __init__(self) -> None:
        super().__init__()
        # Without any `auth`, an entry in ~/.netrc would replace the token.
        self.auth = lambda request: request
        self.trust_env = False
        self._adapter = Adapter()
        self._response: requests.Response | None = None
        for scheme in ("http://", "https://"):
            self.mount(scheme, self._adapter)

    def send(self, request: requests.PreparedRequest, **options: Any) -> requests.Response:
        proxy = proxy_for(parse_address(request.url or ""))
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
