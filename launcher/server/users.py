"""Who a token belongs to, and what everyone is called."""

import hashlib
import secrets
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress

from launcher.protocol.errors import Reason
from launcher.protocol.users import Credentials, Me, User
from launcher.server.errors import Refused
from launcher.server.locks import Locks
from launcher.server.records import BOT_PREFIX, UserRecord, is_bot
from launcher.server.store.database import Conflict
from launcher.server.store.users import UserStore
from launcher.server.text import one_line

GUEST_NAME = "Guest"
_MAX_ID_LENGTH = 128
_MOST_REMEMBERED_NAMES = 100_000


def hash_token(token: str) -> str:
    # Tokens are long and random, so unlike passwords they need no slow hash.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


class Users:
    def __init__(self, store: UserStore) -> None:
        self._store = store
        self._names: dict[str, str] = {}
        self._locks = Locks()

    async def add_guest(self, name: str | None) -> Credentials:
        user = UserRecord(display_name=one_line(name, "A name") if name else GUEST_NAME)
        await self._store.add(user)
        return await self.issue_token(user.id)

    async def issue_token(self, user_id: str) -> Credentials:
        token = secrets.token_urlsafe(32)
        await self._store.add_token(user_id, hash_token(token))
        return Credentials(user_id=user_id, token=token)

    async def token_owner(self, token: str) -> str | None:
        return await self._store.token_owner(hash_token(token)) if token else None

    async def trust(self, user_id: str) -> str:
        """Take a caller's word for who they are, unless that user has a token to show."""
        if len(user_id) > _MAX_ID_LENGTH or not user_id.isprintable() or is_bot(user_id):
            raise Refused(Reason.NO_USER, "That is not a usable user_id.")
        if not (found := await self._store.by_ids([user_id])):
            # The original's clients send their first requests all at once.
            with suppress(Conflict):
                await self._store.add(
                    UserRecord(id=user_id, display_name=GUEST_NAME, needs_token=False)
                )
        elif found[0].needs_token:
            raise Refused(Reason.NO_USER, "That user has a token, and must send it.")
        return user_id

    async def record(self, user_id: str) -> UserRecord:
        if not (found := await self._store.by_ids([user_id])):
            raise Refused(Reason.NOT_FOUND, "There is no such user.")
        return found[0]

    async def me(self, user_id: str) -> Me:
        user = await self.record(user_id)
        return Me(user_id=user.id, display_name=user.display_name, account_name=user.account_name)

    async def one(self, user_id: str) -> User:
        if not is_bot(user_id):
            await self.record(user_id)
        return (await self.named([user_id]))[user_id]

    async def named(self, user_ids: Iterable[str]) -> dict[str, User]:
        names = {user_id: self._known_name(user_id) for user_id in user_ids}
        if unknown := [user_id for user_id, name in names.items() if not name]:
            if len(self._names) > _MOST_REMEMBERED_NAMES:
                self._names.clear()
            for user in await self._store.by_ids(unknown):
                names[user.id] = self._names.setdefault(user.id, user.display_name)
        return {key: User(user_id=key, display_name=name) for key, name in names.items()}

    async def rename(self, user_id: str, name: str) -> None:
        async with self.editing(user_id) as user:
            user.display_name = one_line(name, "A name")
            await self._store.save(user)

    @asynccontextmanager
    async def editing(self, user_id: str) -> AsyncIterator[UserRecord]:
        """The user's record, for one editor at a time to change and store."""
        async with self._locks[user_id]:
            user = await self.record(user_id)
            yield user
            self._names[user_id] = user.display_name

    def _known_name(self, user_id: str) -> str:
        if is_bot(user_id):
            return f"Bot {user_id.removeprefix(BOT_PREFIX)}"
        return self._names.get(user_id, "")
