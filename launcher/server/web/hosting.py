"""The local server's second port, and the routes by which this computer's launchers open it."""

import asyncio
import secrets
from pathlib import Path

import psutil
from fastapi import Depends, FastAPI, Request

from launcher.protocol.errors import Reason
from launcher.protocol.games import GameInfo
from launcher.protocol.local import OWNER_KEY_HEADER, HostingRequest, HostingStatus, PackagePath
from launcher.server.model.errors import CannotStart, NoSuchRoom, Refused
from launcher.server.services import Services
from launcher.server.web.app import build_app
from launcher.server.web.callers import Server
from launcher.server.web.routing import new_router
from launcher.server.web.transport.listener import Listener
from launcher.server.web.transport.ports import bind

_LAST_PORT = "hosting_port"


class GuestPort:
    def __init__(self, services: Services) -> None:
        self.status = HostingStatus()
        self._services = services
        self._listener: Listener | None = None
        self._launcher_pid = 0
        self._lock = asyncio.Lock()

    async def open(self, request: HostingRequest) -> HostingStatus:
        room_id, interface = request.room_id, request.interface
        async with self._lock:
            if not await self._room_exists(room_id):
                raise NoSuchRoom
            self._launcher_pid = request.launcher_pid
            if room_id == self.status.room_id:
                return self.status
            await self._close()
            # The same port again lets guests reconnect after the host restarts.
            last_port = int(await self._services.metadata.get(_LAST_PORT) or 0)
            try:
                try:
                    bound = bind(interface, last_port)
                except CannotStart:
                    bound = bind(interface, 0)
            except CannotStart as error:
                raise Refused(Reason.UNAVAILABLE, str(error)) from None
            self._listener = Listener(build_app(self._services, room_id), bound)
            self.status = HostingStatus(room_id=room_id, port=self._listener.port)
            self._services.timekeeper.set_hosted_room(room_id)
            await self._services.metadata.set(_LAST_PORT, str(self.status.port))
            return self.status

    async def close(self) -> HostingStatus:
        async with self._lock:
            await self._close()
            return self.status

    async def close_if_unwanted(self) -> HostingStatus:
        async with self._lock:
            room_id = self.status.room_id
            if room_id and not (
                psutil.pid_exists(self._launcher_pid) and await self._room_exists(room_id)
            ):
                await self._close()
            return self.status

    async def _room_exists(self, room_id: str) -> bool:
        try:
            await self._services.rooms.change_room(room_id, self._services.queries.summary)
        except NoSuchRoom:
            return False
        return True

    async def _close(self) -> None:
        if self._listener:
            self._services.timekeeper.set_hosted_room("")
            await self._listener.stop()
        self._listener, self.status = None, HostingStatus()


def add_owner_routes(app: FastAPI, guest_port: GuestPort, owner_key: str) -> None:
    router = new_router("local", prefix="/local")

    async def require_owner(request: Request) -> None:
        sent = request.headers.get(OWNER_KEY_HEADER, "")
        if not secrets.compare_digest(sent.encode(), owner_key.encode()):
            raise Refused(Reason.FORBIDDEN, "Only this computer's launcher can do that.")

    @router.post("/add_package")
    async def add_package(server: Server, body: PackagePath) -> GameInfo:
        return (await server.catalog.add(Path(body.path))).info

    @router.post("/start_hosting")
    async def start_hosting(body: HostingRequest) -> HostingStatus:
        return await guest_port.open(body)

    @router.post("/stop_hosting")
    async def stop_hosting() -> HostingStatus:
        return await guest_port.close()

    @router.get("/hosting")
    async def hosting() -> HostingStatus:
        return await guest_port.close_if_unwanted()

    app.include_router(router, dependencies=[Depends(require_owner)], include_in_schema=False)
