"""A port that closes leaves nobody waiting for an answer."""

import asyncio
import socket
from unittest.mock import Mock

import pytest

from launcher.server.model.settings import ServerSettings
from launcher.server.web.app import build_app
from launcher.server.web.transport.listener import Listener
from launcher.server.web.transport.ports import bind


@pytest.mark.parametrize("turns", range(4))
def test_a_connection_that_arrives_as_the_port_closes_is_closed(tmp_path, turns):
    app = build_app(Mock(settings=ServerSettings(data_dir=tmp_path)))

    async def adopt_and_stop(connection):
        listener = Listener(app, None)
        listener.adopt(connection)
        for _ in range(turns):
            await asyncio.sleep(0)
        await listener.stop()

    with bind("127.0.0.1", 0) as port, socket.create_connection(port.getsockname(), 10) as client:
        connection, _ = port.accept()
        pytest.importorskip("uvloop").run(adopt_and_stop(connection))
        assert client.recv(1) == b""
