"""The local server's second port, which opens one room to the network."""

import asyncio

import psutil

from launcher.protocol.errors import Reason
from launcher.protocol.local import Hosting, HostingRequest
from launcher.server.errors import NoSuchRoom, Refused
from launcher.server.operating.ports import bind
from launcher.server.options import CannotStart
from launcher.server.services import Services
from launcher.server.web.app import build_app
from launcher.server.web.listener import Listener

_LAST_PORT = "hosting_port"


class GuestPort:
    def __init__(self, services: Services) -> None:
        self.status = Hosting()
        self._services = services
        self._listener: Listener | None = None
        self._launcher_pid = 0
        self._lock = asyncio.Lock()

    async def open(self, request: HostingRequest) -> Hosting:
        room_id, interface = request.room_id, request.interface
        async with self._lock:
            if not await self._services.places.room_exists(room_id):
                raise NoSuchRoom
            self._launcher_pid = request.launcher_pid
            if room_id == self.status.room_id:
                return self.status
            await self._close()
            # The same port again lets guests reconnect after the host restarts.
            last_port = int(await self._services.facts.get(_LAST_PORT) or 0)
            try:
                try:
                    bound = bind(interface, last_port)
                except CannotStart:
                    bound = bind(interface, 0)
            except CannotStart as error:
                raise Refused(Reason.UNAVAILABLE, str(error)) from None
            self._listener = Listener(build_app(self._services, room_id), bound)
            self.status = Hosting(room_id=room_id, port=self._listener.port)
            self._services.timekeeper.set_hosted_room(room_id)
            await self._services.facts.set(_LAST_PORT, str(self.status.port))
            return self.status

    async def close(self) -> Hosting:
        async with self._lock:
            await self._close()
            return self.status

    async def close_if_unwanted(self) -> Hosting:
        async with self._lock:
            room_id = self.status.room_id
            if room_id and not (
                psutil.pid_exists(self._launcher_pid)
                and await self._services.places.room_exists(room_id)
            ):
                await self._close()
            return self.status

    async def _close(self) -> None:
        if self._listener:
            self._services.timekeeper.set_hosted_room("")
            await self._listener.stop()
        self._listener, self.status = None, Hosting()
