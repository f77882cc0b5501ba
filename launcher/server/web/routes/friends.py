"""Friends, challenges and the inbox."""

from fastapi import Request, Response

from launcher.protocol.friends import Challenge, Friend, Friends
from launcher.protocol.inbox import EntryIds, Inbox
from launcher.protocol.sessions import Session, SessionOptions
from launcher.protocol.users import User
from launcher.server.web.callers import Caller, Server, spend
from launcher.server.web.routing import new_router

router = new_router("friends")


@router.get("/friends/list")
async def list_friends(server: Server, caller: Caller) -> list[Friend]:
    return (await server.friendships.overview(caller)).friends


@router.get("/friends/overview")
async def friends_overview(server: Server, caller: Caller) -> Friends:
    return await server.friendships.overview(caller)


@router.get("/friends/find")
async def find_users(server: Server, caller: Caller, request: Request, name: str) -> list[User]:
    spend(request, "friend_requests_per_minute", caller)
    return await server.friendships.find(caller, name)


@router.post("/friends/add")
async def add_friend(server: Server, caller: Caller, request: Request, other_id: str) -> Friends:
    spend(request, "friend_requests_per_minute", caller)
    await server.friendships.add(caller, other_id)
    return await server.friendships.overview(caller)


@router.post("/friends/remove")
async def remove_friend(server: Server, caller: Caller, other_id: str) -> Friends:
    await server.friendships.remove(caller, other_id)
    return await server.friendships.overview(caller)


@router.post("/friends/block")
async def block(server: Server, caller: Caller, other_id: str) -> Friends:
    await server.friendships.block(caller, other_id)
    return await server.friendships.overview(caller)


@router.post("/friends/unblock")
async def unblock(server: Server, caller: Caller, request: Request, other_id: str) -> Friends:
    # A block is never refused for its rate, so this limits how often one can be repeated.
    spend(request, "friend_requests_per_minute", caller)
    await server.friendships.unblock(caller, other_id)
    return await server.friendships.overview(caller)


@router.post("/challenges/create")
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
async def accept_challenge(server: Server, caller: Caller, challenge_id: str) -> Session:
    await server.challenges.accept(caller, challenge_id)
    return await server.rooms.change_session(challenge_id, server.queries.session, caller)


@router.post("/challenges/{challenge_id}/decline", response_class=Response)
async def decline_challenge(server: Server, caller: Caller, challenge_id: str) -> None:
    await server.challenges.decline(caller, challenge_id)


@router.post("/challenges/{challenge_id}/withdraw", response_class=Response)
async def withdraw_challenge(server: Server, caller: Caller, challenge_id: str) -> None:
    await server.challenges.withdraw(caller, challenge_id)


@router.get("/inbox/list")
async def get_inbox(server: Server, caller: Caller) -> Inbox:
    return await server.inboxes.of_user(caller)


@router.post("/inbox/mark_read")
async def mark_read(server: Server, caller: Caller, body: EntryIds) -> Inbox:
    await server.inboxes.mark_read(caller, body.entry_ids)
    return await server.inboxes.of_user(caller)
