"""Friends, challenges and the inbox."""

from fastapi import Request, Response

from launcher.protocol.errors import Reason
from launcher.protocol.friends import Challenge, Friend, Friends
from launcher.protocol.inbox import EntryIds, Inbox
from launcher.protocol.sessions import Session, SessionOptions
from launcher.protocol.users import User
from launcher.server.model.errors import Refused
from launcher.server.web.callers import Caller, HostedRoom, Server, spend
from launcher.server.web.routing import for_friends, for_guests, new_router

router = new_router("friends")


@router.get("/friends/list")
@for_guests
async def list_friends(server: Server, caller: Caller) -> list[Friend]:
    return (await server.friendships.overview(caller)).friends


@router.get("/friends/overview")
@for_guests
async def friends_overview(server: Server, caller: Caller) -> Friends:
    return await server.friendships.overview(caller)


@router.get("/friends/find")
async def find_users(server: Server, caller: Caller, request: Request, name: str) -> list[User]:
    spend(request, "friend_requests_per_minute", caller)
    return await server.friendships.find(caller, name)


@router.post("/friends/add")
@for_guests
async def add_friend(
    server: Server, caller: Caller, request: Request, hosted_room: HostedRoom, other_id: str
) -> Friends:
    spend(request, "friend_requests_per_minute", caller)
    if hosted_room:
        if other_id != server.guest_keys.host_id:
            raise Refused(Reason.FORBIDDEN, "On someone's computer, you can add only that player.")
        await server.friendships.note_guest(caller, request.state.origin.guest_key)
    await server.friendships.add(caller, other_id)
    return await server.friendships.overview(caller)


@router.post("/friends/remove")
@for_guests
async def remove_friend(server: Server, caller: Caller, other_id: str) -> Friends:
    await server.friendships.remove(caller, other_id)
    return await server.friendships.overview(caller)


@router.post("/friends/block")
@for_guests
async def block(server: Server, caller: Caller, other_id: str) -> Friends:
    await server.friendships.block(caller, other_id)
    return await server.friendships.overview(caller)


@router.post("/friends/unblock")
@for_guests
async def unblock(server: Server, caller: Caller, request: Request, other_id: str) -> Friends:
    # A block is never refused for its rate, so this limits how often one can be repeated.
    spend(request, "friend_requests_per_minute", caller)
    await server.friendships.unblock(caller, other_id)
    return await server.friendships.overview(caller)


@router.post("/challenges/create")
@for_friends
async def create_challenge(
    server: Server,
    caller: Caller,
    request: Request,
    other_id: str,
    game_id: str,
    body: SessionOptions | None = None,
) -> Challenge:
    spend(request, "challenges_per_minute", caller)
    return await server.challenges.create(caller, other_id, game_id, body or SessionOptions())


@router.post("/challenges/{challenge_id}/accept")
@for_friends
async def accept_challenge(server: Server, caller: Caller, challenge_id: str) -> Session:
    await server.challenges.accept(caller, challenge_id)
    return await server.rooms.change_session(challenge_id, server.queries.session, caller)


@router.post("/challenges/{challenge_id}/decline", response_class=Response)
@for_friends
async def decline_challenge(server: Server, caller: Caller, challenge_id: str) -> None:
    await server.challenges.decline(caller, challenge_id)


@router.post("/challenges/{challenge_id}/withdraw", response_class=Response)
@for_friends
async def withdraw_challenge(server: Server, caller: Caller, challenge_id: str) -> None:
    await server.challenges.withdraw(caller, challenge_id)


@router.get("/inbox/list")
@for_guests
async def get_inbox(server: Server, caller: Caller) -> Inbox:
    return await server.inboxes.of_user(caller)


@router.post("/inbox/mark_read")
@for_guests
async def mark_read(server: Server, caller: Caller, body: EntryIds) -> Inbox:
    await server.inboxes.mark_read(caller, body.entry_ids)
    return await server.inboxes.of_user(caller)
