"""Guests, accounts and names."""

from fastapi import Response

from launcher.protocol.users import (
    Credentials,
    Me,
    NameAndPassword,
    PasswordChange,
    PasswordCheck,
    User,
)
from launcher.server.web.callers import Address, Caller, Server, Token
from launcher.server.web.routing import new_router

router = new_router("identity")


@router.post("/auth/guest")
async def new_guest(server: Server, display_name: str | None = None) -> Credentials:
    return await server.users.add_guest(display_name)


@router.post("/auth/register")
async def register(server: Server, caller: Caller, body: NameAndPassword) -> Me:
    await server.accounts.register(caller, body.name, body.password)
    return await server.users.me(caller)


@router.post("/auth/sign_in")
async def sign_in(server: Server, address: Address, body: NameAndPassword) -> Credentials:
    with server.guesses.attempt(address):
        return await server.accounts.sign_in(body.name, body.password)


@router.post("/auth/change_password", response_class=Response)
async def change_password(
    server: Server, caller: Caller, token: Token, address: Address, body: PasswordChange
) -> None:
    with server.guesses.attempt(address):
        await server.accounts.change_password(caller, token, body.old_password, body.new_password)


@router.post("/auth/sign_out", response_class=Response)
async def sign_out(server: Server, caller: Caller, token: Token) -> None:
    await server.accounts.sign_out(caller, token)


@router.post("/auth/delete_account", response_class=Response)
async def delete_account(
    server: Server,
    caller: Caller,
    token: Token,
    address: Address,
    body: PasswordCheck | None = None,
) -> None:
    with server.guesses.attempt(address):
        await server.accounts.delete(caller, token, body.password if body else "")


@router.get("/profile/get_me")
async def get_me(server: Server, caller: Caller) -> Me:
    return await server.users.me(caller)


@router.post("/profile/change_name")
async def change_name(server: Server, caller: Caller, new_name: str) -> Me:
    await server.users.rename(caller, new_name)
    return await server.users.me(caller)


@router.get("/users/get_user")
async def get_user(server: Server, _caller: Caller, req_user_id: str) -> User:
    return await server.users.one(req_user_id)
