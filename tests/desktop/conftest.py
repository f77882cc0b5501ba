import pytest

from launcher.client.errors import Unreachable
from launcher.client.servers.local_server import LocalServer


@pytest.fixture
def no_local_server(monkeypatch):
    def refuse(_):
        raise Unreachable("No server is needed here.")

    monkeypatch.setattr(LocalServer, "current_run", refuse)
