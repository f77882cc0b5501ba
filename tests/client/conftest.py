import itertools
import os
import sys

import pytest

from launcher.client.servers.connection import Connection
from launcher.client.servers.servers import Servers
from launcher.client.storage.profile import Profile
from tests.support.closed_network import require_closed_network
from tests.support.cuttable_proxy import CuttableProxy
from tests.support.server_process import ServerProcess
from tests.support.waiting import wait_for

_addresses = itertools.count(1)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("server")) as process:
        yield process


@pytest.fixture
def proxy(server):
    with CuttableProxy(server.port) as proxy:
        yield proxy


@pytest.fixture
def connect():
    """`connect(url, "ann")` is a connection of the profile and player Ann."""
    opened = []

    def connect(url, name="ann"):
        opened.append(Connection.open(url, _profile(name)))
        return opened[-1]

    yield connect
    for connection in opened:
        connection.close()


@pytest.fixture
def launch(monkeypatch):
    """`launch("ann")` is all that a launcher started with that profile holds."""
    monkeypatch.setenv("CAVOKE_BOT_PACE_SECONDS", "0.02")
    launched = []

    def launch(name="ann", home=None):
        if home is not None:
            monkeypatch.setenv("CAVOKE_HOME", str(home))
        launched.append(Servers(_profile(name)))
        return launched[-1]

    yield launch
    for servers in launched:
        servers.close()
    for servers in launched:
        folder = servers.local_server.folder
        wait_for(lambda folder=folder: not folder.server_is_running(), "the local server to end")


@pytest.fixture
def own_network(monkeypatch):
    """A loopback address to itself, so that tests running at once do not find each other."""
    require_closed_network()
    address = f"127.{os.getpid() // 256 % 255 + 1}.{os.getpid() % 256}.{next(_addresses)}"
    if sys.platform != "linux":
        address = "127.0.0.1"
    monkeypatch.setenv("CAVOKE_NETWORK_INTERFACE", address)
    return address


def _profile(name):
    profile = Profile(name)
    if not profile.folder.exists():
        profile.set_display_name(name.title())
    return profile
