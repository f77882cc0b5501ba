"""A port that closes leaves nobody waiting for an answer."""

import asyncio
import socket
from unittest.mock import Mock

import pytest

from launcher.server.data_folder import DataFolder
from launcher.server.operating.ports import bind
from launcher.server.options import Options, Tuning
from launcher.server.web.app import build_app
from launcher.server.web.listener import Listener


@pytest.mark.parametrize("turns", range(4))
def test_a_connection_that_arrives_as_the_port_closes_is_closed(tmp_path, turns):
    app = build_app(Mock(options=Options(DataFolder(tmp_path), tmp_path, Tuning())))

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
