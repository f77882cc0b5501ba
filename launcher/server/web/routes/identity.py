"""Guests, accounts and names."""

from fastapi import Request, Response

from launcher.protocol.users import (
    Credentials,
    Me,
    NameAndPassword,
    PasswordChange,
    PasswordCheck,
    User,
)
from launcher.server.web.callers import Caller, Server, Token, guessing
from launcher.server.web.routing import Marks, for_guests, new_router

router = new_router("identity")


@router.post("/auth/guest")
@Marks(for_guests=True, rate="new_users_per_minute")
async def new_guest(server: Server, display_name: str | None = None) -> Credentials:
    return await server.users.add_guest(display_name)


@router.post("/auth/register")
@Marks(rate="sign_ins_per_minute")
async def register(server: Server, caller: Caller, body: NameAndPassword) -> Me:
    await server.accounts.register(caller, body.name, body.password)
    return await server.users.me(caller)


@router.post("/auth/sign_in")
@Marks(rate="sign_ins_per_minute")
async def sign_in(server: Server, request: Request, body: NameAndPassword) -> Credentials:
    with guessing(request):
        return await server.accounts.sign_in(body.name, body.password)


@router.post("/auth/change_password", response_class=Response)
@Marks(rate="sign_ins_per_minute")
async def change_password(
    server: Server, caller: Caller, token: Token, request: Request, body: PasswordChange
) -> None:
    with guessing(request):
        await server.accounts.change_password(caller, token, body.old_password, body.new_password)


@router.post("/auth/sign_out", response_class=Response)
@for_guests
async def sign_out(server: Server, caller: Caller, token: Token) -> None:
    await server.accounts.sign_out(caller, token)


@router.post("/auth/delete_account", response_class=Response)
@Marks(rate="sign_ins_per_minute")
async def delete_account(
    server: Server,
    caller: Caller,
    token: Token,
    request: Request,
    body: PasswordCheck | None = None,
) -> None:
    with guessing(request):
        await server.accounts.delete(caller, token, body.password if body else "")


@router.get("/profile/get_me")
@for_guests
async def get_me(server: Server, caller: Caller) -> Me:
    return await server.users.me(caller)


@router.post("/profile/change_name")
@for_guests
async def change_name(server: Server, caller: Caller, new_name: str) -> Me:
    await server.users.rename(caller, new_name)
    return await server.users.me(caller)


@router.post("/profile/change_avatar")
@for_guests
async def change_avatar(server: Server, caller: Caller, avatar: str = "") -> Me:
    await server.users.change_avatar(caller, avatar)
    return await server.users.me(caller)


@router.get("/users/get_user")
async def get_user(server: Server, _caller: Caller, req_user_id: str) -> User:
    return await server.users.one(req_user_id)
