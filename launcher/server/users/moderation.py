"""What an operator does to users. Running servers learn of it through the database."""

import secrets
import time

from launcher.protocol.errors import Reason
from launcher.server.model.errors import Refused, one_line
from launcher.server.model.settings import ServerSettings
from launcher.server.model.user_records import UserRecord
from launcher.server.store.database import Database
from launcher.server.store.user_search import UserSearch
from launcher.server.store.users import UserStore
from launcher.server.users.passwords import hash_password
from launcher.server.users.users import Users

_LONGEST_REASON = 300
_MOST_NAMESAKES = 10
_UNMISTAKABLE = "abcdefghjkmnpqrstuvwxyz23456789"


class Moderation:
    def __init__(self, database: Database, settings: ServerSettings) -> None:
        self.search = UserSearch(database)
        self._store = UserStore(database)
        self._users = Users(self._store, settings)

    async def find(self, typed: str) -> UserRecord:
        """By id, else by account name, else by a name that only one user has."""
        if (by_id := await self._store.by_ids([typed.strip()])) and not by_id[0].deleted:
            return by_id[0]
        name = one_line(typed, "A user's name", 1000)
        if account := await self._store.by_account(name):
            return account
        found = await self.search.called(name, _MOST_NAMESAKES)
        if not found:
            message = f"Nobody is called “{name}”. `cavoke admin users TEXT` finds parts of names."
            raise Refused(Reason.NOT_FOUND, message)
        if len(found) > 1:
            lines = [f"{user.id}  {user.account_name or 'a guest'}" for user in found]
            message = f"Several users are called “{name}”. Give an id instead:"
            raise Refused(Reason.INVALID, "\n  ".join([message, *lines]))
        return found[0]

    async def ban(self, user_id: str, reason: str) -> None:
        async def change(user: UserRecord) -> None:
            user.banned_at = user.banned_at or time.time()
            user.ban_reason = one_line(reason, "A reason", _LONGEST_REASON)
            await self._store.save(user)

        await self._users.edit(user_id, change)

    async def unban(self, user_id: str) -> None:
        async def change(user: UserRecord) -> None:
            if user.banned_at is None:
                raise Refused(Reason.INVALID, f"{user.display_name} is not banned.")
            user.banned_at, user.ban_reason = None, ""
            await self._store.save(user)

        await self._users.edit(user_id, change)

    async def reset_password(self, user_id: str) -> str:
        """Signs them out everywhere, and returns their new password."""
        groups = ("".join(secrets.choice(_UNMISTAKABLE) for _ in range(4)) for _ in range(4))
        password = "-".join(groups)

        async def change(user: UserRecord) -> None:
            if not user.password_hash:
                why = "signs in at your provider" if user.subject else "is a guest"
                raise Refused(Reason.INVALID, f"{user.display_name} {why}, with no password here.")
            user.password_hash = await hash_password(password)
            await self._store.save(user, only_token="")

        await self._users.edit(user_id, change)
        return password

    async def delete(self, user_id: str) -> None:
        await self._users.edit(user_id, self._users.erase)
