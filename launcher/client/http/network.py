"""Whose certificates are believed, and which proxy is used. HTTP and the WebSocket share both."""

import os
import re
import ssl
from functools import cache

import requests.utils
from requests.utils import get_environ_proxies, select_proxy

from launcher.client.address import Address
from launcher.client.errors import ClientError, Trouble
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
                Trouble.UNTRUSTED,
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
