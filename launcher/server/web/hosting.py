"""Which room is open to guests and whose friends are let in, and the routes that choose them."""

import asyncio
import secrets
from pathlib import Path
from typing import TYPE_CHECKING

import psutil
from fastapi import Depends, FastAPI, Request

from launcher.protocol.errors import Reason
from launcher.protocol.games import GameInfo
from launcher.protocol.local import (
    OWNER_KEY_HEADER,
    FriendsRequest,
    HostingRequest,
    HostingStatus,
    PackagePath,
    PhonesRequest,
    RelayRequest,
)
from launcher.server.model.errors import NoSuchRoom, Refused
from launcher.server.services import Services
from launcher.server.web.callers import Server
from launcher.server.web.routing import new_router

if TYPE_CHECKING:
    from launcher.server.web.hosted_room import HostedRoom


class Hosting:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._hosted: HostedRoom | None = None
        self._friends: FriendsRequest | None = None
        self._friends_key = ""
        self._status = HostingStatus()
        self._lock = asyncio.Lock()

    async def start(self, request: HostingRequest) -> HostingStatus:
        services = self._services
        async with self._lock:
            await services.rooms.change_room(request.room_id, services.queries.summary)
            hosted = self._hosted
            if hosted and _is_same_hosting(hosted.request, request):
                hosted.request = request
            else:
                await self._open(request)
            return await self._check()

    async def let_friends(self, request: FriendsRequest) -> HostingStatus:
        """They share the endpoint of a room that the same profile hosts."""
        from launcher.tunnel.endpoints import public_key

        key = public_key(bytes.fromhex(request.listening.secret))
        async with self._lock:
            await self._check()
            if self._friends_key in ("", key):
                self._friends, self._friends_key = (request, key) if request.user_id else (None, "")
            elif request.user_id:
                message = "Another profile on this computer is letting its friends reach it."
                raise Refused(Reason.INVALID, message)
            return await self._check()

    async def use_relay(self, request: RelayRequest) -> HostingStatus:
        async with self._lock:
            await self._hosted_room().use_relay(request.relays)
            return await self._check()

    async def let_phones(self, request: PhonesRequest) -> HostingStatus:
        async with self._lock:
            if self._status.room_id or request.seed:
                await self._hosted_room().let_phones(request)
            return await self._check()

    async def stop_hosting(self) -> HostingStatus:
        async with self._lock:
            return await self._check(ends_room=True)

    async def stop(self) -> None:
        async with self._lock:
            self._friends = None
            await self._stop()

    async def check(self) -> HostingStatus:
        """Ends hosting if its room or its launcher has. Reaching a relay does not hold this up."""
        if self._lock.locked():
            return self._status
        async with self._lock:
            return await self._check()

    def _hosted_room(self) -> "HostedRoom":
        if self._hosted is None or not self._hosted.request.room_id:
            raise Refused(Reason.INVALID, "Host the room first.")
        return self._hosted

    async def _check(self, ends_room: bool = False) -> HostingStatus:
        if self._friends and not psutil.pid_exists(self._friends.listening.launcher_pid):
            self._friends, self._friends_key = None, ""
        try:
            hosted = None if ends_room else self._hosted
            if hosted and hosted.request.room_id and psutil.pid_exists(hosted.request.launcher_pid):
                return await self._check_endpoint(hosted)
        except NoSuchRoom:
            pass
        if self._friends is None:
            await self._stop()
            return self._status
        alone = self._friends.listening.model_copy(update={"room_id": ""})
        if self._hosted is None or not _is_same_hosting(self._hosted.request, alone):
            try:
                await self._open(alone)
            except Refused as refusal:
                self._friends, self._friends_key = None, ""
                return HostingStatus(friends_problem=str(refusal))
        return await self._check_endpoint(self._hosted) if self._hosted else self._status

    async def _check_endpoint(self, hosted: "HostedRoom") -> HostingStatus:
        await hosted.let_friends(self._friends_of(hosted.request))
        status = await hosted.check()
        self._follow(status.model_copy(update={"friends_key": self._friends_key}))
        return self._status

    def _friends_of(self, request: HostingRequest) -> FriendsRequest | None:
        friends = self._friends
        return friends if friends and friends.listening.secret == request.secret else None

    async def _open(self, request: HostingRequest) -> None:
        # It imports iroh, which only a host should pay for.
        from launcher.server.web.hosted_room import HostedRoom

        earlier, self._hosted = self._hosted, None
        self._follow(HostingStatus())
        hosted = HostedRoom(self._services, request)
        await hosted.open(self._friends_of(request), earlier)
        self._hosted = hosted

    async def _stop(self) -> None:
        hosted, self._hosted = self._hosted, None
        self._follow(HostingStatus())
        if hosted:
            await hosted.close()

    def _follow(self, status: HostingStatus) -> None:
        """Without the relay a guest cannot come back, so the game waits as if not hosted."""
        before, now = (
            "" if each.relay_is_down else each.room_id for each in (self._status, status)
        )
        self._status = status
        if now != before:
            self._services.timekeeper.set_hosted_room(now)


def _is_same_hosting(one: HostingRequest, other: HostingRequest) -> bool:
    return one.model_copy(update={"launcher_pid": other.launcher_pid}) == other


def add_owner_routes(app: FastAPI, hosting: Hosting, owner_key: str) -> None:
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
        return await hosting.start(body)

    @router.post("/use_relay")
    async def use_relay(body: RelayRequest) -> HostingStatus:
        return await hosting.use_relay(body)

    @router.post("/let_phones")
    async def let_phones(body: PhonesRequest) -> HostingStatus:
        return await hosting.let_phones(body)

    @router.post("/let_friends")
    async def let_friends(body: FriendsRequest) -> HostingStatus:
        return await hosting.let_friends(body)

    @router.post("/stop_hosting")
    async def stop_hosting() -> HostingStatus:
        return await hosting.stop_hosting()

    @router.get("/hosting")
    async def hosting_status() -> HostingStatus:
        return await hosting.check()

    app.include_router(router, dependencies=[Depends(require_owner)], include_in_schema=False)
