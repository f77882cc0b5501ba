"""A port that closes leaves nobody waiting for an answer, and no client can hold it up."""

import asyncio
import re
import socket
import struct

import pytest
import requests

from launcher.server.model.settings import ServerSettings
from launcher.server.services import open_services
from launcher.server.web.app import build_app
from launcher.server.web.transport.listener import Listener
from launcher.server.web.transport.ports import bind
from tests.support.server_process import ServerProcess
from tests.support.systems import ON_WINDOWS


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
        (asyncio if ON_WINDOWS else pytest.importorskip("uvloop")).run(adopt_and_stop(connection))
        assert client.recv(1) == b""


def test_clients_that_reset_their_connections_neither_pause_the_port_nor_fill_the_log(tmp_path):
    with ServerProcess(tmp_path) as server:
        started = server.log
        for request in (b"", b"GET /health HTTP/1.1\r\nHost: a\r\n\r\n") * 20:
            with socket.create_connection(("127.0.0.1", server.port), 10) as client:
                no_lingering = struct.pack("hh" if ON_WINDOWS else "ii", 1, 0)
                client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, no_lingering)
                client.sendall(request)
        assert requests.get(f"{server.url}/games/list", timeout=60).ok
    assert not re.search("WARNING|ERROR", server.log.removeprefix(started))
