"""A guest who chooses a name and a password, and so can come back from anywhere."""

from contextlib import suppress
from dataclasses import dataclass

from launcher.protocol.errors import Reason
from launcher.protocol.users import Credentials
from launcher.server.lobby.membership import Members
from launcher.server.model.errors import Refused, one_line
from launcher.server.model.user_records import UserRecord
from launcher.server.store.failures import Conflict
from launcher.server.store.users import Outdated
from launcher.server.users.passwords import hash_password, password_matches
from launcher.server.users.tokens import hash_token
from launcher.server.users.users import GUEST_NAME, Users


@dataclass
class Accounts:
    users: Users
    members: Members

    async def register(self, user_id: str, name: str, password: str) -> None:
        name = one_line(name, "An account name")

        async def change(user: UserRecord) -> None:
            if user.account_name:
                raise Refused(Reason.INVALID, "You already have an account.")
            if not user.needs_token:
                raise Refused(Reason.FORBIDDEN, "Only a guest with a token can become an account.")
            user.account_name = name
            user.password_hash = await hash_password(password)
            if user.display_name == GUEST_NAME:
                user.display_name = name
            await self.users.store.save(user)

        try:
            await self.users.edit(user_id, change)
        except Conflict:
            raise Refused(Reason.INVALID, "That account name is taken.") from None

    async def sign_in(self, name: str, password: str) -> Credentials:
        user = await self.users.store.by_account(one_line(name, "An account name"))
        if user and await password_matches(user.password_hash, password):
            with suppress(Outdated):
                return await self.users.issue_token(user)
        raise Refused(Reason.WRONG_PASSWORD, "That name and password do not match.")

    async def change_password(self, user_id: str, token: str, old: str, new: str) -> None:
        async def change(user: UserRecord) -> None:
            if user.subject:
                raise Refused(Reason.INVALID, "Change your password where you sign in.")
            if not user.account_name:
                raise Refused(Reason.INVALID, "A guest has no password. Create an account first.")
            await _require_password(user, old)
            user.password_hash = await hash_password(new)
            await self.users.store.save(user, only_token=hash_token(token))

        await self.users.edit(user_id, change)

    async def sign_out(self, user_id: str, token: str) -> None:
        async def change(user: UserRecord) -> None:
            # A user who was taken at their word has no token, whatever they sent.
            if user.needs_token:
                await self.users.store.end_token(user, hash_token(token))

        await self.users.edit(user_id, change)

    async def delete(self, user_id: str, token: str, password: str) -> None:
        async def change(user: UserRecord) -> None:
            if user.password_hash:
                await _require_password(user, password)
            await self.members.leave_everything(user_id)
            await self.users.erase(user, token)

        await self.users.edit(user_id, change)


async def _require_password(user: UserRecord, password: str) -> None:
    if not await password_matches(user.password_hash, password):
        raise Refused(Reason.WRONG_PASSWORD, "That is not your password.")
