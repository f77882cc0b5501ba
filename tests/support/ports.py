"""Ports on loopback, for tests that run side by side."""

import atexit
import socket
import sys

import psutil


def reserved_port():
    """A port for a server that starts later, or stops and starts again.

    On Linux it stays bound until this process ends, but without listening. So the system gives it
    to nobody who asks for a free port, and a server that names it can still listen there.
    """
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    port = holder.getsockname()[1]
    if sys.platform == "linux":
        atexit.register(holder.close)
    else:
        holder.close()
    return port


def listening_ports(pid=None):
    """Tells that a port has closed without calling it, when it may be someone else's already."""
    sockets = psutil.Process(pid).net_connections("tcp")
    return {each.laddr.port for each in sockets if each.status == psutil.CONN_LISTEN}


def is_free(udp_address):
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        try:
            probe.bind(udp_address)
        except OSError:
            return False
    return True
