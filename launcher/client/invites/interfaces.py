"""This computer's addresses on its networks, read without sending a packet."""

import os
import re
import socket
from ipaddress import IPv4Address, IPv4Interface

import psutil

from launcher.client.errors import ClientError, ClientReason

INTERFACE_VARIABLE = "CAVOKE_NETWORK_INTERFACE"
# Adapters that lead to containers and virtual machines rather than to friends.
_VIRTUAL = re.compile(
    r"docker|br-|veth|virbr|lxc|lxd|cni|podman|vme?net|vmware|vbox|virtualbox|bridge1\d\d", re.I
)


def chosen_interface() -> str:
    """The one address that hosting and discovery are limited to, or nothing."""
    chosen = os.environ.get(INTERFACE_VARIABLE, "").strip()
    try:
        return "" if not chosen or IPv4Address(chosen).is_unspecified else chosen
    except ValueError:
        raise ClientError(
            f"{INTERFACE_VARIABLE} must be one of this computer's IPv4 addresses, not {chosen!r}.",
            ClientReason.BAD_ADDRESS,
        ) from None


def own_addresses() -> list[str]:
    """Where others can reach this computer, likeliest first. Loopback if it is on no network."""
    if chosen := chosen_interface():
        return [chosen]
    adapters = [(name, each.ip) for name, each in _adapters() if not each.is_loopback]
    real = [ip for name, ip in adapters if not _VIRTUAL.match(name)]
    ranked = sorted(
        real or [ip for _, ip in adapters],
        key=lambda ip: (ip.is_link_local, not ip.is_private, not str(ip).startswith("192.168.")),
    )
    return [str(ip) for ip in ranked] or ["127.0.0.1"]


def is_neighbour(address: str) -> bool:
    """Whether an advertised address is on one of our networks. No other is ever contacted."""
    ip = IPv4Address(address)
    ours = own_addresses()
    if ip.is_loopback:
        return address in ours
    return any(ip in each.network for _, each in _adapters() if str(each.ip) in ours)


def _adapters() -> list[tuple[str, IPv4Interface]]:
    states = psutil.net_if_stats()
    return [
        (name, IPv4Interface(f"{entry.address}/{entry.netmask or 32}"))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if entry.family == socket.AF_INET and (name not in states or states[name].isup)
    ]
