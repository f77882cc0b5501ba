"""A guest who chooses a name and a password, and so can come back from anywhere."""

import asyncio
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from launcher.protocol.errors import Reason
from launcher.protocol.users import MIN_PASSWORD_LENGTH, Credentials
from launcher.server.errors import Refused
from launcher.server.hub import Hub
from launcher.server.records import UserRecord
from launcher.server.rooms import Rooms
from launcher.server.store.database import Conflict
from launcher.server.store.users import UserStore
from launcher.server.text import one_line
from launcher.server.users import GUEST_NAME, Users, hash_token

_HASHER = PasswordHasher()
# Each hash takes 64 MB, so a crowd signing in has to queue.
_HASHING = ThreadPoolExecutor(2, "passwords")


@dataclass
class Accounts:
    store: UserStore
    users: Users
    rooms: Rooms
    hub: Hub

    async def register(self, user_id: str, name: str, password: str) -> None:
        name = one_line(name, "An account name")
        async with self.users.editing(user_id) as user:
            if user.account_name:
                raise Refused(Reason.INVALID, "You already have an account.")
            if not user.needs_token:
                raise Refused(Reason.FORBIDDEN, "Only a guest with a token can become an account.")
            user.account_name = name
            user.password_hash = await _hash(password)
            if user.display_name == GUEST_NAME:
                user.display_name = name
            try:
                await self.store.save(user)
            except Conflict:
                raise Refused(Reason.INVALID, "That account name is taken.") from None

    async def sign_in(self, name: str, password: str) -> Credentials:
        user = await self.store.by_account(one_line(name, "An account name"))
        if user is None or not await _matches(user, password):
            raise Refused(Reason.WRONG_PASSWORD, "That name and password do not match.")
        return await self.users.issue_token(user.id)

    async def change_password(self, user_id: str, token: str, old: str, new: str) -> None:
        async with self.users.editing(user_id) as user:
            if not user.account_name:
                raise Refused(Reason.INVALID, "A guest has no password. Create an account first.")
            await _require_password(user, old)
            user.password_hash = await _hash(new)
            await self.store.save(user, only_token=hash_token(token))
        self.hub.sign_out(user_id, lambda other: other != hash_token(token))

    async def sign_out(self, user_id: str, token: str) -> None:
        await self.store.remove_token(hash_token(token))
        self.hub.sign_out(user_id, lambda other: other == hash_token(token))

    async def delete(self, user_id: str, password: str) -> None:
        async with self.users.editing(user_id) as user:
            if user.account_name:
                await _require_password(user, password)
            await self.rooms.leave_everything(user_id)
            user.display_name = "Deleted player"
            user.account_name = user.password_hash = ""
            user.needs_token = True
            await self.store.erase(user)
        self.hub.sign_out(user_id, lambda _: True)


async def _hash(password: str) -> str:
    if len(password) < MIN_PASSWORD_LENGTH:
        message = f"A password needs at least {MIN_PASSWORD_LENGTH} characters."
        raise Refused(Reason.INVALID, message)
    loop = asyncio.get_running_loop()
    return await loop.run_in_executor(_HASHING, _HASHER.hash, _as_typed_anywhere(password))


async def _matches(user: UserRecord, password: str) -> bool:
    try:
        return await asyncio.get_running_loop().run_in_executor(
            _HASHING, _HASHER.verify, user.password_hash, _as_typed_anywhere(password)
        )
    except VerificationError:
        return False


async def _require_password(user: UserRecord, password: str) -> None:
    if not await _matches(user, password):
        raise Refused(Reason.WRONG_PASSWORD, "That is not your password.")


def _as_typed_anywhere(password: str) -> str:
    # Keyboards differ in how they compose accents.
    return unicodedata.normalize("NFKC", password)
