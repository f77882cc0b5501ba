"""Which proxy leads to a server. HTTP and the WebSocket share the answer."""

import re

from requests.utils import get_environ_proxies, select_proxy

from launcher.client.address import Address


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
