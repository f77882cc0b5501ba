"""The networks that this computer is on."""

import errno
import socket
import sys
from ipaddress import IPv4Interface

import psutil

LOCAL_NETWORK_ADVICE = "Allow Cavoke under System Settings > Privacy & Security > Local Network"
_MDNS_GROUP = ("224.0.0.251", 5353)


def adapters() -> list[tuple[str, IPv4Interface]]:
    """Read without sending a packet."""
    states = psutil.net_if_stats()
    return [
        (name, IPv4Interface(f"{entry.address}/{entry.netmask or 32}"))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if entry.family == socket.AF_INET and (name not in states or states[name].isup)
    ]


def is_denial(error: BaseException) -> bool:
    """From version 15, macOS says "no route" until the player allows an app the local network."""
    is_no_route = isinstance(error, OSError) and error.errno == errno.EHOSTUNREACH
    return is_no_route and sys.platform == "darwin"


def local_network_is_denied(own_address: str) -> bool:
    """Zeroconf and iroh keep such an error to themselves. Trying also makes macOS ask."""
    if sys.platform != "darwin":
        return False
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            interface = socket.inet_aton(own_address)
            probe.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, interface)
            probe.sendto(b"", _MDNS_GROUP)
    except OSError as error:
        return is_denial(error)
    return False
