"""Rooms and their invite codes."""

from typing import Annotated

from fastapi import Depends, Request, Response

from launcher.protocol.rooms import ChatText, Room, RoomSummary
from launcher.protocol.sessions import Session, SessionPlan
from launcher.protocol.tournaments import TournamentOptions
from launcher.server.web.callers import Caller, HostedRoom, Server, guessing, spend
from launcher.server.web.routing import Marks, for_guests, new_router

router = new_router("rooms")


async def _invited_to(
    server: Server, request: Request, hosted_room: HostedRoom, invite_code: str
) -> str:
    with guessing(request):
        return await server.members.find(invite_code, only=hosted_room)


InvitedTo = Annotated[str, Depends(_invited_to)]


@router.post("/rooms/create")
@Marks(rate="new_rooms_per_minute")
async def create_room(
    server: Server, caller: Caller, display_name: str, listed: bool = False
) -> Room:
    return await server.rooms.create(server.members.create, caller, display_name, listed)


@router.post("/rooms/create_with_session")
@Marks(rate="new_rooms_per_minute")
async def create_room_with_session(
    server: Server,
    caller: Caller,
    display_name: str,
    game_id: str,
    listed: bool = False,
    body: SessionPlan | None = None,
) -> Room:
    game = game_id, body or SessionPlan()
    return await server.rooms.create(server.members.create, caller, display_name, listed, game)


@router.post("/rooms/join")
@for_guests
async def join_room(
    server: Server, caller: Caller, request: Request, room_id: InvitedTo, sit: bool = False
) -> Room:
    key = request.state.origin.guest_key
    await server.rooms.change_room(room_id, server.members.join, caller, sit, key)
    await server.friendships.note_guest(caller, key)
    return await server.rooms.change_room(room_id, server.queries.room, caller)


@router.get("/rooms/get_info_by_invite_code")
@for_guests
async def get_room_by_code(
    server: Server, caller: Caller, request: Request, room_id: InvitedTo
) -> Room:
    key = request.state.origin.guest_key
    return await server.rooms.change_room(room_id, server.queries.invited_room, caller, key)


@router.get("/invites/{invite_code}")
@for_guests
async def get_invite(server: Server, room_id: InvitedTo) -> RoomSummary:
    return await server.rooms.change_room(room_id, server.queries.summary)


@router.get("/rooms/list")
async def list_rooms(server: Server, _caller: Caller) -> list[RoomSummary]:
    return await server.queries.listed_rooms()


@router.get("/rooms/{room_id}/get_info")
@for_guests
async def get_room(server: Server, caller: Caller, room_id: str) -> Room:
    return await server.rooms.change_room(room_id, server.queries.room, caller, poll=True)


@router.post("/rooms/{room_id}/leave", response_class=Response)
@for_guests
async def leave_room(server: Server, caller: Caller, room_id: str) -> None:
    await server.rooms.change_room(room_id, server.members.leave, caller)


@router.post("/rooms/{room_id}/create_session")
async def create_room_session(
    server: Server, caller: Caller, room_id: str, game_id: str, replace: bool = False
) -> Session:
    session_id = await server.rooms.change_room(
        room_id, server.setup.create_in_room, caller, game_id, replace
    )
    return await server.rooms.change_session(session_id, server.queries.session, caller)


@router.post("/rooms/{room_id}/next_session")
@for_guests
async def next_session(server: Server, caller: Caller, room_id: str) -> Room:
    await server.rooms.change_room(room_id, server.next_game.back_to_room, caller)
    return await server.rooms.change_room(room_id, server.queries.room, caller)


@router.post("/rooms/{room_id}/set_ready", response_class=Response)
@for_guests
async def set_ready(server: Server, caller: Caller, room_id: str, ready: bool) -> None:
    await server.rooms.change_room(room_id, server.members.set_ready, caller, ready)


@router.post("/rooms/{room_id}/configure", response_class=Response)
async def configure_room(
    server: Server,
    caller: Caller,
    room_id: str,
    listed: bool | None = None,
    display_name: str | None = None,
) -> None:
    await server.rooms.change_room(room_id, server.members.configure, caller, listed, display_name)


@router.post("/rooms/{room_id}/set_locked", response_class=Response)
@for_guests
async def set_locked(server: Server, caller: Caller, room_id: str, locked: bool) -> None:
    await server.rooms.change_room(room_id, server.members.set_locked, caller, locked)


@router.post("/rooms/{room_id}/renew_code", response_class=Response)
@Marks(for_guests=True, rate="new_rooms_per_minute")
async def renew_code(server: Server, caller: Caller, room_id: str) -> None:
    await server.rooms.change_room(room_id, server.members.renew_code, caller)


@router.get("/rooms/{room_id}/may_kick", response_class=Response)
@for_guests
async def may_kick(server: Server, caller: Caller, room_id: str, member_id: str) -> None:
    await server.rooms.change_room(room_id, server.members.require_removable, caller, member_id)


@router.post("/rooms/{room_id}/kick", response_class=Response)
@for_guests
async def kick(server: Server, caller: Caller, room_id: str, member_id: str) -> None:
    await server.rooms.change_room(room_id, server.members.kick, caller, member_id)


@router.post("/rooms/{room_id}/hand_over", response_class=Response)
@for_guests
async def hand_over(server: Server, caller: Caller, room_id: str, member_id: str) -> None:
    await server.rooms.change_room(room_id, server.members.hand_over, caller, member_id)


@router.post("/rooms/{room_id}/chat", response_class=Response)
@for_guests
async def chat(
    server: Server, caller: Caller, request: Request, room_id: str, body: ChatText
) -> None:
    spend(request, "chat_lines_per_minute", caller)
    await server.rooms.change_room(room_id, server.members.say, caller, body.text)


@router.post("/rooms/{room_id}/clear_tally", response_class=Response)
@for_guests
async def clear_tally(server: Server, caller: Caller, room_id: str) -> None:
    await server.rooms.change_room(room_id, server.members.clear_tally, caller)


@router.post("/rooms/{room_id}/start_tournament")
@Marks(rate="new_rooms_per_minute")
async def start_tournament(
    server: Server, caller: Caller, room_id: str, game_id: str, body: TournamentOptions
) -> Room:
    await server.rooms.change_room(room_id, server.tournaments.start, caller, game_id, body)
    await server.rooms.change_room(room_id, server.tournaments.start_games)
    return await server.rooms.change_room(room_id, server.queries.room, caller)


@router.post("/rooms/{room_id}/leave_tournament", response_class=Response)
@for_guests
async def leave_tournament(server: Server, caller: Caller, room_id: str) -> None:
    await server.rooms.change_room(room_id, server.tournaments.leave, caller)


@router.post("/rooms/{room_id}/end_tournament", response_class=Response)
@for_guests
async def end_tournament(server: Server, caller: Caller, room_id: str) -> None:
    await server.rooms.change_room(room_id, server.tournaments.end, caller)
