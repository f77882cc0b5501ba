"""Rooms and their invite codes."""

from typing import Annotated

from fastapi import Depends, Request, Response

from launcher.protocol.rooms import ChatText, Room, RoomSummary
from launcher.protocol.sessions import Session
from launcher.server.web.callers import Address, Caller, HostedRoom, Server, spend
from launcher.server.web.routing import new_router

router = new_router("rooms")


async def _invited_to(
    server: Server, address: Address, hosted_room: HostedRoom, invite_code: str
) -> str:
    with server.guesses.attempt(address):
        return await server.rooms.find(invite_code, only=hosted_room)


InvitedTo = Annotated[str, Depends(_invited_to)]


@router.post("/rooms/create")
async def create_room(
    server: Server, caller: Caller, display_name: str, listed: bool = False
) -> Room:
    room_id = await server.rooms.create(caller, display_name, listed)
    return await server.reading.room(caller, room_id)


@router.post("/rooms/join")
async def join_room(server: Server, caller: Caller, room_id: InvitedTo, sit: bool = False) -> Room:
    await server.rooms.join(caller, room_id, sit)
    return await server.reading.room(caller, room_id)


@router.get("/rooms/get_info_by_invite_code")
async def get_room_by_code(server: Server, caller: Caller, room_id: InvitedTo) -> Room:
    return await server.reading.invited_room(caller, room_id)


@router.get("/invites/{invite_code}")
async def get_invite(server: Server, room_id: InvitedTo) -> RoomSummary:
    return await server.reading.summary(room_id)


@router.get("/rooms/list")
async def list_rooms(server: Server, _caller: Caller) -> list[RoomSummary]:
    return await server.reading.listed_rooms()


@router.get("/rooms/{room_id}/get_info")
async def get_room(server: Server, caller: Caller, room_id: str) -> Room:
    return await server.reading.room(caller, room_id, poll=True)


@router.post("/rooms/{room_id}/leave", response_class=Response)
async def leave_room(server: Server, caller: Caller, room_id: str) -> None:
    await server.rooms.leave(caller, room_id)


@router.post("/rooms/{room_id}/create_session")
async def create_room_session(
    server: Server, caller: Caller, room_id: str, game_id: str, replace: bool = False
) -> Session:
    session_id = await server.lobby.create_in_room(caller, room_id, game_id, replace)
    return await server.reading.session(caller, session_id)


@router.post("/rooms/{room_id}/next_session")
async def next_session(server: Server, caller: Caller, room_id: str) -> Room:
    await server.next_game.back_to_room(caller, room_id)
    return await server.reading.room(caller, room_id)


@router.post("/rooms/{room_id}/set_ready", response_class=Response)
async def set_ready(server: Server, caller: Caller, room_id: str, ready: bool) -> None:
    await server.rooms.set_ready(caller, room_id, ready)


@router.post("/rooms/{room_id}/configure", response_class=Response)
async def configure_room(
    server: Server,
    caller: Caller,
    room_id: str,
    listed: bool | None = None,
    display_name: str | None = None,
) -> None:
    await server.rooms.configure(caller, room_id, listed, display_name)


@router.post("/rooms/{room_id}/kick", response_class=Response)
async def kick(server: Server, caller: Caller, room_id: str, member_id: str) -> None:
    await server.rooms.kick(caller, room_id, member_id)


@router.post("/rooms/{room_id}/hand_over", response_class=Response)
async def hand_over(server: Server, caller: Caller, room_id: str, member_id: str) -> None:
    await server.rooms.hand_over(caller, room_id, member_id)


@router.post("/rooms/{room_id}/chat", response_class=Response)
async def chat(
    server: Server, caller: Caller, request: Request, room_id: str, body: ChatText
) -> None:
    spend(request, "chat_lines_per_minute", caller)
    await server.rooms.say(caller, room_id, body.text)
