"""Where a connection or a request comes from, also when a proxy passes it on."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from ipaddress import IPv6Address, ip_address, ip_network

from launcher.server.model.settings import ServerSettings

# What a provider gives one home. Counted singly, its addresses would never run out.
_IPV6_NETWORK_BITS = 56
_WITH_PORT = re.compile(r"\[(.+)\](?::\d+)?|([\d.]+):\d+")
_PREFIX = re.compile(r"(/[\w~-][\w.~-]*){1,10}", re.ASCII)


@dataclass(frozen=True)
class Origin:
    address: str
    # Those who share this share their limits.
    client_network: str
    is_proxy: bool = False
    is_unlimited: bool = False
    # The lasting key of a hosted room's guest.
    guest_key: str = ""
    # These two are known only from a proxy.
    scheme: str = ""
    prefix: str = ""


class Origins:
    def __init__(self, settings: ServerSettings) -> None:
        self._settings = settings
        self.of_peer = lru_cache(maxsize=4096)(self._of_address)

    def of_request(self, peer: Origin, headers: Iterable[tuple[bytes, bytes]]) -> Origin:
        if not peer.is_proxy:
            return peer
        told: dict[bytes, list[str]] = {}
        for name, value in headers:
            if name.startswith(b"x-forwarded-"):
                told.setdefault(name, []).extend(map(str.strip, value.decode("latin-1").split(",")))
        if not told:
            return peer
        origin = peer
        # Each proxy adds to the end. Before the last stranger is only what that stranger says.
        hops = told.get(b"x-forwarded-for", [])[-10:]
        while hops and origin.is_proxy:
            try:
                origin = self.of_peer(hops.pop()[:64])
            except ValueError:
                break
        scheme = told.get(b"x-forwarded-proto", [""])[0]
        prefix = told.get(b"x-forwarded-prefix", [""])[-1].rstrip("/")
        return replace(
            origin,
            scheme=scheme if scheme in ("http", "https") else "",
            prefix=prefix if _PREFIX.fullmatch(prefix) else "",
        )

    def _of_address(self, text: str) -> Origin:
        if with_port := _WITH_PORT.fullmatch(text):
            text = with_port[1] or with_port[2]
        address = ip_address(text.partition("%")[0])
        if isinstance(address, IPv6Address) and address.ipv4_mapped:
            address = address.ipv4_mapped
        client_network = str(address)
        if address.version == 6:
            client_network = str(ip_network((address, _IPV6_NETWORK_BITS), strict=False))
        return Origin(
            str(address),
            client_network,
            is_proxy=any(address in network for network in self._settings.trusted_proxies),
            is_unlimited=any(address in network for network in self._settings.unlimited_addresses),
        )
