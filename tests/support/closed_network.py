"""Keeps the tests off this machine's networks.

Whatever address iroh is bound to, it looks for a router with UPnP, and its Python package cannot
turn that off. So the tests move to a network namespace that has only loopback. Where they cannot,
iroh is hidden from them and from the processes that they start.
"""

import ctypes
import os
import subprocess
import sys
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from socket import AF_INET, AF_INET6

import psutil

from tests.support.systems import skip_for_lack

WITHOUT_IROH = Path(__file__).with_name("without_iroh")
_NEW_NETWORK, _NEW_MOUNTS = 0x40000000, 0x20000


def is_closed():
    entries = (entry for adapter in psutil.net_if_addrs().values() for entry in adapter)
    addresses = (entry.address for entry in entries if entry.family in (AF_INET, AF_INET6))
    return all(ip_address(address.partition("%")[0]).is_loopback for address in addresses)


def close_network():
    """Call it before any thread is started. It takes Linux and root."""
    if sys.platform == "linux" and not is_closed():
        with suppress(OSError):
            _move_to_a_namespace()
    if not is_closed():
        sys.path.insert(0, str(WITHOUT_IROH))
        os.environ["PYTHONPATH"] = hiding_iroh()


def hiding_iroh():
    """A value for PYTHONPATH."""
    return os.pathsep.join(filter(None, [str(WITHOUT_IROH), os.environ.get("PYTHONPATH")]))


def require_closed_network():
    """For a test that hosts."""
    if not is_closed():
        skip_for_lack("Hosting is tested only with no network, or as root on Linux.")


def _move_to_a_namespace():
    subprocess.run(["ip", "-V"], check=True, capture_output=True)
    if ctypes.CDLL(None).unshare(_NEW_NETWORK | _NEW_MOUNTS) == 0:
        for command in (
            "ip link set lo up",
            "mount --make-rslave /",
            # X servers tell a free display by a socket that is no longer shared with the others.
            "mount --mkdir -t tmpfs -o mode=1777 tmpfs /tmp/.X11-unix",
        ):
            subprocess.run(command.split(), check=True)
