"""What this computer has for hosting and joining: its addresses, and iroh."""

import os
import re
from importlib import import_module
from ipaddress import IPv4Address

from launcher.client.errors import ClientError, ClientReason
from launcher.system.networks import LOCAL_NETWORK_ADVICE, adapters, local_network_is_denied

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
    own = [(name, each.ip) for name, each in adapters() if not each.is_loopback]
    real = [ip for name, ip in own if not _VIRTUAL.match(name)]
    ranked = sorted(
        real or [ip for _, ip in own],
        key=lambda ip: (ip.is_link_local, not ip.is_private, not str(ip).startswith("192.168.")),
    )
    return [str(ip) for ip in ranked] or ["127.0.0.1"]


def is_neighbour(address: str) -> bool:
    """Whether an advertised address is on one of our networks. No other is ever contacted."""
    ip = IPv4Address(address)
    ours = own_addresses()
    if ip.is_loopback:
        return address in ours
    return any(ip in each.network for _, each in adapters() if str(each.ip) in ours)


def denial() -> ClientError | None:
    """Why the local network cannot be used, if the system is keeping us off it."""
    if not local_network_is_denied(own_addresses()[0]):
        return None
    return ClientError(
        f"macOS keeps Cavoke off your network. {LOCAL_NETWORK_ADVICE}.", ClientReason.UNREACHABLE
    )


def require_iroh() -> None:
    try:
        import_module("iroh")
    except (ImportError, OSError) as error:
        raise ClientError(
            "Hosting, and joining a host, need the library iroh, which is not made for this system "
            f"or does not load ({error}). Games on this computer and on servers still work.",
            ClientReason.NO_IROH,
        ) from None
