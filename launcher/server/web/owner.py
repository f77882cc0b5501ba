"""The routes that only this computer's launchers may call."""

import secrets
from pathlib import Path

from fastapi import Depends, FastAPI, Request

from launcher.protocol.errors import Reason
from launcher.protocol.games import GameInfo
from launcher.protocol.local import OWNER_KEY_HEADER, Hosting, HostingRequest, PackagePath
from launcher.server.errors import Refused
from launcher.server.web.callers import Server
from launcher.server.web.hosting import GuestPort
from launcher.server.web.routing import new_router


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
    async def start_hosting(body: HostingRequest) -> Hosting:
        return await guest_port.open(body)

    @router.post("/stop_hosting")
    async def stop_hosting() -> Hosting:
        return await guest_port.close()

    @router.get("/hosting")
    async def hosting() -> Hosting:
        return await guest_port.close_if_unwanted()

    app.include_router(router, dependencies=[Depends(require_owner)], include_in_schema=False)
