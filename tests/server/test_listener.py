"""A port that closes leaves nobody waiting for an answer."""

import asyncio
import socket

import pytest

from launcher.server.model.settings import ServerSettings
from launcher.server.services import open_services
from launcher.server.web.app import build_app
from launcher.server.web.transport.listener import Listener
from launcher.server.web.transport.ports import bind


@pytest.mark.parametrize("turns", range(4))
def test_a_connection_that_arrives_as_the_port_closes_is_closed(tmp_path, turns):
    async def adopt_and_stop(connection):
        async with open_services(ServerSettings(data_dir=tmp_path)) as services:
            listener = Listener(build_app(services), None)
            listener.adopt(connection)
            for _ in range(turns):
                await asyncio.sleep(0)
            await listener.stop()

    with bind("127.0.0.1", 0) as port, socket.create_connection(port.getsockname(), 10) as client:
        connection, _ = port.accept()
        pytest.importorskip("uvloop").run(adopt_and_stop(connection))
        assert client.recv(1) == b""
