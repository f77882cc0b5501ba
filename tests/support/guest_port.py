"""A guest's tunnel behind a loopback port, so that tests can speak raw HTTP through it."""

import asyncio
import os
import socket
from contextlib import suppress

import iroh

from launcher.client.address import HostAddress
from launcher.client.invites import dialing
from launcher.tunnel import streams


def address_of(status):
    return HostAddress(status.key, (f"127.0.0.1:{status.port}",))


class GuestPort:
    """It enters with the pass in `status`, under a key of its own unless given a `secret`."""

    def __init__(self, status, secret=None):
        self.status = status
        self.secret = secret or os.urandom(32)
        self._tasks = streams.TaskSet()

    @property
    def is_connected(self):
        return self._call.connection.close_reason() is None

    def __enter__(self):
        dialing.run(self._open())
        return self

    def __exit__(self, *error):
        dialing.run(self._close())

    async def _open(self):
        self._call = await dialing.dial(address_of(self.status), search=False)
        try:
            await self._call.enter(self.secret, self.status.room_pass)
        except BaseException:
            await self._call.hang_up()
            raise
        self._bound = socket.create_server(("127.0.0.1", 0))
        self._bound.setblocking(False)
        self.url = f"http://127.0.0.1:{self._bound.getsockname()[1]}"
        self._tasks.start(self._accept())

    async def _accept(self):
        while True:
            end, _ = await asyncio.get_running_loop().sock_accept(self._bound)
            self._tasks.start(self._carry(end))

    async def _carry(self, end):
        with end, suppress(iroh.IrohError):
            await streams.carry(await self._call.connection.open_bi(), end)

    async def _close(self):
        await self._tasks.cancel()
        self._bound.close()
        await self._call.hang_up()
