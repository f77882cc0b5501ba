"""Enough of iroh's relay protocol to pass packets on. It believes any key, and has no limits.

    python -m tests.support.stand_in_relay ADDRESS PORT LOG

The log gets a line for each connection. It offers no address discovery, so nobody behind a NAT
learns an outer address and no hole is punched.
"""

import asyncio
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

CHALLENGE, WELCOME, PING, PONG = b"\x00", b"\x02", b"\x09", b"\x0a"
# One packet or a batch, as a sender marks it and as its receiver gets it.
DELIVERED_AS = {b"\x04": b"\x06", b"\x05": b"\x07"}
KEY = slice(1, 33)


class StandInRelay:
    """`prefix` is a command to run it under, such as `ip netns exec NAME`."""

    def __init__(self, folder, address="127.0.0.1", prefix=()):
        self._log = Path(folder) / f"relay-{os.urandom(4).hex()}.log"
        self._log.touch()
        self._address, self._port, self._prefix = address, 0, prefix

    @property
    def url(self):
        return f"http://{self._address}:{self._port}"

    @property
    def visits(self):
        return len(self._log.read_text().splitlines())

    def start(self):
        command = [sys.executable, __file__, self._address, str(self._port), str(self._log)]
        self._process = subprocess.Popen([*self._prefix, *command], stdout=subprocess.PIPE)
        with self._process.stdout as said:
            self._port = int(said.readline())
        return self

    def stop(self, *error):
        self._process.kill()
        self._process.wait()

    __enter__, __exit__ = start, stop


async def relay(address, port, log):
    # Of several with one key, the latest gets its packets.
    clients = {}

    def answer_probes(socket, request):
        print(request.path, file=log, flush=True)
        if not request.path.startswith("/relay"):
            return socket.respond(204 if request.path == "/generate_204" else 200, "")
        return None

    async def pass_on(frame, sender):
        for receiver in clients.get(frame[KEY], [])[-1:]:
            with suppress(ConnectionClosed):
                await receiver.send(DELIVERED_AS[frame[:1]] + sender + frame[KEY.stop :])

    async def attend(socket):
        with suppress(ConnectionClosed):
            await socket.send(CHALLENGE + os.urandom(16))
            key = (await socket.recv())[KEY]
            clients.setdefault(key, []).append(socket)
            try:
                await socket.send(WELCOME)
                async for frame in socket:
                    if frame[:1] == PING:
                        await socket.send(PONG + frame[1:])
                    elif frame[:1] in DELIVERED_AS:
                        await pass_on(frame, key)
            finally:
                clients[key].remove(socket)

    options = {"subprotocols": ["iroh-relay-v2"], "compression": None, "ping_interval": None}
    async with serve(attend, address, port, process_request=answer_probes, **options) as server:
        print(server.sockets[0].getsockname()[1], flush=True)
        await server.serve_forever()


if __name__ == "__main__":
    with Path(sys.argv[3]).open("a") as visits:
        asyncio.run(relay(sys.argv[1], int(sys.argv[2]), visits))
